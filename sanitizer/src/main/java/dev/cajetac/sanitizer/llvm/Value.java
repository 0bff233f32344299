package dev.cajetac.sanitizer.llvm;

import org.jspecify.annotations.Nullable;

/** An operand in LLVM's text form. It prints with its type, as in {@code i32 %t4}. */
public record Value(String type, String text) {
  public static final Value NULL = pointer("null");
  public static final Value TRUE = new Value("i1", "true");
  public static final Value FALSE = new Value("i1", "false");

  /** What a call without a result gives. */
  public static final Value NONE = new Value("void", "");

  public static Value pointer(String text) {
    return new Value("ptr", text);
  }

  public static Value i32(long value) {
    return new Value("i32", Long.toString(value));
  }

  public static Value i64(long value) {
    return new Value("i64", Long.toString(value));
  }

  public static Value zero(String type) {
    return new Value(type, "zeroinitializer");
  }

  /** Whether it is an integer constant from {@code least} up to below {@code bound}. */
  public boolean isConstantIn(int least, long bound) {
    if (text.isEmpty() || text.length() > 18 || !text.chars().allMatch(Character::isDigit)) {
      return false;
    }
    long value = Long.parseLong(text);
    return value >= least && value < bound;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Value that && text.equals(that.text) && type.equals(that.type);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return type + " " + text;
  }
}
