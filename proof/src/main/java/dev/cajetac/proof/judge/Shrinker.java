package dev.cajetac.proof.judge;

import dev.cajetac.proof.generate.Generator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Deletes statements, blocks, members and classes for as long as the ruling stays the same. */
public final class Shrinker {
  /** A generated name after its type. */
  private static final Pattern DECLARATION =
      Pattern.compile("(?:\\b(?:[A-Z]\\w*|int32|void|class)|\\w>|\\[]) ([A-Za-z]+\\d+)\\b");

  /** Without its gate, a task would have more than one schedule. */
  private static final Pattern STAYS = Pattern.compile("return |public [A-Z]\\w*\\(|}|//|gate");

  private final Function<Subject, Ruling> judge;
  private Subject subject;
  private Ruling ruling;

  public record Shrunk(Subject subject, Ruling ruling) {}

  private Shrinker(Subject subject, Ruling ruling, Function<Subject, Ruling> judge) {
    this.subject = subject;
    this.ruling = ruling;
    this.judge = judge;
  }

  public static Shrunk shrink(Subject subject, Ruling ruling, Function<Subject, Ruling> judge) {
    if (ruling.kind().equals(Linter.HANG)) {
      // Each attempt would leave another thread spinning.
      return new Shrunk(subject, ruling);
    }
    Shrinker shrinker = new Shrinker(subject, ruling, judge);
    // Members and the statements of run go first, which spares most tries in a large program.
    shrinker.repeat(true);
    shrinker.repeat(false);
    return new Shrunk(shrinker.subject, shrinker.ruling);
  }

  private void repeat(boolean coarsely) {
    int before;
    do {
      before = subject.own().length();
      // The first two lines open Main and its method run.
      for (int line = lines().size() - 1; line > 1; line--) {
        List<String> lines = lines();
        int coarse = line < lines.indexOf("    }") ? 8 : 4;
        if (!coarsely || indent(lines.get(line)) <= coarse) {
          shrinkAt(line);
        }
      }
    } while (subject.own().length() < before);
  }

  private List<String> lines() {
    return subject.own().lines().toList();
  }

  private void shrinkAt(int start) {
    List<String> lines = lines();
    String first = lines.get(start).strip();
    if (STAYS.matcher(first).lookingAt() || keepsDesignRight(lines, start)) {
      return;
    }
    List<Integer> braces = new ArrayList<>(List.of(start));
    while (lines.get(braces.getLast()).endsWith("{")) {
      int next = braces.getLast() + 1;
      while (indent(lines.get(next)) > indent(lines.get(start))) {
        next++;
      }
      braces.add(next);
    }
    if (replace(lines, start, braces.getLast(), List.of()) || indent(lines.get(start)) < 8) {
      return;
    }
    for (int arm = 1; arm < braces.size(); arm++) {
      List<String> contents = lines.subList(braces.get(arm - 1) + 1, braces.get(arm));
      boolean jumps = contents.stream().anyMatch(line -> line.matches(".*(break|continue);.*"));
      List<String> unwrapped = contents.stream().map(line -> line.substring(4)).toList();
      if (!jumps && replace(lines, start, braces.getLast(), unwrapped)) {
        return;
      }
    }
  }

  /** Otherwise a false alarm would shrink to a right warning about a method's other callers. */
  private boolean keepsDesignRight(List<String> lines, int index) {
    int marker = lines.indexOf(Generator.DESIGNED.strip());
    String line = lines.get(index);
    return subject.prediction().isSafe()
        && marker >= 0
        && index > marker
        && (indent(line) >= 8 || line.contains("~"));
  }

  private static int indent(String line) {
    return line.length() - line.stripLeading().length();
  }

  private boolean replace(List<String> lines, int first, int last, List<String> replacement) {
    String before = text(lines.subList(0, first));
    String kept = text(replacement);
    String own = before + kept + text(lines.subList(last + 1, lines.size()));
    for (Matcher gone = DECLARATION.matcher(text(lines.subList(first, last + 1))); gone.find(); ) {
      if (!has(before + kept, gone.group()) && has(own, gone.group(1))) {
        return false;
      }
    }
    Subject smaller = Subject.of(own, subject.prediction().isSafe());
    if (smaller == null) {
      return false;
    }
    Ruling again = judge.apply(smaller);
    if (!again.isLike(ruling)) {
      return false;
    }
    subject = smaller;
    ruling = again;
    return true;
  }

  private static boolean has(String text, String words) {
    return Pattern.compile(Pattern.quote(words) + "\\b").matcher(text).find();
  }

  private static String text(List<String> lines) {
    return lines.isEmpty() ? "" : String.join("\n", lines) + "\n";
  }
}
