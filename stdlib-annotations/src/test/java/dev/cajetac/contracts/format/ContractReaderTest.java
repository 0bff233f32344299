package dev.cajetac.contracts.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.contracts.Fixtures;
import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ContractReaderTest {
  private static final String CLASS = "format: 1\nclasses:\n  a.B:\n";
  private static final String METHODS = CLASS + "    declaration: class B\n    methods:\n";
  private static final String EFFECT = METHODS + "      \"void f(B b)\":\n        - ";

  private static void rejects(String yaml, String start) {
    List<String> errors = Fixtures.errors(yaml);
    assertEquals(1, errors.size(), errors.toString());
    assertTrue(errors.getFirst().startsWith(start), errors.getFirst());
  }

  @Test
  void formatOneKeepsItsMeaning() throws IOException {
    List<ClassContract> classes = Fixtures.read(Fixtures.formatOne());
    ClassContract cart = classes.getFirst();
    assertEquals("0123abcd", cart.commit());
    assertEquals(List.of("OPEN", "PAID"), classes.getLast().constants());

    Path slot = Path.parameter(0).then(Step.field("items", 0)).then(Step.elementAtParameter(2));
    Map<Effect, Integer> offer =
        Map.of(
            Effect.store(true, Path.parameter(1), slot), Outcomes.POSITIVE,
            Effect.of(Verb.DROPS, slot), Outcomes.POSITIVE | Outcomes.THREW,
            Effect.of(Verb.CLEARS, slot), Outcomes.POSITIVE);
    assertEquals(new Effects(Outcomes.ANY, offer), cart.methods().get(1).effects());

    Path captured = Path.fresh(1).then(Step.capture("value"));
    assertEquals(
        Outcomes.POSITIVE,
        cart.methods()
            .get(2)
            .effects()
            .when()
            .get(Effect.store(false, Path.parameter(1), captured)));

    Effects share = cart.methods().get(3).effects();
    assertEquals(Outcomes.MINUS_ONE | Outcomes.POSITIVE, share.outcomes());
    assertEquals(
        Outcomes.ONE, share.when().get(Effect.named(Verb.RETAINS, Path.parameter(0), "refs")));
  }

  @Test
  void lineEndsAndAByteOrderMarkChangeNothing() throws IOException {
    String clean = Fixtures.formatOne();
    assertEquals(Fixtures.read(clean), Fixtures.read("\uFEFF" + clean.replace("\n", "\r\n")));
    rejects("\uFEFF# 😀\r\n" + (EFFECT + "reads c").replace("\n", "\r\n"), "8:17: `c` is not");
  }

  @Test
  void theVersionIsCheckedFirst() {
    rejects("format: 2\nnovel: 1\n", "1:9: format 2 needs a newer cajetac");
    rejects("format: one\n", "1:9: expected the number of a format");
    rejects("classes: {}\n", "1:1: a contract file starts with `format: 1`");
    rejects("", "1:1: a contract file starts with `format: 1`");
  }

  @Test
  void faultsOfShapeHaveTheirPlace() {
    rejects("format: 1\nclasses: [\n", "3:1: not valid YAML");
    rejects("format: 1\nclasses: \u0001\n", "2:10: not valid YAML");
    rejects("format: 1\nclases: {}\n", "2:1: unknown key `clases`");
    rejects("format: 1\nclasses: [a]\n", "2:10: expected classes");
    rejects(CLASS + "    commit: x\n", "3:3: this class has no `declaration`");
    rejects(METHODS + "      \"B()\": []\n      \"B( )\": []\n", "7:7: `B()` is given twice");
    rejects(METHODS + "      \"B()\": throws\n", "6:14: expected a list");
  }

  @Test
  void faultsOfCajetaTextHaveTheirPlace() {
    rejects(CLASS + "    declaration: class C\n", "4:18: expected the header of a type named `B`");
    rejects(CLASS + "    declaration: klass B\n", "4:18: not valid Cajeta");
    rejects(
        CLASS + "    declaration: class B\n    fields: [\"void f()\"]\n", "5:14: expected a field");
    rejects(METHODS + "      \"B()\": []\n      \"List<B f()\": []\n", "7:7: not valid Cajeta");
    rejects(METHODS + "      \"void f(); void g()\": []\n", "6:7: expected one declaration");
    rejects(METHODS + "      \"void f(B)\": []\n", "6:15: a formal is a type and a name");
    rejects(METHODS + "      \"void f(B a\": []\n", "6:18: a signature ends with its formals");
  }

  @Test
  void aMarkThatBecameACommentIsExplained() {
    String yaml = CLASS + "    declaration: class B\n    fields:\n      - () -> #B make\n";
    assertTrue(Fixtures.errors(yaml).getFirst().endsWith("since `#` starts a comment"));
  }

  @Test
  void faultsOfEffectsHaveTheirPlace() {
    rejects(EFFECT + "keeps b", "7:11: expected one of reads");
    rejects(EFFECT + "moves b", "7:18: expected `to`");
    rejects(EFFECT + "moves b to this", "7:22: `this` is not a slot");
    rejects(EFFECT + "reads result", "7:17: `result` is not an object");
    rejects(EFFECT + "drops this.xs[j]", "7:25: `j` is not a parameter of `f`");
    rejects(EFFECT + "reads b when odd", "7:24: expected one of true");
    rejects(EFFECT + "reads b" + ".x".repeat(10_000), "7:148: a path has at most");
  }

  @Test
  void aDamagedFileIsReadOrRejectedButNeverThrows() throws IOException {
    String sound = Fixtures.formatOne();
    String alphabet = "\n \t:-#[]{}()<>\"'`\\&*!|?,.^~=%@0aé\u0000";
    Random random = new Random(2);
    int rejected = 0;
    for (int round = 0; round < 3000; round++) {
      StringBuilder text = new StringBuilder(sound);
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        int at = random.nextInt(text.length());
        int length = random.nextInt(random.nextInt(10) == 0 ? 80 : 3);
        int from = random.nextInt(alphabet.length());
        text.replace(at, at + length, alphabet.substring(from, from + random.nextInt(2)));
      }
      if (Fixtures.errors(text.toString()).isEmpty()) {
        String again = ContractWriter.write(Fixtures.read(text.toString()));
        assertEquals(again, ContractWriter.write(Fixtures.read(again)));
      } else {
        rejected++;
      }
    }
    assertTrue(rejected > 1500, "rejected " + rejected);
  }

  @Test
  void deepNestingIsAnError() {
    assertEquals(1, Fixtures.errors("format: " + "[".repeat(100_000)).size());
  }
}
