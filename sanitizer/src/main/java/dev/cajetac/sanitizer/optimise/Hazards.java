package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.sanitizer.optimise.Casualties.Effect;
import dev.cajetac.sanitizer.optimise.ObjectGraph.Holder;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Finds the objects that one body may use after their drop, or leak. It takes it that a reference
 * is alive when it arrives, as whoever has held it until then answers for that.
 */
final class Hazards {
  private final Referents referents;
  private final Casualties casualties;
  private final StoredBorrows stored;
  private final Anchors anchors;
  private final Routine routine;
  private final Body body;
  private final Moves moves;
  private final Map<Local, BitSet> borrowsBehind = new HashMap<>();

  /** By the numbers of their sources. */
  final BitSet found = new BitSet();

  Hazards(
      WholeProgram program,
      Referents referents,
      Casualties casualties,
      StoredBorrows stored,
      Anchors anchors,
      Routine routine) {
    this.referents = referents;
    this.casualties = casualties;
    this.stored = stored;
    this.anchors = anchors;
    this.routine = routine;
    body = Objects.requireNonNull(Callees.bodyOf(routine));
    moves = referents.movesOf(routine);
    new Needs(program, body, this::dropMayRunCode).forEach(this::check);
  }

  private boolean dropMayRunCode(Local local) {
    return referents.of(local).titled.members().stream().anyMatch(source -> source.isWatched);
  }

  private void check(Instruction instruction, BitSet needed) {
    Effect effect = casualties.of(routine, instruction);
    if (effect.isEmpty() && !(instruction instanceof Instruction.Store)) {
      return;
    }
    BitSet anchored = anchors.before(instruction);
    anchors.release(effect, anchored);
    if (instruction instanceof Instruction.Call call) {
      checkArguments(call, effect, anchored);
    } else if (instruction instanceof Instruction.Store store && !casualties.isRegrowth(store)) {
      checkCycle(store);
    } else if (instruction instanceof Instruction.Rebind rebind
        && rebind.value() instanceof Operand.Move move) {
      // The new value outlives the old one, though no local is needed across the instruction.
      addCommon(stored.behind(referents.of(move.local())), effect.dropped);
    }
    addCommon(stored.seenByDestructorsOf(effect.dropped), effect.dropped);
    for (int index : needed.stream().toArray()) {
      Local local = body.locals().get(index);
      Holder held = referents.of(local);
      addCommon(borrowsBehind.computeIfAbsent(local, key -> stored.behind(held)), effect.dropped);
      if (Casualties.isUnderConstruction(routine, local)) {
        continue;
      }
      boolean isUnmoved = moves.isUnmovedAfter(instruction, local);
      addCommon(borrowedBy(local, isUnmoved, false), effect.dislodgedAround(local, instruction));
      if (!local.equals(Referents.holderIn(instruction))) {
        addCommon(borrowedBy(local, isUnmoved, anchored.get(index)), effect.released);
      }
    }
  }

  private BitSet borrowedBy(Local local, boolean isUnmoved, boolean sparesLent) {
    Holder held = referents.of(local);
    BitSet borrowed = isUnmoved ? new BitSet() : held.titled.numbers();
    if (!sparesLent && !Casualties.isUnderConstruction(routine, local)) {
      borrowed.or(held.lent.numbers());
    }
    return borrowed;
  }

  /** The callee takes each borrow as anchored, so none may lie in what it is given to own. */
  private void checkArguments(Instruction.Call call, Effect effect, BitSet anchored) {
    List<Operand> arguments = moves.operandsOf(call);
    for (Operand argument : arguments) {
      Local local = argument.source();
      boolean isOnlyGift =
          argument instanceof Operand.Move move
              && effect.disturbed.equals(List.of(move.local()))
              && moves.isUnmovedIn(call, move.local());
      if (local != null && !isOnlyGift) {
        addWholeIfInside(call, local, anchored, effect.released);
      }
    }
  }

  /** An object that comes to own itself leaks. */
  private void checkCycle(Instruction.Store store) {
    Local holder = Referents.holderIn(store);
    if (holder != null && store.value() instanceof Operand.Move(Local value, var span)) {
      BitSet anchored = anchors.before(store);
      anchored.andNot(anchors.derivedFrom(value));
      addWholeIfInside(store, holder, anchored, casualties.ownedBy(referents.of(value)));
    }
  }

  private void addWholeIfInside(
      Instruction instruction, Local local, BitSet anchored, BitSet owned) {
    BitSet inside =
        borrowedBy(local, moves.isUnmovedIn(instruction, local), anchored.get(local.index()));
    inside.and(owned);
    found.or(casualties.partsOf(inside));
  }

  private void addCommon(BitSet some, BitSet others) {
    if (some.intersects(others)) {
      BitSet common = (BitSet) some.clone();
      common.and(others);
      found.or(common);
    }
  }
}
