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
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the holders of references into families, so that no array passes from one family to
 * another. What is true of every store through a family's locals is then true of its arrays.
 */
final class ArrayFamilies {
  /** Joins all that passes through an element, a closure, a task, a record or the runtime. */
  private static final Object UNTRACKED = new Object();

  private final WholeProgram program;

  /** A union-find forest of locals, fields, and routines for their results. */
  private final Map<Object, Object> parents = new HashMap<>();

  private final Set<FieldSymbol> fields = new HashSet<>();
  private final Set<ClassSymbol> selfFilling = new HashSet<>();

  ArrayFamilies(WholeProgram program) {
    this.program = program;
    for (Routine routine : program.routines()) {
      Body body = Callees.bodyOf(routine);
      if (body == null) {
        join(routine, UNTRACKED);
      } else {
        follow(routine, body);
      }
    }
    fields.stream()
        .filter(field -> selfFilling.contains(field.owner()))
        .forEach(field -> join(field, UNTRACKED));
  }

  /** Equal for locals that may hold the same array. */
  Object of(Local array) {
    return root(array);
  }

  /** The family whose arrays may be filled out of sight. */
  Object untracked() {
    return root(UNTRACKED);
  }

  private void follow(Routine routine, Body body) {
    if (body.isLambda() || routine.equals(program.entry())) {
      join(routine, UNTRACKED);
      lose(body.parameters());
      lose(body.captures());
    }
    for (Block block : program.liveBlocks(body)) {
      block.instructions().forEach(this::follow);
      if (block.exit() instanceof Exit.Return returned) {
        join(returned.value(), routine);
      } else {
        lose(Footprint.of(block.exit()).read());
      }
    }
  }

  private void follow(Instruction instruction) {
    switch (instruction) {
      case Instruction.Drop drop -> {}
      case Instruction.NewArray made -> {}
      case Instruction.Assign assign -> join(assign.value(), assign.target());
      case Instruction.Rebind rebind -> join(rebind.value(), rebind.target());
      case Instruction.Load load -> join(load.target(), holderAt(load.source()));
      case Instruction.Store store -> join(store.value(), holderAt(store.target()));
      case Instruction.Compute compute when onlyLooks(compute.operator()) -> {}
      case Instruction.Call call -> followCall(call, call.arguments(), call.target());
      case Instruction.Spawn spawn -> followCall(spawn, spawn.arguments(), UNTRACKED);
      default -> {
        loseAllIn(instruction);
        if (instruction instanceof Instruction.Compute made
            && made.target().type() instanceof Type.Named named) {
          selfFilling.add(named.symbol());
        }
      }
    }
  }

  private static boolean onlyLooks(Operator operator) {
    return operator == Operator.LENGTH
        || operator == Operator.EQUAL
        || operator == Operator.NOT_EQUAL;
  }

  private Object holderAt(Place place) {
    return switch (place) {
      case Place.Static(FieldSymbol field) -> field;
      case Place.Field(Local object, FieldSymbol field) when object.type().isReference() -> {
        fields.add(field);
        yield field;
      }
      default -> UNTRACKED;
    };
  }

  private void followCall(Instruction call, List<Operand> arguments, @Nullable Object result) {
    List<Routine> callees =
        program.refusal(call) == null ? Callees.of(program.target(call)) : List.of();
    if (callees.isEmpty()) {
      loseAllIn(call);
    }
    for (Routine callee : callees) {
      Body body = Callees.bodyOf(callee);
      for (int index = 0; index < arguments.size(); index++) {
        join(arguments.get(index), body == null ? UNTRACKED : body.parameters().get(index));
      }
      join(result, callee);
    }
  }

  private void loseAllIn(Instruction instruction) {
    Footprint footprint = Footprint.of(instruction);
    lose(footprint.read());
    join(footprint.written(), UNTRACKED);
  }

  private void lose(List<Local> locals) {
    locals.forEach(local -> join(local, UNTRACKED));
  }

  private void join(@Nullable Operand value, Object holder) {
    join(value == null ? null : value.source(), holder);
  }

  private void join(@Nullable Object one, Object other) {
    if (one == null || (one instanceof Local local && !local.type().isReference())) {
      return;
    }
    Object first = root(one);
    Object second = root(other);
    if (!first.equals(second)) {
      parents.put(first, second);
    }
  }

  private Object root(Object holder) {
    Object root = holder;
    for (Object above = parents.get(root); above != null; above = parents.get(root)) {
      // Halves the path for the next search.
      Object further = parents.getOrDefault(above, above);
      parents.put(root, further);
      root = further;
    }
    return root;
  }
}
