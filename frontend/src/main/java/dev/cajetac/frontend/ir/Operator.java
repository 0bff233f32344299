package dev.cajetac.frontend.ir;

/** A built-in operation that neither keeps nor transfers its operands. */
public enum Operator {
  // Both operands have one type. The signedness is that of this type.
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  REMAINDER,
  AND,
  OR,
  XOR,
  SHIFT_LEFT,
  SHIFT_RIGHT,
  SHIFT_RIGHT_UNSIGNED,
  /** On records, field by field. On references, the pointers: it reads neither object. */
  EQUAL,
  NOT_EQUAL,
  LESS,
  LESS_EQUAL,
  GREATER,
  GREATER_EQUAL,

  NEGATE,
  NOT,
  COMPLEMENT,
  /** Between primitives and enums, to the target's type; or a caught integer to its value. */
  CONVERT,

  /** An array's {@code count()}. */
  LENGTH,
  /** A fresh, titled String of the operands: Strings, primitives and enums. */
  CONCAT,
  /** A record from all its fields, inherited ones first. Without operands, any type's zero. */
  AGGREGATE,
  /** The title bit of the operand's local, as a boolean. */
  IS_OWNED,
  /**
   * A view or a slice: a fresh, titled value over its first operand, which it owns if that is
   * moved. A slice's bounds follow. An inner view has an outer one and its offset, and borrows the
   * buffer.
   */
  WINDOW
}
