package dev.cajetac.cli;

import static dev.cajetac.cli.Sources.faulty;
import static dev.cajetac.cli.Sources.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BaselineTest {
  private static final String LINT = "--lint=borrow";
  private static final String WRITE = "--write-baseline";

  @TempDir Path home;
  private Path project;
  private Path baseline;

  @BeforeEach
  void recordAProject() throws IOException {
    project = home.resolve("project");
    baseline = project.resolve("cajetac-baseline.yaml");
    write(project, "cajeta.json", "{}");
    write(project, "src/A.cajeta", faulty("A", "one", "two"));
    write(project, "src/a: #b/B.cajeta", faulty("B", "one"));
    assertEquals(
        new Run(0, "", "cajetac: recorded 3 findings in " + baseline + "\n"),
        Run.of(LINT, "-Werror", WRITE, project));
  }

  @Test
  void simultaneousRunsKeepEachOthersEntries(@TempDir Path shared)
      throws IOException, InterruptedException {
    Path file = shared.resolve("known.yaml");
    List<Thread> runs = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      Path source = Sources.write(shared, "A" + i + ".cajeta", Sources.faulty("A" + i, "m"));
      runs.add(
          new Thread(
              () -> Run.of("--lint=borrow", "--write-baseline", "--baseline=" + file, source)));
    }
    runs.forEach(Thread::start);
    for (Thread run : runs) {
      run.join();
    }
    assertEquals(
        6, Files.readAllLines(file).stream().filter(line -> line.endsWith(".cajeta:")).count());
    assertTrue(Files.notExists(shared.resolve(".known.yaml.lock")));
  }

  @Test
  void hidesWhatItRecordedUnlessAskedNotTo() {
    assertEquals(
        new Run(0, "", "cajetac: no findings in 2 files; the baseline hides 3\n"),
        Run.of(LINT, "-Werror", project));
    assertEquals(3, Run.of(LINT, "--no-baseline", project).findings().size());
  }

  @Test
  void survivesMovedLinesNewIndentationAndAMovedProject() throws IOException {
    write(
        project,
        "src/A.cajeta",
        "// new\n\n" + faulty("A", "renamed", "one").replace("  ", "\t").replace("\n", "\r\n"));
    assertEquals(0, Run.of(LINT, "-Werror", Files.move(project, home.resolve("moved"))).status());
  }

  @Test
  void reportsTheNewOneOfIdenticalLines() throws IOException {
    write(project, "src/A.cajeta", faulty("A", "added", "one", "two"));
    Run run = Run.of(LINT, "-Werror", project);
    assertEquals(List.of("A.cajeta:5 escaping-borrow"), run.findings());
    assertEquals(1, run.status());
  }

  @Test
  void notesEntriesThatNoLongerMatch() throws IOException {
    assertFalse(Run.of(LINT, project.resolve("src/A.cajeta")).err().contains("stale"));
    assertFalse(Run.of(LINT, "-Wno-escaping-borrow", project).err().contains("stale"));
    write(project, "src/A.cajeta", faulty("A", "one"));
    assertTrue(
        Run.of(LINT, project)
            .err()
            .startsWith("note[stale-baseline]: the baseline lists 1 finding "));
  }

  @Test
  void recordingOneFileKeepsTheOthersAndThePermissions() throws IOException {
    String before = Files.readString(baseline);
    Files.setPosixFilePermissions(baseline, PosixFilePermissions.fromString("rw-r-----"));
    Run.of(LINT, WRITE, project.resolve("src/A.cajeta"));
    assertEquals(before, Files.readString(baseline));
    assertEquals(
        "rw-r-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(baseline)));
  }

  @Test
  void recordingForgetsDeletedFiles() throws IOException {
    Files.delete(project.resolve("src/A.cajeta"));
    Run.of(LINT, WRITE, project);
    assertFalse(Files.readString(baseline).contains("A.cajeta"));
  }

  @Test
  void neverOverwritesAFileThatIsNoBaseline() throws IOException {
    for (String text : List.of("version: 2\nfindings: {}\n", "name: something else\n", "prose")) {
      Path other = write(home, "other.yaml", text);
      assertEquals(1, Run.of(LINT, WRITE, "--baseline=" + other, project).status());
      assertEquals(text, Files.readString(other));
    }
  }

  @Test
  void saysWhyItCannotWrite() {
    Path nowhere = home.resolve("absent/baseline.yaml");
    assertEquals(
        new Run(
            1, "", "cajetac: error: cannot write " + nowhere + ": its directory does not exist\n"),
        Run.of(LINT, WRITE, "--baseline=" + nowhere, project));
  }

  @Test
  void aNamedBaselineMustExistUnlessItIsWritten() {
    String named = "--baseline=" + home.resolve("named.yaml");
    assertEquals(1, Run.of(LINT, named, project).status());
    assertEquals(0, Run.of(LINT, named, WRITE, project).status());
    assertEquals(0, Run.of(LINT, named, "-Werror", project).status());
  }
}
