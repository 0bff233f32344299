package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.Target;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.BitSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the references that cannot be stale: one that owns its value, and one that was checked or
 * read from an owner, until something may drop an object of its type. It takes it that a failed
 * check ends the program.
 */
final class Checks {
  private final WholeProgram program;
  private final Owners owners;
  private final DroppedTypes dropped;

  Checks(WholeProgram program, Titles titles, Plan.Types types) {
    this.program = program;
    owners = new Owners(program, types);
    dropped = new DroppedTypes(program, titles, types);
  }

  boolean alwaysOwns(FieldSymbol field) {
    return owners.alwaysOwns(field);
  }

  boolean dropsNothing(Routine routine) {
    return dropped.isEmptyFor(routine);
  }

  /** The locals, by index, that need no check in each instruction. */
  Function<Instruction, BitSet> aliveIn(Routine routine, Body body) {
    BitSet atEntry = new BitSet();
    // The caller has just checked the receiver, or made it, or is dropping it.
    body.parameters()
        .forEach(each -> atEntry.set(each.index(), each.kind() == Local.Kind.RECEIVER));
    MustFlow flow =
        new MustFlow(program, body, atEntry, (each, alive) -> step(routine, body, each, alive));
    return instruction -> {
      BitSet alive = (BitSet) flow.before(instruction).clone();
      alive.or(owners.before(routine, instruction));
      return alive;
    };
  }

  private boolean step(Routine routine, Body body, Instruction instruction, BitSet alive) {
    alive.or(owners.before(routine, instruction));
    Local checked = program.refusal(instruction) == null ? checkedBy(instruction) : null;
    if (checked != null) {
      alive.set(checked.index());
    }
    dropped.clearEndangered(instruction, body, alive);
    if (instruction instanceof Instruction.Load load) {
      FieldSymbol field = Titles.fieldOf(load);
      return field != null && owners.alwaysOwns(field);
    }
    Operand copied = Footprint.copied(instruction);
    Local source = copied == null ? null : copied.source();
    return source != null && alive.get(source.index());
  }

  private @Nullable Local checkedBy(Instruction instruction) {
    return switch (instruction) {
      case Instruction.Load load -> holderOf(load.source());
      case Instruction.Store store -> holderOf(store.target());
      case Instruction.Call call when checksReceiver(program.target(call)) ->
          call.arguments().getFirst().source();
      default -> null;
    };
  }

  private static @Nullable Local holderOf(Place place) {
    return switch (place) {
      case Place.Field(Local holder, FieldSymbol field) -> holder;
      case Place.Element element -> element.array();
      default -> null;
    };
  }

  private static boolean checksReceiver(Target target) {
    return switch (target) {
      case Target.Direct(Routine routine) ->
          routine.method().kind() == MethodSymbol.Kind.METHOD && !routine.method().isStatic();
      case Target.Virtual virtual -> true;
      case Target.Closure closure -> true;
      default -> false;
    };
  }
}
