package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.sanitizer.optimise.ObjectGraph.Holder;
import dev.cajetac.sanitizer.optimise.ObjectGraph.Source;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.Set;
import java.util.stream.Stream;

/** The objects that each instruction may put an end to, by the numbers of their sources. */
final class Casualties {
  /** Each set includes all that its members own. */
  static final class Effect {
    /** What leaves a slot of an object that this frame does not own. */
    final BitSet dislodged = new BitSet();

    /** The part of that which callees and destructors dislodge. */
    private final BitSet dislodgedByCallees = new BitSet();

    /** What this frame owns, and drops or passes on. */
    final BitSet released = new BitSet();

    /** All that drops meanwhile, also what a callee has made itself. */
    final BitSet dropped = new BitSet();

    /** The locals that give up their object, or a part of it. */
    final List<Local> disturbed = new ArrayList<>();

    boolean isEmpty() {
      return dislodged.isEmpty() && released.isEmpty() && dropped.isEmpty();
    }

    /** What may hold a local's object. That is no part of what leaves its own slot. */
    BitSet dislodgedAround(Local local, Instruction instruction) {
      return local.equals(Referents.holderIn(instruction)) ? dislodgedByCallees : dislodged;
    }

    /** Adds what a caller sees of another, and tells whether that is news. */
    private boolean addCallee(Effect callee) {
      int known = dislodged.cardinality() + dropped.cardinality();
      dislodged.or(callee.dislodged);
      dislodgedByCallees.or(callee.dislodged);
      dropped.or(callee.dropped);
      return dislodged.cardinality() + dropped.cardinality() > known;
    }
  }

  private final WholeProgram program;
  private final Plan plan;
  private final Referents referents;
  private final Map<Source, BitSet> parts = new HashMap<>();
  private final Map<Routine, Effect> summaries = new HashMap<>();

  private final Set<Instruction> regrowths = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Of destructors, and of all else that code out of sight may call. */
  private final Effect unseen = new Effect();

  Casualties(WholeProgram program, Plan plan, Referents referents) {
    this.program = program;
    this.plan = plan;
    this.referents = referents;
    Map<Effect, Set<Effect>> callers = new LinkedHashMap<>();
    for (Routine routine : referents.routines()) {
      Effect summary = summaryOf(routine);
      for (Block block : program.liveBlocks(Objects.requireNonNull(Callees.bodyOf(routine)))) {
        findRegrowths(block.instructions());
        for (Instruction instruction : block.instructions()) {
          Effect own = ownEffect(routine, instruction);
          summary.addCallee(own);
          for (Effect callee : calleesOf(instruction, own)) {
            callers.computeIfAbsent(callee, key -> new LinkedHashSet<>()).add(summary);
          }
        }
      }
      // The entry is called once, before all else.
      if (referents.calledUnseen.contains(routine) && !routine.equals(program.entry())) {
        callers.computeIfAbsent(summary, key -> new LinkedHashSet<>()).add(unseen);
      }
    }
    SequencedSet<Effect> changed = new LinkedHashSet<>(callers.keySet());
    while (!changed.isEmpty()) {
      Effect callee = changed.removeLast();
      for (Effect caller : callers.getOrDefault(callee, Set.of())) {
        if (caller.addCallee(callee)) {
          changed.addFirst(caller);
        }
      }
    }
  }

  private Effect summaryOf(Routine routine) {
    return summaries.computeIfAbsent(routine, key -> new Effect());
  }

  Effect of(Routine routine, Instruction instruction) {
    Effect effect = ownEffect(routine, instruction);
    calleesOf(instruction, effect).forEach(effect::addCallee);
    return effect;
  }

  BitSet everDropped() {
    BitSet all = new BitSet();
    summaries.values().forEach(summary -> all.or(summary.dropped));
    return all;
  }

  private List<Effect> calleesOf(Instruction instruction, Effect own) {
    List<Effect> callees = new ArrayList<>();
    if (!isRegrowth(instruction)) {
      referents.calleesOf(instruction).forEach(callee -> callees.add(summaryOf(callee)));
    }
    if (referents.runsUnseen(instruction) || own.dropped.get(referents.graph.unknown.number)) {
      callees.add(unseen);
    }
    return callees;
  }

  /** Without that of its callees. */
  private Effect ownEffect(Routine routine, Instruction instruction) {
    Moves moves = referents.movesOf(routine);
    Effect effect = new Effect();
    List<Local> ended =
        switch (instruction) {
          case Instruction.Drop drop -> List.of(drop.local());
          case Instruction.Rebind rebind -> List.of(rebind.target(), rebind.parked());
          case Instruction.Cast cast when program.subtyping().mayThrow(cast) -> moves.movedBy(cast);
          case Instruction.Call call -> moves.movedBy(call);
          default -> List.of();
        };
    for (Local local : ended) {
      if (mayOwn(moves, instruction, local)) {
        effect.released.or(ownedBy(referents.of(local)));
      }
    }
    if (!(instruction instanceof Instruction.Call call && isTakenOver(call))) {
      effect.dropped.or(effect.released);
    }
    Stream.concat(ended.stream(), moves.movedBy(instruction).stream())
        .filter(local -> mayOwn(moves, instruction, local))
        .distinct()
        .forEach(effect.disturbed::add);
    addDisplaced(routine, instruction, effect);
    return effect;
  }

