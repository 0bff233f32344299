package dev.cajetac.lint.paths;

import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.story.Trail;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The part of String that is written in C. A String's text holds one char for each of its bytes.
 */
final class Strings {
  private final Machine machine;
  private final Map<String, Pointer> literals = new HashMap<>();

  Strings(Machine machine) {
    this.machine = machine;
  }

  Pointer literal(String source) {
    Pointer literal = literals.get(source);
    if (literal == null) {
      String text =
          new String(source.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
      literal = make(text, null).target().borrow;
      literals.put(source, literal);
    }
    return literal;
  }

  Pointer make(String text, @Nullable Event made) {
    machine.budget.spend(text.length() / Long.SIZE);
    Layout layout = machine.image.string;
    Cell string = new Cell(layout, layout.members.size(), made);
    fill(string, text);
    return string.owner;
  }

  private static void fill(Cell string, String text) {
    string.set("length", (long) text.length());
    string.set("bytes", text);
  }

  /** What {@code #=} stores for a lent String: a literal itself, and else a copy. */
  Pointer resolve(Pointer lent, Event store) {
    return lent.target().made == null ? lent : make(textOf(lent, store), store);
  }

  String textOf(@Nullable Object string, Event read) {
    return textOf(string, read.frame(), read.span());
  }

  private String textOf(@Nullable Object string, Activation frame, Span span) {
    return machine.heap.use(string, frame, span).get("bytes") instanceof String text ? text : "";
  }

  /** Each value as text. */
  List<String> spell(List<Operand> operands, @Nullable Object[] values, Activation frame) {
    List<String> words = new ArrayList<>();
    for (int i = 0; i < values.length; i++) {
      Type.Primitive type = Types.scalar(operands.get(i).type());
      if (type == null) {
        words.add(values[i] == null ? "null" : textOf(values[i], frame, operands.get(i).span()));
      } else {
        words.add(type.isFloat() ? spell(machine.path.floatOf(values[i])) : spell(values[i], type));
      }
    }
    return words;
  }

  /** As C's {@code %g} does. Where that has an exponent, this is only near it. */
  private String spell(double number) {
    if (number != 0 && !(Math.abs(number) >= 1e-4 && Math.abs(number) < 999_999.5)) {
      machine.path.noteSampled();
      return Double.toString(number);
    }
    return new BigDecimal(number).round(new MathContext(6)).stripTrailingZeros().toPlainString();
  }

  private String spell(@Nullable Object value, Type.Primitive type) {
    long number = machine.path.valueOf(value);
    if (type == Type.Primitive.BOOLEAN) {
      return Boolean.toString(number != 0);
    }
    return type.isSigned() ? Long.toString(number) : Long.toUnsignedString(number);
  }

  /** Runs one of the C functions whose names start with {@code cj_string_}. */
  @Nullable Object call(String function, @Nullable Object[] in, Event call) {
    if (function.equals("cj_string_equals") && (in[0] == null || in[1] == null)) {
      return truth(in[0] == null && in[1] == null);
    }
    if (function.equals("cj_string_from_bytes")) {
      return make(bytesOf(in[0], number(in[1]), number(in[2]), call), call);
    }
    String text = textOf(in[0], call);
    return switch (function) {
      case "cj_string_hash" -> (long) text.hashCode();
      case "cj_string_equals" -> truth(text.equals(textOf(in[1], call)));
      case "cj_string_compare" -> (long) text.compareTo(textOf(in[1], call));
      case "cj_string_find" ->
          number(in[2]) > text.length()
              ? -1L
              : (long) text.indexOf(textOf(in[1], call), number(in[2]));
      case "cj_string_matches_at" -> truth(text.startsWith(textOf(in[1], call), number(in[2])));
      case "cj_string_substring" -> make(part(text, number(in[1]), number(in[2])), call);
      case "cj_string_view" -> view(in, part(text, number(in[1]), number(in[2])), call);
      case "cj_string_replace" ->
          make(text.replace(textOf(in[1], call), textOf(in[2], call)), call);
      case "cj_string_flip_case" -> make(flipCase(text, number(in[1])), call);
      case "cj_string_adopt" -> {
        Cell string = machine.heap.use(in[0], call.frame(), call.span());
        fill(string, bytesOf(string.get("buffer"), 0, number(in[1]), call));
        yield null;
      }
      case "cj_string_copy_to" -> {
        int offset = number(in[2]);
        @Nullable Object[] bytes = machine.natives.range(in[1], offset, text.length(), call);
        for (int i = 0; i < text.length(); i++) {
          bytes[offset + i] = (long) (byte) text.charAt(i);
        }
        yield null;
      }
      default -> throw new PathEnd(function);
    };
  }

  private Pointer view(@Nullable Object[] in, String text, Event call) {
    Pointer view = make(text, call);
    if (in[0] instanceof Pointer source) {
      Event hop = new Event(Trail.Kind.KEEP_BORROW, call.frame(), call.span(), null, call.name());
      view.target().attachment =
          source.target().attachment instanceof Pointer lender ? lender : source.after(hop);
    }
    return view;
  }

  private int number(@Nullable Object value) {
    return Math.clamp(machine.path.valueOf(value), Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  private static Long truth(boolean holds) {
    return holds ? 1L : 0L;
  }

  private static String part(String text, int begin, int end) {
    int from = Math.clamp(begin, 0, text.length());
    return text.substring(from, Math.clamp(end, from, text.length()));
  }

  private static String flipCase(String text, int firstLetter) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (chars[i] >= firstLetter && chars[i] <= firstLetter + ('z' - 'a')) {
        chars[i] = (char) (chars[i] ^ ('a' ^ 'A'));
      }
    }
    return new String(chars);
  }

  private String bytesOf(@Nullable Object array, int start, int length, Event call) {
    @Nullable Object[] bytes = machine.natives.range(array, start, length, call);
    char[] chars = new char[length];
    for (int i = 0; i < length; i++) {
      chars[i] = (char) (machine.path.valueOf(bytes[start + i]) & 0xFF);
    }
    return new String(chars);
  }
}
