package dev.cajetac.proof.judge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.proof.rewrite.Listing;
import dev.cajetac.proof.rewrite.Rewrite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RewriteJudgeTest {
  private final Subject faulty =
      Subject.of(
          """
          public class Main {
              public static void run() {
                  Holder holder1 = heap Holder(null);
                  for (int32 i = 0; i < 2; i++) {
                      Cell cell2 = heap Cell(i + 1);
                      holder1.set(cell2);
                  }
                  holder1.show();
              }
          }
          """,
          false);

  private Listing with(String from, String to) {
    return Listing.of(faulty.whole().replace(from, to));
  }

  @ParameterizedTest
  @EnumSource
  void eachRewriteEditsTheTextAndKeepsThisFinding(Rewrite rewrite) {
    assertNotEquals(faulty.whole(), RewriteJudge.rewritten(faulty, rewrite).text());
    assertEquals(Verdict.STABLE, RewriteJudge.judge(faulty, rewrite).verdict());
  }

  @Test
  void theModelRejectsAnEditThatChangesTheMeaning() {
    assertTrue(RewriteJudge.keepsMeaning(faulty.prediction(), with("i + 1", "1 + i")));
    assertFalse(RewriteJudge.keepsMeaning(faulty.prediction(), with("i + 1", "i + 2")));
    assertFalse(RewriteJudge.keepsMeaning(faulty.prediction(), with("(cell2)", "(#cell2)")));
  }

  @Test
  void aLostFindingIsNoticed() {
    Ruling ruling =
        RewriteJudge.compare(
            Rewrite.SPELLING, Listing.of(faulty.whole()), with("(cell2)", "(#cell2)"));
    assertEquals(Verdict.UNSTABLE, ruling.verdict());
    assertEquals("spelling-loses", ruling.kind());
  }
}