  private boolean mayOwn(Moves moves, Instruction instruction, Local local) {
    return !referents.of(local).titled.isEmpty() && !moves.isSpentBefore(instruction, local);
  }

  /** Whether the callee's own instructions say what becomes of its arguments. */
  private boolean isTakenOver(Instruction.Call call) {
    return !referents.calleesOf(call).isEmpty()
        && Callees.of(program.target(call)).stream().allMatch(each -> Callees.bodyOf(each) != null);
  }

  private void addDisplaced(Routine routine, Instruction instruction, Effect effect) {
    BitSet occupants = new BitSet();
    Local holder = Referents.holderIn(instruction);
    switch (instruction) {
      case Instruction.Load load when load.move() && load.target().type().isReference() ->
          referents.slotsAt(load.source()).forEach(slot -> occupants.or(ownedBy(slot)));
      case Instruction.Store store
          when store.type().isReference()
              && !plan.isFirst(store)
              && !Callees.shiftsSlots(routine) -> {
        for (Holder slot : referents.slotsAt(store.target())) {
          occupants.or(isRegrowth(store) ? slot.titled.numbers() : ownedBy(slot));
        }
        effect.dropped.or(occupants);
      }
      case Instruction.Call call
          when referents.calleesOf(call).stream().anyMatch(Casualties::isConstructor) -> {
        // A constructor tells its callers nothing of the object's slots, as those of a new one are
        // empty.
        holder = call.arguments().getFirst().source();
        if (holder != null
            && (holder.kind() != Local.Kind.TEMPORARY || !isRoot(routine, call, holder))) {
          occupants.or(ownedBySlotsOf(referents.of(holder).numbers()));
        }
      }
      default -> {}
    }
    if (holder == null || !isRoot(routine, instruction, holder)) {
      effect.dislodged.or(occupants);
    } else if (!occupants.isEmpty()) {
      effect.released.or(occupants);
      effect.disturbed.add(holder);
    }
  }

  /** Whether it is the call or the store of {@code x.f #= Slots.doubled(x.f)}. */
  boolean isRegrowth(Instruction instruction) {
    return regrowths.contains(instruction);
  }

  /** There every element stays with its holder, and only the old array drops. */
  private void findRegrowths(List<Instruction> all) {
    for (int at = 2; at < all.size(); at++) {
      if (all.get(at - 2) instanceof Instruction.Load load
          && all.get(at - 1) instanceof Instruction.Call call
          && all.get(at) instanceof Instruction.Store store
          && referents.calleesOf(call).stream().anyMatch(Callees::doublesSlots)
          && load.target().equals(call.arguments().getFirst().source())
          && store.value() instanceof Operand.Move move
          && move.local().equals(call.target())
          && store.target().equals(load.source())) {
        regrowths.addAll(List.of(call, store));
      }
    }
  }

  /** Whether it is the frame's own object, and so no part of any other. */
  private boolean isRoot(Routine routine, Instruction instruction, Local local) {
    return isUnderConstruction(routine, local)
        || (referents.of(local).lent.isEmpty()
            && referents.movesOf(routine).isUnmovedIn(instruction, local));
  }

  /** Its title lies in a temporary of the caller, which nothing can reach. */
  static boolean isUnderConstruction(Routine routine, Local local) {
    return local.kind() == Local.Kind.RECEIVER && isConstructor(routine);
  }

  private static boolean isConstructor(Routine routine) {
    return !routine.isLambda() && routine.method().kind() == MethodSymbol.Kind.CONSTRUCTOR;
  }

  /** What it has the title of, with all parts. */
  BitSet ownedBy(Holder holder) {
    BitSet owned = new BitSet();
    holder.titled.members().forEach(member -> owned.or(partsOf(member)));
    return owned;
  }

  private BitSet ownedBySlotsOf(BitSet objects) {
    BitSet owned = new BitSet();
    for (int number : objects.stream().toArray()) {
      referents.graph.sources.get(number).slots.values().forEach(slot -> owned.or(ownedBy(slot)));
    }
    return owned;
  }

  /** These, and all that they own. */
  BitSet partsOf(BitSet wholes) {
    BitSet all = new BitSet();
    wholes.stream().forEach(number -> all.or(partsOf(referents.graph.sources.get(number))));
    return all;
  }

  /** The unknown source among them says that their drop may run code. */
  private BitSet partsOf(Source whole) {
    return parts.computeIfAbsent(whole, this::findParts);
  }

  private BitSet findParts(Source whole) {
    BitSet found = new BitSet();
    Deque<Source> waiting = new ArrayDeque<>(List.of(whole));
    while (!waiting.isEmpty()) {
      Source next = waiting.pop();
      if (next.isLost || next.isWatched) {
        found.set(referents.graph.unknown.number);
      }
      if (!next.isLost && !found.get(next.number)) {
        found.set(next.number);
        next.slots.values().forEach(slot -> waiting.addAll(slot.titled.members()));
      }
    }
    return found;
  }
}
