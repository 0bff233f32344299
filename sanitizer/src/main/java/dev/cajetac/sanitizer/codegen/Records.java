package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.llvm.Value;
import java.util.ArrayList;
import java.util.List;

/** Records in registers, where each is an LLVM structure. A reference in one is always a borrow. */
final class Records {
  private Records() {}

  /** A record from its fields; without any, the zero of whatever type. */
  static Datum of(Emitter e, Type type, List<Argument> fields) {
    Datum zero = Conversions.zero(e.unit, type);
    Value record = zero.value();
    for (int index = 0; index < fields.size() && Layouts.isRecord(type); index++) {
      Type wanted = e.unit.layouts.of((Type.Named) type).slots().get(index).type();
      Datum field = TypeChecks.narrow(e, fields.get(index), wanted).datum();
      record = e.out.insert(record, Conversions.convert(e, field, wanted).value(), index);
    }
    return Datum.plain(type, record);
  }

  static List<Datum> fields(Emitter e, Type.Named type, Value record) {
    List<Datum> fields = new ArrayList<>();
    for (Layout.Slot slot : e.unit.layouts.of(type).slots()) {
      Value field = e.out.extract(e.unit.layouts.llvmType(slot.type()), record, fields.size());
      fields.add(Datum.plain(slot.type(), field));
    }
    return fields;
  }
}
