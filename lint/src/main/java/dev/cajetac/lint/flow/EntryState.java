package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.lint.flow.CallContext.Overlap;
import dev.cajetac.lint.heap.Access;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;

/** What a body's parameters and captures hold when it starts, in its {@link CallContext}. */
final class EntryState {
  private final Frame frame;
  private final Body body;
  private final State state = new State();

  private EntryState(Frame frame) {
    this.frame = frame;
    this.body = frame.body;
  }

  static State of(Frame frame, Interpreter interpreter) {
    EntryState entry = new EntryState(frame);
    if (frame.body.isLambda()) {
      entry.defineCaptures();
    }
    entry.defineParameters(interpreter);
    entry.shareRepeats();
    Overlap overlap = frame.context.overlap();
    if (overlap != null) {
      entry.share(overlap);
    }
    return entry.state;
  }

  private void defineCaptures() {
    Node environment = frame.nodes.environment();
    for (Local capture : body.captures()) {
      if (capture.type().isReference()) {
        Access access = Access.of(environment, Step.capture(capture.name()));
        state.set(frame.nodes.local(capture), Memory.load(state, access));
      }
    }
  }

  private void defineParameters(Interpreter interpreter) {
    boolean constructs = !body.isLambda() && body.method().kind() == MethodSymbol.Kind.CONSTRUCTOR;
    int index = body.isLambda() ? 1 : 0;
    for (Local parameter : body.parameters()) {
      if (parameter.type().isReference()) {
        boolean isReceiver = parameter.kind() == Local.Kind.RECEIVER;
        boolean mayBeLent = frame.context.leavesTitleOpen(index, parameter.mark());
        Node node = frame.nodes.parameter(index, parameter, constructs && isReceiver, mayBeLent);
        if (constructs && isReceiver) {
          frame.constructed = node;
        }
        boolean mayOwn = !isReceiver && parameter.mark() != Mark.BORROWED;
        // A method that returns a parameter which it never tests means it as "not null".
        int classes = frame.conditions.isTested(parameter) ? Outcomes.RETURNED : Outcomes.POSITIVE;
        interpreter.define(
            state, parameter, Refs.of(mayOwn ? Ref.owner(node) : Ref.borrow(node)), classes);
      }
      index++;
    }
  }

  private void shareRepeats() {
    for (int i = 0; i < body.parameters().size(); i++) {
      int original = frame.context.standsFor(i);
      if (original != i) {
        state.set(parameter(i), state.get(parameter(original)).lent());
      }
    }
  }

  private void share(Overlap overlap) {
    Refs owned = objectAt(overlap.owner());
    Path holder = overlap.borrower().parent();
    Step step = overlap.borrower().last();
    if (holder == null || step == null) {
      state.set(parameter(overlap.borrower().index()), owned);
    } else {
      Memory.put(state, new Access(objectAt(holder), step, null, null), owned, true);
    }
  }

  private Refs objectAt(Path path) {
    Refs root =
        path.root() == Path.Root.STATIC
            ? frame.nodes.statics()
            : state.get(parameter(path.index()));
    return root.map(ref -> Ref.borrow(frame.nodes.partAt(ref.node(), path.steps())));
  }

  private Slot parameter(int index) {
    return frame.nodes.local(body.parameters().get(index));
  }
}
