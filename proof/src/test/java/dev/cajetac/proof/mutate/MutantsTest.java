package dev.cajetac.proof.mutate;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class MutantsTest {
  private static final String SOURCE =
      """
      import cajeta.collection.ArrayList;
      class Cell { int32 v; }
      class ListTest {
        @Test void keeps() { // no # here counts
          ArrayList<Cell> cells = heap ArrayList<Cell>();
          { Cell cell = heap Cell(); cells.add(#cell); }
          Cell spare = heap Cell();
          cells.add(spare);
          cells.get(0).v++;
        }
      }
      """;

  @Test
  void onlyAMutantWithAReportIsScored(@TempDir Path home) throws IOException {
    Path project = home.resolve("lists");
    Path file =
        Files.createDirectories(project.resolve("src/test/cajeta")).resolve("ListTest.cajeta");
    Files.writeString(file, SOURCE);
    Files.writeString(project.resolve("cajeta.json"), "{}");
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    CommandLine command =
        new CommandLine(new Mutants()).setOut(new PrintWriter(out)).setErr(new PrintWriter(err));

    assertEquals(0, command.execute(project.toString()), err::toString);

    assertEquals("2 mutants, 2 built, 1 with a report, 1 of those found", err.toString().strip());
    assertEquals(
        List.of(
            "src/test/cajeta/ListTest.cajeta",
            "6",
            "" + SOURCE.indexOf("#cell"),
            "remove",
            "found"),
        List.of(out.toString().split("\t", -1)).subList(0, 5));
    assertEquals(SOURCE, Files.readString(file));
  }
}
