package dev.cajetac.lint.explain;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.explain.Holding.Kind;
import dev.cajetac.lint.solve.Summaries;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one instruction does to the titles of a body's locals. */
final class Transfer {
  private final Summaries summaries;

  /** A temporary serves one expression, so one set for the whole body is enough. */
  private final Map<Local, Set<Holding>> temporaries = new HashMap<>();

  /** Never changed in place, so that each point of the body can keep its own. */
  private Map<Local, Set<Holding>> variables = Map.of();

  private boolean haveTemporariesGrown;

  Transfer(Summaries summaries) {
    this.summaries = summaries;
  }

  Map<Local, Set<Holding>> state() {
    return variables;
  }

  void restore(Map<Local, Set<Holding>> state) {
    variables = state;
  }

  /** Whether they have since the last call. */
  boolean takeGrowth() {
    boolean grown = haveTemporariesGrown;
    haveTemporariesGrown = false;
    return grown;
  }

  Set<Holding> held(Local local, Map<Local, Set<Holding>> state) {
    return state.getOrDefault(local, temporaries.getOrDefault(local, Set.of()));
  }

  void enter(Body body) {
    for (Local formal : body.parameters()) {
      Kind kind =
          switch (formal.kind() == Local.Kind.RECEIVER ? Mark.BORROWED : formal.mark()) {
            case OWNED -> Kind.RECEIVED;
            case PLAIN -> Kind.GIVEN;
            case BORROWED -> Kind.BORROWED;
          };
      write(formal, Holding.of(kind, formal.span()));
    }
    body.captures().forEach(each -> write(each, Holding.of(Kind.BORROWED, each.span())));
  }

  void apply(Instruction instruction) {
    if (instruction instanceof Instruction.Drop drop) {
      if (variables.containsKey(drop.local())) {
        variables = new HashMap<>(variables);
        variables.remove(drop.local());
      }
      return;
    }
    List<Set<Holding>> values =
        Footprint.delivered(instruction).stream().map(this::deliver).toList();
    if (instruction instanceof Instruction.Rebind rebind) {
      park(rebind, values.getFirst());
    }
    Local target = Footprint.written(instruction);
    if (target != null && target.type().isReference()) {
      write(target, valueOf(instruction, values));
    }
  }

  /** A borrow leaves the variable's old title to be dropped when its scope ends. */
  private void park(Instruction.Rebind rebind, Set<Holding> value) {
    Set<Holding> old = held(rebind.target(), variables);
    if (Holding.allOwn(value)) {
      set(rebind.parked(), Set.of());
    } else if (Holding.anyMayOwn(old)) {
      Set<Holding> kept = Holding.anyMayOwn(value) ? Holding.of(Kind.MOVED, rebind.span()) : old;
      set(
          rebind.parked(),
          Holding.union(held(rebind.parked(), variables), Holding.union(old, kept)));
    }
  }

  private Set<Holding> valueOf(Instruction instruction, List<Set<Holding>> values) {
    Span span = instruction.span();
    return switch (instruction) {
      case Instruction.Assign i -> values.getFirst();
      case Instruction.Rebind i -> values.getFirst();
      case Instruction.Cast i -> values.getFirst();
      case Instruction.Load i ->
          i.move() ? Holding.of(Kind.EITHER, span) : borrowThrough(baseOf(i.source()), span);
      case Instruction.NewObject i -> Holding.of(i.onStack() ? Kind.LOCAL : Kind.MADE, span);
      case Instruction.NewArray i -> Holding.of(Kind.MADE, span);
      case Instruction.NewClosure i -> Holding.of(Kind.MADE, span);
      case Instruction.Compute i when i.operator() == Operator.CONCAT ->
          Holding.of(Kind.MADE, span);
      case Instruction.Catch i -> Holding.of(Kind.CAUGHT, span);
      case Instruction.Spawn i -> Holding.of(Kind.LOCAL, span);
      case Instruction.Await i -> Holding.of(Kind.RECEIVED, span);
      case Instruction.Call i -> resultOf(i, values);
      default -> Holding.of(Kind.EITHER, span);
    };
  }

