package dev.cajetac.proof.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A cursor over the tokens of a text. */
final class Tokens {
  private static final Set<String> PAIRS =
      Set.of("#=", "==", "!=", "<=", ">=", "&&", "||", "->", "++", "--");

  private final List<String> texts = new ArrayList<>();
  private final List<Integer> lines = new ArrayList<>();
  private int position;

  Tokens(String text, boolean numbered) {
    int line = 1;
    for (int start = 0, end; start < text.length(); start = end) {
      end = endOfToken(text, start);
      char first = text.charAt(start);
      if (first == '\n') {
        line++;
      } else if (first != ' ' && !text.startsWith("//", start)) {
        texts.add(text.substring(start, end));
        lines.add(numbered ? line : 0);
      }
    }
  }

  private static int endOfToken(String text, int start) {
    int end = start + 1;
    if (Character.isLetterOrDigit(text.charAt(start))) {
      while (Character.isLetterOrDigit(text.charAt(end))) {
        end++;
      }
    } else if (text.charAt(start) == '"') {
      end = text.indexOf('"', end) + 1;
    } else if (text.startsWith("//", start)) {
      end = text.indexOf('\n', end);
    } else if (text.charAt(start) > ' ' && PAIRS.contains(text.substring(start, end + 1))) {
      end++;
    }
    return end;
  }

  int position() {
    return position;
  }

  void rewind(int earlier) {
    position = earlier;
  }

  List<String> since(int earlier) {
    return texts.subList(earlier, position);
  }

  int line() {
    return lines.get(position);
  }

  int previousLine() {
    return lines.get(position - 1);
  }

  /** Empty past the end. */
  String peek(int ahead) {
    return position + ahead < texts.size() ? texts.get(position + ahead) : "";
  }

  boolean at(String text) {
    return peek(0).equals(text);
  }

  boolean atWord() {
    return !at("") && Character.isLetter(peek(0).charAt(0));
  }

  String next() {
    return texts.get(position++);
  }

  boolean accept(String text) {
    boolean found = at(text);
    position += found ? 1 : 0;
    return found;
  }

  void expect(String text) {
    if (!accept(text)) {
      throw new IllegalArgumentException(
          "line " + line() + ": expected " + text + " before " + peek(0));
    }
  }

  /** Passes a type, and says whether one stood here. If not, the position is undefined. */
  boolean skipType() {
    if (accept("(")) {
      if (!skipTypes(")") || !accept("->")) {
        return false;
      }
      accept("#");
      return skipType();
    }
    if (!atWord()) {
      return false;
    }
    next();
    if (accept("<") && !skipTypes(">")) {
      return false;
    }
    if (at("[") && peek(1).equals("]")) {
      position += 2;
    }
    return true;
  }

  private boolean skipTypes(String closer) {
    while (!accept(closer)) {
      if (!skipType()) {
        return false;
      }
      accept(",");
    }
    return true;
  }
}
