package dev.cajetac.proof.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Breaks code into lines of one statement each, which the judges and the shrinker rely on. */
final class Layout {
  private static final Pattern SPACE = Pattern.compile("\\s+");
  private static final Pattern GOES_ON = Pattern.compile(" ?(else|catch|finally|[);])");

  private Layout() {}

  static List<String> lines(String code) {
    String text = SPACE.matcher(code).replaceAll(" ");
    List<String> lines = new ArrayList<>();
    int start = 0;
    int parentheses = 0;
    for (int at = 0; at < text.length(); at++) {
      char here = text.charAt(at);
      parentheses += here == '(' ? 1 : here == ')' ? -1 : 0;
      boolean ends =
          switch (here) {
            case '{' -> true;
            case ';' -> parentheses <= 0;
            case '}' -> !GOES_ON.matcher(text).region(at + 1, text.length()).lookingAt();
            default -> false;
          };
      if (ends) {
        lines.add(text.substring(start, at + 1).strip());
        start = at + 1;
        parentheses = 0;
      }
    }
    return lines;
  }

  static String indented(String code) {
    StringBuilder text = new StringBuilder();
    int depth = 0;
    for (String line : lines(code)) {
      depth -= line.startsWith("}") ? 1 : 0;
      text.append("    ".repeat(depth)).append(line).append('\n');
      depth += line.endsWith("{") ? 1 : 0;
    }
    return text.toString();
  }
}
