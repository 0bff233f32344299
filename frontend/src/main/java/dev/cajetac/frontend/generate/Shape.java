package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;

/** The kinds of value that serializers tell apart. */
enum Shape {
  BOOLEAN,
  INTEGER,
  FLOAT,
  STRING,
  /** {@code int8[]}. */
  BYTES,
  ARRAY,
  /** An object whose fields are serialized in turn. */
  MESSAGE,
  OTHER;

  static Shape of(Type type) {
    if (type instanceof Type.Primitive primitive) {
      return switch (primitive) {
        case BOOLEAN -> BOOLEAN;
        case INT8, INT16, INT32, INT64, UINT8, UINT16, UINT32, UINT64 -> INTEGER;
        case FLOAT32, FLOAT64 -> FLOAT;
        default -> OTHER;
      };
    }
    if (type instanceof Type.Array array) {
      return array.element() == Type.Primitive.INT8 ? BYTES : ARRAY;
    }
    if (type.isString()) {
      return STRING;
    }
    return Types.isKind(type, ClassSymbol.Kind.CLASS) ? MESSAGE : OTHER;
  }
}
