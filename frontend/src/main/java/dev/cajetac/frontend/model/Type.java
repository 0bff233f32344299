package dev.cajetac.frontend.model;

import java.util.List;

/** A resolved type. {@code toString} spells it as source code would, with qualified names. */
public sealed interface Type {
  /** Whether a holder of this type has a title bit. Type variables and opaque types may. */
  default boolean isReference() {
    if (this instanceof Named named) {
      return !named.symbol().kind().isValue();
    }
    return !(this instanceof Primitive || this instanceof Constant);
  }

  default boolean isString() {
    return this instanceof Named named && named.symbol().name().equals("cajeta.lang.String");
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
    POINTER
  }

  /** A class, interface, record, enum or view, with its template arguments. */
  record Named(ClassSymbol symbol, List<Type> arguments) implements Type {}

  record Array(Type element) implements Type {}

  record Function(List<Type> parameters, Type result, Mark resultMark) implements Type {}

  /** A template parameter; {@code owner} is the name of the class or method that declares it. */
  record Variable(String name, String owner) implements Type {}

  /** An integer used as a template argument. */
  record Constant(long value) implements Type {}

  /** {@code ?}, erased to its upper bound. */
  record Wildcard(Type bound) implements Type {}

  /**
   * A type without source. The name is qualified where an import says how, and is {@code ?} where
   * nothing is known, as for the result of an unresolved call.
   */
  record Opaque(String name, List<Type> arguments) implements Type {}

  /** The type of the literal {@code null}. */
  enum Null implements Type {
    INSTANCE
  }
}
