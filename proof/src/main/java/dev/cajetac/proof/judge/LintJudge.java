package dev.cajetac.proof.judge;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.paths.Coverage;
import dev.cajetac.lint.rules.Rule;
import dev.cajetac.proof.model.Dangling;
import dev.cajetac.proof.model.Prediction;
import dev.cajetac.proof.model.Trace;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges the lint by the model. A {@code drop-order} finding is neither a catch nor an alarm. */
public final class LintJudge {
  static final String SILENT = "silent";

  private static final Set<String> ESCAPES =
      Set.of(Rule.ESCAPING_BORROW.id(), Rule.ESCAPING_CLOSURE.id());

  private LintJudge() {}

  public static Ruling judge(Subject subject) {
    return judge(subject.prediction(), Linter.findings(subject.whole()));
  }

  public static Ruling judgeFlow(Subject subject) {
    return judge(subject.prediction(), Linter.findings(subject.whole(), Coverage.NONE));
  }

  static Ruling judge(Prediction prediction, List<Diagnostic> all) {
    String said = all.stream().map(LintJudge::describe).collect(Collectors.joining());
    for (Diagnostic finding : all) {
      if (finding.severity() == Diagnostic.Severity.ERROR) {
        return new Ruling(Verdict.LINT_FAILURE, finding.code(), said);
      }
    }
    List<Diagnostic> alarms =
        all.stream()
            .filter(finding -> finding.severity() == Diagnostic.Severity.WARNING)
            .filter(finding -> !finding.code().equals(Rule.DROP_ORDER.id()))
            .toList();
    List<Trace> stale = prediction.traces().stream().filter(Trace::isStale).toList();
    if (!stale.isEmpty()) {
      boolean caught =
          stale.stream()
              .flatMap(trace -> Stream.ofNullable(trace.dangling()))
              .anyMatch(value -> alarms.stream().anyMatch(alarm -> names(alarm, value)));
      Trace first = stale.getFirst();
      return new Ruling(
          caught ? Verdict.CAUGHT : Verdict.MISS,
          all.isEmpty() ? SILENT : alarms.isEmpty() ? "drop-order" : "other-value",
          "With %d arguments, line %d is a stale access.\nIts value is %s.\n%s"
              .formatted(first.input(), first.staleLine(), first.dangling(), said));
    }
    for (Diagnostic alarm : alarms) {
      if (!ESCAPES.contains(alarm.code())
          || prediction.leftBehind().stream().noneMatch(value -> names(alarm, value))) {
        // Otherwise shrinking would end at a faulty method that is never called.
        boolean reached = places(alarm).noneMatch(at -> prediction.unreached().contains(at.line()));
        String kind = prediction.passesDeadValue() ? "dead-argument" : alarm.code();
        return new Ruling(Verdict.FALSE_ALARM, reached ? kind : "unreached", said);
      }
    }
    return new Ruling(alarms.isEmpty() ? Verdict.SILENT : Verdict.UNUSED_ESCAPE, "", said);
  }

  /**
   * Whether a finding tells this value's story: its origin, a statement that had it in hand, and
   * its drop. A finding gives each place once, so the drop may stand under another role.
   */
  private static boolean names(Diagnostic finding, Dangling value) {
    List<Integer> all = places(finding).map(Span::line).toList();
    List<Integer> drops = linesOf(finding, "dropped");
    IntPredicate held = line -> value.made().get(line) || value.handled().get(line);
    return !all.isEmpty()
        && (held.test(all.getFirst()) || value.dropped().get(all.getFirst()))
        && linesOf(finding, "made").stream().allMatch(value.sources()::get)
        && all.stream().anyMatch(held::test)
        && (drops.isEmpty() ? all : drops).stream().anyMatch(value.dropped()::get);
  }

  private static List<Integer> linesOf(Diagnostic finding, String role) {
    return finding.related().stream()
        .filter(place -> place.role().equals(role))
        .map(place -> place.span().line())
        .toList();
  }

  private static Stream<Span> places(Diagnostic finding) {
    return Stream.concat(
        Stream.ofNullable(finding.span()),
        finding.related().stream().map(Diagnostic.Related::span));
  }

  private static String describe(Diagnostic finding) {
    Span primary = finding.span();
    return "%s at line %d %s: %s\n"
        .formatted(
            finding.code(),
            primary == null ? 0 : primary.line(),
            finding.related().stream().map(it -> it.role() + " " + it.span().line()).toList(),
            finding.message());
  }
}
