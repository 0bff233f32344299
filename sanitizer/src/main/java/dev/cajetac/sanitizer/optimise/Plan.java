package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.options.BuildOptions;
import dev.cajetac.sanitizer.options.Optimisation;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the code generator may leave out, from proofs about the whole program. */
public final class Plan {
  /** Facts of a type that depend on its layout. */
  public interface Types {
    boolean fitsFrame(HeapType type);

    /** Whether it has no destructor and can own nothing. */
    boolean dropOnlyFrees(HeapType type);

    /** Whether a destructor or an awaited task can see its drop under way. */
    boolean dropIsWatched(HeapType type);

    /** The static types of what it can own. */
    List<Type> ownedTypes(HeapType type);

    /** The static types of what it can own or borrow. */
    List<Type> slotTypes(HeapType type);

    /** Itself, and all that can drop with it. */
    Set<HeapType> partsOf(HeapType type);
  }

  /**
   * An object that lies in the frame.
   *
   * @param origin makes it, or calls a routine that can put its result there
   * @param names the locals that hold nothing else; only these can have its title
   */
  public record FrameObject(Instruction origin, HeapType type, Set<Local> names) {}

  private final @Nullable Titles titles;
  private @Nullable Escapes escapes;
  private @Nullable CountElision stakes;
  private @Nullable FirstStores firstStores;
  private @Nullable Checks checks;
  private @Nullable Tracking tracking;

  /** Without {@code optimise} it proves nothing. */
  public Plan(WholeProgram program, boolean optimise) {
    titles = optimise ? new Titles(program) : null;
  }

  /** In place of {@link #complete}, for the default level: it only puts objects in frames. */
  public void findFrameObjects(WholeProgram program, BuildOptions options, Types types) {
    // The registry would need the titles.
    if (options.mode() != RuntimeMode.REGISTRY && !program.inspectsHeap()) {
      escapes = new Escapes(program, types, (type, instruction) -> false);
    }
  }

  /** Proves the rest. {@code types} may already ask this plan about titles. */
  public void complete(WholeProgram program, BuildOptions options, Types types) {
    if (titles != null && !program.inspectsHeap()) {
      // The registry counts no slot in a frame, so none there may be left with a dead borrow.
      BiPredicate<HeapType, Instruction> needsHeap =
          options.mode() == RuntimeMode.REGISTRY
              ? new DroppedTypes(program, titles, types)::endangersSlotsOf
              : (type, instruction) -> false;
      escapes = new Escapes(program, types, needsHeap);
      stakes = new CountElision(program, escapes, titles);
      firstStores = Optimisation.FIRST_STORES.isOn() ? new FirstStores(program, escapes) : null;
    }
    if (titles != null && options.checksAreFatal()) {
      checks = new Checks(program, titles, types);
    }
    if (stakes != null
        && options.checksAreFatal()
        && options.mode() == RuntimeMode.BORROW
        && options.applies(Optimisation.UNTRACKED_OBJECTS)
        && program.foreignSymbols().isEmpty()) {
      tracking = new Tracking(program, this, types);
    }
  }

  /** Whether the object that an instruction makes needs no generation and no history. */
  public boolean makesUntracked(Instruction instruction) {
    return tracking != null && tracking.makesUntracked(instruction);
  }

  public boolean holdsOnlyUntracked(Local local) {
    return tracking != null && tracking.holdsOnlyUntracked(local);
  }

  /** Of a class or a closure. */
  public boolean isEverUntracked(HeapType type) {
    return tracking != null && tracking.isEverUntracked(type);
  }

  public boolean isAlwaysUntracked(HeapType type) {
    return tracking != null && tracking.isAlwaysUntracked(type);
  }

  /** Whether it proves nothing, so that a routine's code rests on no other body. */
  public boolean isEmpty() {
    return titles == null && escapes == null;
  }

  /** The locals, by index, that need no check in each instruction of a routine. */
  public Function<Instruction, BitSet> aliveIn(Routine routine, Body body) {
    return checks == null ? instruction -> new BitSet() : checks.aliveIn(routine, body);
  }

  public boolean mayOwn(Local local) {
    return titles == null || titles.reach(local);
  }

  public boolean mayOwn(FieldSymbol field) {
    return titles == null || titles.reach(field);
  }

  /** Of a field, a static or an element. */
  public boolean mayOwnAt(Place place) {
    return titles == null || titles.reachSlot(place);
  }

  /** A slot that is no field always may. */
  public boolean mayBorrow(@Nullable FieldSymbol field) {
    return field == null || checks == null || !checks.alwaysOwns(field);
  }

  public boolean dropsNothing(Routine routine) {
    return checks != null && checks.dropsNothing(routine);
  }

  public boolean mayOwnCapture(Body lambda, int index) {
    return titles == null || titles.reachCapture(lambda, index);
  }

  /** With {@code withResults}, also those that the routine returns. */
  public List<FrameObject> frameObjects(Routine routine, boolean withResults) {
    if (escapes == null) {
      return List.of();
    }
    return escapes.of(routine).made.stream()
        .filter(made -> made.type() != null && (withResults || made.life().isConfined()))
        .map(
            made ->
                new FrameObject(made.origin(), Objects.requireNonNull(made.type()), made.names()))
        .toList();
  }

  /** The locals that hold nothing but a parameter which is given an object in a frame. */
  public Set<Local> namesOf(Routine routine, Local parameter, int index) {
    EscapeStates lives = Objects.requireNonNull(escapes).of(routine);
    return lives.namesOf(parameter, Objects.requireNonNull(lives.parameters.get(index)));
  }

  /** Whether the field is still null. */
  public boolean isFirst(Instruction.Store store) {
    return firstStores != null && firstStores.contains(store);
  }

  /** With a move in place of each lend that may be one. */
  public List<Operand> argumentsOf(Instruction.Call call) {
    List<Operand> operands = new ArrayList<>();
    for (Operand operand : call.arguments()) {
      operands.add(
          operand instanceof Operand.Lend(Local local, Span span)
                  && stakes != null
                  && stakes.moves(call, operands.size())
              ? new Operand.Move(local, span)
              : operand);
    }
    return operands;
  }

  /** Whether this call of {@code substring} needs neither a copy nor a stake. */
  public boolean isWindow(Instruction.Call call) {
    return stakes != null && stakes.isWindow(call);
  }
}
