package dev.cajetac.lint.fix;

import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.story.Trail;
import org.jspecify.annotations.Nullable;

/** Small edits of source text, in the layout of the file. */
public final class Edits {
  private Edits() {}

  static Edit replace(Span span, String text) {
    return new Edit(span, text);
  }

  static Edit replace(SourceFile file, int start, int end, String text) {
    return new Edit(new Span(file, start, end), text);
  }

  public static Edit before(Span span, String text) {
    return replace(span.prefix(0), text);
  }

  public static Edit after(Span span, String text) {
    return replace(span.file(), span.end(), span.end(), text);
  }

  /**
   * What goes between this statement and a new neighbour: a like line, or a space in a one-liner.
   */
  public static String separator(Span statement) {
    SourceFile file = statement.file();
    int lineStart = file.lineStart(statement.line());
    String indentation = file.text().substring(lineStart, statement.start());
    if (!indentation.isBlank() || file.lineCount() == 1) {
      return " ";
    }
    int line = Math.min(statement.line(), file.lineCount() - 1);
    int textEnd = file.lineStart(line) + file.lineText(line).length();
    return file.text().substring(textEnd, file.lineStart(line + 1)) + indentation;
  }

  /** Adds a statement after another, and after the comment that ends that one's line. */
  static Edit statementAfter(Span statement, String added) {
    SourceFile file = statement.file();
    int line = statement.endLine();
    int lineEnd = file.lineStart(line) + file.lineText(line).length();
    String separator = separator(statement);
    boolean hasComment = file.text().substring(statement.end(), lineEnd).strip().startsWith("//");
    int at = hasComment && !separator.equals(" ") ? lineEnd : statement.end();
    return replace(file, at, at, separator + added);
  }

  /** Whether two pieces of code name one place, with or without {@code this}. */
  static boolean isSamePlace(String one, String other) {
    return one.equals(other) || one.equals("this." + other) || other.equals("this." + one);
  }

  /** Turns the {@code =} of a hop into {@code #=}. */
  static @Nullable Edit sharpStore(Trail hop) {
    int operator = operatorOffset(hop);
    return operator < 0 ? null : replace(hop.span().file(), operator, operator + 1, "#=");
  }

  /** The offset of the plain {@code =} just before a hop's value, or -1. */
  private static int operatorOffset(Trail hop) {
    Operand operand = hop.operand();
    if (operand == null) {
      return -1;
    }
    String text = operand.span().file().text();
    int at = operand.span().start() - 1;
    while (at > 0 && Character.isWhitespace(text.charAt(at))) {
      at--;
    }
    return at > 0 && text.charAt(at) == '=' && text.charAt(at - 1) != '#' ? at : -1;
  }

  /** The target of a store as written; empty if it has no {@code =}. */
  public static String textBeforeOperator(Trail store) {
    int operator = operatorOffset(store);
    Span span = store.span();
    return operator <= span.start()
        ? ""
        : span.file().text().substring(span.start(), operator).strip();
  }
}
