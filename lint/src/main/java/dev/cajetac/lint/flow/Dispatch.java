package dev.cajetac.lint.flow;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.summary.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Finds the code that a call of a method runs, and the summary that fits the call. */
final class Dispatch {
  // Beyond this many overrides, a call goes by their joined summary alone.
  private static final int MAX_BODIES = 8;

  private final Frame frame;

  Dispatch(Frame frame) {
    this.frame = frame;
  }

  Summary summaryOf(Callee.Method callee, Refs receivers) {
    if (!isDispatched(callee)) {
      return isNumeric(callee)
          ? frame.callees.ofNumeric(callee)
          : frame.callees.of(callee.symbol(), false);
    }
    List<MethodSymbol> known = implementations(callee, receivers);
    return frame.callees.of(
        known.size() == 1 ? known.getFirst() : callee.symbol(), known.size() != 1);
  }

  /** All the code that a call may run. Empty unless the project has it, and it fits the call. */
  List<Body> bodiesOf(Callee.Method callee, Refs receivers) {
    List<MethodSymbol> methods =
        isDispatched(callee) ? implementations(callee, receivers) : List.of(callee.symbol());
    if (methods.isEmpty()) {
      methods = new ArrayList<>(frame.callees.program().overriders(callee.symbol()));
      methods.add(callee.symbol());
      methods.removeIf(method -> !method.hasBody());
    }
    if (methods.size() > MAX_BODIES
        || holdsValues(callee.owner().arguments())
        || holdsValues(callee.typeArguments())) {
      return List.of();
    }
    List<Body> bodies = new ArrayList<>();
    for (MethodSymbol method : methods) {
      Body body = frame.callees.bodyOf(method);
      if (body == null) {
        return List.of();
      }
      bodies.add(body);
    }
    return bodies;
  }

  private static boolean isNumeric(Callee.Method callee) {
    List<Type> arguments = callee.owner().arguments();
    if (!callee.typeArguments().isEmpty()) {
      arguments = new ArrayList<>(arguments);
      arguments.addAll(callee.typeArguments());
    }
    for (Type argument : arguments) {
      if (!(argument instanceof Type.Primitive)) {
        return false;
      }
    }
    return !arguments.isEmpty();
  }

  /** A generic body does not show that a number or a String is copied. */
  private static boolean holdsValues(List<Type> templateArguments) {
    for (Type type : templateArguments) {
      if (type.isString() || !type.isReference()) {
        return true;
      }
    }
    return false;
  }

  private boolean isDispatched(Callee.Method callee) {
    return callee.virtual() && !frame.callees.program().overriders(callee.symbol()).isEmpty();
  }

  /** Empty unless the class of every receiver is known. */
  private List<MethodSymbol> implementations(Callee.Method callee, Refs receivers) {
    List<MethodSymbol> all = new ArrayList<>();
    for (Ref ref : receivers.all()) {
      ClassSymbol exact = ref.node().exactClass();
      MethodSymbol own =
          exact == null ? null : frame.callees.program().implementation(exact, callee.symbol());
      if (own == null) {
        return List.of();
      }
      if (!all.contains(own)) {
        all.add(own);
      }
    }
    return all;
  }

  /** Keeps the receivers whose class makes the choice. */
  void assume(State state, Instruction.Call call, Callee choice) {
    Slot receiver = frame.local(Objects.requireNonNull(call.arguments().getFirst().source()));
    List<MethodSymbol> chosen = List.of(((Callee.Method) choice).symbol());
    state.set(
        receiver,
        state
            .get(receiver)
            .filter(
                ref ->
                    implementations((Callee.Method) call.callee(), Refs.of(ref)).equals(chosen)));
  }

  /** The overrides that a virtual call is known to choose from, each as a direct call. */
  List<Callee> choices(State state, Instruction.Call call) {
    if (!(call.callee() instanceof Callee.Method callee) || !isDispatched(callee)) {
      return List.of();
    }
    Local receiver = call.arguments().getFirst().source();
    Refs receivers = receiver == null ? Refs.NONE : state.get(frame.local(receiver));
    List<Callee> choices = new ArrayList<>();
    for (MethodSymbol own : implementations(callee, receivers)) {
      choices.add(
          new Callee.Method(
              own, callee.owner(), callee.typeArguments(), callee.parameterTypes(), false));
    }
    return choices;
  }
}
