package dev.cajetac.cli;

import static dev.cajetac.cli.Sources.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnershipCommandTest {
  @TempDir Path directory;

  @Test
  void anOlderSpellingIsAnErrorUnlessTheOlderLanguageIsAskedFor() throws IOException {
    Path file =
        write(directory, "A.cajeta", "class A { void f(String s) { String t = s.trim(); } }");

    Run today = Run.of("--lint=ownership", file);
    assertEquals(1, today.status());
    assertTrue(
        today.err().contains("error[CAJETA_ERROR_OWNED_RESULT_NEEDS_TRANSFER]"), today.err());
    assertTrue(today.err().contains("String t #= s.trim();"), today.err());

    assertEquals(0, Run.of("--lint=ownership", "--std=0.34", file).status());
    assertEquals(0, Run.of("--lint=borrow", file).status());
  }
}
