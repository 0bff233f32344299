package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.sanitizer.options.BuildException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The reachable places that cannot be built. A missing class, or any other cause, is one error at
 * its first use. A line counts once, as one fault causes others.
 */
public final class Gaps {
  private static final Pattern UNKNOWN_TYPE = Pattern.compile("unknown type `([^`<\\[]+)");
  private static final Pattern CONSEQUENCE =
      Pattern.compile("unknown (method|field) `.*|the type of this value is unknown");

  private record Line(SourceFile file, int number) {}

  private final Map<Line, Diagnostic> byLine = new LinkedHashMap<>();

  Gaps() {}

  /** The same words for all the reasons that one missing class gives. */
  public static String causeOf(String reason) {
    Matcher type = UNKNOWN_TYPE.matcher(reason);
    return type.find() ? type.group() + "`" : reason;
  }

  void add(String reason, Span span, Routine user) {
    Span call = user.firstCall();
    List<Diagnostic.Related> related =
        call == null || span.file().origin() == SourceFile.Origin.PROJECT
            ? List.of()
            : List.of(new Diagnostic.Related("caller", call, "`" + user + "` is called here"));
    byLine.merge(
        new Line(span.shown().file(), span.line()),
        Diagnostic.error(BuildException.CODE, span, reason).withRelated(related),
        (first, later) -> isConsequence(first) && namesType(later) ? later : first);
  }

  boolean isEmpty() {
    return byLine.isEmpty();
  }

  List<Diagnostic> errors() {
    List<Diagnostic> places = new ArrayList<>(byLine.values());
    places.sort(Comparator.comparing(error -> Objects.requireNonNull(error.span())));
    if (places.stream().anyMatch(Gaps::namesType)) {
      // What a missing class returns is unknown too, and so are the members of that.
      places.removeIf(Gaps::isConsequence);
    }
    Map<String, List<Diagnostic>> byCause = new LinkedHashMap<>();
    for (Diagnostic place : places) {
      byCause.computeIfAbsent(causeOf(place.message()), cause -> new ArrayList<>()).add(place);
    }
    return byCause.values().stream().map(Gaps::asOne).toList();
  }

  private static Diagnostic asOne(List<Diagnostic> places) {
    if (places.size() == 1) {
      return places.getFirst();
    }
    String rest =
        places.size() == 2 ? "1 more line: " : (places.size() - 1) + " more lines, the next at ";
    return places.getFirst().withNotes(List.of("the same stops " + rest + places.get(1).span()));
  }

  private static boolean namesType(Diagnostic gap) {
    return UNKNOWN_TYPE.matcher(gap.message()).find();
  }

  private static boolean isConsequence(Diagnostic gap) {
    return CONSEQUENCE.matcher(gap.message()).matches();
  }
}
