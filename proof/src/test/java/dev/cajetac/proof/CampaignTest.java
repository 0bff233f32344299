package dev.cajetac.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.proof.judge.Mode;
import dev.cajetac.proof.judge.Verdict;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A quick slice of the long run. Disagreements are written to {@code target/differential}. */
class CampaignTest {
  private static Tally judge(Set<Mode> modes, long seed, int count) {
    Tally tally = new Tally();
    new Campaign(modes.isEmpty(), false, modes, Path.of("target/differential"), 2, tally)
        .judge(seed, count);
    return tally;
  }

  @Test
  void everyBuildDoesWhatTheModelPredicts() {
    Tally tally = judge(EnumSet.allOf(Mode.class), 1, 60);
    assertEquals(0, tally.defects(), tally::toString);
  }

  @Test
  void noSafeFixChangesACleanRun() {
    Tally tally = new Tally();
    new Campaign(false, true, Set.of(Mode.BORROW_O0), Path.of("target/differential"), 2, tally)
        .judge(1, 250);
    assertEquals(0, tally.defects(), tally::toString);
    assertTrue(tally.count(Verdict.FIXED) > 5, tally::toString);
  }

  /** The bounds leave room for chance: one program is 0.4% of its half. */
  @Test
  void theLintFindsTheFaultsAndLittleElse() {
    Tally tally = judge(Set.of(), 1, 500);
    assertEquals(0, tally.defects(), tally::toString);
    assertTrue(tally.count(Verdict.CAUGHT) > 200, tally::toString);
    assertTrue(tally.missPercent() <= 2 && tally.falseAlarmPercent() <= 8, tally::toString);
  }
}
