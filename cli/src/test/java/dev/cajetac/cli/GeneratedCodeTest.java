package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where faults in generated code are shown. The library's tests check what that code does. */
class GeneratedCodeTest {
  private static final String STAND_INS = "src/test/cajeta/library/generated/standins";

  @TempDir Path directory;

  private Path write(String declarations, String statements) throws IOException {
    return Files.writeString(
        directory.resolve("Main.cajeta"),
        "import cajeta.nucleo.frame.Table; import cajeta.nucleo.column.Column;"
            + " import dev.cajeta.codec.protobuf.Protobuf;\n"
            + declarations
            + "\nclass Main { static void main() { "
            + statements
            + " } }");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          class M { @ProtoField(1) char c; }                       | Protobuf.toBytes<M>(null); | 11 | Protobuf cannot carry a `char`
          class M { @ProtoField(N) int8 n; }                       | Protobuf.toBytes<M>(null); | 11 | @ProtoField needs the number
          class M { @ProtoField(1, encoding = "zigzag") uint8 n; } | Protobuf.toBytes<M>(null); | 11 | in the encoding `zigzag`
          class M { M(int32 n) { } }                               | Json.parse<M>("{}");       | 7  | `M` takes 1 argument, not 0
          record R { boolean b; }                                  | heap Table<R>();           | 20 | cannot hold `b`
          @Component class M { @Inject I i; } interface I { }      | int32 n;                   | 32 | no component provides `i` under --profile=prod
          class R { }                                              | heap Table<R>();           | 7  | a table's schema is a record
          """)
  void aBuildNamesTheDeclaration(String declarations, String statements, int column, String message)
      throws IOException {
    Run run = Run.of(write(declarations, statements), STAND_INS, "-o", directory.resolve("app"));
    assertTrue(run.err().contains(message), run.err());
    assertTrue(run.err().contains("Main.cajeta:2:" + column + "\n"), run.err());
  }

  @Test
  void theSanitizerNamesTheDeclaration() throws Exception {
    Path source =
        write(
            "class Node { Node next; void link(^Node to) { next = to; } }",
            "Node a = heap Node(); { Node b = heap Node(); a.link(b); } Json.toBytes<Node>(a);");
    Run run =
        Executable.build(
                directory.resolve("app"), List.of("-fsanitize=cajeta-borrow", source.toString()))
            .run("", "");
    assertTrue(run.err().contains("use after drop"), run.err());
    assertTrue(run.err().contains("Main.cajeta:2:7\n"), run.err());
    assertTrue(run.err().contains("2 | class Node {"), run.err());
  }

  @Test
  void theLintGoesOnAfterATypedParse() throws IOException {
    Path source =
        write(
            "class M { int32 n; }",
            "M kept = null; { M m #= Protobuf.parse<M>(heap int8[0], 0L); kept = m; } kept.n++;");
    Run run = Run.of("--lint=borrow", source, STAND_INS);
    assertTrue(run.err().contains("Main.cajeta:3:"), run.err());
    assertFalse(run.err().contains("Protobuf.cajeta"), run.err());
  }

  @Test
  void anAnnotationOfTheProgramsOwnGeneratesNothing() throws IOException {
    Path source = write("annotation Logged { } @Logged class S { static int32 n = 1; }", "S.n++;");
    Run run = Run.of(source, "-o", directory.resolve("app"));
    assertEquals(0, run.status(), run.err());
  }
}
