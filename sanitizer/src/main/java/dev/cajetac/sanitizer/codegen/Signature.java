package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.llvm.Effort;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.reach.Routine;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The calling convention. A function that can throw returns the exception, or 0, beside its result.
 * Both come back in registers, and once it is inlined a throw is an ordinary branch.
 *
 * @param receiverByAddress whether the receiver is a record, which the method may change
 */
record Signature(
    List<Type> parameters,
    Type result,
    boolean returnsException,
    boolean receiverByAddress,
    Variant variant) {
  static Signature of(Routine routine) {
    return of(routine, Variant.ON_HEAP);
  }

  static Signature of(Routine routine, Variant variant) {
    boolean hasReceiver =
        !routine.isLambda() && !routine.method().isStatic() && !routine.parameters().isEmpty();
    return new Signature(
        routine.parameters(),
        variant.result() ? Type.Primitive.VOID : routine.result(),
        routine.returnsException(),
        hasReceiver && Layouts.isRecord(routine.parameters().getFirst()),
        variant);
  }

  static Signature of(Type.Function closure) {
    List<Type> parameters = new ArrayList<>(List.of(closure));
    parameters.addAll(closure.parameters());
    return new Signature(parameters, closure.result(), true, false, Variant.ON_HEAP);
  }

  String returnType(Layouts layouts) {
    String value = layouts.llvmType(result);
    if (!returnsException) {
      return value;
    }
    return hasResult() ? "{" + Abi.REFERENCE + ", " + value + "}" : Abi.REFERENCE;
  }

  /** Equal for functions that can be called in each other's place. */
  List<String> shape(Layouts layouts) {
    List<String> shape = new ArrayList<>();
    for (Type type : parameters) {
      shape.add(type.isReference() ? "reference" : layouts.llvmType(type));
    }
    shape.add(result.isReference() ? "reference" : layouts.llvmType(result));
    return shape;
  }

  private boolean hasResult() {
    return result != Type.Primitive.VOID;
  }

  /** Declares the parameters of the function being written. A record receiver is its address. */
  List<Datum> receive(Emitter e) {
    return receive(e, index -> true);
  }

  List<Datum> receive(Emitter e, IntPredicate mayGetTitle) {
    List<Datum> received = new ArrayList<>();
    for (Type type : parameters) {
      int index = received.size();
      if (receiverByAddress && index == 0) {
        received.add(Datum.plain(type, e.out.addParameter("ptr")));
      } else if (variant.hasInFrame(index)) {
        received.add(Datum.plain(type, e.referenceToFrame(e.out.addParameter("ptr"))));
      } else {
        Value word = e.out.addParameter(e.unit.layouts.llvmType(type));
        Value known = variant.closures().get(index);
        received.add(
            known == null && mayGetTitle.test(index)
                ? Datum.unpacked(e.out, type, word)
                : Datum.plain(type, known != null ? known : word));
      }
    }
    return received;
  }

  Outcome call(Emitter e, Value function, List<Datum> arguments, @Nullable Value destination) {
    FunctionWriter out = e.out;
    List<Value> words = new ArrayList<>();
    for (Datum argument : arguments) {
      int index = words.size();
      if (receiverByAddress && index == 0) {
        words.add(addressOf(out, argument.value()));
      } else if (variant.hasInFrame(index)) {
        words.add(Objects.requireNonNull(e.frameAddressOf(argument.value())));
      } else {
        words.add(Conversions.convert(e, argument, parameters.get(index)).packed(out));
      }
    }
    if (destination != null) {
      words.add(destination);
    }
    Value returned = out.call(returnType(e.unit.layouts), function, words);
    if (!returnsException) {
      return Outcome.of(Datum.unpacked(out, result, returned));
    }
    if (!hasResult()) {
      return new Outcome(Datum.VOID, returned);
    }
    Value value = out.extract(e.unit.layouts.llvmType(result), returned, 1);
    return new Outcome(Datum.unpacked(out, result, value), out.extract(Abi.REFERENCE, returned, 0));
  }

  private static Value addressOf(FunctionWriter out, Value receiver) {
    if (receiver.type().equals("ptr")) {
      return receiver;
    }
    Value copy = out.slot(receiver.type());
    out.store(receiver, copy);
    return copy;
  }

  void returnValue(Emitter e, Datum value) {
    Value word = hasResult() ? Conversions.convert(e, value, result).packed(e.out) : Value.NONE;
    if (returnsException) {
      leave(e, Value.i64(0), word);
    } else {
      e.out.ret(word);
    }
  }

  void returnException(Emitter e, Value exception) {
    leave(e, exception, Value.zero(e.unit.layouts.llvmType(result)));
  }

  private void leave(Emitter e, Value exception, Value word) {
    if (hasResult()) {
      boolean joins = e.unit.effort == Effort.NONE && !e.unit.options.showsVariables();
      e.out.retPair(exception, word, joins);
    } else {
      e.out.ret(exception);
    }
  }
}
