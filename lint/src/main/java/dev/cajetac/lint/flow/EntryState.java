package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.lint.heap.Access;
import dev.cajetac.lint.heap.Facts;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.State;
import java.util.Objects;

/** What a body's parameters and captures hold when it starts. */
final class EntryState {
  private EntryState() {}

  /** For any caller. */
  static State of(Frame frame) {
    Body body = frame.body;
    State state = new State();
    if (body.isLambda()) {
      defineCaptures(frame, state, Refs.of(Ref.borrow(frame.nodes.environment())));
    }
    boolean constructs = !body.isLambda() && body.method().kind() == MethodSymbol.Kind.CONSTRUCTOR;
    int index = body.isLambda() ? 1 : 0;
    for (Local parameter : body.parameters()) {
      if (parameter.type().isReference()) {
        boolean isReceiver = parameter.kind() == Local.Kind.RECEIVER;
        boolean mayBeLent = parameter.mark() == Mark.PLAIN;
        Node node = frame.nodes.parameter(index, parameter, constructs && isReceiver, mayBeLent);
        if (constructs && isReceiver) {
          frame.constructed = node;
        }
        boolean mayOwn = !isReceiver && parameter.mark() != Mark.BORROWED;
        // A method that returns a parameter which it never tests means it as "not null".
        int classes = frame.conditions.isTested(parameter) ? Outcomes.RETURNED : Outcomes.POSITIVE;
        Refs value = Refs.of(mayOwn ? Ref.owner(node) : Ref.borrow(node));
        frame.interpreter.define(state, parameter, value, classes);
      }
      index++;
    }
    return state;
  }

  /** For one call, whose arguments move to the callee's frame. */
  static void pass(Frame callee, State state, Calls.Started call) {
    Frame caller = Objects.requireNonNull(callee.call).caller;
    Facts facts = state.facts();
    state.setFacts(Facts.NONE);
    int index = 0;
    if (callee.body.isLambda()) {
      Refs closures = state.take(call.arguments().get(index++));
      defineCaptures(
          callee, state, closures.filter(ref -> callee.body.equals(Calls.lambdaOf(ref))));
    }
    for (Local parameter : callee.body.parameters()) {
      Operand operand = call.site().operand(index);
      Refs value = state.take(call.arguments().get(index++));
      if (parameter.kind() == Local.Kind.RECEIVER) {
        value = value.thatMayBe(callee.body.method().owner());
      }
      int classes =
          operand == null ? Outcomes.RETURNED : caller.conditions.classesOf(operand, facts);
      callee.keys.pass(parameter, operand == null ? null : caller.keys.of(operand));
      callee.interpreter.define(state, parameter, value, classes);
    }
  }

  private static void defineCaptures(Frame frame, State state, Refs closures) {
    for (Local capture : frame.body.captures()) {
      if (capture.type().isReference()) {
        Access access = new Access(closures, Step.capture(capture.name()), null, null);
        state.set(frame.local(capture), Memory.load(state, access));
      }
    }
  }
}
