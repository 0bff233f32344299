package dev.cajetac.contracts.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cajetac.contracts.Fixtures;
import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RoundTripTest {
  private static final List<String> NAMES =
      List.of("items", "größe", "a.B.c", "to", "", "a`b", "x #y", "k: v", "]", "-1", "\"\n");
  private static final String FORMALS = "(T result, T new1, T when, T to, String s = \" #: \")";

  private final Random random = new Random(1);

  @Test
  void anyEffectsSurviveWritingAndReading() {
    for (int round = 0; round < 150; round++) {
      List<MethodContract> methods = new ArrayList<>();
      for (String head : List.of("boolean a", "int64 b", "#T c", "static void d")) {
        methods.add(new MethodContract(Signature.parse(head + FORMALS), effects()));
      }
      ClassContract written = type(methods);
      String yaml = ContractWriter.write(List.of(written));
      List<ClassContract> read = Fixtures.read(yaml);
      assertEquals(List.of(written), read, yaml);
      // Steps are equal whatever their traits, but the text shows them.
      assertEquals(yaml, ContractWriter.write(read));
      Collections.shuffle(methods, random);
      assertEquals(yaml, ContractWriter.write(List.of(type(methods))));
    }
  }

  @Test
  void theTextHasOneFactALine() {
    String yaml =
        """
        format: 1
        classes:
          a.Box:
            declaration: class Box<T>
            methods:
              "boolean put(#T v)":
                - throws
                - drops this.value when true or threw
                - moves v to this.value when true
              "int32 size()": []
        """;
    assertEquals(yaml, ContractWriter.write(Fixtures.read(yaml)));
  }

  @Test
  void aVeryLongSignatureIsStillAKey() {
    Signature signature = Signature.parse("void f(a." + "B".repeat(1500) + " b)");
    List<ClassContract> classes =
        List.of(type(List.of(new MethodContract(signature, Effects.NONE))));
    assertEquals(classes, Fixtures.read(ContractWriter.write(classes)));
  }

  private static ClassContract type(List<MethodContract> methods) {
    return new ClassContract(
        "a.No", "enum No", "01234567", List.of("NULL", "on"), List.of("int32 n"), methods);
  }

  private Effects effects() {
    Map<Effect, Integer> when = new LinkedHashMap<>();
    for (int left = random.nextInt(8); left > 0; left--) {
      when.put(effect(), random.nextBoolean() ? Outcomes.RETURNED : outcomes());
    }
    return new Effects(random.nextBoolean() ? Outcomes.ANY : outcomes(), when);
  }

  private int outcomes() {
    return random.nextInt(Outcomes.ANY + 1);
  }

  private Effect effect() {
    Verb verb = pick(List.of(Verb.values()));
    if (verb == Verb.MOVES || verb == Verb.LENDS) {
      return Effect.store(verb == Verb.MOVES, path(Role.SOURCE), path(Role.TARGET));
    }
    if (verb == Verb.CALLS) {
      List<Path> arguments = List.of(path(Role.ARGUMENT), path(Role.ARGUMENT));
      return Effect.calls(path(Role.SUBJECT), arguments.subList(0, random.nextInt(3)));
    }
    boolean named = verb == Verb.CREATES || verb == Verb.RETAINS || verb == Verb.RELEASES;
    return Effect.named(
        verb, path(verb == Verb.RETAINS ? Role.RETAINED : Role.SUBJECT), named ? pick(NAMES) : "");
  }

  private Path path(Role role) {
    while (true) {
      Path path =
          pick(
              List.of(
                  Path.parameter(random.nextInt(5)),
                  Path.fresh(1 + random.nextInt(12)),
                  Path.STATIC.then(Step.field(pick(NAMES), random.nextInt(16) & ~Step.HIDDEN)),
                  Path.RESULT,
                  Path.THROWN,
                  Path.ELSEWHERE,
                  Path.CONSTANT,
                  Path.TEMPORARY));
      for (int left = random.nextInt(4); left > 0; left--) {
        path = path.then(step());
      }
      if (role.allows(path)) {
        return path;
      }
    }
  }

  private Step step() {
    return pick(
        List.of(
            Step.field(pick(NAMES), random.nextInt(16) & ~Step.HIDDEN),
            Step.capture(pick(NAMES)),
            Step.SOME_ELEMENT,
            Step.ALL_ELEMENTS,
            Step.DEEP,
            Step.elementAtParameter(random.nextInt(5)),
            Step.elementAt(random.nextLong()),
            new Step(Step.Kind.CONSTANT_ELEMENT, pick(NAMES), 0)));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
