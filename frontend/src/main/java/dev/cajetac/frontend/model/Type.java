package dev.cajetac.frontend.model;

import java.util.List;
import java.util.Locale;

/**
 * A resolved type. {@code toString} spells it as source code would, with qualified names. The
 * records write out their own equality, because the generated one is slow to start on a cold JVM.
 */
public sealed interface Type {
  /** Whether a holder of this type has a title bit. Type variables and opaque types may. */
  default boolean isReference() {
    if (this instanceof Named named) {
      return !named.symbol().kind().isValue();
    }
    if (this instanceof Variable variable) {
      return !variable.isNumber();
    }
    return !(this instanceof Primitive || this instanceof Constant);
  }

  default boolean isString() {
    return this instanceof Named named && named.symbol().name().equals(QualifiedNames.STRING);
  }

  /** A slice is a value to the language, though an object here. */
  default boolean isSlice() {
    return this instanceof Named named && named.symbol().name().equals(QualifiedNames.SLICE);
  }

  default boolean isObject() {
    return this instanceof Named named && named.symbol().name().equals(QualifiedNames.OBJECT);
  }

  private static String applied(String name, List<Type> arguments) {
    return arguments.isEmpty() ? name : name + "<" + joined(arguments) + ">";
  }

  private static String joined(List<Type> types) {
    StringBuilder text = new StringBuilder();
    for (Type type : types) {
      text.append(text.isEmpty() ? "" : ", ").append(type);
    }
    return text.toString();
  }

  enum Primitive implements Type {
    VOID,
    BOOLEAN,
    CHAR,
    INT8,
    INT16,
    INT32,
    INT64,
    INT128,
    UINT8,
    UINT16,
    UINT32,
    UINT64,
    UINT128,
    FLOAT16,
    BFLOAT16,
    FLOAT32,
    FLOAT64,
    FLOAT128,
    /** Any of the storage-only floats of eight bits or fewer. */
    MINIFLOAT,
    POINTER;

    public int bits() {
      return switch (this) {
        case VOID -> 0;
        case BOOLEAN -> 1;
        case INT8, UINT8, MINIFLOAT -> 8;
        case INT16, UINT16, FLOAT16, BFLOAT16 -> 16;
        case CHAR, INT32, UINT32, FLOAT32 -> 32;
        case INT64, UINT64, FLOAT64, POINTER -> 64;
        case INT128, UINT128, FLOAT128 -> 128;
      };
    }

    /** A {@code char} counts as a signed integer. */
    public boolean isInteger() {
      return isBetween(CHAR, UINT128);
    }

    public boolean isSigned() {
      return isBetween(CHAR, INT128);
    }

    public boolean isFloat() {
      return isBetween(FLOAT16, MINIFLOAT);
    }

    @SuppressWarnings("EnumOrdinal") // The quick compiler does not inline `compareTo`.
    private boolean isBetween(Primitive first, Primitive last) {
      return ordinal() >= first.ordinal() && ordinal() <= last.ordinal();
    }

    @Override
    public String toString() {
      return this == MINIFLOAT ? "float8e4m3" : name().toLowerCase(Locale.ROOT);
    }
  }

  /** A class, interface, record, enum or view, with its template arguments. */
  record Named(ClassSymbol symbol, List<Type> arguments) implements Type {
    /** Among its own arguments. The path search asks at each call, so this allocates nothing. */
    public boolean hasWildcard() {
      for (int i = 0; i < arguments.size(); i++) {
        if (arguments.get(i) instanceof Wildcard) {
          return true;
        }
      }
      return false;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Named that
          && symbol.equals(that.symbol)
          && arguments.equals(that.arguments);
    }

    @Override
    public int hashCode() {
      return symbol.name().hashCode() * 31 + arguments.hashCode();
    }

    @Override
    public String toString() {
      return applied(symbol.name(), arguments);
    }
  }

  record Array(Type element) implements Type {
    @Override
    public boolean equals(Object other) {
      return other instanceof Array that && element.equals(that.element);
    }

    @Override
    public int hashCode() {
      return element.hashCode() * 31 + 1;
    }

    @Override
    public String toString() {
      return element instanceof Function ? "(" + element + ")[]" : element + "[]";
    }
  }

  record Function(List<Type> parameters, Type result, Mark resultMark) implements Type {
    @Override
    public boolean equals(Object other) {
      return other instanceof Function that
          && parameters.equals(that.parameters)
          && result.equals(that.result)
          && resultMark == that.resultMark;
    }

    @Override
    public int hashCode() {
      return parameters.hashCode() * 31 + result.hashCode();
    }

    @Override
    public String toString() {
      return "(" + joined(parameters) + ") -> " + resultMark.spell(result);
    }
  }

  /**
   * A template parameter; {@code owner} is the name of the class or method that declares it. One
   * with a numeric bound has no title.
   */
  record Variable(String name, String owner, boolean isNumber) implements Type {
    @Override
    public boolean equals(Object other) {
      return other instanceof Variable that && name.equals(that.name) && owner.equals(that.owner);
    }

    @Override
    public int hashCode() {
      return name.hashCode() * 31 + owner.hashCode();
    }

    @Override
    public String toString() {
      return name;
    }
  }

  /** An integer used as a template argument. */
  record Constant(long value) implements Type {
    @Override
    public boolean equals(Object other) {
      return other instanceof Constant that && value == that.value;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(value);
    }

    @Override
    public String toString() {
      return Long.toString(value);
    }
  }

  /** {@code ?}, erased to its upper bound. */
  record Wildcard(Type bound) implements Type {
    @Override
    public boolean equals(Object other) {
      return other instanceof Wildcard that && bound.equals(that.bound);
    }

    @Override
    public int hashCode() {
      return bound.hashCode() * 31 + 2;
    }

    @Override
    public String toString() {
      return bound.isObject() ? "?" : "? extends " + bound;
    }
  }

  /**
   * A type without source. The name is qualified where an import says how, and is {@code ?} where
   * nothing is known, as for the result of an unresolved call.
   */
  record Opaque(String name, List<Type> arguments) implements Type {
    @Override
    public boolean equals(Object other) {
      return other instanceof Opaque that
          && name.equals(that.name)
          && arguments.equals(that.arguments);
    }

    @Override
    public int hashCode() {
      return name.hashCode() * 31 + arguments.hashCode();
    }

    @Override
    public String toString() {
      return applied(name, arguments);
    }
  }

  /** The type of the literal {@code null}. */
  enum Null implements Type {
    INSTANCE;

    @Override
    public String toString() {
      return "null";
    }
  }
}
