package dev.cajetac.contracts;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cajetac.contracts.format.ClassContract;
import dev.cajetac.contracts.format.ContractReader;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Contract files for tests. */
public final class Fixtures {
  private Fixtures() {}

  public static String formatOne() throws IOException {
    try (InputStream text = Fixtures.class.getResourceAsStream("/format-1.yaml")) {
      return new String(text.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  /** The classes of a file that must have no fault. */
  public static List<ClassContract> read(String yaml) {
    assertEquals(List.of(), errors(yaml), yaml);
    return ContractReader.read(file(yaml), new ArrayList<>());
  }

  /** Each as {@code line:column: message}. */
  public static List<String> errors(String yaml) {
    List<Diagnostic> errors = new ArrayList<>();
    ContractReader.read(file(yaml), errors);
    return errors.stream()
        .map(error -> error.span().line() + ":" + error.span().column() + ": " + error.message())
        .toList();
  }

  private static SourceFile file(String yaml) {
    return new SourceFile("c.yaml", yaml, SourceFile.Origin.DEPENDENCY);
  }
}
