package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.lint.heap.Holders;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Trail;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Checks what a body leaves within its caller's reach, and collects its states by outcome. */
final class Exits {
  private final Frame frame;
  private final Body body;
  private final Map<Integer, State> byOutcome = new TreeMap<>();

  Exits(Frame frame) {
    this.frame = frame;
    this.body = frame.body;
  }

  void returns(State state, Exit.Return done, int classes) {
    Operand operand = done.value();
    if (operand != null && body.result().isReference()) {
      Refs value = frame.evaluate(state, operand);
      if (body.resultMark() == Mark.OWNED && !done.carriesMode()) {
        value = withoutBorrows(value, done);
      }
      state.set(
          frame.nodes.result, value.after(Trail.of(Trail.Kind.RETURN, done.span(), operand, "")));
    }
    boolean isSigned = !body.result().isReference() && body.result() != Type.Primitive.BOOLEAN;
    leave(
        state,
        isSigned ? classes : classes & ~Outcomes.NEGATIVE,
        Fault.Ending.RETURNED,
        Trail.of(Trail.Kind.RETURN, done.span(), "", null));
  }

  void unwinds(State state) {
    Trail thrown = null;
    for (Ref exception : state.get(frame.nodes.thrown).all()) {
      thrown = thrown == null ? exception.trail() : thrown;
    }
    Trail end = Trail.of(Trail.Kind.THROW, thrown == null ? body.span() : thrown.span(), "", null);
    leave(state, Outcomes.THREW, Fault.Ending.LEFT_BY_THROW, end);
  }

  /** Reports the borrows in a {@code #T} result. The callers learn nothing of them. */
  private Refs withoutBorrows(Refs value, Exit.Return done) {
    Refs titled = value.titled();
    Refs kept =
        value.filter(
            ref ->
                ref.isTitled()
                    || ref.isDead()
                    || ref.node().isImmortal()
                    || titled.reaches(ref.node()));
    for (Ref ref : value.all()) {
      if (!kept.reaches(ref.node()) && !ref.isDead() && !body.isLambda() && frame.depth == 0) {
        MethodSymbol method = body.method();
        frame.seen.add(
            frame.site(done),
            new Fault.BorrowedResult(method.span(), done.span(), method.name(), ref.trail()));
      }
    }
    return body.isLambda() || kept == value ? value : kept.union(frame.nodes.constantRefs());
  }

  private void leave(State state, int outcomes, Fault.Ending ending, Trail end) {
    if (frame.depth == 0 && frame.nodes.hasKilled()) {
      new Escapes(state, ending, end).check();
    }
    state.keepLocals(frame.locals, new BitSet());
    State known = byOutcome.putIfAbsent(outcomes, state);
    if (known != null) {
      known.absorb(state);
    }
  }

  Map<Integer, State> byOutcome() {
    return byOutcome;
  }

  /** One walk over everything that the caller can reach. */
  private final class Escapes {
    private final State state;
    private final Fault.Ending ending;
    private final Trail end;
    private final Set<Node> visited = new HashSet<>();

    Escapes(State state, Fault.Ending ending, Trail end) {
      this.state = state;
      this.ending = ending;
      this.end = end;
    }

    void check() {
      for (int i = 0; i < state.size(); i++) {
        Slot slot = state.slotAt(i);
        Path holder = slot.isHeap() ? slot.base().path() : null;
        if (holder != null ? outlastsCall(holder) : isOutlet(slot)) {
          visit(state.valueAt(i), slot);
        }
      }
    }

    private boolean isOutlet(Slot slot) {
      return slot == frame.nodes.result
          || slot == frame.nodes.thrown
          || slot == frame.nodes.elsewhere;
    }

    private boolean outlastsCall(Path holder) {
      MethodSymbol.Kind kind = body.isLambda() ? MethodSymbol.Kind.METHOD : body.method().kind();
      boolean endsReceiver =
          kind == MethodSymbol.Kind.DESTRUCTOR
              || (kind == MethodSymbol.Kind.CONSTRUCTOR && ending == Fault.Ending.LEFT_BY_THROW);
      return !endsReceiver || holder.root() != Path.Root.PARAMETER || holder.index() != 0;
    }

    private void visit(Refs content, Slot root) {
      for (Ref ref : content.all()) {
        // That an object made here holds an exception to throw is only ever a guess.
        boolean isGuess =
            root == frame.nodes.thrown
                && content == state.get(root)
                && ref.node().home() != null
                && !ref.node().existedOnEntry();
        if (ref.isVacant() || isGuess) {
          continue;
        }
        Death death = ref.death();
        if (death != null && (ref.isDead() || outlastsFormal(root, death.ifTitled()))) {
          frame.seen.dangling(
              ref,
              endingAt(root),
              end,
              root.isHeap() && death.holder().isEmpty() ? Holders.describe(state, root) : "");
        }
        if (!ref.isDead() && ref.node().path() == null && visited.add(ref.node())) {
          visit(Memory.written(state, ref.node()), root);
        }
      }
    }

    private boolean outlastsFormal(Slot root, int formal) {
      return root.isHeap()
          ? root.base().root().titleCondition() != formal
          : root != frame.nodes.elsewhere;
    }

    private Fault.Ending endingAt(Slot root) {
      if (root == frame.nodes.thrown) {
        return Fault.Ending.THROWN;
      }
      MethodSymbol method = body.method();
      boolean endsProgram = !body.isLambda() && method.isStatic() && method.name().equals("main");
      return endsProgram && root.isHeap() ? Fault.Ending.OUTLIVED : ending;
    }
  }
}
