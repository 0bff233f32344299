package dev.cajetac.sanitizer.codegen;

import static dev.cajetac.frontend.model.Type.Primitive.FLOAT32;
import static dev.cajetac.frontend.model.Type.Primitive.FLOAT64;
import static dev.cajetac.frontend.model.Type.Primitive.INT64;
import static dev.cajetac.frontend.model.Type.Primitive.INT8;

import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Text;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.reach.Intrinsic;
import dev.cajetac.sanitizer.reach.Target;
import java.util.List;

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
    return switch (builtin.intrinsic()) {
      case Intrinsic.RuntimeCall call -> {
        if (call.result().isReference() && !e.inheritsMarks()) {
          e.publishMark(site);
        }
        yield Outcome.of(
            Natives.call(e, call.symbol(), call.parameters(), call.result(), arguments));
      }
      case Intrinsic.Print print -> {
        Strings.print(e, print.stream(), arguments, print.endsLine());
        yield Outcome.of(Datum.VOID);
      }
      case Intrinsic.MathCall call -> Outcome.of(math(call.symbol(), Argument.data(arguments)));
      case Intrinsic.Reinterpret(Type.Primitive from, Type.Primitive to) ->
          Outcome.of(
              Datum.plain(
                  to, out.convert("bitcast", argument(0, from).value(), Layouts.llvmType(to))));
      case Intrinsic.Inline inline -> inline(inline, builtin.typeArguments());
    };
  }

  private Outcome inline(Intrinsic.Inline intrinsic, List<Type> typeArguments) {
    return switch (intrinsic) {
      case ABS -> Outcome.of(absolute(argument(0, result)));
      case MIN -> Outcome.of(extreme(Operator.LESS, argument(0, result), argument(1, result)));
      case MAX -> Outcome.of(extreme(Operator.GREATER, argument(0, result), argument(1, result)));
      case CLAMP -> {
        Datum raised = extreme(Operator.GREATER, argument(0, result), argument(1, result));
        yield Outcome.of(extreme(Operator.LESS, raised, argument(2, result)));
      }
      case RSQRT -> {
        Datum root = math("sqrt", Argument.data(arguments));
        yield Outcome.of(
            Datum.plain(
                root.type(),
                out.binary("fdiv", new Value(root.value().type(), "1.0"), root.value())));
      }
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
      case TRAILING_ZEROS ->
          Outcome.of(
              Datum.plain(
                  INT64,
                  out.callExternal(
                      "i64", "llvm.cttz.i64", argument(0, INT64).value(), Value.FALSE)));
      case HASH -> Outcome.of(Datum.plain(INT64, hash(arguments.getFirst().datum())));

      case CHECK_VIEW ->
          new Outcome(
              Datum.VOID,
              new View(e, (Type.Named) typeArguments.getFirst(), site)
                  .validate(arguments.getFirst()));
    };
  }

  private Datum argument(int index, Type type) {
    return Conversions.convert(e, arguments.get(index).datum(), type);
  }

  private Datum math(String name, List<Datum> operands) {
    Type.Primitive type = result == FLOAT32 ? FLOAT32 : FLOAT64;
    List<Value> values =
        operands.stream().map(operand -> Conversions.convert(e, operand, type).value()).toList();
    String llvmType = Layouts.llvmType(type);
    // Nothing reads errno, and without it LLVM can use the processor's own instructions.
    Value function =
        e.unit.module.declare(
            type == FLOAT32 ? name + "f" : name,
            llvmType,
            Text.types(values),
            "nounwind willreturn memory(none)");
    return Datum.plain(type, out.call(llvmType, function, values));
  }

  private Datum absolute(Datum number) {
    Type.Primitive type = Types.scalar(number.type());
    if (type != null && type.isFloat()) {
      return math("fabs", List.of(number));
    }
    Arithmetic arithmetic = new Arithmetic(e, site);
    Value isNegative =
        Comparisons.of(e, Operator.LESS, number, Conversions.zero(e.unit, number.type()));
    return Datum.plain(
        number.type(),
        out.replaceWhen(
            isNegative, number.value(), () -> arithmetic.unary(Operator.NEGATE, number).value()));
  }

  private Datum extreme(Operator beats, Datum first, Datum second) {
    Value secondWins = Comparisons.of(e, beats, second, first);
    return Datum.plain(first.type(), out.select(secondWins, second.value(), first.value()));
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
