package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Damages our own programs. {@code -Dmutants=N -Dseed=N} make a longer or another run. The timeout
 * only ends a hang, and does not apply under {@code
 * -Djunit.jupiter.execution.timeout.mode=disabled}.
 */
@Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MutationTest {
  private static final Pattern TOKEN = Pattern.compile("(?s)//[^\n]*|\"[^\"\n]*\"|\\w+|\\s+|#=|.");
  private static final List<String> OPERANDS =
      List.of("null", "this", "1", "\"s\"", "true", "(() -> 1)", "[1]", "int32", "void", "String");
  private static final List<String> PREFIXES =
      List.of("#", "^", "heap ", "stack ", "spawn ", "await ", "static ", "return ", "throw ");

  @TempDir Path directory;

  @Test
  void noMutantMakesTheLintFail() throws IOException {
    check(List.of("../examples", "../lint/src/test/resources"), 400, "--lint=borrow,ownership");
  }

  @Test
  void noMutantMakesABuildFail() throws IOException {
    check(List.of("../examples"), 150, "--emit=ir");
  }

  private void check(List<String> roots, int usualCount, String command) throws IOException {
    List<String> texts = new ArrayList<>();
    for (String root : roots) {
      try (Stream<Path> files = Files.walk(Path.of(root))) {
        for (Path file : files.filter(f -> f.toString().endsWith(".cajeta")).sorted().toList()) {
          texts.add(Files.readString(file));
        }
      }
    }
    Random random = new Random(Integer.getInteger("seed", 1));
    int count = Integer.getInteger("mutants", usualCount);
    int parsed = 0;
    List<String> failures = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      String mutant = mutate(pick(texts, random), random);
      Run run = Run.of(command, Sources.write(directory, "Mutant.cajeta", mutant));
      parsed += run.err().contains("[syntax]") ? 0 : 1;
      if (run.err().contains("internal error") || run.status() > 1) {
        failures.add(Sources.write(Path.of("target/mutants"), i + ".cajeta", mutant) + run.err());
      }
    }
    assertEquals(List.of(), failures);
    assertTrue(parsed > count / 4, "too few mutants get past the parser: " + parsed);
  }

  static String mutate(String text, Random random) {
    List<String> tokens =
        new ArrayList<>(TOKEN.matcher(text).results().map(MatchResult::group).toList());
    tokens.removeIf(token -> token.startsWith("//"));
    for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
      int name = find(tokens, token -> token.matches("[a-z]\\w*") && !isKeyword(token), random);
      int type = find(tokens, token -> token.matches("[A-Z]\\w*"), random);
      switch (random.nextInt(9)) {
        case 0, 1 -> replaceWithLike(tokens, name, "[a-z]\\w*", random);
        case 2, 3 -> replaceWithLike(tokens, type, "[A-Z]\\w*|int32", random);
        case 4 -> tokens.set(name, pick(OPERANDS, random));
        case 5 -> tokens.add(name, pick(PREFIXES, random));
        case 6 ->
            replaceWithLike(tokens, find(tokens, t -> t.matches("#?=|#"), random), "#?=| ", random);
        case 7 -> tokens.remove(find(tokens, token -> !token.isBlank(), random));
        default -> copyStatement(tokens, random);
      }
    }
    return String.join("", tokens);
  }

  private static boolean isKeyword(String token) {
    return token.matches("public|class|static|final|import|return|heap|if|for|void");
  }

  private static void replaceWithLike(List<String> tokens, int at, String like, Random random) {
    tokens.set(at, tokens.get(find(tokens, t -> t.matches(like) && !isKeyword(t), random)));
  }

  private static void copyStatement(List<String> tokens, Random random) {
    int end = find(tokens, ";"::equals, random);
    int start = end;
    while (start > 0 && !tokens.get(start - 1).matches("[;{}]")) {
      start--;
    }
    tokens.addAll(
        find(tokens, ";"::equals, random) + 1, List.copyOf(tokens.subList(start, end + 1)));
  }

  /** A random token that fits, or any if they are rare. */
  private static int find(List<String> tokens, Predicate<String> fits, Random random) {
    int at = random.nextInt(tokens.size());
    for (int tries = 0; tries < 500 && !fits.test(tokens.get(at)); tries++) {
      at = random.nextInt(tokens.size());
    }
    return at;
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
