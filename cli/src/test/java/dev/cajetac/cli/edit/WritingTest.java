package dev.cajetac.cli.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cajetac.cli.input.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WritingTest {
  @TempDir Path directory;

  private Path file(String name) throws IOException {
    return Files.writeString(directory.resolve(name), "the old text\n");
  }

  private List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  @Test
  void aHardLinkStillNamesTheFile() throws IOException {
    Path file = file("a");
    Path link = Files.createLink(directory.resolve("b"), file);
    AtomicFiles.write(file, "new\n");
    assertTrue(Files.isSameFile(file, link));
    assertEquals("new\n", Files.readString(link));
    assertEquals(List.of("a", "b"), names());
  }

  @Test
  void theOwnerStays() throws IOException {
    Path file = file("a");
    assumeTrue(Files.getAttribute(file, "unix:uid").equals(0), "only root can give a file away");
    Files.setAttribute(file, "unix:uid", 1234);
    Files.setAttribute(file, "unix:gid", 4321);
    AtomicFiles.write(file, "new\n");
    assertEquals(Map.of("uid", 1234, "gid", 4321), Files.readAttributes(file, "unix:uid,gid"));
    assertEquals("new\n", Files.readString(file));
  }

  @Test
  void aTextThatCannotBeStoredChangesNoFile() throws IOException {
    Path first = file("a");
    Map<Path, String> texts = new TreeMap<>(Map.of(first, "new\n", file("b"), "\uD800"));
    Failure failure =
        assertThrows(Failure.class, () -> AtomicFiles.write(texts, Replacement::commit));
    assertTrue(failure.toString().endsWith("no other file was changed"), failure.toString());
    assertEquals("the old text\n", Files.readString(first));
    assertEquals(List.of("a", "b"), names());
  }

  @Test
  void aFailureMidwayNamesTheFilesThatChanged() throws IOException {
    Path first = file("a");
    Map<Path, String> texts = new TreeMap<>(Map.of(first, "new\n", file("b"), "new\n"));
    AtomicFiles.Commit onlyOnce =
        replacement -> {
          if (Files.readString(first).equals("new\n")) {
            throw new IOException("Input/output error");
          }
          replacement.commit();
        };
    Failure failure = assertThrows(Failure.class, () -> AtomicFiles.write(texts, onlyOnce));
    assertTrue(failure.toString().endsWith("already changed: " + first), failure.toString());
    assertEquals(List.of("a", "b"), names());
  }

  @Test
  void aDiffQuotesAnOddName() {
    String diff = new Change(Path.of("/a\tb\n\"é\\\u001b.cajeta"), "x\n", "y\n").unifiedDiff();
    assertEquals(
        "--- \"/a\\011b\\012\\\"é\\\\\\033.cajeta\"\t", diff.lines().findFirst().orElseThrow());
  }
}
