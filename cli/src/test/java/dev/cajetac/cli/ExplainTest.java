package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.ownership.OwnershipError;
import dev.cajetac.lint.rules.Rule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExplainTest {

  @ParameterizedTest
  @EnumSource(Rule.class)
  void aPageHasAFaultyAndAFixedExample(Rule rule, @TempDir Path directory) throws IOException {
    List<String> examples = Manual.blocks("docs/rules/" + rule.id() + ".md", "cajeta");
    assertEquals(2, examples.size());

    Run faulty = lint(directory, examples.get(0));
    assertEquals(1, faulty.findings().size(), faulty.err());
    assertTrue(faulty.findings().getFirst().endsWith(" " + rule.id()), faulty.err());
    Run fixed = lint(directory, examples.get(1));
    assertEquals(List.of(), fixed.findings(), fixed.err());

    String explained = Run.of("explain", rule.id()).out();
    assertTrue(explained.startsWith(rule.id() + "\n==="), explained);
    for (String example : examples) {
      assertTrue(explained.contains(example.replaceAll("(?m)^(?=.)", "    ")), explained);
    }
  }

  private static Run lint(Path directory, String text) throws IOException {
    return Run.of("--lint=borrow,ownership", Sources.write(directory, "Example.cajeta", text));
  }

  @Test
  void everyErrorIsExplained() {
    Stream.concat(
            Stream.of(OwnershipError.values()).map(OwnershipError::id),
            Stream.of(TypeError.values()).map(TypeError::code))
        .forEach(id -> assertTrue(Run.of("explain", id).out().startsWith(id + "\n==="), id));
    assertTrue(Run.of("explain", "TRANSFER_REQUIRED").out().contains("Write instead: `f(#x)`."));
  }

  @Test
  void listsTheRulesAndSuggestsOne() {
    assertEquals(Rule.values().length, Run.of("explain").out().lines().count());
    Run mistyped = Run.of("explain", "drop-ordre");
    assertEquals(1, mistyped.status());
    assertTrue(mistyped.err().contains("did you mean 'drop-order'?"), mistyped.err());
  }
}
