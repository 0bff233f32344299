package dev.cajetac.frontend.parser;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Skips white space and comments. A block comment nests if its nesting closes, and otherwise ends
 * at its first closer: real comments hold text such as a MIME wildcard.
 */
final class Trivia {
  private final String text;

  /** The end of each comment whose nesting closes. Made when the first inner opener is met. */
  private @Nullable Map<Integer, Integer> nestedEnds;

  Trivia(String text) {
    this.text = text;
  }

  /** The offset of the next token, of a comment that never ends, or of the end of the text. */
  int skip(int from) {
    int at = from;
    int length = text.length();
    while (at < length) {
      char c = text.charAt(at);
      if (c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f') {
        at++;
        continue;
      }
      int end = c == '/' ? commentEnd(at) : -1;
      if (end < 0) {
        break;
      }
      at = end;
    }
    return at;
  }

  private int commentEnd(int start) {
    if (text.startsWith("//", start)) {
      return lineEnd(start);
    }
    if (!text.startsWith("/*", start)) {
      return -1;
    }
    boolean nests = false;
    for (int at = text.indexOf('/', start + 2); at >= 0; at = text.indexOf('/', at + 1)) {
      if (at > start + 2 && text.charAt(at - 1) == '*') {
        return nests ? nestedEnds(start).getOrDefault(start, at + 1) : at + 1;
      }
      nests |= text.startsWith("*", at + 1);
    }
    return -1;
  }

  private int lineEnd(int from) {
    int at = from;
    for (int length = text.length(); at < length; at++) {
      char c = text.charAt(at);
      if (c == '\n' || c == '\r') {
        break;
      }
    }
    return at;
  }

  private Map<Integer, Integer> nestedEnds(int from) {
    if (nestedEnds == null) {
      nestedEnds = new HashMap<>();
      ArrayDeque<Integer> open = new ArrayDeque<>();
      int at = from;
      while (at < text.length()) {
        if (text.startsWith("/*", at)) {
          open.push(at);
          at += 2;
        } else if (!open.isEmpty() && text.startsWith("*/", at)) {
          at += 2;
          nestedEnds.put(open.pop(), at);
        } else {
          at++;
        }
      }
    }
    return nestedEnds;
  }
}
