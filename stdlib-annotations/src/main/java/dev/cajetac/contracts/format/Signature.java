package dev.cajetac.contracts.format;

import java.util.ArrayList;
import java.util.List;

/**
 * A method's declaration, taken apart just far enough to name its parameters and to tell it from
 * its overloads. Whether it is good Cajeta is for the parser to say.
 *
 * @param parameters the names that effects use: {@code this} where there is a receiver, then the
 *     formals
 * @param formalTypes without marks and spaces
 * @param result without its mark; empty for a constructor or destructor
 */
public record Signature(
    String text,
    String name,
    int typeParameters,
    List<String> parameters,
    List<String> formalTypes,
    String result) {
  static final String RECEIVER = "this";

  private static final List<String> MODIFIERS =
      List.of("static", "final", "abstract", "async", "native", "const", "public", "protected");

  /**
   * Takes a signature apart.
   *
   * @throws NotationException if it has no name or no list of formals
   */
  public static Signature parse(String text) {
    String code = blankLiterals(text).stripTrailing();
    int open = code.endsWith(")") ? opener(code, code.length() - 1) : -1;
    if (open < 0) {
      throw new NotationException(
          code.length(),
          "a signature ends with its formals in parentheses; quote it, since `#` starts a comment");
    }
    int nameEnd = skipSpaceBack(code, open);
    int nameStart = operatorStart(code, nameEnd);
    int typeParameters = 0;
    if (nameStart < 0) {
      if (code.startsWith(">", nameEnd - 1)) {
        int listStart = Math.max(0, opener(code, nameEnd - 1));
        typeParameters = code.substring(listStart, nameEnd).split(",", -1).length;
        nameEnd = skipSpaceBack(code, listStart);
      }
      nameStart = wordStart(code, nameEnd);
      if (nameStart == nameEnd) {
        throw new NotationException(nameEnd, "expected the method's name");
      }
      nameStart -= code.startsWith("~", nameStart - 1) ? 1 : 0;
    }

    boolean isStatic = false;
    String result = code.substring(0, nameStart).stripLeading();
    for (int at = 0; at < MODIFIERS.size(); at++) {
      if (result.startsWith(MODIFIERS.get(at) + " ")) {
        isStatic |= at == 0;
        result = result.substring(MODIFIERS.get(at).length()).stripLeading();
        at = -1;
      }
    }
    List<String> parameters = new ArrayList<>(isStatic ? List.of() : List.of(RECEIVER));
    List<String> types = new ArrayList<>();
    readFormals(code, open + 1, parameters, types);
    String name = code.substring(nameStart, nameEnd).replace(" ", "");
    return new Signature(
        text, name, typeParameters, List.copyOf(parameters), List.copyOf(types), bare(result));
  }

  /** What tells overloads apart. */
  public String key() {
    String template = typeParameters == 0 ? "" : "<" + ",".repeat(typeParameters - 1) + ">";
    return name + template + "(" + String.join(",", formalTypes) + ")";
  }

  /** The {@link #key} with simple type names, as a contract written by hand may have them. */
  public String simpleKey() {
    String key = key();
    StringBuilder simple = new StringBuilder();
    for (int at = 0; at < key.length(); at++) {
      if (key.charAt(at) == '.') {
        simple.setLength(wordStart(simple, simple.length()));
      } else {
        simple.append(key.charAt(at));
      }
    }
    return simple.toString();
  }

  private static void readFormals(String code, int first, List<String> names, List<String> types) {
    int close = code.length() - 1;
    if (code.substring(first, close).isBlank()) {
      return;
    }
    for (int start = first; start <= close; ) {
      int end = find(code, start, close, ",=", true);
      int nameEnd = skipSpaceBack(code, end);
      int nameStart = wordStart(code, nameEnd);
      String type = nameStart > start ? bare(code.substring(start, nameStart)) : "";
      if (nameStart == nameEnd || type.isEmpty() || type.endsWith(".")) {
        throw new NotationException(start, "a formal is a type and a name");
      }
      String name = code.substring(nameStart, nameEnd);
      if (names.contains(name)) {
        throw new NotationException(nameStart, "two parameters are named `" + name + "`");
      }
      names.add(name);
      types.add(type);
      // In a default value, `<` is a comparison.
      start = find(code, end, close, ",", false) + 1;
    }
  }

  /** The first of the characters outside all brackets, or else {@code end}. */
  private static int find(String code, int start, int end, String wanted, boolean angles) {
    int depth = 0;
    for (int at = start; at < end; at++) {
      if (depth == 0 && wanted.indexOf(code.charAt(at)) >= 0) {
        return at;
      }
      depth += nesting(code, at, angles);
    }
    return end;
  }

  /** The bracket that the one at {@code close} closes, or -1. */
  private static int opener(String code, int close) {
    boolean angles = code.charAt(close) == '>';
    int depth = 0;
    for (int at = close; at >= 0; at--) {
      depth += nesting(code, at, angles);
      if (depth == 0) {
        return at < close ? at : -1;
      }
    }
    return -1;
  }

  private static int nesting(String code, int at, boolean angles) {
    return switch (code.charAt(at)) {
      case '(', '[', '{' -> 1;
      case ')', ']', '}' -> -1;
      case '<' -> angles ? 1 : 0;
      case '>' -> angles && !code.startsWith("-", at - 1) ? -1 : 0;
      default -> 0;
    };
  }

  /** Where the keyword {@code operator} starts, if the name that ends here is an operator's. */
  private static int operatorStart(String code, int nameEnd) {
    int wordEnd = nameEnd;
    while (wordEnd > 0 && !isWordPart(code.charAt(wordEnd - 1))) {
      wordEnd--;
    }
    int start = wordStart(code, wordEnd);
    return code.substring(start, wordEnd).equals("operator") ? start : -1;
  }

  private static int wordStart(CharSequence code, int end) {
    int start = end;
    while (start > 0 && isWordPart(code.charAt(start - 1))) {
      start--;
    }
    return start;
  }

  static boolean isWordPart(char c) {
    return c > 0x7F || Character.isLetterOrDigit(c) || c == '_' || c == '$';
  }

  private static int skipSpaceBack(String code, int end) {
    return code.substring(0, end).stripTrailing().length();
  }

  private static String bare(String type) {
    String packed = type.replace(" ", "").replace("...", "[]");
    return packed.startsWith("#") || packed.startsWith("^") ? packed.substring(1) : packed;
  }

  /** Hides the content of literals, which default values may have, and keeps every offset. */
  private static String blankLiterals(String text) {
    char[] code = text.toCharArray();
    char quote = 0;
    boolean escaped = false;
    for (int at = 0; at < code.length; at++) {
      char c = code[at];
      if (quote == 0) {
        quote = c == '"' || c == '\'' ? c : quote;
      } else if (c == quote && !escaped) {
        quote = 0;
      } else {
        escaped = c == '\\' && !escaped;
        code[at] = '_';
      }
    }
    return new String(code);
  }
}