  /** The local from which a place is reached; null for a static. */
  static @Nullable Local baseOf(Place place) {
    return switch (place) {
      case Local local -> local;
      case Place.Field field -> baseOf(field.base());
      case Place.Element element -> element.array();
      case Place.Static unused -> null;
    };
  }

  private Set<Holding> resultOf(Instruction.Call call, List<Set<Holding>> arguments) {
    Span span = call.span();
    if (!(call.callee() instanceof Callee.Method callee)) {
      boolean owns =
          call.callee() instanceof Callee.Closure
              && call.arguments().getFirst().type() instanceof Type.Function type
              && type.resultMark() == Mark.OWNED;
      return Holding.of(owns ? Kind.RECEIVED : Kind.EITHER, span);
    }
    if (callee.symbol().resultMark() == Mark.OWNED) {
      return Holding.of(Kind.RECEIVED, span);
    }
    Set<Holding> result = Set.of();
    for (Effect effect : effectsOf(callee).when().keySet()) {
      if (Path.RESULT.equals(effect.target())) {
        result = Holding.union(result, returned(effect, call, arguments));
      }
    }
    boolean isKnown = callee.symbol().hasBody() || callee.symbol().resultMark() == Mark.BORROWED;
    return result.isEmpty() ? Holding.of(isKnown ? Kind.BORROWED : Kind.EITHER, span) : result;
  }

  Effects effectsOf(Callee.Method callee) {
    return summaries.of(callee.symbol(), callee.virtual()).effects();
  }

  private Set<Holding> returned(Effect effect, Instruction.Call call, List<Set<Holding>> values) {
    Path subject = effect.subject();
    boolean isGiven = subject.root() == Path.Root.PARAMETER && subject.index() < values.size();
    if (effect.verb() == Effect.Verb.LENDS || subject.root() == Path.Root.CONSTANT) {
      Local through = isGiven ? call.arguments().get(subject.index()).source() : null;
      return borrowThrough(through, call.span());
    }
    if (isGiven && subject.isParameter()) {
      return values.get(subject.index());
    }
    return Holding.of(subject.root() == Path.Root.NEW ? Kind.RECEIVED : Kind.EITHER, call.span());
  }

  private Set<Holding> deliver(Operand operand) {
    Local local = operand.source();
    Set<Holding> held = local == null ? Set.of() : held(local, variables);
    if (local == null || held.isEmpty()) {
      return Set.of();
    }
    if (!(operand instanceof Operand.Move) || !Holding.anyMayOwn(held)) {
      return isNamed(local) || Holding.anyMayOwn(held)
          ? borrowThrough(local, operand.span())
          : held;
    }
    if (isNamed(local)) {
      set(local, Holding.of(Kind.MOVED, operand.span()));
    }
    return held;
  }

  /** A variable that only borrows stands for the one that lent to it. */
  private Set<Holding> borrowThrough(@Nullable Local base, Span origin) {
    Set<Holding> borrows = new LinkedHashSet<>();
    for (Holding holding : base == null ? Set.<Holding>of() : held(base, variables)) {
      Local lender = holding.lender() == null && isNamed(base) ? base : holding.lender();
      borrows.add(new Holding(Kind.BORROWED, origin, lender));
    }
    return borrows.isEmpty() ? Holding.of(Kind.BORROWED, origin) : borrows;
  }

  private void write(Local target, Set<Holding> value) {
    if (!target.type().isReference()) {
      return;
    }
    if (isNamed(target)) {
      set(target, value);
    } else {
      Set<Holding> old = temporaries.getOrDefault(target, Set.of());
      haveTemporariesGrown |= !old.containsAll(value);
      temporaries.put(target, Holding.union(old, value));
    }
  }

  private void set(Local local, Set<Holding> value) {
    variables = new HashMap<>(variables);
    variables.put(local, value);
  }

  static boolean isNamed(@Nullable Local local) {
    return local != null && local.kind() != Local.Kind.TEMPORARY;
  }
}
