package dev.cajetac.lint.flow;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.summary.Summary;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the code that a call of a method runs, and the summary that fits the call. */
final class Dispatch {
  /**
   * @param own the method that surely runs, if the project has its body
   */
  record Target(Summary summary, @Nullable MethodSymbol own, CallContext context) {}

  private final Frame frame;

  Dispatch(Frame frame) {
    this.frame = frame;
  }

  Target resolve(State state, Callee.Method callee, List<Slot> arguments) {
    MethodSymbol method = callee.symbol();
    if (isDispatched(callee)) {
      List<MethodSymbol> known = implementations(callee, state.get(arguments.getFirst()));
      if (known.size() != 1) {
        return new Target(frame.callees.of(method, true), null, CallContext.USUAL);
      }
      method = known.getFirst();
    }
    if (!method.showsBody() || !method.span().isInProject()) {
      return new Target(frame.callees.of(method, false), null, CallContext.USUAL);
    }
    CallContext context = CallContext.of(state, method, arguments);
    Summary summary =
        context.isUsual()
            ? frame.callees.of(method, false)
            : frame.callees.inContext(method, context);
    return new Target(summary, method, context);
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

  /** The overrides that a virtual call is known to choose from, each as a direct call. */
  List<Callee> choices(State state, Instruction.Call call) {
    if (!(call.callee() instanceof Callee.Method callee) || !isDispatched(callee)) {
      return List.of();
    }
    Local receiver = call.arguments().getFirst().source();
    Refs receivers = receiver == null ? Refs.NONE : state.get(frame.nodes.local(receiver));
    List<Callee> choices = new ArrayList<>();
    for (MethodSymbol own : implementations(callee, receivers)) {
      choices.add(
          new Callee.Method(
              own, callee.owner(), callee.typeArguments(), callee.parameterTypes(), false));
    }
    return choices;
  }
}
