package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * Records in registers, where each is an LLVM structure. A reference in one is a borrow there, and
 * can have a title only in an element of an array.
 */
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

  /** A value that was read from an element, without the titles of its members. */
  static Value lent(Emitter e, Type type, Value value) {
    if (type.isReference()) {
      return Datum.untitled(e.out, value);
    }
    if (e.unit.layouts.referencesIn(type).isEmpty()) {
      return value;
    }
    Value record = value;
    int index = 0;
    for (Datum field : fields(e, (Type.Named) type, value)) {
      record = e.out.insert(record, lent(e, field.type(), field.value()), index++);
    }
    return record;
  }

  /** Copies a record over an element. Nothing drops, and a member that stays keeps its title. */
  static void store(Emitter e, Datum value, Location place, Site site) {
    FunctionWriter out = e.out;
    Type type = place.type();
    if (Layouts.isRecord(type)) {
      List<Layout.Slot> slots = e.unit.layouts.of((Type.Named) type).slots();
      List<Datum> fields = fields(e, (Type.Named) type, value.value());
      for (int index = 0; index < slots.size(); index++) {
        store(e, fields.get(index), place.member(out, slots.get(index)), site);
      }
    } else if (type.isReference()) {
      Value old = Datum.untitled(out, out.load(Abi.REFERENCE, place.address(), place.memory()));
      out.when(out.compare("ne", old, value.value()), () -> Heap.write(e, value, place, site));
    } else {
      out.store(value.value(), place.address(), place.memory());
    }
  }

  static List<Datum> fields(Emitter e, Type.Named type, Value record) {
    Lanes lanes = Lanes.of(type);
    if (lanes != null) {
      return lanes.all(e, record);
    }
    List<Datum> fields = new ArrayList<>();
    for (Layout.Slot slot : e.unit.layouts.of(type).slots()) {
      Value field = e.out.extract(e.unit.layouts.llvmType(slot.type()), record, fields.size());
      fields.add(Datum.plain(slot.type(), field));
    }
    return fields;
  }
}
