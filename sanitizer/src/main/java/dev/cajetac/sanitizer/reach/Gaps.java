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

/** The reachable places that cannot be built. A line counts once, as one fault causes others. */
final class Gaps {

  private record Line(SourceFile file, int number) {}

  private final Map<Line, Diagnostic> byLine = new LinkedHashMap<>();

  void add(String reason, Span span, Routine user) {
    Span call = user.firstCall();
    List<Diagnostic.Related> related =
        call == null || span.file().origin() == SourceFile.Origin.PROJECT
            ? List.of()
            : List.of(new Diagnostic.Related("caller", call, "`" + user + "` is called here"));
    byLine.putIfAbsent(
        new Line(span.file(), span.line()),
        Diagnostic.error(BuildException.CODE, span, reason).withRelated(related));
  }

  boolean isEmpty() {
    return byLine.isEmpty();
  }

  List<Diagnostic> errors() {
    List<Diagnostic> errors = new ArrayList<>(byLine.values());
    errors.sort(Comparator.comparing(error -> Objects.requireNonNull(error.span())));
    return errors;
  }
}
