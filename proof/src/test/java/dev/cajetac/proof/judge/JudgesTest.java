package dev.cajetac.proof.judge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** The judges do notice a disagreement, when one is staged. */
class JudgesTest {
  private static final String SAFE =
      """
      public class Main {
          public static void run() {
              Cell cell1 = heap Cell(1);
              if (Input.on(1)) {
                  Cell cell2 = heap Cell(2);
                  Log.cell(cell1);
              }
              Log.number(cell1.v);
          }
      }
      """;
  private static final String FAULTY = SAFE.replace("Log.cell(cell1)", "Log.cell(#cell1)");

  private final Subject safe = Subject.of(SAFE, true);
  private final Subject faulty = Subject.of(FAULTY, false);

  private static Subject withText(Subject subject, String own) {
    return new Subject(own, subject.whole(), subject.prediction(), subject.findings());
  }

  private static Verdict lintVerdict(Subject program, Subject findings) {
    return LintJudge.judge(
            new Subject(program.own(), program.whole(), program.prediction(), findings.findings()))
        .verdict();
  }

  @Test
  void findingsAreJudgedByThePrediction() {
    assertEquals(Verdict.CAUGHT, lintVerdict(faulty, faulty));
    assertEquals(Verdict.MISS, lintVerdict(faulty, safe));
    assertEquals(Verdict.SILENT, lintVerdict(safe, safe));
    assertEquals(Verdict.FALSE_ALARM, lintVerdict(safe, faulty));
  }

  @Test
  void eachWrongProgramOfAnExecutableIsSingledOut() {
    List<Subject> subjects =
        List.of(
            safe,
            withText(safe, SAFE.replace("Cell(2)", "Cell(3)")),
            faulty,
            withText(safe, FAULTY),
            withText(faulty, FAULTY.replace("cell1.v", "1")),
            withText(safe, SAFE.replace("Log.number", "Log.unknown")));
    Map<Integer, Verdict> verdicts = new TreeMap<>();
    BuildJudge.judge(subjects, Mode.BORROW_O0)
        .forEach((index, ruling) -> verdicts.put(index, ruling.verdict()));
    assertEquals(
        Map.of(
            1, Verdict.WRONG_OUTPUT,
            3, Verdict.FALSE_REPORT,
            4, Verdict.MISSED_ACCESS,
            5, Verdict.BUILD_FAILURE),
        verdicts);
  }

  @Test
  void shrinkingKeepsOnlyWhatTheRulingNeeds() {
    assertEquals(
        """
        public class Main {
            public static void run() {
                Cell cell1 = heap Cell(1);
                Log.cell(#cell1);
                Log.number(cell1.v);
            }
        }
        """,
        Shrinker.shrink(faulty, LintJudge.judge(faulty), LintJudge::judge).subject().own());
  }
}
