package dev.cajetac.cli.input;

import dev.cajetac.frontend.diag.Suggestions;
import java.util.Collection;
import java.util.List;

/** Suggests what a mistyped word was meant to be. */
public final class Spelling {
  private Spelling() {}

  /**
   * The word, if it is among the choices; else a failure that names the nearest one or them all.
   */
  public static String oneOf(String word, List<String> choices, String what) {
    if (choices.contains(word)) {
      return word;
    }
    throw new Failure(unknown(word, choices, what));
  }

  public static String unknown(String word, List<String> choices, String what) {
    String hint = suggestion(word, choices);
    return "unknown "
        + what
        + ": '"
        + word
        + "'"
        + (hint.isEmpty() ? "; use one of " + String.join(", ", choices) : hint);
  }

  /** A clause such as "; did you mean 'x'?", or nothing if no choice is near. */
  public static String suggestion(String word, Collection<String> choices) {
    String nearest = Suggestions.nearest(word, choices);
    return nearest == null ? "" : "; did you mean '" + nearest + "'?";
  }
}
