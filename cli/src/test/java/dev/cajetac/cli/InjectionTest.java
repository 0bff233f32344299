package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InjectionTest {
  @TempDir Path directory;

  private Executable build(String... flags) {
    List<String> arguments = new ArrayList<>(List.of(flags));
    arguments.addAll(List.of("-fsanitize=cajeta-borrow", "src/test/cajeta/injection"));
    return Executable.build(directory.resolve("program"), arguments);
  }

  @Test
  void productionIgnoresTestComponentsAndSubstitutes() throws Exception {
    assertEquals(
        new Run(0, "disk 1 2\ndisk 1 2\ndisk 1 3\ndisk 1 4\n", ""),
        build().run("detect_leaks=1", ""));
  }

  @Test
  void testProfileTakesBothAndNoticesASubstituteThatIsGone() throws Exception {
    Executable program = build("--profile=test");
    assertEquals(
        new Run(0, "fake 1 2\nfake 1 2\nfake 99 3\nfake 1 4\n", ""),
        program.run("detect_leaks=1", ""));
    Run stale = program.run("", "", "keep");
    assertEquals(66, stale.status(), stale.err());
    assertTrue(stale.err().contains("dropped with `forged`"), stale.err());
  }
}
