package dev.cajetac.proof.model;

import dev.cajetac.proof.model.Syntax.ClassDef;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What {@code Main.run()} does on every input.
 *
 * @param leftBehind the values that a method dropped and left within its caller's reach
 * @param passesDeadValue whether a dropped value is an argument somewhere, which is no access
 * @param unreached the lines of the statements that no input runs
 */
public record Prediction(
    List<Trace> traces,
    List<Dangling> leftBehind,
    boolean passesDeadValue,
    Set<Integer> unreached) {
  private static final Pattern INPUT = Pattern.compile("Input\\.(on|odd|times)\\((\\d+)\\)");
  private static final Map<String, ClassDef> STANDARD =
      new Reader(new Tokens(Resources.text("model/Standard.cajeta"), false)).classes();

  /** Throws {@link Unfit} if the program has a fault of another kind on any input. */
  public static Prediction of(String text) {
    int bits = inputBits(text);
    return of(
        text,
        IntStream.rangeClosed(0, bits).filter(input -> (input & ~bits) == 0).boxed().toList());
  }

  /** The same for some inputs only. */
  public static Prediction of(String text, List<Integer> inputs) {
    Reader reader = new Reader(new Tokens(text, true));
    Map<String, ClassDef> classes = reader.classes();
    classes.putAll(STANDARD);
    Set<Integer> unreached = new HashSet<>(reader.statementLines());
    List<Trace> traces = new ArrayList<>();
    List<Dangling> leftBehind = new ArrayList<>();
    boolean passesDeadValue = false;
    for (int input : inputs) {
      Machine machine = new Machine(classes, input, unreached);
      traces.add(machine.run());
      leftBehind.addAll(machine.leftBehind());
      passesDeadValue |= machine.passedDeadValue();
    }
    return new Prediction(traces, leftBehind, passesDeadValue, unreached);
  }

  private static int inputBits(String text) {
    int bits = 0;
    for (Matcher use = INPUT.matcher(text); use.find(); ) {
      bits |= Integer.parseInt(use.group(2)) * (use.group(1).equals("times") ? 3 : 1);
    }
    return bits;
  }

  public boolean isSafe() {
    return traces.stream().noneMatch(Trace::isStale);
  }
}
