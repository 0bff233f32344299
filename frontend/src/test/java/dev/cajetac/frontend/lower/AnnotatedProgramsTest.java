package dev.cajetac.frontend.lower;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Checks programs whose lines end in what they should lower to: {@code // calls A.f(int32)} or
 * {@code // unsupported: reason}. Any other line must lower with nothing unsupported or unresolved.
 */
final class AnnotatedProgramsTest {
  @TestFactory
  List<DynamicTest> linesLowerAsTheirCommentsSay() throws IOException {
    try (Stream<Path> files = Files.list(Programs.DATA.resolve("annotated"))) {
      return files
          .sorted()
          .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> check(file)))
          .toList();
    }
  }

  private static void check(Path source) {
    String text = Programs.read(source);
    Map<Integer, Set<String>> facts = new HashMap<>();
    for (Body body : Programs.bodies(Programs.of(text))) {
      for (Instruction instruction : Programs.all(body, Instruction.class)) {
        facts
            .computeIfAbsent(instruction.span().line(), line -> new LinkedHashSet<>())
            .add(describe(instruction));
      }
    }
    List<String> wrong = new ArrayList<>();
    List<String> lines = text.lines().toList();
    for (int number = 1; number <= lines.size(); number++) {
      String line = lines.get(number - 1);
      Set<String> found = facts.getOrDefault(number, Set.of());
      int comment = line.indexOf(" // ");
      String wanted = comment < 0 ? "" : line.substring(comment + " // ".length());
      boolean hasOtherFault =
          !wanted.startsWith("un") && found.stream().anyMatch(fact -> fact.startsWith("un"));
      if (hasOtherFault || !(wanted.isEmpty() || found.contains(wanted))) {
        wrong.add(line.strip() + "   but: " + found + "\n");
      }
    }
    assertEquals(List.of(), wrong);
  }

  private static String describe(Instruction instruction) {
    String fact = "";
    if (instruction instanceof Instruction.Unsupported unsupported) {
      fact = "unsupported: " + unsupported.reason();
    } else if (instruction instanceof Instruction.Call call) {
      fact =
          switch (call.callee()) {
            case Callee.Method method ->
                (method.virtual() ? "dispatches " : "calls ")
                    + method.owner()
                    + "."
                    + method.symbol().name()
                    + (method.typeArguments().isEmpty() ? "" : method.typeArguments())
                    + method.parameterTypes().toString().replaceFirst("^.(.*).$", "($1)");
            case Callee.Unresolved callee -> "unresolved " + callee.owner() + "." + callee.name();
            case Callee.Intrinsic intrinsic -> "intrinsic " + intrinsic.name();
            case Callee.Closure unused -> "invokes";
          };
    }
    return fact.replaceAll("cajeta\\.[a-z]+\\.", "");
  }
}
