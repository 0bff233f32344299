package dev.cajetac.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.proof.Campaign.Part;
import dev.cajetac.proof.judge.Mode;
import dev.cajetac.proof.judge.Verdict;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * A quick slice of the long run. Those disagreements that involve a build are written to {@code
 * target/differential}.
 */
class CampaignTest {
  private static Tally judge(Set<Part> parts, Set<Mode> modes, int count) {
    Tally tally = new Tally();
    new Campaign(
            parts, Set.of(), modes, Path.of("target/differential"), modes.isEmpty() ? 0 : 1, tally)
        .judge(1, count);
    return tally;
  }

  @Test
  void everyBuildDoesWhatTheModelPredicts() {
    Tally tally = judge(Set.of(), EnumSet.allOf(Mode.class), 60);
    assertEquals(0, tally.defects(), tally::toString);
  }

  @Test
  void noSafeFixChangesACleanRun() {
    Tally tally = judge(Set.of(Part.FIXES), Set.of(Mode.BORROW_O0), 250);
    assertEquals(0, tally.defects(), tally::toString);
    assertTrue(tally.count(Verdict.FIXED) > 5, tally::toString);
  }

  /** The bound is the level measured on this slice. The long run's target is none. */
  @Test
  void rewritesChangeFewFindings() {
    Tally tally = judge(Set.of(Part.REWRITES), Set.of(), 50);
    assertTrue(tally.count(Verdict.STABLE) > 180, tally::toString);
    assertTrue(tally.count(Verdict.UNSTABLE) <= 1, tally::toString);
  }

  @Test
  void theLintFindsTheFaultsAndLittleElse() {
    Tally tally = judge(Set.of(Part.LINT), Set.of(), 300);
    assertEquals(0, tally.defects(), tally::toString);
    assertTrue(tally.count(Verdict.CAUGHT) > 100, tally::toString);
    assertTrue(tally.meetsTargets(), tally::toString);
  }

  /** The bounds are the levels measured on this slice. */
  @Test
  void theFlowAnalysisAloneFindsMost() {
    Tally tally = judge(Set.of(Part.FLOW), Set.of(), 300);
    assertEquals(0, tally.defects(), tally::toString);
    assertTrue(tally.count(Verdict.MISS) <= 17, tally::toString);
    assertTrue(tally.count(Verdict.FALSE_ALARM) <= 16, tally::toString);
  }
}
