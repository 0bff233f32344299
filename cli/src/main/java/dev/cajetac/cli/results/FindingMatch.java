package dev.cajetac.cli.results;

import dev.cajetac.cli.runner.Incident;
import dev.cajetac.cli.runner.Incident.Place;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the lint's finding that tells the same story as a report, by the lines that they share. */
final class FindingMatch {
  private static final Pattern DROPPED_VARIABLE = Pattern.compile("(?m)^  dropped with (`[^`]+`)");

  /** More than all the lines that two findings at one brace can differ by. */
  private static final int WEIGHT_OF_NAME = 5;

  private FindingMatch() {}

  static @Nullable Diagnostic best(Incident report, List<Diagnostic> findings) {
    Diagnostic best = null;
    int most = 0;
    for (Diagnostic finding : findings) {
      int likeness = likeness(report, finding);
      if (likeness > most) {
        best = finding;
        most = likeness;
      }
    }
    return best;
  }

  /**
   * 0 unless they agree on the value and on its drop or its use; more, the more lines they share.
   */
  private static int likeness(Incident report, Diagnostic finding) {
    List<Span> all = placesOf(finding, null);
    if (finding.span() != null) {
      all.add(finding.span());
    }
    List<Span> made = placesOf(finding, "made");
    List<Span> dropped = placesOf(finding, "dropped");
    int allocation =
        closeness(made.isEmpty() ? all : made, report.allocated(), report.allocationStack());
    int drop = closeness(dropped.isEmpty() ? all : dropped, report.dropped(), report.dropStack());
    int use = closeness(all, report.stored(), report.used());
    // One brace drops many values, so the drop alone does not say which is meant.
    boolean isNamed = drop > 0 && dropsSameVariable(report, finding);
    boolean isSameDrop = covers(dropped, report.dropped());
    boolean agrees =
        drop > 0
            ? isNamed || allocation > 0 || (made.isEmpty() && (use > 0 || isSameDrop))
            : allocation > 0 && use > 0 && report.dropped().isEmpty();
    return agrees ? allocation + drop + use + (isNamed ? WEIGHT_OF_NAME : 0) : 0;
  }

  private static boolean dropsSameVariable(Incident report, Diagnostic finding) {
    Matcher variable = DROPPED_VARIABLE.matcher(report.text());
    return variable.find()
        && finding.related().stream()
            .anyMatch(
                place ->
                    place.role().equals("dropped") && place.message().contains(variable.group(1)));
  }

  private static List<Span> placesOf(Diagnostic finding, @Nullable String role) {
    List<Span> places = new ArrayList<>();
    for (Diagnostic.Related related : finding.related()) {
      if (role == null || related.role().equals(role)) {
        places.add(related.span());
      }
    }
    return places;
  }

  /** 2 if a span covers the place itself, 1 if it covers a line of the stack, else 0. */
  private static int closeness(List<Span> spans, List<Place> exact, List<Place> stack) {
    return covers(spans, exact) ? 2 : covers(spans, stack) ? 1 : 0;
  }

  /** A frame names a file in the directory of the tests by its bare name. */
  private static boolean covers(List<Span> spans, List<Place> places) {
    for (Span span : spans) {
      for (Place place : places) {
        if (("/" + span.file().name()).endsWith("/" + place.file())
            && span.line() <= place.line()
            && place.line() <= span.endLine()) {
          return true;
        }
      }
    }
    return false;
  }
}
