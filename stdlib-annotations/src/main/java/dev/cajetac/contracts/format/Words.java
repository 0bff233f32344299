package dev.cajetac.contracts.format;

import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The vocabulary of effects, which the parser and the printer share. */
final class Words {
  static final String THROWS = "throws";
  static final String RETURNS = "returns";
  static final String NEVER = "never";
  static final String RETURNED = "returned";
  static final String THREW = "threw";
  static final String NEW = "new";

  record Outcome(String word, int mask) {}

  static final List<Outcome> OF_BOOLEANS =
      List.of(new Outcome("true", Outcomes.POSITIVE), new Outcome("false", Outcomes.ZERO));

  static final List<Outcome> OF_REFERENCES =
      List.of(new Outcome("non-null", Outcomes.POSITIVE), new Outcome("null", Outcomes.ZERO));

  /** Wider sets first, so that a printer that takes what fits is brief. */
  static final List<Outcome> OF_NUMBERS =
      List.of(
          new Outcome("negative", Outcomes.NEGATIVE),
          new Outcome("below-minus-1", Outcomes.BELOW_MINUS_ONE),
          new Outcome("-1", Outcomes.MINUS_ONE),
          new Outcome("zero", Outcomes.ZERO),
          new Outcome("positive", Outcomes.POSITIVE),
          new Outcome("1", Outcomes.ONE),
          new Outcome("above-1", Outcomes.ABOVE_ONE));

  private static final List<String> ROOT_WORDS =
      List.of("static", "result", "thrown", "elsewhere", "_", "temporary");

  private static final List<Path> ROOTS =
      List.of(Path.STATIC, Path.RESULT, Path.THROWN, Path.ELSEWHERE, Path.CONSTANT, Path.TEMPORARY);

  private Words() {}

  static String of(Verb verb) {
    return verb.name().toLowerCase(Locale.ROOT);
  }

  /** The word for a root that is neither a parameter nor a new object. */
  static String of(Path root) {
    return ROOT_WORDS.get(ROOTS.indexOf(root));
  }

  /** The root that a word stands for whatever the parameters are called, if any. */
  static @Nullable Path root(String word) {
    int fixed = ROOT_WORDS.indexOf(word);
    if (fixed >= 0) {
      return ROOTS.get(fixed);
    }
    if (!word.startsWith(NEW) || word.length() > NEW.length() + 9) {
      return null;
    }
    String number = word.substring(NEW.length());
    return isDigits(number) ? Path.fresh(Integer.parseInt(number)) : null;
  }

  static boolean isInteger(String text) {
    return isDigits(text.startsWith("-") ? text.substring(1) : text);
  }

  private static boolean isDigits(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) < '0' || text.charAt(at) > '9') {
        return false;
      }
    }
    return !text.isEmpty();
  }
}
