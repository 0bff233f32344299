package dev.cajetac.frontend.diag;

import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds what a mistyped word was meant to be. */
public final class Suggestions {
  private Suggestions() {}

  /** Null if no choice is near. */
  public static @Nullable String nearest(String word, Collection<String> choices) {
    String typed = word.toLowerCase(Locale.ROOT);
    String nearest = null;
    int least = word.length() / 3 + 1;
    for (String choice : choices) {
      String candidate = choice.toLowerCase(Locale.ROOT);
      int distance =
          typed.length() > 3 && candidate.startsWith(typed) ? 1 : distance(typed, candidate);
      if (distance < least) {
        least = distance;
        nearest = choice;
      }
    }
    return nearest;
  }

  /** The edit distance, in which swapping two neighbours is one edit. */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        int best = i + j;
        if (i > 0 && j > 0) {
          int change = a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1;
          best =
              Math.min(
                  edits[i - 1][j - 1] + change, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        }
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          best = Math.min(best, edits[i - 2][j - 2] + 1);
        }
        edits[i][j] = best;
      }
    }
    return edits[a.length()][b.length()];
  }
}
