package dev.cajetac.proof.generate;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Resolves the choices in a text. {@code <:a|b:>} is any one of its parts. In {@code <!a|b|c:>} the
 * first part is a slip, and the others are right. Choices nest, and a part may be empty.
 */
final class Choices {
  private static final Pattern BAR = Pattern.compile("\\|");

  private Choices() {}

  static String make(String text, Draft draft) {
    String rest = text;
    for (int end = rest.indexOf(":>"); end >= 0; end = rest.indexOf(":>")) {
      int start = Math.max(rest.lastIndexOf("<:", end - 2), rest.lastIndexOf("<!", end - 2));
      List<String> parts = List.of(BAR.split(rest.substring(start + 2, end), -1));
      if (rest.charAt(start + 1) == '!') {
        parts = draft.slipsInDesign() ? parts.subList(0, 1) : parts.subList(1, parts.size());
      }
      rest = rest.substring(0, start) + draft.pick(parts) + rest.substring(end + 2);
    }
    return rest;
  }
}
