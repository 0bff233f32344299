package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A long report. */
class FoldingTest {
  private static final String STALE_READ =
      """
      class Late {
        Late next;
        int32 v;
        int32 read() {
          { Late n = heap Late(); this.next = n; }
          return this.next.v;
        }
      }
      """;

  @TempDir Path directory;

  private Path withRepeats(int count) throws IOException {
    String[] methods = IntStream.range(0, count).mapToObj(i -> "m" + i).toArray(String[]::new);
    return Sources.write(directory, "A.cajeta", Sources.faulty("A", methods) + STALE_READ);
  }

  @Test
  void leadsWithTheCertainListsEveryRepeatAndSaysWhatToDo() throws IOException {
    Run run = Run.of("--lint=borrow", withRepeats(12));
    assertEquals(
        List.of("A.cajeta:56 use-after-drop", "A.cajeta:5 escaping-borrow"), run.findings());
    assertTrue(run.err().contains("11 more like it:\n"), run.err());
    for (int line = 9; line < 50; line += 4) {
      assertTrue(run.err().contains("A.cajeta:" + line + ":5: `n` is dropped"), run.err());
    }
    assertTrue(run.err().contains("`cajetac explain use-after-drop`"), run.err());
    assertTrue(run.lastLine().startsWith("cajetac: 13 warnings"), run.err());
  }

  @Test
  void listsAFewOfARepeatedError() throws IOException {
    Run run = Run.of("--lint=ownership", withRepeats(12));
    assertEquals(1, run.findings().size(), run.err());
    assertTrue(run.err().contains("  and 7 others\n"), run.err());
    assertTrue(run.err().contains("`cajetac migrate`"), run.err());
  }

  @Test
  void aShortOrAnUnfoldedReportIsWholeAndInSourceOrder() throws IOException {
    for (Run run :
        List.of(
            Run.of("--lint=borrow", withRepeats(9)),
            Run.of("--lint=borrow", "--no-fold", withRepeats(12)))) {
      assertTrue(run.lastLine().startsWith("cajetac: " + run.findings().size() + " warnings"));
      assertTrue(run.findings().getLast().endsWith("use-after-drop"), run.err());
      assertFalse(run.err().contains("what to do next"), run.err());
    }
  }
}
