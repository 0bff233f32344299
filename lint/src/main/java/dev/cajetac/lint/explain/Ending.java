package dev.cajetac.lint.explain;

import dev.cajetac.contracts.model.Path;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A place where a local gives up a title.
 *
 * @param held what the local holds just before
 * @param destination for a move, a phrase that says where the title goes; may be empty
 */
record Ending(Kind kind, Local local, Set<Holding> held, Span span, String destination) {
  enum Kind {
    DROP,
    /** The variable is given another value. */
    REPLACEMENT,
    MOVE,
    /** A move to a callee that does not keep the value. */
    DROP_IN_CALLEE
  }

  boolean isCertain() {
    return Holding.allOwn(held);
  }

  static List<Ending> allOf(TitleFlow flow) {
    List<Ending> all = new ArrayList<>();
    for (TitleFlow.Point point : flow.points()) {
      Instruction instruction = point.instruction();
      Span span = instruction.span();
      List<Operand> operands = Footprint.delivered(instruction);
      for (int at = 0; at < operands.size(); at++) {
        if (operands.get(at) instanceof Operand.Move move) {
          Kind kind = isDroppedBy(instruction, at, flow) ? Kind.DROP_IN_CALLEE : Kind.MOVE;
          Set<Holding> held = flow.held(move.local(), point);
          Span place = kind == Kind.MOVE ? move.span() : span;
          all.add(new Ending(kind, move.local(), held, place, destinationOf(instruction)));
        }
      }
      if (instruction instanceof Instruction.Drop drop) {
        all.add(new Ending(Kind.DROP, drop.local(), flow.held(drop.local(), point), span, ""));
      } else if (instruction instanceof Instruction.Rebind rebind) {
        all.add(
            new Ending(Kind.REPLACEMENT, rebind.target(), replaced(rebind, point, flow), span, ""));
      }
    }
    all.removeIf(ending -> !Holding.anyMayOwn(ending.held) || ending.span.isGenerated());
    return all;
  }

  /** Only a titled value drops the old one at once. */
  private static Set<Holding> replaced(
      Instruction.Rebind rebind, TitleFlow.Point point, TitleFlow flow) {
    Set<Holding> value = point.after().getOrDefault(rebind.target(), Set.of());
    Set<Holding> old = flow.held(rebind.target(), point);
    if (!Holding.anyMayOwn(value) || !Holding.anyMayOwn(old)) {
      return Set.of();
    }
    return Holding.allOwn(value)
        ? old
        : Holding.union(old, Holding.of(Holding.Kind.MOVED, rebind.span()));
  }

  private static boolean isDroppedBy(Instruction instruction, int argument, TitleFlow flow) {
    return instruction instanceof Instruction.Call call
        && call.callee() instanceof Callee.Method callee
        && callee.symbol().hasBody()
        && !EffectSentences.moves(flow.effectsOf(callee), Path.parameter(argument));
  }

  private static String destinationOf(Instruction instruction) {
    return switch (instruction) {
      case Instruction.Call call when call.callee() instanceof Callee.Method callee ->
          "`" + callee.symbol().name() + "`";
      case Instruction.Call call when call.callee().equals(TitleFlow.THROW) -> "the handler";
      case Instruction.Store store when store.target() instanceof Place.Element -> "an array";
      case Instruction.Store store -> Quotes.of(Quotes.targetOf(store));
      case Instruction.Assign assign when Transfer.isNamed(assign.target()) ->
          "`" + assign.target().name() + "`";
      case Instruction.Rebind rebind -> "`" + rebind.target().name() + "`";
      case Instruction.NewClosure closure -> "a closure";
      case Instruction.Spawn spawn -> "a task";
      default -> "";
    };
  }
}
