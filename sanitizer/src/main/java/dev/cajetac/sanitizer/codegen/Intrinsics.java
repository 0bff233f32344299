package dev.cajetac.sanitizer.codegen;

import static dev.cajetac.frontend.model.Type.Primitive.FLOAT32;
import static dev.cajetac.frontend.model.Type.Primitive.FLOAT64;
import static dev.cajetac.frontend.model.Type.Primitive.INT64;
import static dev.cajetac.frontend.model.Type.Primitive.INT8;

import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Text;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.reach.Intrinsic;
import dev.cajetac.sanitizer.reach.Target;
import java.util.List;
import java.util.Objects;

/** One call of a function that the compiler supplies. */
final class Intrinsics {
  private final Emitter e;
  private final FunctionWriter out;
  private final List<Argument> arguments;
  private final Type result;
  private final Site site;

  Intrinsics(Emitter e, List<Argument> arguments, Type result, Site site) {
    this.e = e;
    this.out = e.out;
    this.arguments = arguments;
    this.result = result;
    this.site = site;
  }

  Outcome call(Target.Builtin builtin) {
    String name = builtin.callee().name();
    return switch (builtin.intrinsic()) {
      case PRINT, PRINT_LINE -> {
        Strings.print(
            e,
            name.startsWith("System.stdout.") ? 1 : 2,
            arguments,
            builtin.intrinsic() == Intrinsic.PRINT_LINE);
        yield Outcome.of(Datum.VOID);
      }
      case MATH -> Outcome.of(math(QualifiedNames.lastPart(name)));
      case ABS -> Outcome.of(absolute(argument(0, result)));
      case REINTERPRET ->
          Outcome.of(
              Datum.plain(
                  result,
                  out.convert(
                      "bitcast",
                      arguments.getFirst().datum().value(),
                      e.unit.layouts.llvmType(result))));
      case LOAD_U64 ->
          Outcome.of(
              Datum.plain(
                  INT64, out.loadUnaligned("i64", eightBytes(Abi.Access.READ), Abi.BYTE_MEMORY)));
      case STORE_U64 -> {
        out.storeUnaligned(
            argument(2, INT64).value(), eightBytes(Abi.Access.WRITE), Abi.BYTE_MEMORY);
        yield Outcome.of(Datum.VOID);
      }
      case LOAD_BYTE -> {
        Value bytes = out.convert("inttoptr", argument(0, INT64).value(), "ptr");
        yield Outcome.of(
            Datum.plain(
                INT8,
                out.load(
                    "i8", out.index("i8", bytes, argument(1, INT64).value()), Abi.BYTE_MEMORY)));
      }
      case TRAILING_ZEROS -> bits("cttz", argument(0, INT64).value(), Value.FALSE);
      case BIT_COUNT -> bits("ctpop", argument(0, INT64).value());
      case REVERSE_BITS -> bits("bitreverse", argument(0, INT64).value());
      case HASH -> Outcome.of(Datum.plain(INT64, hash(arguments.getFirst().datum())));
      case LANE, WITH_LANE -> Outcome.of(lane());
      case CHECK_INDEX -> {
        Heap.checkIndex(e, argument(0, INT64).value(), argument(1, INT64).value(), site);
        yield Outcome.of(Datum.VOID);
      }
      case VIEW_FIELD ->
          Outcome.of(
              new View(e, (Type.Named) builtin.callee().typeArguments().getFirst(), site)
                  .call(builtin.callee(), arguments));
      case CHECK_VIEW ->
          new Outcome(
              Datum.VOID,
              new View(e, (Type.Named) builtin.callee().typeArguments().getFirst(), site)
                  .validate(arguments.getFirst()));
    };
  }

  private Datum argument(int index, Type type) {
    return Conversions.convert(e, arguments.get(index).datum(), type);
  }

  /** Reads a lane, or with a third argument replaces it. */
  private Datum lane() {
    Datum all = arguments.getFirst().datum();
    Lanes lanes = Objects.requireNonNull(Lanes.of(all.type()));
    Value index = argument(1, INT64).value();
    lanes.check(e, index, site);
    return arguments.size() == 2
        ? lanes.get(e, all.value(), index)
        : Datum.plain(result, lanes.with(e, all.value(), index, argument(2, lanes.lane()).value()));
  }

  private Outcome bits(String operation, Value... operands) {
    return Outcome.of(
        Datum.plain(INT64, out.callExternal("i64", "llvm." + operation + ".i64", operands)));
  }

  private Datum math(String name) {
    List<Value> values = arguments.stream().map(operand -> operand.datum().value()).toList();
    String llvmType = e.unit.layouts.llvmType(result);
    // Nothing reads errno, and without it LLVM can use the processor's own instructions.
    String inC = result == FLOAT32 ? name + "f" : name;
    // The quick instruction selector knows the square root only by LLVM's name.
    Value function =
        e.unit.module.declare(
            name.equals("sqrt") ? "llvm.sqrt.f" + (result == FLOAT32 ? 32 : 64) : inC,
            llvmType,
            Text.types(values),
            "nounwind willreturn memory(none)");
    return Datum.plain(result, out.call(llvmType, function, values));
  }

  private Datum absolute(Datum number) {
    Type.Primitive type = Types.scalar(number.type());
    if (type != null && type.isFloat()) {
      Datum wide = Bfloat16.widened(e, number);
      String llvmType = wide.value().type();
      int width = wide.type() == FLOAT32 ? Float.SIZE : type.bits();
      return Datum.plain(
          wide.type(), out.callExternal(llvmType, "llvm.fabs.f" + width, wide.value()));
    }
    Arithmetic arithmetic = new Arithmetic(e, site);
    Value isNegative =
        Comparisons.of(e, Operator.LESS, number, Conversions.zero(e.unit, number.type()));
    return Datum.plain(
        number.type(),
        out.replaceWhen(
            isNegative, number.value(), () -> arithmetic.unary(Operator.NEGATE, number).value()));
  }

  private Value eightBytes(Abi.Access access) {
    Value array = Heap.access(e, arguments.getFirst().datum(), access, arguments.getFirst().site());
    Value offset = argument(1, INT64).value();
    Heap.checkRange(e, array, offset, 8, site);
    return Heap.element(out, "i8", array, offset);
  }

  private Value hash(Datum datum) {
    if (datum.type() instanceof Type.Named record && Layouts.isRecord(record)) {
      Value folded = Value.i64(0);
      for (Datum field : Records.fields(e, record, datum.value())) {
        folded = out.binary("add", out.binary("mul", folded, 31), hash(field));
      }
      return folded;
    }
    Type.Primitive type = Types.scalar(datum.type());
    if (type == null) {
      return out.binary("and", datum.value(), Abi.ADDRESS_MASK);
    }
    if (!type.isFloat()) {
      return Conversions.toInt64(e, datum);
    }
    // Adding zero turns -0.0, which equals 0.0, into it.
    Value wide =
        out.binary("fadd", Conversions.convert(e, datum, FLOAT64).value(), Value.zero("double"));
    return out.convert("bitcast", wide, "i64");
  }
}
