package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.contracts.format.ClassContract;
import dev.cajetac.contracts.format.MethodContract;
import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.shipped.Packer;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.lint.solve.Bodies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Holds the effects that are written by hand against sanitized runs of the core library. */
class WrittenEffectsTest {
  private static final Path DATA = Path.of("src/test/cajeta/written-effects");
  private static final Pattern CHOICE = Pattern.compile("\\{\\{(.*?)}}(?!})");

  @TempDir Path directory;
  private final List<String> scenarios = new ArrayList<>();
  private Path sources;

  /** Scenario n is the method on line n + 1 of the program. */
  @BeforeEach
  void writeProgram() throws IOException {
    for (String line : Files.readAllLines(DATA.resolve("scenarios.txt"))) {
      if (!line.isEmpty() && !line.startsWith("//")) {
        scenarios.addAll(expand(line));
      }
    }
    StringBuilder methods = new StringBuilder("class Main { ");
    StringBuilder main = new StringBuilder("static void main(String[] args) {\n");
    for (int at = 0; at < scenarios.size(); at++) {
      methods.append("static void s%d() { %s }\n".formatted(at, scenarios.get(at).substring(6)));
      main.append("if (args[0] == \"%d\") { Main.s%1$d(); }\n".formatted(at));
    }
    sources = directory.resolve("sources");
    Sources.write(sources, "Main.cajeta", methods + main.toString() + "} }");
    Files.copy(DATA.resolve("Fixtures.cajeta"), sources.resolve("Fixtures.cajeta"));
  }

  /** The n-th scenario takes the n-th choice of each list. */
  private static List<String> expand(String line) {
    Matcher lists = CHOICE.matcher(line);
    int count = lists.results().mapToInt(it -> it.group(1).split(";;", -1).length).max().orElse(1);
    return IntStream.range(0, count)
        .mapToObj(n -> lists.reset().replaceAll(it -> it.group(1).split(";;", -1)[n].strip()))
        .toList();
  }

  @TestFactory
  Stream<DynamicTest> theLintAndTheSanitizerAgree() {
    List<String> findings =
        Run.of("--lint=borrow", "-Wno-drop-order", "--no-fold", sources).findings();
    Executable program =
        Executable.build(
            directory.resolve("app"), List.of("-fsanitize=cajeta-borrow", sources.toString()));
    return IntStream.range(0, scenarios.size())
        .mapToObj(at -> dynamicTest(scenarios.get(at), () -> agree(at, findings, program)));
  }

  private void agree(int at, List<String> findings, Executable program) throws Exception {
    boolean isStale = scenarios.get(at).startsWith("stale");
    Run run = program.run("", "", "" + at, directory.resolve("file" + at).toString());
    assertEquals(isStale ? 66 : 0, run.status(), run.err());
    String place = "Main.cajeta:" + (at + 1) + " ";
    assertEquals(isStale, findings.stream().anyMatch(it -> it.startsWith(place)), "a finding");
  }

  @Test
  void everyMethodThatKeepsLendsOrDropsHasAScenario() throws IOException {
    Set<String> untested = new TreeSet<>();
    Path written = Path.of("../stdlib-annotations/src/main/contracts/written");
    for (ClassContract type : Packer.readAll(written, new ArrayList<>())) {
      for (MethodContract method : type.methods()) {
        if (method.effects().when().keySet().stream()
            .anyMatch(effect -> effect.verb() != Effect.Verb.READS)) {
          untested.add(type.name() + "." + method.signature().name());
        }
      }
    }
    Driver driver = new Driver(Settings.NONE, (phase, done, total) -> {});
    Program program =
        driver.bind(driver.loadForBuild(List.of(sources)), new ArrayList<>()).program();
    program.classes().stream()
        .flatMap(type -> Bodies.of(program, type).stream())
        .flatMap(body -> body.blocks().stream())
        .flatMap(block -> block.instructions().stream())
        .forEach(
            instruction -> {
              if (instruction instanceof Instruction.Call call
                  && call.callee() instanceof Callee.Method callee) {
                untested.remove(callee.symbol().owner().name() + "." + callee.symbol().name());
              }
            });
    assertEquals(Set.of(), untested);
  }
}
