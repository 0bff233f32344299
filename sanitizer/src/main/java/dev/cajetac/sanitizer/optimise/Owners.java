package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The converse of {@link Titles}: finds the holders that never borrow. Such a one has the title of
 * its value, or holds null or a literal, so what it holds is alive for as long as it is.
 */
final class Owners {
  private final WholeProgram program;
  private final boolean trustsFields;

  /** Formals, fields, classes for all their fields, and routines for their results. */
  private final Set<Object> borrowing = new HashSet<>();

  private final Map<Routine, MustFlow> flows = new HashMap<>();
  private final Map<Routine, Set<Routine>> callers = new HashMap<>();
  private final SequencedSet<Routine> waiting = new LinkedHashSet<>();

  Owners(WholeProgram program, Plan.Types types) {
    this.program = program;
    // C code can store a borrow anywhere, and the fields of a clone borrow.
    trustsFields = program.foreignSymbols().isEmpty() && !Callees.reachesClone(program);
    for (HeapType type : program.heapTypes()) {
      // Half way through its drop, it points at what has gone.
      if (types.dropIsWatched(type) && type.type() instanceof Type.Named named) {
        program.subtyping().lineage(named).forEach(part -> borrowing.add(part.symbol()));
      }
    }
    Body main = Callees.bodyOf(program.entry());
    borrowing.addAll(main == null ? List.of() : main.parameters());
    waiting.addAll(program.routines());
    while (!waiting.isEmpty()) {
      Routine routine = waiting.removeFirst();
      Body body = Callees.bodyOf(routine);
      if (body != null) {
        analyse(routine, body);
      }
    }
  }

  boolean alwaysOwns(FieldSymbol field) {
    ClassSymbol owner = field.owner();
    // The members of a record that was copied whole borrow, with no store to show it.
    boolean isMember = owner != null && owner.kind() == ClassSymbol.Kind.RECORD;
    return trustsFields && !isMember && !borrowing.contains(field) && !borrowing.contains(owner);
  }

  /** The locals that do not borrow. */
  BitSet before(Routine routine, Instruction instruction) {
    return Objects.requireNonNull(flows.get(routine)).before(instruction);
  }

  private void analyse(Routine routine, Body body) {
    BitSet atEntry = new BitSet();
    for (Local formal : body.parameters()) {
      boolean isCalledByName = !body.isLambda() && formal.kind() == Local.Kind.FORMAL;
      atEntry.set(formal.index(), isCalledByName && !borrowing.contains(formal));
    }
    MustFlow flow =
        new MustFlow(program, body, atEntry, (each, owning) -> step(routine, each, owning));
    flows.put(routine, flow);
    for (Block block : program.liveBlocks(body)) {
      if (block.exit() instanceof Exit.Return returned
          && !take(returned.value(), (BitSet) flow.before(returned).clone())
          && borrowing.add(routine)) {
        waiting.addAll(callers.getOrDefault(routine, Set.of()));
      }
    }
  }

  /** Reads an operand, and tells whether that gives something other than a borrow. */
  private static boolean take(@Nullable Operand operand, BitSet owning) {
    if (operand instanceof Operand.Move move) {
      boolean owns = owning.get(move.local().index());
      owning.clear(move.local().index());
      return owns;
    }
    return operand instanceof Operand.Constant;
  }

  private boolean step(Routine routine, Instruction instruction, BitSet owning) {
    Operand copied = Footprint.copied(instruction);
    if (copied != null) {
      return take(copied, owning);
    }
    FieldSymbol field = Titles.fieldOf(instruction);
    switch (instruction) {
      case Instruction.NewObject made -> {
        return true;
      }
      case Instruction.NewArray made -> {
        return true;
      }
      case Instruction.Load load when field != null && load.move() -> borrowing.add(field);
      case Instruction.Store store -> {
        boolean owns = take(store.value(), owning) || (store.resolves() && store.type().isString());
        if (field != null && !owns) {
          borrowing.add(field);
        }
      }
      case Instruction.Call call -> {
        return pass(routine, call, call.arguments(), owning);
      }
      case Instruction.Spawn spawn -> pass(routine, spawn, spawn.arguments(), owning);
      case Instruction.NewClosure made -> made.captures().forEach(each -> take(each, owning));
      case Instruction.Unsupported other -> other.operands().forEach(each -> take(each, owning));
      case Instruction.InstanceOf test -> take(test.value(), owning);
      case Instruction.Compute compute -> {
        compute.operands().forEach(each -> take(each, owning));
        if (compute.operator() == Operator.WINDOW
            && compute.target().type() instanceof Type.Named named) {
          borrowing.add(named.symbol());
        }
      }
      default -> {}
    }
    return false;
  }

  private boolean pass(Routine caller, Instruction call, List<Operand> arguments, BitSet owning) {
    List<Routine> callees =
        program.refusal(call) == null ? Callees.of(program.target(call)) : List.of();
    for (int index = 0; index < arguments.size(); index++) {
      Operand argument = arguments.get(index);
      if (!take(argument, owning) && argument.type().isReference()) {
        for (Routine callee : callees) {
          Body body = Callees.bodyOf(callee);
          if (body != null && borrowing.add(body.parameters().get(index))) {
            waiting.add(callee);
          }
        }
      }
    }
    callees.forEach(callee -> callers.computeIfAbsent(callee, key -> new HashSet<>()).add(caller));
    return !callees.isEmpty()
        && callees.stream()
            .allMatch(each -> Callees.bodyOf(each) != null && !borrowing.contains(each));
  }
}
