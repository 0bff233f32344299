package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.llvm.Value;
import java.util.List;

/** Equality and order of numbers, pointers and records. */
final class Comparisons {
  private Comparisons() {}

  static Value of(Emitter e, Operator operator, Datum left, Datum right) {
    if (operator == Operator.NOT_EQUAL) {
      return e.out.not(of(e, Operator.EQUAL, left, right));
    }
    // The literal null has no type of its own to convert the other side to.
    Type common = left.type() == Type.Null.INSTANCE ? right.type() : left.type();
    Datum first = Bfloat16.widened(e, Conversions.convert(e, left, common));
    Value second = Conversions.convert(e, right, first.type()).value();
    if (common instanceof Type.Named record && Layouts.isRecord(record)) {
      return equalFields(e, record, first.value(), second);
    }
    String relation =
        switch (operator) {
          case EQUAL -> "eq";
          case LESS -> "lt";
          case LESS_EQUAL -> "le";
          case GREATER -> "gt";
          case GREATER_EQUAL -> "ge";
          default -> throw new IllegalArgumentException(operator + " is no comparison");
        };
    Type.Primitive type = Arithmetic.scalarOf(first);
    if (Conversions.isFloat(type)) {
      return e.out.compute("i1", "fcmp o" + relation + " " + first.value() + ", " + second.text());
    }
    String sign = operator == Operator.EQUAL ? "" : type.isSigned() ? "s" : "u";
    return e.out.compare(sign + relation, first.value(), second);
  }

  private static Value equalFields(Emitter e, Type.Named record, Value left, Value right) {
    List<Datum> first = Records.fields(e, record, left);
    List<Datum> second = Records.fields(e, record, right);
    Value equal = Value.TRUE;
    for (int index = 0; index < first.size(); index++) {
      equal =
          e.out.binary("and", equal, of(e, Operator.EQUAL, first.get(index), second.get(index)));
    }
    return equal;
  }
}
