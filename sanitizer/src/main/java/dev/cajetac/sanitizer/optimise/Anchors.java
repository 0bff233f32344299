package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.sanitizer.optimise.Casualties.Effect;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the borrows of a body that are anchored: they were reached from a parameter, a static or an
 * owning local, by slots that never borrow, and nothing on that path has moved since. Such an
 * object is no part of what any other local owns.
 */
final class Anchors {
  private final WholeProgram program;
  private final Referents referents;
  private final Casualties casualties;
  private final Set<Routine> getters;
  private final Routine routine;
  private final Body body;
  private final Moves moves;
  private final Map<Local, Set<Local>> derivedDirectly = new HashMap<>();
  private final Map<Local, BitSet> derived = new HashMap<>();

  /** Those that were reached from a local that is thrown, and so may pass to another. */
  private final BitSet inThrown = new BitSet();

  private final MustFlow flow;

  /** The {@code getters} return only what is anchored in their arguments, or in a static. */
  Anchors(
      WholeProgram program,
      Referents referents,
      Casualties casualties,
      Set<Routine> getters,
      Routine routine) {
    this.program = program;
    this.referents = referents;
    this.casualties = casualties;
    this.getters = getters;
    this.routine = routine;
    body = Objects.requireNonNull(Callees.bodyOf(routine));
    moves = referents.movesOf(routine);
    body.instructions().forEach(this::noteDerivation);
    for (Block block : body.blocks()) {
      if (block.exit() instanceof Exit.Throw thrown) {
        Footprint.of(thrown).read().forEach(local -> inThrown.or(derivedFrom(local)));
      }
    }
    BitSet atEntry = new BitSet();
    body.locals()
        .forEach(
            each ->
                atEntry.set(
                    each.index(),
                    each.kind() != Local.Kind.CAPTURE && !referents.of(each).lent.isEmpty()));
    flow = new MustFlow(program, body, atEntry, this::step);
  }

  static Set<Routine> findGetters(
      WholeProgram program, Referents referents, Casualties casualties) {
    Set<Routine> getters = new HashSet<>();
    RoutineSets.grow(
        getters,
        referents.routines().stream().filter(referents::mayReturnBorrow).toList(),
        each -> new Anchors(program, referents, casualties, getters, each).isGetter());
    return getters;
  }

  private boolean isGetter() {
    for (Block block : program.liveBlocks(body)) {
      if (block.exit() instanceof Exit.Return returned
          && !Footprint.of(returned).read().isEmpty()) {
        Local local = Footprint.of(returned).read().getFirst();
        boolean keepsTitle =
            returned.value() instanceof Operand.Move && moves.isUnmovedIn(returned, local);
        if (!isAnchored(local, keepsTitle, flow.before(returned))) {
          return false;
        }
      }
    }
    return true;
  }

  private void noteDerivation(Instruction instruction) {
    Footprint footprint = Footprint.of(instruction);
    Local written = footprint.written();
    if (written != null && !referents.of(written).lent.isEmpty()) {
      for (Local read : footprint.read()) {
        derivedDirectly.computeIfAbsent(read, key -> new HashSet<>()).add(written);
      }
    }
  }

  /** The locals whose borrows may have been reached from this one. */
  BitSet derivedFrom(Local base) {
    return derived.computeIfAbsent(
        base,
        key -> {
          BitSet found = new BitSet();
          Deque<Local> waiting = new ArrayDeque<>(List.of(base));
          while (!waiting.isEmpty()) {
            for (Local next : derivedDirectly.getOrDefault(waiting.pop(), Set.of())) {
              if (!found.get(next.index())) {
                found.set(next.index());
                waiting.push(next);
              }
            }
          }
          return found;
        });
  }

  /** The anchored locals, by index, as the instruction starts. */
  BitSet before(Instruction instruction) {
    return (BitSet) flow.before(instruction).clone();
  }

  /** Clears the locals whose anchor is an owner that the effect disturbs. */
  void release(Effect effect, BitSet facts) {
    effect.disturbed.forEach(owner -> facts.andNot(derivedFrom(owner)));
  }

  private boolean step(Instruction instruction, BitSet facts) {
    Effect effect = casualties.of(routine, instruction);
    release(effect, facts);
    if (instruction instanceof Instruction.Catch) {
      facts.andNot(inThrown);
    }
    if (!effect.dislodged.isEmpty()) {
      for (int index : facts.stream().toArray()) {
        Local local = body.locals().get(index);
        if (referents.of(local).lent.intersects(effect.dislodgedAround(local, instruction))) {
          facts.clear(index);
        }
      }
    }
    Local written = Footprint.of(instruction).written();
    if (written == null || referents.of(written).lent.isEmpty()) {
      return false;
    }
    Operand copied = Footprint.copied(instruction);
    if (copied != null) {
      return isAnchored(instruction, copied.source(), facts);
    }
    return switch (instruction) {
      case Instruction.Load load ->
          isAnchored(load, Referents.holderOf(load.source()), facts)
              && referents.slotsAt(load.source()).stream().allMatch(slot -> slot.lent.isEmpty());
      case Instruction.Call call ->
          getters.containsAll(referents.calleesOf(call))
              && !referents.of(written).lent.intersects(effect.dislodged)
              && call.arguments().stream().allMatch(each -> isAnchored(call, each.source(), facts));
      default -> instruction instanceof Instruction.Drop;
    };
  }

  private boolean isAnchored(Instruction instruction, @Nullable Local local, BitSet facts) {
    return local == null || isAnchored(local, moves.isUnmovedIn(instruction, local), facts);
  }

  private boolean isAnchored(Local local, boolean keepsTitle, BitSet facts) {
    ObjectGraph.Holder held = referents.of(local);
    return (held.lent.isEmpty() || facts.get(local.index()))
        && (held.titled.isEmpty() || keepsTitle);
  }
}
