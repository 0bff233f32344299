package dev.cajetac.frontend.parser;

import static dev.cajetac.frontend.parser.CajetaLexer.LBRACE;
import static dev.cajetac.frontend.parser.CajetaLexer.LBRACKET;
import static dev.cajetac.frontend.parser.CajetaLexer.LPAREN;
import static dev.cajetac.frontend.parser.CajetaLexer.RBRACE;
import static dev.cajetac.frontend.parser.CajetaLexer.SEMICOLON;
import static dev.cajetac.frontend.parser.CajetaLexer.UNCLOSED_BRACE;
import static dev.cajetac.frontend.parser.CajetaLexer.UNOPENED_BRACE;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.Member;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes the bodies of half-written text parse, so that an editor can resolve their names. The
 * result is a guess, and must never be linted.
 */
public final class Mending {
  private static final String PLACEHOLDER = "unwritten$";
  private static final int MAX_ROUNDS = 8;
  private static final int NO_CURSOR = -1;

  private Mending() {}

  /** Balances braces and blanks the statements that do not parse. No name leaves its line. */
  public static String mend(String text) {
    return Objects.requireNonNull(blankErrors(text, NO_CURSOR));
  }

  /** The same, after finishing the statement at a cursor. Columns up to its word's end stay. */
  public static String mend(String text, int cursor) {
    int end = cursor;
    while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
      end++;
    }
    boolean isInWord = end > 0 && Character.isJavaIdentifierPart(text.charAt(end - 1));
    String closers = closers(text, end);
    for (String name : isInWord ? List.of("", " " + PLACEHOLDER) : List.of(PLACEHOLDER, "")) {
      for (String rest : List.of(closers + ";", closers, closers + " {}")) {
        String mended =
            blankErrors(text.substring(0, end) + name + rest + text.substring(end), end);
        if (mended != null) {
          return mended;
        }
      }
    }
    // The statement goes on after the cursor, and is broken there too. The rest of the line gives
    // way.
    int lineEnd = text.indexOf('\n', end);
    return lineEnd > end
        ? mend(text.substring(0, end) + text.substring(lineEnd), cursor)
        : mend(text);
  }

  /** What closes the brackets that the statement has left open before an offset. */
  private static String closers(String text, int offset) {
    StringBuilder closers = new StringBuilder();
    Tokens tokens = Tokenizer.tokenize(file(text));
    for (int at = tokens == null ? -1 : lastBefore(tokens, offset);
        tokens != null && at >= 0 && !endsStatement(tokens.type(at));
        at--) {
      if (tokens.afterPartner(at) < 0) {
        closers.append(tokens.type(at) == LPAREN ? ")" : tokens.type(at) == LBRACKET ? "]" : "");
      }
    }
    return closers.toString();
  }

  /** Null if the statement at the cursor is among them. */
  private static @Nullable String blankErrors(String text, int cursor) {
    StringBuilder mended = new StringBuilder(text);
    for (int round = 0; round < MAX_ROUNDS; round++) {
      SourceFile file = file(mended.toString());
      CompilationUnit unit = Parser.parse(file);
      Tokens tokens = unit.diagnostics().isEmpty() ? null : Tokenizer.tokenize(file);
      if (tokens != null && balanceBraces(mended, tokens)) {
        continue;
      }
      for (Diagnostic error : unit.diagnostics()) {
        Span place = error.span();
        if (tokens != null && place != null && isInBrokenBody(unit.types(), place)) {
          Span statement = statementAt(tokens, place);
          if (cursor >= 0
              && statement.line() <= file.line(cursor)
              && file.line(cursor) <= statement.endLine()) {
            return null;
          }
          blank(mended, statement);
        }
      }
      if (file.text().contentEquals(mended)) {
        break;
      }
    }
    return mended.toString();
  }

  /** Writes out what the tokenizer has guessed. False if the braces are balanced. */
  private static boolean balanceBraces(StringBuilder text, Tokens tokens) {
    boolean isChanged = false;
    for (int at = tokens.size() - 1; at >= 0; at--) {
      if (tokens.type(at) == UNCLOSED_BRACE) {
        text.insert(tokens.get(at).start, '}');
        isChanged = true;
      } else if (tokens.type(at) == UNOPENED_BRACE) {
        text.setCharAt(tokens.get(at).start, ' ');
        isChanged = true;
      }
    }
    return isChanged;
  }

  private static boolean isInBrokenBody(List<? extends Member> members, Span place) {
    for (Member member : members) {
      if (member.span().contains(place)) {
        return member instanceof Member.TypeDeclaration type
            ? isInBrokenBody(type.members(), place)
            : member instanceof Member.Method method && method.isBroken();
      }
    }
    return false;
  }

  /** From the start of a statement to its end or that of the line, without any brace. */
  private static Span statementAt(Tokens tokens, Span error) {
    int last = lastBefore(tokens, error.end());
    // An error in a line's first token is mostly that of an unfinished line before it.
    boolean endedEarly =
        last > 0 && tokens.startsLine(last) && !endsStatement(tokens.type(last - 1));
    if (last > 0 && (endedEarly || tokens.type(last) == LBRACE || tokens.type(last) == RBRACE)) {
      last--;
    }
    if (last < 0 || tokens.type(last) == LBRACE || tokens.type(last) == RBRACE) {
      return error.prefix(0);
    }
    int first = last;
    while (first > 0 && !endsStatement(tokens.type(first - 1))) {
      first--;
    }
    while (last + 2 < tokens.size()
        && tokens.type(last) != SEMICOLON
        && !tokens.startsLine(last + 1)
        && !endsStatement(tokens.type(last + 1))) {
      last++;
    }
    return new Span(error.file(), tokens.get(first).start, tokens.get(last).end);
  }

  private static boolean endsStatement(int type) {
    return type == SEMICOLON || type == LBRACE || type == RBRACE;
  }

  /** The index of the last token that starts before an offset. */
  private static int lastBefore(Tokens tokens, int offset) {
    int at = 0;
    while (at < tokens.size() - 1 && tokens.get(at).start < offset) {
      at++;
    }
    return at - 1;
  }

  private static void blank(StringBuilder text, Span span) {
    for (int at = span.start(); at < span.end(); at++) {
      if (!Character.isWhitespace(text.charAt(at))) {
        text.setCharAt(at, ' ');
      }
    }
  }

  private static SourceFile file(String text) {
    return new SourceFile("", text, SourceFile.Origin.PROJECT);
  }
}
