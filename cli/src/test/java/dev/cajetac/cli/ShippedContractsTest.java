package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import dev.cajetac.contracts.format.ClassContract;
import dev.cajetac.contracts.format.ContractWriter;
import dev.cajetac.contracts.format.MethodContract;
import dev.cajetac.contracts.shipped.Packer;
import dev.cajetac.frontend.diag.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * The shipped contracts are a sweep of the core library. Run with {@code -Dsnapshots=update} to
 * write them anew.
 */
class ShippedContractsTest {
  private static final Path CONTRACTS = Path.of("../stdlib-annotations/src/main/contracts");

  private static final Map<String, ClassContract> WRITTEN = new TreeMap<>();
  private static final Map<String, ClassContract> SWEPT = new TreeMap<>();

  @BeforeAll
  static void sweep() throws IOException {
    List<Diagnostic> errors = new ArrayList<>();
    Packer.readAll(CONTRACTS.resolve("written"), errors).forEach(it -> WRITTEN.put(it.name(), it));
    assertEquals(List.of(), errors);
    CoreSweep.run(WRITTEN).forEach(it -> SWEPT.put(it.name(), it));
  }

  @Test
  void theSweptContractsAreUpToDate() throws IOException {
    Map<String, List<ClassContract>> byPackage = new TreeMap<>();
    for (ClassContract type : SWEPT.values()) {
      ClassContract inferred = withoutWritten(type);
      if (!inferred.methods().isEmpty()) {
        byPackage
            .computeIfAbsent(type.name().replaceAll("\\.[A-Z].*", ".yaml"), it -> new ArrayList<>())
            .add(inferred);
      }
    }
    Path directory = CONTRACTS.resolve("swept");
    for (Map.Entry<String, List<ClassContract>> entry : byPackage.entrySet()) {
      Path file = directory.resolve(entry.getKey());
      String text = ContractWriter.write(entry.getValue());
      if ("update".equals(System.getProperty("snapshots"))) {
        Files.writeString(file, text);
      }
      assertEquals(text, Files.readString(file), file + " is stale; use -Dsnapshots=update");
    }
    try (Stream<Path> files = Files.list(directory)) {
      assertEquals(
          List.copyOf(byPackage.keySet()),
          files.map(file -> file.getFileName().toString()).sorted().toList());
    }
  }

  private static ClassContract withoutWritten(ClassContract type) {
    ClassContract written = WRITTEN.get(type.name());
    List<MethodContract> methods =
        type.methods().stream()
            .filter(method -> written == null || written.find(method.signature()) == null)
            .toList();
    return new ClassContract(type.name(), type.declaration(), "", List.of(), List.of(), methods);
  }

  @Test
  void everyWrittenMethodExists() {
    List<String> missing = new ArrayList<>();
    for (ClassContract written : WRITTEN.values()) {
      ClassContract declared = SWEPT.get(written.name());
      assertNotNull(declared, written.name());
      for (MethodContract method : written.methods()) {
        MethodContract actual = declared.find(method.signature());
        if (actual == null) {
          missing.add(written.simpleName() + ": " + method.signature().text());
        }
      }
    }
    assertEquals("", String.join("\n", missing));
  }

  @Test
  void aStoredContractKeepsItsMeaning() throws IOException {
    Path client = Path.of("src/test/cajeta/stored-contract/Client.cajeta");
    List<String> lines = Files.readAllLines(client);
    List<String> marked = new ArrayList<>();
    for (int at = 0; at < lines.size(); at++) {
      if (lines.get(at).endsWith("//")) {
        marked.add("Client.cajeta:" + (at + 1) + " use-after-drop");
      }
    }
    Run run =
        Run.of(
            "--lint=borrow",
            "--no-fold",
            "--contracts=" + client.resolveSibling("depot.yaml"),
            client);
    assertEquals(marked, run.findings(), run.err());
  }
}
