package dev.cajetac.frontend.parser;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** The syntax errors of one file: one to a line, in source order, and not too many. */
final class SyntaxErrors {
  private final TreeMap<Integer, Diagnostic> byLine = new TreeMap<>();

  boolean isEmpty() {
    return byLine.isEmpty();
  }

  boolean isFull() {
    return byLine.size() > Limits.ERRORS;
  }

  void add(SyntaxError error) {
    if (!isFull()) {
      byLine.putIfAbsent(
          error.span.line(), Diagnostic.error(Parser.SYNTAX, error.span, error.reason));
    }
  }

  List<Diagnostic> toList() {
    List<Diagnostic> list = new ArrayList<>(byLine.values());
    if (isFull()) {
      Span last = list.removeLast().span();
      String message = "more than " + Limits.ERRORS + " syntax errors; the rest are not shown";
      list.add(Diagnostic.error(Parser.SYNTAX, last, message));
    }
    return list;
  }
}
