package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows one value through the locals of a body. It <em>escapes</em> if anything else may come to
 * point at it, or if it may be used after its drop. A value that does not escape can never be
 * stale, so where it lies and whether it is checked cannot be observed.
 */
final class EscapeState {
  /** What happens to the value outside this body's own instructions. */
  interface World {
    /** Whether the callee lets this argument escape. */
    boolean leaks(Instruction.Call call, int index);

    /** Whether the call gets this argument's title, if there is one. */
    default boolean moves(Instruction.Call call, int index) {
      return call.arguments().get(index) instanceof Operand.Move;
    }

    /** Whether the instruction may end the value's life without a drop of its own. */
    default boolean endangers(Instruction instruction) {
      return false;
    }

    /** Whether the value escapes just by being alive while the instruction runs. */
    default boolean exposes(Instruction instruction) {
      return false;
    }
  }

  /** A call's argument. */
  record Passing(Instruction.Call call, int index) {}

  /** The locals that may point at the live value, may have its title, and may point at it dead. */
  private record State(Set<Local> live, Set<Local> owning, Set<Local> stale) {
    State() {
      this(new HashSet<>(), new HashSet<>(), new HashSet<>());
    }

    boolean isEmpty() {
      return live.isEmpty() && owning.isEmpty() && stale.isEmpty();
    }

    boolean absorb(State other) {
      boolean grew = live.addAll(other.live);
      grew |= owning.addAll(other.owning);
      grew |= stale.addAll(other.stale);
      return grew;
    }

    void end() {
      stale.addAll(live);
      live.clear();
    }

    void forget(@Nullable Local local) {
      live.remove(local);
      owning.remove(local);
      stale.remove(local);
    }
  }

  final Set<Local> aliases = new HashSet<>();
  final Set<Local> owners = new HashSet<>();
  final Set<Exit.Return> returns = Collections.newSetFromMap(new IdentityHashMap<>());
  final Set<Passing> passings = new LinkedHashSet<>();

  /** The stores that may put a reference into one of its fields. */
  final IdentityHashMap<Instruction, FieldSymbol> fills = new IdentityHashMap<>();

  boolean escapes;

  /** Whether a callee gets its title. */
  boolean isGivenAway;

  /** Whether it is a String that some {@code #=} keeps, by a copy unless it has the title. */
  boolean isResolved;

  private final WholeProgram program;
  private final Body body;
  private final World world;
  private final @Nullable Instruction origin;
  private final Map<Integer, State> entries = new HashMap<>();
  private final Deque<Integer> waiting = new ArrayDeque<>();

  private EscapeState(WholeProgram program, Body body, World world, @Nullable Instruction origin) {
    this.program = program;
    this.body = body;
    this.world = world;
    this.origin = origin;
  }

  /** Of whatever a parameter receives, lent or titled. */
  static EscapeState of(WholeProgram program, Body body, World world, Local parameter) {
    EscapeState life = new EscapeState(program, body, world, null);
    State entry = new State();
    life.bind(entry, parameter, true);
    life.run(0, entry);
    return life;
  }

  /** Of the new value that an instruction in that block makes. */
  static EscapeState of(
      WholeProgram program, Body body, World world, Block block, Instruction origin) {
    EscapeState life = new EscapeState(program, body, world, origin);
    life.run(block.index(), new State());
    return life;
  }

  private void run(int first, State entry) {
    entries.put(first, entry);
    waiting.add(first);
    while (!waiting.isEmpty() && !escapes) {
      Block block = body.blocks().get(waiting.remove());
      State state = new State();
      state.absorb(entries.getOrDefault(block.index(), entry));
      for (Instruction instruction : block.instructions()) {
        step(instruction, state);
      }
      leave(block.exit(), state);
    }
  }

  private void flowTo(int block, State state) {
    if (block >= 0
        && !state.isEmpty()
        && entries.computeIfAbsent(block, key -> new State()).absorb(state)) {
      waiting.add(block);
    }
  }

  private void bind(State state, Local local, boolean withTitle) {
    state.live.add(local);
    aliases.add(local);
    if (withTitle) {
      state.owning.add(local);
      owners.add(local);
    }
  }

