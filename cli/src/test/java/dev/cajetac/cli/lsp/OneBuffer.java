package dev.cajetac.cli.lsp;

import java.nio.file.Path;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test with a running server, a class {@code Box} on the disk, and one buffer to type in. */
abstract class OneBuffer {
  static final String BOX =
      """
      public class Box {
        Box kept;
        Box seen;
        private int32 secret;
        /** Holds on to a box. */
        public void keep(Box b) { this.kept #= b; }
        public void keep(Box b, int32 times) { }
        public void see(^Box b) { this.seen = b; }
        public Box peek() { return this.kept; }
        public static #Box make() { return heap Box(); }
        public static Box any() { return Box.make(); }
        public static void eat(#Box b) { }
      }
      """;

  @TempDir Path directory;
  Editor editor;
  String box;
  TextDocumentIdentifier main;

  @BeforeEach
  void start() throws Exception {
    editor = new Editor(directory, false);
    box = editor.save("Box.cajeta", BOX);
    main = new TextDocumentIdentifier(editor.open("Main.cajeta", ""));
  }

  @AfterEach
  void stop() throws Exception {
    editor.quit();
  }

  /** The statements start on line 3, counted from 1. */
  static String inMethod(String statements) {
    return "class Main {\n  void run(Box box, boolean c) {\n" + statements.indent(4) + "  }\n}\n";
  }

  /** The cursor is the bar. */
  Position type(String statements) throws InterruptedException {
    return editor.typeAt(main.getUri(), inMethod(statements));
  }
}
