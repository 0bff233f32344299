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
import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.options.Optimisation;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Borrow inference: follows titles from where they are made to every holder that a move can take
 * them to. The other holders only ever borrow, and need no bit and no drop.
 *
 * <p>A holder is a local, a field in all instantiations of its class, a closure's capture, or a
 * routine, which stands for its result, or the elements of a family of arrays. Any lambda's formal
 * may have a title.
 */
final class Titles {
  private record Capture(Body lambda, int index) {}

  private record Elements(Object family) {}

  private final WholeProgram program;
  private final ArrayFamilies arrays;

  /** The user's C code may store a title anywhere. */
  private final boolean anySlotMayOwn;

  /** A clone has its own copy of each String. */
  private final boolean anyStringMayOwn;

  private final Set<Object> titled = new HashSet<>();
  private final Set<Local> groups = new HashSet<>();
  private final Map<Object, List<Object>> moves = new HashMap<>();

  Titles(WholeProgram program) {
    this.program = program;
    anySlotMayOwn = !program.foreignSymbols().isEmpty() || !Optimisation.BORROW_INFERENCE.isOn();
    anyStringMayOwn = Callees.reachesClone(program);
    arrays = new ArrayFamilies(program);
    give(new Elements(arrays.untracked()));
    for (Routine routine : program.routines()) {
      Body body = Callees.bodyOf(routine);
      if (body == null) {
        give(routine);
      } else {
        follow(routine, body);
      }
    }
  }

  boolean reach(Local local) {
    return titled.contains(local) || !Optimisation.BORROW_INFERENCE.isOn();
  }

  boolean reach(FieldSymbol field) {
    return anySlotMayOwn || titled.contains(field) || titled.contains(field.owner());
  }

  /** Of a field, a static or an element. */
  boolean reachSlot(Place place) {
    FieldSymbol field = fieldOf(place);
    return field != null ? reach(field) : anySlotMayOwn || titled.contains(holderAt(place));
  }

  boolean isGroup(Local local) {
    return groups.contains(local);
  }

  boolean reachCapture(Body lambda, int index) {
    return titled.contains(new Capture(lambda, index));
  }

  /** Notes that a call which is written as a lend will move. */
  void addMove(Instruction.Call call, int index) {
    for (Local formal : formals(call, index)) {
      give(formal);
    }
  }

  private void follow(Routine routine, Body body) {
    if (body.isLambda()) {
      body.parameters().forEach(this::give);
    }
    for (Block block : program.liveBlocks(body)) {
      for (Instruction instruction : block.instructions()) {
        if (program.refusal(instruction) == null) {
          follow(instruction);
        }
      }
      if (block.exit() instanceof Exit.Return returned) {
        move(returned.value(), routine);
      }
    }
  }

  private void follow(Instruction instruction) {
    switch (instruction) {
      case Instruction.Drop drop -> {}
      case Instruction.Assign assign -> move(assign.value(), assign.target());
      case Instruction.Cast cast -> move(cast.value(), cast.target());
      case Instruction.Rebind rebind -> {
        move(rebind.value(), rebind.target());
        connect(rebind.target(), rebind.parked());
      }
      case Instruction.Load load -> followLoad(load);
      case Instruction.Store store -> followStore(store);
      case Instruction.Call call -> followCall(call);
      case Instruction.Spawn spawn -> {
        pass(spawn, spawn.arguments());
        give(spawn.target());
      }
      case Instruction.NewGroup group -> {
        groups.add(group.target());
        give(group.target());
      }
      case Instruction.NewClosure made -> {
        for (int index = 0; index < made.captures().size(); index++) {
          move(made.captures().get(index), new Capture(made.body(), index));
        }
        give(made.target());
      }
      case Instruction.Compute made when made.operator() == Operator.WINDOW -> {
        // A slice or a view fills its own fields.
        give(made.target().type() instanceof Type.Named named ? named.symbol() : null);
        give(made.target());
      }
      default -> give(Footprint.of(instruction).written());
    }
  }

  private void followLoad(Instruction.Load load) {
    if (!load.move()) {
      return;
    }
    if (anySlotMayOwn) {
      give(load.target());
    }
    connect(holderAt(load.source()), load.target());
    FieldSymbol field = fieldOf(load);
    if (field != null) {
      connect(Objects.requireNonNull(field.owner()), load.target());
    }
  }

  private void followStore(Instruction.Store store) {
    if ((store.resolves() || anyStringMayOwn) && store.type().isString()) {
      give(holderAt(store.target()));
    } else {
      move(store.value(), holderAt(store.target()));
    }
  }

  private Object holderAt(Place place) {
    return place instanceof Place.Element element
        ? new Elements(arrays.of(element.array()))
        : Objects.requireNonNullElse(fieldOf(place), place);
  }

  /** The field or static that a load or a store names. */
  static @Nullable FieldSymbol fieldOf(Instruction instruction) {
    return switch (instruction) {
      case Instruction.Load load -> fieldOf(load.source());
      case Instruction.Store store -> fieldOf(store.target());
      default -> null;
    };
  }

  static @Nullable FieldSymbol fieldOf(Place place) {
    return switch (place) {
      case Place.Field field -> field.field();
      case Place.Static field -> field.field();
      default -> null;
    };
  }

  private void followCall(Instruction.Call call) {
    pass(call, call.arguments());
    Local target = call.target();
    List<Routine> callees = Callees.of(program.target(call));
    if (callees.isEmpty()) {
      give(target);
    } else if (target != null) {
      callees.forEach(callee -> connect(callee, target));
    }
  }

  private void pass(Instruction call, List<Operand> arguments) {
    for (int index = 0; index < arguments.size(); index++) {
      if (arguments.get(index) instanceof Operand.Move argument) {
        formals(call, index).forEach(formal -> move(argument, formal));
      }
    }
  }

  private List<Local> formals(Instruction call, int index) {
    List<Local> formals = new ArrayList<>();
    for (Routine callee : Callees.of(program.target(call))) {
      Body body = Callees.bodyOf(callee);
      if (body != null) {
        formals.add(body.parameters().get(index));
      }
    }
    return formals;
  }

  private void move(@Nullable Operand operand, Object to) {
    if (operand instanceof Operand.Move move && move.type().isReference()) {
      connect(move.local(), to);
    }
  }

  private void connect(Object from, Object to) {
    if (titled.contains(from)) {
      give(to);
    } else {
      moves.computeIfAbsent(from, key -> new ArrayList<>()).add(to);
    }
  }

  private void give(@Nullable Object first) {
    Deque<Object> waiting = new ArrayDeque<>(first == null ? List.of() : List.of(first));
    while (!waiting.isEmpty()) {
      Object holder = waiting.pop();
      if (titled.add(holder)) {
        waiting.addAll(moves.getOrDefault(holder, List.of()));
      }
    }
  }
}
