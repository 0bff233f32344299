package dev.cajetac.proof.generate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.proof.judge.Subject;
import dev.cajetac.proof.model.Prediction;
import dev.cajetac.proof.model.Unfit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GeneratorTest {
  private static final int DRAFTS = 60;

  private static int faultyDrafts(Feature feature, boolean meantSafe) {
    SplittableRandom random = new SplittableRandom(1);
    int faulty = 0;
    for (int i = 0; i < DRAFTS; i++) {
      faulty += isFaulty(Generator.program(random, feature, meantSafe)) ? 1 : 0;
    }
    return faulty;
  }

  private static boolean isFaulty(String own) {
    try {
      return !Prediction.of(Library.complete(own)).isSafe();
    } catch (Unfit unfit) {
      return false;
    }
  }

  /** If a right form were wrong, or a slip harmless, selection would hide it in a long run. */
  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"BASICS", "LARGE"})
  void faultsComeMostlyFromSlips(Feature feature) {
    int withoutSlips = faultyDrafts(feature, true);
    assertTrue(withoutSlips < DRAFTS / 3, () -> withoutSlips + " are faulty");
    assertTrue(faultyDrafts(feature, false) > withoutSlips);
  }

  @Test
  void aLargeProgramIsLargeAndDependsOnItsSeedAlone() {
    String own = Subject.generate(1, Feature.LARGE).own();
    assertTrue(own.lines().count() >= 250);
    assertEquals(own, Subject.generate(1, Feature.LARGE).own());
  }

  @Test
  void aSafeDraftTakesEveryChoiceButTheSlip() {
    Draft draft = new Draft(new SplittableRandom(1), Feature.BASICS, true);
    Set<String> made = new HashSet<>();
    for (int i = 0; i < 50; i++) {
      made.add(Choices.make("(<!wrong|<:a|b:>|:>)", draft));
    }
    assertEquals(Set.of("(a)", "(b)", "()"), made);
  }

  @Test
  void layoutGivesEachStatementALine() {
    assertEquals(
        List.of("for (a; b; c) {", "f(() -> {", "g();", "});", "}", "try {", "} finally {", "}"),
        Layout.lines("for (a; b; c) { f(() -> { g(); }); } try { } finally { }"));
  }
}
