package dev.cajetac.contracts.dependency;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.syntax.Member;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StubsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | int64 read(int8[] into) { return 0; }
          true  | void close() { return; }
          true  | boolean exists() { return false; }
          true  | static int64 now() { return 0; }
          true  | Pipe prepare() { return this; }
          true  | static #Pipe open(String path) { return heap Pipe(-1); }
          true  | static #int8[] load(String path) { int8[] none = heap int8[0]; return none; }
          true  | Pipe(String path) { this.fd = -1; }
          true  | /** An intrinsic. */ static int32 round(float64 x) { return (int32) x; }
          true  | void close() { /* a stub */ this.fd = -1; }
          false | int32 descriptor() { return this.fd; }
          false | void reset() { this.fd = 0; }
          false | static int32 twice(int32 x) { return x + x; }
          false | static int32 limit() { return 64; }
          false | static #Pipe create() { return heap Pipe(); }
          false | @Override boolean accepts(int32 x) { return false; }
          false | Pipe() { }
          false | Pipe(int32 fd) { this.fd = fd; }
          false | /** Calls an intrinsic. */ int32 size() { return this.measure(); }
          """)
  void aStubLosesItsBody(boolean isStub, String method) {
    String text = "class Pipe {\r\n int32 fd;\r\n " + method + "\r\n}";
    SourceFile file = Stubs.withoutBodies(new SourceFile("", text, SourceFile.Origin.DEPENDENCY));
    var parsed = (Member.Method) Parser.parse(file).types().getFirst().members().getLast();
    assertEquals(isStub, parsed.body() == null);
    assertEquals(text.length(), file.text().length());
  }
}
