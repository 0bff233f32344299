package dev.cajetac.frontend.lower;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.IrPrinter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Pins the IR of the methods named {@code show...} in each program. Run with {@code
 * -Dsnapshots=update} to write the expected text anew.
 */
final class SnapshotTest {
  @TestFactory
  List<DynamicTest> programsLowerAsRecorded() throws IOException {
    try (Stream<Path> files = Files.list(Programs.DATA.resolve("snapshots"))) {
      return files
          .filter(file -> file.toString().endsWith(".cajeta"))
          .sorted()
          .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> check(file)))
          .toList();
    }
  }

  private static void check(Path source) throws IOException {
    StringBuilder text = new StringBuilder();
    for (Body body : Programs.bodies(Programs.of(Programs.read(source)))) {
      if (body.method().name().toLowerCase(Locale.ROOT).startsWith("show")) {
        text.append(text.isEmpty() ? "" : "\n").append(IrPrinter.print(body));
      }
    }
    String actual = text.toString().replaceAll("cajeta\\.[a-z]+\\.", "");
    Path expected = Path.of(source.toString().replaceFirst("\\.cajeta$", ".ir"));
    if ("update".equals(System.getProperty("snapshots"))) {
      Files.writeString(expected, actual);
    }
    assertEquals(Programs.read(expected), actual);
  }
}
