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

/** A quick slice of the long run. Disagreements are written to {@code target/differential}. */
class CampaignTest {
  private static Tally judge(Set<Part> parts, Set<Mode> modes, int count) {
    Tally tally = new Tally();
    new Campaign(parts, modes, Path.of("target/differential"), 1, tally).judge(1, count);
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
    Tally tally = judge(Set.of(Part.REWRITES), Set.of(), 100);
    assertTrue(tally.count(Verdict.STABLE) > 350, tally::toString);
    assertTrue(tally.count(Verdict.UNSTABLE) <= 7, tally::toString);
  }

  /** The bounds leave room for chance: one program is 0.4% of its half. */
  @Test
  void theLintFindsTheFaultsAndLittleElse() {
    Tally tally = judge(Set.of(Part.LINT), Set.of(), 500);
    assertEquals(0, tally.defects(), tally::toString);
    assertTrue(tally.count(Verdict.CAUGHT) > 200, tally::toString);
    assertTrue(tally.missPercent() <= 2 && tally.falseAlarmPercent() <= 8, tally::toString);
  }
}
