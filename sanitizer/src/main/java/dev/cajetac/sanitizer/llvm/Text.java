package dev.cajetac.sanitizer.llvm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;

/** The lexical rules of LLVM's text form. */
public final class Text {
  private static final HexFormat HEX = HexFormat.of();

  private Text() {}

  /** A quoted name or string, in which every byte outside printable ASCII is escaped. */
  public static String quote(String text) {
    return quote(text.getBytes(UTF_8));
  }

  public static String quote(byte[] bytes) {
    byte[] quoted = new byte[3 * bytes.length + 2];
    int end = 0;
    quoted[end++] = '"';
    for (byte b : bytes) {
      if (b < ' ' || b > '~' || b == '"' || b == '\\') {
        quoted[end++] = '\\';
        quoted[end++] = (byte) HEX.toHighHexDigit(b);
        quoted[end++] = (byte) HEX.toLowHexDigit(b);
      } else {
        quoted[end++] = b;
      }
    }
    quoted[end++] = '"';
    return new String(quoted, 0, end, ISO_8859_1);
  }

  /** A constant array of bytes. */
  public static Value bytes(byte[] bytes) {
    return new Value("[" + bytes.length + " x i8]", "c" + quote(bytes));
  }

  public static String commas(List<?> items) {
    StringJoiner joined = new StringJoiner(", ");
    for (Object item : items) {
      joined.add(item.toString());
    }
    return joined.toString();
  }

  /** A constant structure. */
  public static Value struct(List<Value> members) {
    return new Value("{" + commas(types(members)) + "}", "{" + commas(members) + "}");
  }

  /** A constant array. */
  public static Value array(String elementType, List<Value> elements) {
    return new Value(
        "[" + elements.size() + " x " + elementType + "]", "[" + commas(elements) + "]");
  }

  public static List<String> types(List<Value> values) {
    return values.stream().map(Value::type).toList();
  }
}
