package dev.cajetac.sanitizer.codegen;

import static dev.cajetac.frontend.model.Type.Primitive.INT32;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Text;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.reach.FieldQuery;
import dev.cajetac.sanitizer.reach.HeapType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Answers a {@link FieldQuery} from a table for each class. As officially, it lists no inherited
 * field, and a static one reads as null. An index out of range has no name, and reads as a null
 * reference.
 */
final class FieldWalk {
  private static final String ROW = "{ptr, i64, i64}";
  private static final int NAME_LENGTH = 8;
  private static final int OFFSET = 16;

  /** In place of an offset. */
  private static final long VALUE = -1;

  private static final long ALWAYS_NULL = -2;

  private record Table(HeapType type) {}

  private final Emitter e;
  private final FunctionWriter out;
  private final Site site;

  FieldWalk(Emitter e, Site site) {
    this.e = e;
    this.out = e.out;
    this.site = site;
  }

  Datum answer(FieldQuery query, List<Datum> arguments, Type result) {
    Datum object = arguments.getFirst();
    Value address = Heap.access(e, object, Abi.Access.READ, site);
    Map<HeapType, Value> counts = new HashMap<>();
    Map<HeapType, Value> tables = new HashMap<>();
    for (HeapType type : e.unit.program.instancesOf(object.type())) {
      counts.put(type, Value.i32(fieldsOf(type).size()));
      tables.put(type, e.unit.global(new Table(type), () -> table(type)));
    }
    Value count = e.unit.typeNumbers.lookUp(out, address, counts, Value.i32(0));
    Value index = query == FieldQuery.COUNT ? count : arguments.get(1).value();
    Value row =
        out.index(
            ROW,
            e.unit.typeNumbers.lookUp(out, address, tables, Value.NULL),
            out.select(out.compare("ult", index, count), index, count));
    Value length = out.load("i64", out.offset(row, NAME_LENGTH));
    Value offset = out.load("i64", out.offset(row, OFFSET));
    Datum answer =
        switch (query) {
          case COUNT -> Datum.plain(INT32, count);
          case IS_REFERENCE ->
              Datum.plain(Type.Primitive.BOOLEAN, out.compare("ne", offset, VALUE));
          case NAME_LENGTH -> Datum.plain(Type.Primitive.INT64, length);
          case COPY_NAME -> copy(out.load("ptr", row), length, arguments.get(2));
          case REFERENCE -> borrow(address, offset, result);
        };
    arguments.reversed().forEach(argument -> Drops.dropIfTitled(e, argument, site));
    return answer;
  }

  private Datum borrow(Value address, Value offset, Type result) {
    Value word =
        out.replaceWhen(
            out.compare("sge", offset, 0),
            Value.i64(0),
            () -> out.load(Abi.REFERENCE, out.index("i8", address, offset)));
    return TypeChecks.narrow(
        e, Datum.plain(Types.UNKNOWN, Datum.untitled(out, word)), result, site);
  }

  /** As much of the name as fits. */
  private Datum copy(Value name, Value length, Datum bytes) {
    Value array = Heap.access(e, bytes, Abi.Access.WRITE, site);
    Value copied = out.callExternal("i64", "llvm.umin.i64", length, Heap.count(out, array));
    out.repeat(
        copied,
        i ->
            out.store(
                out.load("i8", out.index("i8", name, i)),
                Heap.element(out, "i8", array, i),
                Abi.BYTE_MEMORY));
    return Datum.VOID;
  }

  private static List<? extends FieldSymbol> fieldsOf(HeapType type) {
    // The runtime lays out Strings and Tasks itself.
    return type.type() instanceof Type.Named named && !TypeNumbers.isBuiltIn(named)
        ? named.symbol().fields()
        : List.of();
  }

  private Value table(HeapType type) {
    List<Value> rows = new ArrayList<>();
    for (FieldSymbol field : fieldsOf(type)) {
      Layout.Slot slot = e.unit.layouts.of(type).find(field);
      boolean isReference = (slot == null ? field.type() : slot.type()).isReference();
      rows.add(
          row(field.name(), !isReference ? VALUE : slot == null ? ALWAYS_NULL : slot.offset()));
    }
    rows.add(row("", ALWAYS_NULL));
    return e.unit.module.constant(".fields", Text.array(ROW, rows));
  }

  private Value row(String name, long offset) {
    return Text.struct(
        List.of(
            e.unit.module.cString(name),
            Value.i64(name.getBytes(UTF_8).length),
            Value.i64(offset)));
  }
}
