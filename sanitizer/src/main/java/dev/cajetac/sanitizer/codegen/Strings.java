package dev.cajetac.sanitizer.codegen;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import java.util.List;
import java.util.Objects;

/** String literals, and the runtime's functions that make and print Strings. */
final class Strings {
  /** A window has room for so many bytes, since a short part of an adopted array is a copy. */
  private static final int COPY_LIMIT = 256;

  private record Literal(String text) {}

  private record Part(Abi.Part kind, Value word) {}

  private Strings() {}

  static Datum literal(Unit unit, String text) {
    Value reference =
        StaticObjects.of(
            unit,
            new Literal(text),
            ".string." + Integer.toHexString(text.hashCode()),
            Abi.STRING_TYPE,
            () ->
                List.of(
                    Value.i32(text.getBytes(UTF_8).length),
                    Value.i32(0),
                    unit.module.cString(text),
                    Value.i64(0)));
    return Datum.plain(unit.program.string(), reference);
  }

  /** A titled String of the parts. */
  static Datum concat(Emitter e, List<Argument> parts, Site site) {
    Value word =
        e.out.callExternal(
            Abi.REFERENCE,
            "cj_concat",
            describe(e, parts),
            Value.i32(parts.size()),
            e.allocationMark(site));
    return Datum.unpacked(e.out, e.unit.program.string(), word);
  }

  /** A titled String with a copy of some bytes. */
  static Datum copyOf(Emitter e, Value bytes, Value length, Site site) {
    FunctionWriter out = e.out;
    Value window = Value.zero("{i64, i32, i32, ptr, i64}");
    window = out.insert(out.insert(window, out.convert("trunc", length, "i32"), 1), bytes, 3);
    Value slot = out.slot(window.type());
    out.store(window, slot);
    Value reference = out.convert("ptrtoint", out.offset(slot, Abi.HEADER_SIZE), Abi.REFERENCE);
    return concat(
        e, List.of(new Argument(Datum.plain(e.unit.program.string(), reference), site)), site);
  }

  /** {@code source.substring(begin, end)} as a lent window in the frame. */
  static Datum window(Emitter e, List<Argument> arguments) {
    Argument source = arguments.getFirst();
    Heap.access(e, source.datum(), Abi.Access.CALL, source.site());
    Value window =
        e.out.callExternal(
            Abi.REFERENCE,
            "cj_string_window",
            e.out.slot("[" + (Abi.HEADER_SIZE + Abi.STRING_SIZE + COPY_LIMIT) / 8 + " x i64]"),
            source.datum().value(),
            Conversions.convert(e, arguments.get(1).datum(), Type.Primitive.INT32).value(),
            Conversions.convert(e, arguments.get(2).datum(), Type.Primitive.INT32).value());
    return Datum.plain(e.unit.program.string(), window);
  }

  static void print(Emitter e, int stream, List<Argument> parts, boolean endsLine) {
    e.out.callExternal(
        "void",
        "cj_print",
        Value.i32(stream),
        describe(e, parts),
        Value.i32(parts.size()),
        Value.i32(endsLine ? 1 : 0));
  }

  /** What a {@code #=} keeps of a lent String: a copy, or a stake on its buffer. */
  static Value resolve(Emitter e, Argument lent, Site site) {
    Heap.checkUnlessNull(e, lent.datum(), Abi.Access.READ, lent.site());
    return e.out.callExternal(
        Abi.REFERENCE, "cj_string_resolve", lent.datum().value(), e.allocationMark(site));
  }

  private static Value describe(Emitter e, List<Argument> arguments) {
    Value parts = e.out.scratch(2 * arguments.size());
    for (int index = 0; index < arguments.size(); index++) {
      Part part = part(e, arguments.get(index));
      e.out.store(Value.i64(part.kind().code), e.out.offset(parts, 16L * index));
      e.out.store(part.word(), e.out.offset(parts, 16L * index + 8));
    }
    return parts;
  }

  private static Part part(Emitter e, Argument argument) {
    Datum datum = argument.datum();
    if (datum.type().isReference()) {
      Heap.checkUnlessNull(e, datum, Abi.Access.READ, argument.site());
      return new Part(Abi.Part.STRING, datum.value());
    }
    Type.Primitive type = Objects.requireNonNull(Types.scalar(datum.type()));
    if (type.isFloat()) {
      Value wide = Conversions.convert(e, datum, Type.Primitive.FLOAT64).value();
      return new Part(Abi.Part.FLOAT, e.out.convert("bitcast", wide, "i64"));
    }
    if (type.bits() == 128) {
      Value slot = e.out.slot("i128");
      e.out.store(datum.value(), slot);
      return new Part(
          type.isSigned() ? Abi.Part.INT128 : Abi.Part.UINT128,
          e.out.convert("ptrtoint", slot, "i64"));
    }
    Abi.Part integer = type.isSigned() ? Abi.Part.SIGNED : Abi.Part.UNSIGNED;
    return new Part(
        type == Type.Primitive.BOOLEAN ? Abi.Part.BOOLEAN : integer, Conversions.toInt64(e, datum));
  }

  /** The titled message of a cast that throws. */
  static Datum notInstance(Emitter e, Datum object, Type wanted, Site site) {
    Value word =
        e.out.callExternal(Abi.REFERENCE, "cj_object_type_name", Heap.address(e, object.value()));
    Datum name = Datum.unpacked(e.out, e.unit.program.string(), word);
    List<Datum> parts =
        List.of(
            literal(e.unit, site.span() + ": a `"),
            name,
            literal(e.unit, "` is not a `" + wanted + "`"));
    Datum message = concat(e, parts.stream().map(part -> new Argument(part, site)).toList(), site);
    Drops.dropIfTitled(e, name, site);
    return message;
  }
}
