package dev.cajetac.frontend.ownership;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.parser.Spelling;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The current binding of each named local of a body about which there is something to know. */
final class Variables {
  static final Binding UNASSIGNED = Binding.of(Binding.UNASSIGNED);
  private static final Binding EITHER = Binding.of(Binding.EITHER);

  private final Titles titles;
  private final int[] slots;
  private final Binding[] state;

  Variables(Body body, Titles titles) {
    this.titles = titles;
    slots = new int[body.locals().size()];
    Arrays.fill(slots, -1);
    List<Binding> initial = new ArrayList<>();
    for (Local local : body.locals()) {
      Binding binding = atEntry(local);
      if (binding != null) {
        slots[local.index()] = initial.size();
        initial.add(binding);
      }
    }
    state = initial.toArray(new Binding[0]);
  }

  private @Nullable Binding atEntry(Local local) {
    if (local.kind() == Local.Kind.VARIABLE) {
      boolean matters =
          local.type().isReference() || Spelling.initializerAfter(local.span()) == null;
      return matters ? UNASSIGNED : null;
    }
    if (local.kind() != Local.Kind.FORMAL || !local.type().isReference()) {
      return null;
    }
    if (!titles.has(local.type())) {
      return EITHER;
    }
    return local.mark() == Mark.BORROWED
        ? new Binding(Binding.BORROW, local.span(), null, false, null)
        : new Binding(Binding.EITHER, null, local, false, null);
  }

  Binding[] state() {
    return state;
  }

  void restore(Binding[] earlier) {
    System.arraycopy(earlier, 0, state, 0, state.length);
  }

  Binding get(Local local) {
    return slots[local.index()] < 0 ? EITHER : state[slots[local.index()]];
  }

  void set(Local local, Binding binding) {
    if (slots[local.index()] >= 0) {
      state[slots[local.index()]] = binding;
    }
  }

  /** A handler may move what its {@code try} block moved, since that move may not have run. */
  void forgetMoves() {
    for (int at = 0; at < state.length; at++) {
      Binding old = state[at];
      if (old.may(Binding.MOVED)) {
        int states = (old.states() & ~Binding.MOVED) | Binding.EITHER;
        state[at] = new Binding(states, null, old.anchor(), old.isInterior(), old.home());
      }
    }
  }

  /** Gives a variable any one of these values. As officially, only its initializer anchors it. */
  void bind(Local variable, List<Value> values, boolean initializes) {
    Binding joined = null;
    for (Value value : values) {
      Binding binding = titles.has(variable.type()) ? holding(variable, value) : EITHER;
      joined = joined == null ? binding : joined.join(binding);
    }
    Binding bound = joined == null ? EITHER : joined;
    Binding anchored = initializes ? bound : get(variable);
    set(
        variable,
        new Binding(
            bound.states(), bound.cause(), anchored.anchor(), anchored.isInterior(), bound.home()));
  }

  /** What a {@code #=} from a name gives. From a borrow it gives no title, and forbids nothing. */
  private static int afterMove(Binding source) {
    if (source.may(Binding.STACK)) {
      return Binding.STACK;
    }
    return source.isBorrow() ? Binding.EITHER : Binding.OWNER;
  }

  private static Binding holding(Local variable, Value value) {
    Span span = value.span();
    Binding source = value.binding();
    return switch (value.kind()) {
      case NULL, LITERAL -> Binding.of(Binding.CONSTANT);
      case THIS -> new Binding(Binding.BORROW, span, null, false, null);
      case LENDING_CALL ->
          new Binding(Binding.BORROW | Binding.FROM_SLOT, span, variable, false, null);
      case NAME ->
          value.moves()
              ? new Binding(afterMove(source), null, variable, false, source.home())
              : new Binding(
                  value.isSharp() ? Binding.EITHER : Binding.BORROW,
                  span,
                  source.anchor(),
                  source.isInterior(),
                  source.home());
      case SLOT ->
          value.moves()
              ? new Binding(Binding.OWNER, null, variable, false, null)
              : new Binding(
                  Binding.BORROW | Binding.FROM_SLOT,
                  // Without a cause it may be moved, which is official for an element.
                  span.text().endsWith("]") ? null : span,
                  source.anchor(),
                  true,
                  null);
      case HEAP -> new Binding(Binding.OWNER, null, variable, false, variable);
      case STACK -> new Binding(Binding.STACK, null, null, false, variable);
      case BY_VALUE_CALL -> Binding.of(Binding.STACK);
      case CONCATENATION, TITLED -> new Binding(Binding.OWNER, null, variable, false, null);
      case CALL -> {
        MethodSymbol plain = value.resultOf(Mark.PLAIN);
        boolean isUnknown = plain != null && Callees.isStandard(plain);
        yield new Binding(isUnknown ? Binding.EITHER : Binding.OWNER, null, variable, false, null);
      }
      case UNKNOWN -> EITHER;
    };
  }
}
