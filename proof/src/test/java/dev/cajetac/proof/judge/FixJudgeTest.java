package dev.cajetac.proof.judge;

import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.cajetac.proof.generate.Library;
import dev.cajetac.proof.model.Prediction;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class FixJudgeTest {
  private static final String LENDS =
      Library.complete(
          """
          public class Main {
              public static void run() {
                  Cell cell = heap Cell(1);
                  Holder holder = heap Holder(cell);
                  holder.clear();
                  Log.cell(cell);
              }
          }
          """);

  private static @Nullable Ruling harmOf(String from, String to) {
    return FixJudge.compare("", Prediction.of(LENDS).traces(), LENDS, LENDS.replace(from, to));
  }

  @Test
  void seesAnEditThatEndsAValueSoonerOrPrintsOtherwise() {
    assertNotNull(harmOf("heap Holder(cell)", "heap Holder(#cell)"));
    assertNotNull(harmOf("heap Cell(1)", "heap Cell(2)"));
    assertNull(harmOf("holder.clear();", "holder.cell = null;"));
  }
}
