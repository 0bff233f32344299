package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.Target;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Which types of object an instruction may drop. Where it may run a destructor or C code, or
 * synchronise with another task, that is every type.
 */
final class DroppedTypes {
  /** The bits before those of the program's heap types. */
  private static final int EVERY_TYPE = 0;

  private static final int STRING = 1;
  private static final int FIRST = 2;

  private final WholeProgram program;
  private final Titles titles;
  private final Plan.Types types;
  private final Map<Type, BitSet> instances = new HashMap<>();
  private final Map<Type, BitSet> casualties = new HashMap<>();
  private final Map<HeapType, BitSet> reachable = new HashMap<>();
  private final Map<Routine, BitSet> byRoutine = new HashMap<>();
  private final BitSet byLambdas = new BitSet();

  DroppedTypes(WholeProgram program, Titles titles, Plan.Types types) {
    this.program = program;
    this.titles = titles;
    this.types = types;
    boolean grew = true;
    while (grew) {
      grew = false;
      for (Routine routine : program.routines().reversed()) {
        grew |= update(routine);
      }
    }
  }

  /** Clears the bits of the locals whose values the instruction may drop. */
  void clearEndangered(Instruction instruction, Body body, BitSet locals) {
    BitSet dropped = new BitSet();
    add(instruction, dropped);
    if (dropped.get(EVERY_TYPE)) {
      locals.clear();
    } else if (!dropped.isEmpty()) {
      for (int index : locals.stream().toArray()) {
        BitSet possible = instancesOf(body.locals().get(index).type());
        locals.set(index, !possible.get(EVERY_TYPE) && !possible.intersects(dropped));
      }
    }
  }

  /** Whether it may drop what an object of that type, or anything that this owns, can point at. */
  boolean endangersSlotsOf(HeapType holder, Instruction instruction) {
    BitSet pointedAt = reachable.computeIfAbsent(holder, this::findPointedAt);
    if (pointedAt.isEmpty()) {
      return false;
    }
    BitSet dropped = new BitSet();
    add(instruction, dropped);
    return dropped.get(EVERY_TYPE)
        || dropped.intersects(pointedAt)
        || (pointedAt.get(EVERY_TYPE) && !dropped.isEmpty());
  }

  private BitSet findPointedAt(HeapType holder) {
    BitSet found = new BitSet();
    for (HeapType part : types.partsOf(holder)) {
      types.slotTypes(part).forEach(type -> found.or(instancesOf(type)));
    }
    return found;
  }

  boolean isEmptyFor(Routine routine) {
    return of(routine).isEmpty();
  }

  private BitSet of(Routine routine) {
    return byRoutine.computeIfAbsent(routine, key -> new BitSet());
  }

  private boolean update(Routine routine) {
    Body body = Callees.bodyOf(routine);
    BitSet dropped = of(routine);
    if (dropped.get(EVERY_TYPE)) {
      return false;
    }
    int known = dropped.cardinality();
    if (body == null) {
      dropped.set(EVERY_TYPE, !Callees.dropsNothing(routine));
    } else {
      for (Block block : program.liveBlocks(body)) {
        block.instructions().forEach(instruction -> add(instruction, dropped));
      }
    }
    if (routine.isLambda()) {
      byLambdas.or(dropped);
    }
    return dropped.cardinality() > known;
  }

  private void add(Instruction instruction, BitSet dropped) {
    if (program.refusal(instruction) != null) {
      dropped.set(EVERY_TYPE);
      return;
    }
    switch (instruction) {
      case Instruction.Drop drop -> addDrop(drop.local(), dropped);
      case Instruction.Rebind rebind -> addDrop(rebind.target(), dropped);
      case Instruction.Store store -> {
        if (store.type().isReference() && titles.reachSlot(store.target())) {
          dropped.or(casualtiesOf(store.type()));
        }
      }
      case Instruction.Cast cast when program.subtyping().mayThrow(cast) -> dropped.set(EVERY_TYPE);
      case Instruction.Call call -> addCall(call, dropped);
      case Instruction.Spawn spawn -> dropped.set(EVERY_TYPE);
      case Instruction.Await await -> dropped.set(EVERY_TYPE);
      case Instruction.Unsupported unsupported -> dropped.set(EVERY_TYPE);
      default -> {}
    }
  }

  private void addDrop(Local local, BitSet dropped) {
    if (titles.isGroup(local)) {
      // Its drop waits for its tasks.
      dropped.set(EVERY_TYPE);
    } else if (local.type().isReference() && titles.reach(local)) {
      dropped.or(casualtiesOf(local.type()));
    }
  }

  private void addCall(Instruction.Call call, BitSet dropped) {
    for (Operand argument : call.arguments()) {
      if (argument instanceof Operand.Move move && !isTakenOver(call)) {
        addDrop(move.local(), dropped);
      }
    }
    switch (program.target(call)) {
      case Target.Closure() -> dropped.or(byLambdas);

      case Target.Missing missing -> dropped.set(EVERY_TYPE);
      case Target other -> Callees.of(other).forEach(callee -> dropped.or(of(callee)));
    }
  }

  /** Whether the callee's own instructions say what becomes of its arguments. */
  private boolean isTakenOver(Instruction.Call call) {
    List<Routine> callees = Callees.of(program.target(call));
    return !callees.isEmpty() && callees.stream().map(Callees::bodyOf).allMatch(Objects::nonNull);
  }

  /** The types that a value of a static type can have; every type if none is known. */
  private BitSet instancesOf(Type type) {
    return instances.computeIfAbsent(
        type,
        key -> {
          BitSet found = new BitSet();
          List<HeapType> all = program.heapTypes();
          for (int index = 0; index < all.size(); index++) {
            found.set(FIRST + index, program.subtyping().conforms(all.get(index).type(), type));
          }
          found.set(STRING, program.subtyping().conforms(program.string(), type));
          found.set(EVERY_TYPE, found.isEmpty());
          return found;
        });
  }

  /** What the drop of a value of that type takes with it. */
  private BitSet casualtiesOf(Type type) {
    return casualties.computeIfAbsent(
        type,
        key -> {
          BitSet found = new BitSet();
          addCasualties(type, found);
          return found;
        });
  }

  private void addCasualties(Type type, BitSet found) {
    BitSet added = (BitSet) instancesOf(type).clone();
    added.andNot(found);
    found.or(added);
    Type adopted = new Type.Array(Type.Primitive.INT8);
    if (added.get(STRING) && program.heapType(adopted) != null) {
      addCasualties(adopted, found);
    }
    for (int bit = added.nextSetBit(FIRST); bit >= 0; bit = added.nextSetBit(bit + 1)) {
      HeapType each = program.heapTypes().get(bit - FIRST);
      if (types.dropIsWatched(each)) {
        found.set(EVERY_TYPE);
      } else if (!each.type().isString()) {
        types.ownedTypes(each).forEach(owned -> addCasualties(owned, found));
      }
    }
  }
}
