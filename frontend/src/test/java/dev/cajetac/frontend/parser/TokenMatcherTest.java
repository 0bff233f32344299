package dev.cajetac.frontend.parser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cajetac.frontend.source.SourceFile;
import java.util.List;
import java.util.Random;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;
import org.junit.jupiter.api.Test;

class TokenMatcherTest {
  private static final List<String> PIECES =
      List.of(
          "\"",
          "\"\"\"",
          "\"\"\"\n",
          "\\",
          "'",
          "0x",
          "0b1",
          "1",
          "_",
          ".",
          "e",
          "p",
          "int",
          "8",
          "float8e4m3",
          "non",
          "-",
          "sealed",
          ">",
          "=",
          "#",
          "class",
          "é");

  @Test
  void theTableAgreesWithAntlrsLexer() {
    Random random = new Random(1);
    for (int round = 0; round < 20_000; round++) {
      StringBuilder written = new StringBuilder();
      for (int left = random.nextInt(8); left >= 0; left--) {
        written.append(
            random.nextInt(4) == 0
                ? Character.toString(random.nextInt(128))
                : PIECES.get(random.nextInt(PIECES.size())));
      }
      String text = written.toString();
      Token expected = new CajetaLexer(CharStreams.fromString(text.replace('é', '$'))).nextToken();
      SourceFile file = new SourceFile("Test.cajeta", text, SourceFile.Origin.PROJECT);
      Lexeme found = TokenMatcher.match(file, text.toCharArray(), 0);
      assertEquals(expected.getType(), found.type, text);
      assertEquals(expected.getStopIndex(), found.getStopIndex(), text);
    }
  }
}
