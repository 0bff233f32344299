package dev.cajetac.frontend.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.lower.Programs;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.parser.Mending;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.symbols.Symbol;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Node;
import dev.cajetac.frontend.syntax.Nodes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class FileIndexTest {
  /** Each name with a digit is declared once, so all its mentions must have one symbol. */
  private static final String PROGRAM =
      """
      enum Mode1 { FAST1, SLOW1 }
      record Point1 { int32 x1; }
      class Base1 { int32 size1; int32 grow1(int32 by1 = Shelf1.LIMIT1) { return size1 + by1; } }
      class Shelf1<T1> extends Base1 {
        static final int32 LOW1 = 1;
        static final int32 LIMIT1 = LOW1 + 1;
        T1 item1;
        int32 spare1 = LIMIT1;
        (int32) -> int32 hook1;
        static int32 twice1(int32 n1) { return n1 * 2; }
        int32 use1(Shelf1<Base1>[] all1, Mode1 mode1, Object any1) {
          int32 total1 = all1[0].item1.grow1(by1: this.spare1);
          for (Shelf1<Base1> each1 : all1) { total1 += each1.size1; }
          (int32) -> int32 add1 = (more1) -> more1 + total1;
          (int32) -> int32 named1 = Shelf1::twice1;
          if (any1 instanceof Base1 base1 && base1.size1 > 0) { total1++; }
          switch (mode1) { case FAST1: return add1(1); }
          try { Point1 p1 = Point1 { x1: 2 }; } catch (Base1 caught1) { caught1.grow1(); }
          return mode1 == Mode1.SLOW1 ? hook1(1) + this.hook1(2) : heap Base1().grow1();
        }
      }
      """;

  private static FileIndex index(String text) {
    SourceFile file = new SourceFile("Test.cajeta", text, SourceFile.Origin.PROJECT);
    return new FileIndex(Programs.of(Dialect.TODAY, new RootedUnit(Parser.parse(file), "/")), file);
  }

  @Test
  void everyNameLeadsToItsDeclaration() {
    FileIndex index = index(PROGRAM);
    Map<String, Symbol> symbols = new HashMap<>();
    for (MatchResult name : Pattern.compile("[A-Za-z]+1\\b").matcher(PROGRAM).results().toList()) {
      Mention mention = index.mentionAt(name.start());
      assertTrue(mention != null, name.group() + " at " + name.start());
      assertEquals(name.group(), mention.symbol().declaration().text());
      assertEquals(
          symbols.computeIfAbsent(name.group(), key -> mention.symbol()), mention.symbol());
    }
  }

  @Test
  void everyExpressionHasItsType() {
    Region region = index(PROGRAM).regionAt(PROGRAM.indexOf("total1"));
    Map<String, String> types = new HashMap<>();
    for (Node node : Nodes.all(region.root())) {
      if (node instanceof Expression expression) {
        types.put(node.span().text(), region.resolution().typeOf(expression).toString());
      }
    }
    assertEquals("Base1", types.get("all1[0].item1"));
    assertEquals("int32", types.get("more1"));
    assertEquals("boolean", types.get("base1.size1 > 0"));
    assertFalse(types.containsValue("?"), types::toString);
  }

  /** The cursor is the bar. */
  private static Cursor cursor(String statements) {
    String text =
        "class Box { int32 size; private int32 secret; static int32 made;"
            + " void put(int32 a) { } void put(int32 a, Box b) { } }\n"
            + "class Main {\n  void run(Box box) {\n    int32 count = 1;\n    "
            + statements
            + "\n  }\n}\n";
    int offset = text.indexOf('|');
    return new Cursor(index(Mending.mend(text.replace("|", ""), offset)), offset);
  }

  private static List<String> completions(String statements) {
    return cursor(statements).completions().stream().map(Symbol::name).toList();
  }

  @Test
  void halfWrittenTextIsCompleted() {
    for (String text :
        List.of(
            "box.|",
            "box.si|",
            "box.|\n count = 2;",
            "box.si|\n count = 2;",
            "if (box.|",
            "if (box.|)",
            "int32 n = 1 + box.|;",
            "box.put(1, box.|",
            "count = = 2;\n box.|",
            "count = 2\n box.|\n count +;",
            "while (true) { box.| }")) {
      List<String> names = completions(text);
      assertTrue(names.containsAll(List.of("size", "put")), text + names);
      assertFalse(
          names.contains("secret") || names.contains("made") || names.contains("count"), text);
    }
    assertEquals(List.of("made"), completions("Box.|"));
    List<String> bare = completions("{ int32 gone = 1; } co|\n int32 later = 2;");
    assertTrue(bare.containsAll(List.of("box", "count", "run", "Box")), bare::toString);
    assertFalse(bare.contains("gone") || bare.contains("later"));
  }

  @Test
  void anOpenCallShowsItsOverloads() {
    assertEquals(2, cursor("box.put(|").openCall().overloads().size());
    assertEquals(0, cursor("box.put(|)").openCall().argument());
    assertEquals(1, cursor("box.put(1, |").openCall().argument());
  }
}
