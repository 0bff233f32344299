package dev.cajetac.lint.safety;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.lint.solve.Bodies;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The bodies of a program, and plain questions about their instructions. */
final class Code {
  final Program program;

  private final Map<Body, Map<Local, List<Instruction>>> definitions = new HashMap<>();
  private final Map<String, Optional<Body>> instances = new HashMap<>();
  private @Nullable List<Body> bodies;
  private boolean hasTasks;

  Code(Program program) {
    this.program = program;
  }

  /** Those of the project, and of the dependencies that have source. */
  List<Body> bodies() {
    List<Body> all = bodies;
    if (all == null) {
      all = new ArrayList<>();
      for (ClassSymbol type : program.classes()) {
        all.addAll(Bodies.of(program, type));
      }
      for (Body body : all) {
        for (Instruction instruction : body.instructions()) {
          hasTasks |= instruction instanceof Instruction.Spawn;
        }
      }
      bodies = all;
    }
    return all;
  }

  boolean hasTasks() {
    return !bodies().isEmpty() && hasTasks;
  }

  /** The bodies that a call may run. None if any of them is out of sight. */
  List<Body> targets(Callee callee) {
    if (!(callee instanceof Callee.Method call)) {
      return List.of();
    }
    MethodSymbol method = call.symbol();
    List<Body> targets = new ArrayList<>();
    if (method.hasBody()) {
      Body own = instantiate(call);
      if (own == null) {
        return List.of();
      }
      targets.add(own);
    } else if (!method.span().isInProject() || isNative(method)) {
      return List.of();
    }
    for (MethodSymbol override :
        call.virtual() ? program.overriders(method) : List.<MethodSymbol>of()) {
      Body body = Bodies.of(program, override);
      if (body != null) {
        targets.add(body);
      } else if (override.hasBody() || isNative(override)) {
        return List.of();
      }
    }
    return targets;
  }

  private @Nullable Body instantiate(Callee.Method call) {
    MethodSymbol method = call.symbol();
    String key = method.span() + " " + call.owner() + call.typeArguments();
    Optional<Body> known = instances.get(key);
    if (known == null) {
      try {
        known =
            Optional.ofNullable(program.instantiate(method, call.owner(), call.typeArguments()));
      } catch (RuntimeException | StackOverflowError provesNothing) {
        known = Optional.empty();
      }
      instances.put(key, known);
    }
    return known.orElse(null);
  }

  static boolean isNative(MethodSymbol method) {
    return method.annotation("Native") != null;
  }

  /** The instructions that give a local a value. */
  List<Instruction> definitions(Body body, Local local) {
    Map<Local, List<Instruction>> byLocal = definitions.get(body);
    if (byLocal == null) {
      byLocal = new HashMap<>();
      for (Instruction instruction : body.instructions()) {
        Local written = Footprint.written(instruction);
        if (written != null && !(instruction instanceof Instruction.Drop)) {
          byLocal.computeIfAbsent(written, unused -> new ArrayList<>(1)).add(instruction);
        }
      }
      definitions.put(body, byLocal);
    }
    return byLocal.getOrDefault(local, List.of());
  }

  /** The one instruction that gives a local its value, if there is but one. */
  @Nullable Instruction definition(Body body, @Nullable Local local) {
    List<Instruction> all = local == null ? List.of() : definitions(body, local);
    return all.size() == 1 && !body.parameters().contains(local) ? all.getFirst() : null;
  }

  /** The operands that can deliver a title. */
  static List<Operand> operands(Instruction instruction) {
    return switch (instruction) {
      case Instruction.Compute i -> i.operands();
      case Instruction.Unsupported i -> i.operands();
      default -> Footprint.delivered(instruction);
    };
  }

  /** The value that an instruction copies to a local, if it does no more than that. */
  static @Nullable Operand copied(Instruction instruction) {
    boolean copies =
        instruction instanceof Instruction.Assign
            || instruction instanceof Instruction.Rebind
            || instruction instanceof Instruction.Cast;
    return copies ? operands(instruction).getFirst() : null;
  }

  static boolean moves(Instruction instruction, Local local) {
    for (Operand operand : operands(instruction)) {
      if (moves(operand, local)) {
        return true;
      }
    }
    return false;
  }

  static boolean moves(Exit exit, Local local) {
    return (exit instanceof Exit.Return done && moves(done.value(), local))
        || (exit instanceof Exit.Throw raise && moves(raise.exception(), local));
  }

  static boolean moves(@Nullable Operand operand, Local local) {
    return operand instanceof Operand.Move move && move.local().equals(local);
  }

  /** The local whose title an instruction tests, if any. */
  static @Nullable Local tested(Instruction instruction) {
    return instruction instanceof Instruction.Compute test && test.operator() == Operator.IS_OWNED
        ? test.operands().getFirst().source()
        : null;
  }

  static boolean drops(Instruction instruction, @Nullable Local local) {
    return instruction instanceof Instruction.Drop drop && drop.local().equals(local);
  }

  static boolean isNull(@Nullable Operand operand) {
    return operand instanceof Operand.Constant constant && constant.value() == null;
  }

  /** The field or static that a place is, if it is one. */
  static @Nullable FieldSymbol fieldOf(Place place) {
    if (place instanceof Place.Field field) {
      return field.field();
    }
    return place instanceof Place.Static shared ? shared.field() : null;
  }

  /** Equal instructions may stand at several points, as those of a {@code finally} do. */
  @SuppressWarnings("ReferenceEquality")
  static boolean isSame(Instruction one, Instruction other) {
    return one == other;
  }
}