  @SuppressWarnings("ReferenceEquality") // The copies of a finally block have equal instructions.
  private void step(Instruction instruction, State state) {
    boolean isOrigin = instruction == origin;
    if (state.isEmpty() && !isOrigin) {
      return;
    }
    Footprint footprint = Footprint.of(instruction);
    if (world.endangers(instruction)) {
      state.end();
    }
    boolean isOwnDrop =
        instruction instanceof Instruction.Drop drop && state.owning.contains(drop.local());
    escapes |= !isOwnDrop && !state.owning.isEmpty() && world.exposes(instruction);
    if (instruction instanceof Instruction.Drop(Local local, var span)) {
      if (isOwnDrop) {
        state.end();
      }
      state.forget(local);
      return;
    }
    escapes |= !Collections.disjoint(footprint.read(), state.stale);
    boolean isUsed = !Collections.disjoint(footprint.read(), state.live);
    Operand copied = Footprint.copied(instruction);
    boolean isCopy = copied != null && state.live.contains(copied.source());
    boolean isMove = copied instanceof Operand.Move && state.owning.remove(copied.source());
    if (isUsed) {
      escapes |= !allows(instruction, state, isMove);
    }
    flowTo(program.unwindOf(instruction), state);
    Local written = footprint.written();
    state.forget(written);
    if (isOrigin) {
      // One place has to serve every value that the instruction makes.
      escapes |= !state.owning.isEmpty();
      state.end();
    }
    if (written != null && (isOrigin || isCopy || isMove)) {
      bind(state, written, isOrigin || isMove);
    }
  }

  private boolean allows(Instruction instruction, State state, boolean movesTitle) {
    return switch (instruction) {
      case Instruction.Assign assign -> true;
      case Instruction.Load load -> true;
      case Instruction.InstanceOf test -> true;
      case Instruction.Cast cast -> !program.subtyping().mayThrow(cast);
      case Instruction.Rebind rebind -> !movesTitle && !state.owning.contains(rebind.target());
      case Instruction.Compute compute ->
          compute.operator() == Operator.EQUAL
              || compute.operator() == Operator.NOT_EQUAL
              || compute.operator() == Operator.CONCAT;
      case Instruction.Store store -> allowsStore(store, state);
      case Instruction.Call call -> program.refusal(call) == null && allowsCall(call, state);
      default -> false;
    };
  }

  private boolean allowsStore(Instruction.Store store, State state) {
    if (store.target() instanceof Place.Field(Local holder, FieldSymbol field)
        && store.type().isReference()
        && state.live.contains(holder)) {
      fills.put(store, field);
    }
    Operand value = store.value();
    if (!state.live.contains(value.source())) {
      return true;
    }
    isResolved = true;
    if (value instanceof Operand.Move && state.owning.remove(value.source())) {
      state.end();
    }
    return store.resolves() && store.type().isString();
  }

  private boolean allowsCall(Instruction.Call call, State state) {
    List<Passing> passed = new ArrayList<>();
    boolean givesTitle = false;
    for (int index = 0; index < call.arguments().size(); index++) {
      Local source = call.arguments().get(index).source();
      if (state.live.contains(source)) {
        passed.add(new Passing(call, index));
        givesTitle |= world.moves(call, index) && state.owning.remove(source);
      }
    }
    passings.addAll(passed);
    if (givesTitle) {
      isGivenAway = true;
      state.end();
    }
    // The callee could drop it through one formal and then read it through another.
    return !(givesTitle && passed.size() > 1)
        && passed.stream().noneMatch(each -> world.leaks(call, each.index()));
  }

  private void leave(Exit exit, State state) {
    List<Local> read = Footprint.of(exit).read();
    escapes |= !Collections.disjoint(read, state.stale);
    if (!Collections.disjoint(read, state.live)) {
      if (exit instanceof Exit.Return returned
          && returned.value() instanceof Operand.Move move
          && state.owning.contains(move.local())) {
        returns.add(returned);
      } else {
        escapes = true;
      }
    }
    exit.successors().forEach(next -> flowTo(next, state));
  }

  /** Whether it ends in this body, and nothing else has seen it. */
  boolean isConfined() {
    return !escapes && returns.isEmpty();
  }
}
