package dev.cajetac.proof.judge;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.rules.Rule;
import dev.cajetac.proof.model.Prediction;
import dev.cajetac.proof.model.Trace;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges the lint by the model. A {@code drop-order} finding is neither a catch nor an alarm. */
public final class LintJudge {
  private static final Set<String> ESCAPES =
      Set.of(Rule.ESCAPING_BORROW.id(), Rule.ESCAPING_CLOSURE.id());

  private LintJudge() {}

  public static Ruling judge(Subject subject) {
    return judge(subject.prediction(), Linter.findings(subject.whole()));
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
    Optional<Trace> stale = prediction.traces().stream().filter(Trace::isStale).findFirst();
    if (stale.isPresent()) {
      // A finding in code that no input reaches is about some other fault.
      boolean caught =
          alarms.stream()
              .flatMap(alarm -> Stream.ofNullable(alarm.span()))
              .anyMatch(primary -> !prediction.unreached().contains(primary.line()));
      return new Ruling(
          caught ? Verdict.CAUGHT : Verdict.MISS,
          all.isEmpty() ? "silent" : alarms.isEmpty() ? "drop-order" : "elsewhere",
          "With %d arguments, line %d is a stale access.\n%s"
              .formatted(stale.get().input(), stale.get().staleLine(), said));
    }
    for (Diagnostic alarm : alarms) {
      if (!prediction.leavesDeadValue() || !ESCAPES.contains(alarm.code())) {
        // Otherwise shrinking would end at a faulty method that is never called.
        boolean reached = places(alarm).noneMatch(at -> prediction.unreached().contains(at.line()));
        String kind = prediction.passesDeadValue() ? "dead-argument" : alarm.code();
        return new Ruling(Verdict.FALSE_ALARM, reached ? kind : "unreached", said);
      }
    }
    return new Ruling(alarms.isEmpty() ? Verdict.SILENT : Verdict.UNUSED_ESCAPE, "", said);
  }

  private static Stream<Span> places(Diagnostic finding) {
    return Stream.concat(
        Stream.ofNullable(finding.span()),
        finding.related().stream().map(Diagnostic.Related::span));
  }

  private static String describe(Diagnostic finding) {
    return "%s at lines %s: %s\n"
        .formatted(finding.code(), places(finding).map(Span::line).toList(), finding.message());
  }
}
