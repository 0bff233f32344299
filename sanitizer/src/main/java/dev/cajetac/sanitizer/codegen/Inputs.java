package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.llvm.Effort;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.reach.Dispatch;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.Target;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * All that the text of a part follows from where the plan is empty, as values that can be compared
 * with those of another build. Bodies and symbols count by identity: an edit replaces those that it
 * affects. Whatever else the generator comes to read of a program must be added here.
 */
final class Inputs {
  /**
   * A routine as its callers see it.
   *
   * @param identity its symbol if it has source, else its name, code and place
   */
  private record Head(
      Object identity,
      MethodSymbol method,
      List<Type> parameters,
      Type result,
      boolean returnsException,
      boolean isInlined) {}

  private final Common common;
  private final Map<Value, Routine> bySymbol = new HashMap<>();
  private final Map<Routine, Head> heads = new ConcurrentHashMap<>();
  private final Map<Dispatch, List<Object>> tables = new ConcurrentHashMap<>();

  Inputs(Common common) {
    this.common = common;
    common.partition.routines().forEach(routine -> bySymbol.put(symbolOf(routine), routine));
  }

  /** Of a routine that has source. */
  Value symbolOf(Routine routine) {
    return common.symbols.of(routine, routine::name);
  }

  /** What any part may depend on: the fields, the types of objects, and the program's traits. */
  List<Object> ofProgram() {
    WholeProgram program = common.program;
    List<Object> inputs =
        new ArrayList<>(
            List.of(
                program.spawnsTasks(),
                program.throwsIntegers(),
                program.countsDrops(),
                program.inspectsHeap(),
                common.hasForeignCode));
    for (ClassSymbol type : program.classes()) {
      for (FieldSymbol field : type.fields()) {
        inputs.add(field);
        inputs.add(field.type());
      }
    }
    program.failureConstructors().forEach(constructor -> inputs.add(headOf(constructor)));
    for (HeapType type : program.heapTypes()) {
      inputs.add(type.type());
      Map<Type, Head> destructors = new HashMap<>();
      type.destructors().forEach((owner, routine) -> destructors.put(owner, headOf(routine)));
      inputs.add(destructors);
      Routine lambda = type.lambda();
      if (lambda != null) {
        inputs.add(headOf(lambda));
        inputs.add(common.layouts.of(type));
      }
    }
    return inputs;
  }

  /** What the code of a routine depends on besides; null if the program has none of that name. */
  @Nullable List<Object> ofRoutine(Value symbol, Effort effort) {
    Routine routine = bySymbol.get(symbol);
    if (routine == null || !(routine.code() instanceof Routine.Source(Body body))) {
      return null;
    }
    List<Object> inputs = new ArrayList<>();
    inputs.add(body);
    inputs.add(headOf(routine));
    inputs.add(common.partition.coldBlocks(routine, effort));
    for (Instruction instruction : body.instructions()) {
      String refusal = common.program.refusal(instruction);
      if (refusal != null) {
        inputs.add(refusal);
      } else if (instruction instanceof Instruction.Call
          || instruction instanceof Instruction.Spawn) {
        inputs.add(of(common.program.target(instruction)));
      }
    }
    return inputs;
  }

  private Object of(Target target) {
    return switch (target) {
      case Target.Direct direct -> headOf(direct.routine());
      case Target.Virtual virtual -> tables.computeIfAbsent(virtual.dispatch(), this::describe);
      case Target.HashOrZero hash -> tables.computeIfAbsent(hash.dispatch(), this::describe);
      case Target.Closure closure -> closure;
      case Target.Builtin builtin -> builtin.intrinsic();
      case Target.Missing missing -> missing.reason();
    };
  }

  private List<Object> describe(Dispatch dispatch) {
    List<Object> inputs =
        new ArrayList<>(List.of(dispatch.receiver(), dispatch.returnsException()));
    dispatch
        .targets()
        .forEach(
            (type, routine) -> {
              inputs.add(common.typeNumbers.of(type));
              inputs.add(headOf(routine));
            });
    return inputs;
  }

  private Head headOf(Routine routine) {
    Head head = heads.get(routine);
    if (head == null) {
      head =
          new Head(
              routine.code() instanceof Routine.Source
                  ? symbolOf(routine)
                  : List.of(routine.name(), routine.code(), routine.span()),
              routine.method(),
              routine.parameters(),
              routine.result(),
              routine.returnsException(),
              common.partition.isSmall(routine));
      heads.put(routine, head);
    }
    return head;
  }
}
