package dev.cajetac.proof.judge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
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
    return new Subject(own, subject.whole(), subject.prediction());
  }

  private static Verdict lintVerdict(Subject program, Subject findings) {
    return LintJudge.judge(program.prediction(), Linter.findings(findings.whole())).verdict();
  }

  @Test
  void findingsAreJudgedByThePrediction() {
    assertEquals(Verdict.CAUGHT, lintVerdict(faulty, faulty));
    assertEquals(Verdict.MISS, lintVerdict(faulty, safe));
    assertEquals(Verdict.SILENT, lintVerdict(safe, safe));
    assertEquals(Verdict.FALSE_ALARM, lintVerdict(safe, faulty));
  }

  @Test
  void aFindingAboutAnotherValueIsNoCatch() {
    String twoLends =
        """
        public class Main {
            public static void run() {
                Holder holder1 = heap Holder(null);
                Holder holder2 = heap Holder(null);
                {
                    Cell cell3 = heap Cell(1);
                    Cell cell4 = heap Cell(2);
                    holder1.set(cell3);
                    holder2.set(cell4);
                }
                holder1.show();
                holder2.show();
            }
        }
        """;
    Subject first = Subject.of(twoLends.replace("set(cell4", "set(#cell4"), false);
    Subject second = Subject.of(twoLends.replace("set(cell3", "set(#cell3"), false);
    assertEquals(Verdict.CAUGHT, lintVerdict(first, first));
    assertEquals(Verdict.CAUGHT, lintVerdict(second, second));
    assertEquals(Verdict.MISS, lintVerdict(first, second));
    assertEquals(Verdict.MISS, lintVerdict(second, first));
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
    assertEquals(
        List.of(
            Verdict.AGREES,
            Verdict.WRONG_OUTPUT,
            Verdict.AGREES,
            Verdict.FALSE_REPORT,
            Verdict.MISSED_ACCESS,
            Verdict.BUILD_FAILURE),
        BuildJudge.judge(subjects, Mode.BORROW_O0).stream().map(Ruling::verdict).toList());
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
