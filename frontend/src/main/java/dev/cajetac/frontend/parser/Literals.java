package dev.cajetac.frontend.parser;

import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import java.math.BigInteger;

/** The values of literals. The lexer has checked their shape, but not their range or escapes. */
final class Literals {
  private static final int WIDEST_INTEGER = 128;
  private static final String ESCAPES = "btnfr\"'\\";
  private static final String ESCAPED = "\b\t\n\f\r\"'\\";

  private Literals() {}

  static Expression literal(int type, Span span) {
    return switch (type) {
      case CajetaParser.INTEGER -> integer(span);
      case CajetaParser.FLOAT -> floating(span);
      case CajetaParser.CHARACTER -> character(span);
      case CajetaParser.STRING ->
          new Expression.StringLiteral(unescape(inside(span, 1), span), span);
      case CajetaParser.TEXT_BLOCK -> textBlock(span);
      case CajetaParser.NULL -> new Expression.NullLiteral(span);
      default -> new Expression.BooleanLiteral(type == CajetaParser.TRUE, span);
    };
  }

  static Expression.IntegerLiteral integer(Span span) {
    String text = span.text().replace("_", "");
    boolean isLong = text.endsWith("L") || text.endsWith("l");
    int end = text.length() - (isLong ? 1 : 0);
    int radix = 10;
    int start = 0;
    if (end > 1 && text.charAt(0) == '0') {
      char marker = Character.toLowerCase(text.charAt(1));
      radix = marker == 'x' ? 16 : marker == 'b' ? 2 : 8;
      start = radix == 8 ? 1 : 2;
      if (radix == 8 && (text.contains("8") || text.contains("9"))) {
        throw new SyntaxError(span, "a number that starts with 0 is octal, and has no 8 or 9");
      }
    }
    while (start < end - 1 && text.charAt(start) == '0') {
      start++;
    }
    int digits = end - start;
    if (digits <= WIDEST_INTEGER) {
      BigInteger value =
          digits < 16
              ? BigInteger.valueOf(Long.parseLong(text, start, end, radix))
              : new BigInteger(text.substring(start, end), radix);
      if (value.bitLength() <= WIDEST_INTEGER) {
        return new Expression.IntegerLiteral(value, isLong, span);
      }
    }
    throw new SyntaxError(span, "this integer does not fit in 128 bits");
  }

  private static Expression floating(Span span) {
    String text = span.text().replace("_", "");
    boolean isFloat32 = text.endsWith("f") || text.endsWith("F");
    double value = isFloat32 ? Float.parseFloat(text) : Double.parseDouble(text);
    return new Expression.FloatLiteral(value, isFloat32, span);
  }

  private static Expression character(Span span) {
    String value = unescape(inside(span, 1), span);
    if (value.codePointCount(0, value.length()) != 1) {
      throw new SyntaxError(span, "a character literal holds exactly one character");
    }
    return new Expression.CharLiteral(value.codePointAt(0), span);
  }

  private static Expression textBlock(Span span) {
    String lines = inside(span, 3).replace("\r\n", "\n").replace('\r', '\n');
    String content = lines.substring(lines.indexOf('\n') + 1).stripIndent();
    return new Expression.StringLiteral(unescape(content, span), span);
  }

  private static String inside(Span span, int quotes) {
    return span.file().text().substring(span.start() + quotes, span.end() - quotes);
  }

  private static String unescape(String text, Span span) {
    int at = text.indexOf('\\');
    if (at < 0) {
      return text;
    }
    StringBuilder value = new StringBuilder().append(text, 0, at);
    while (at < text.length()) {
      char c = text.charAt(at++);
      if (c == '\\') {
        at = escape(text, at, value, span);
      } else {
        value.append(c);
      }
    }
    return value.toString();
  }

  /** Appends the value of the escape that starts after a backslash, and gives its end. */
  private static int escape(String text, int start, StringBuilder value, Span span) {
    char c = start < text.length() ? text.charAt(start) : ' ';
    if (ESCAPES.indexOf(c) >= 0) {
      value.append(ESCAPED.charAt(ESCAPES.indexOf(c)));
      return start + 1;
    }
    if (c == '\n') {
      return start + 1;
    }
    int first = start;
    while (text.startsWith("u", first)) {
      first++;
    }
    boolean isUnicode = first > start;
    int radix = isUnicode ? 16 : 8;
    int limit = Math.min(text.length(), first + (isUnicode ? 4 : c <= '3' ? 3 : 2));
    int end = first;
    while (end < limit
        && text.charAt(end) < 0x80
        && Character.digit(text.charAt(end), radix) >= 0) {
      end++;
    }
    if (isUnicode && end - first < 4) {
      throw new SyntaxError(span, "a Unicode escape needs four hexadecimal digits");
    }
    if (end == first) {
      String shown = c > ' ' && c < 0x7F ? " `\\" + c + "`" : "";
      throw new SyntaxError(span, "unknown escape" + shown + "; a backslash is written `\\\\`");
    }
    value.append((char) Integer.parseInt(text, first, end, radix));
    return end;
  }
}
