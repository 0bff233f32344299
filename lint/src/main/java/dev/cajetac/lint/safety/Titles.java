package dev.cajetac.lint.safety;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What is certain about title bits, and where a program can tell one from its absence. */
final class Titles {
  private final Code code;
  private final Contents contents;
  private final Map<Body, Boolean> results = new HashMap<>();
  private final Map<Body, Boolean> fluent = new HashMap<>();
  private final Map<Body, Boolean> madeOrLent = new HashMap<>();
  private final Set<Local> open = new HashSet<>();
  private @Nullable Set<Type> sensed;

  Titles(Code code, Contents contents) {
    this.code = code;
    this.contents = contents;
  }

  /** Whether an operand delivers a title, or null, on every run. */
  boolean delivers(Body body, @Nullable Operand operand) {
    return Code.isNull(operand)
        || (operand instanceof Operand.Move move
            && isGivenTitle(body, move.local())
            && !mayBeMovedTwice(body, move.local()));
  }

  /** Whether every value that a local gets comes with its title, or is null. */
  boolean isGivenTitle(Body body, Local local) {
    List<Instruction> definitions = code.definitions(body, local);
    if (definitions.isEmpty() || body.parameters().contains(local) || !open.add(local)) {
      return false;
    }
    boolean always = true;
    for (Instruction definition : definitions) {
      always = always && givesTitle(body, definition);
    }
    open.remove(local);
    return always;
  }

  private boolean givesTitle(Body body, Instruction definition) {
    return switch (definition) {
      case Instruction.NewObject made -> true;
      case Instruction.NewArray made -> true;
      case Instruction.NewClosure made -> true;
      case Instruction.Compute made -> made.operator() == Operator.CONCAT;
      case Instruction.Call call -> returnsTitle(call.callee());
      default -> delivers(body, Code.copied(definition));
    };
  }

  // A `#` result is no proof, since it passes on the bit of a call.
  private boolean returnsTitle(Callee callee) {
    if (callee instanceof Callee.Method method
        && !method.symbol().span().isInProject()
        && method.owner().isString()) {
      return method.symbol().resultMark() == Mark.OWNED;
    }
    return everyResult(callee, results, this::delivers);
  }

  boolean returnsReceiver(Callee callee) {
    return everyResult(callee, fluent, this::isReceiver);
  }

  private boolean isReceiver(Body body, @Nullable Operand value) {
    Local local = value == null ? null : value.source();
    if (local == null || local.kind() != Local.Kind.TEMPORARY) {
      return local != null && local.kind() == Local.Kind.RECEIVER;
    }
    Instruction definition = code.definition(body, local);
    if (definition instanceof Instruction.Call call) {
      return returnsReceiver(call.callee()) && isReceiver(body, call.arguments().getFirst());
    }
    return definition != null && isReceiver(body, Code.copied(definition));
  }

  private boolean everyResult(
      Callee callee, Map<Body, Boolean> known, BiPredicate<Body, @Nullable Operand> test) {
    List<Body> targets = code.targets(callee);
    for (Body target : targets) {
      Boolean always = known.putIfAbsent(target, false);
      if (always == null) {
        always = true;
        for (Block block : target.blocks()) {
          if (block.exit() instanceof Exit.Return done) {
            always = always && test.test(target, done.value());
          }
        }
        known.put(target, always);
      }
      if (!always) {
        return false;
      }
    }
    return !targets.isEmpty();
  }

  private static boolean mayBeMovedTwice(Body body, Local local) {
    if (local.kind() == Local.Kind.TEMPORARY) {
      return false;
    }
    for (Instruction first : body.instructions()) {
      if (Code.moves(first, local)
          && reaches(body, first, local, later -> Code.moves(later, local))) {
        return true;
      }
    }
    return false;
  }

  /** Whether a local lives on from one instruction to another of some kind. */
  private static boolean reaches(
      Body body, Instruction start, Local local, Predicate<Instruction> goal) {
    Walk<Boolean> walk =
        new Walk<>(body) {
          @Override
          boolean step(Instruction instruction, Boolean state) {
            return Code.drops(instruction, local) || (!goal.test(instruction) && pass(state));
          }
        };
    return !walk.holdsAfter(start, true);
  }

  /**
   * Whether every store to a field gives it a title, apart from one, and nothing takes that out.
   */
  boolean alwaysOwns(FieldSymbol field, Instruction.Store excepted) {
    for (Body body : code.bodies()) {
      for (Instruction instruction : body.instructions()) {
        boolean mayLose =
            instruction instanceof Instruction.Store store
                ? field.equals(Code.fieldOf(store.target()))
                    && !Code.isSame(store, excepted)
                    && !delivers(body, store.value())
                : instruction instanceof Instruction.Load load
                    && load.move()
                    && field.equals(Code.fieldOf(load.source()));
        if (mayLose) {
          return false;
        }
      }
    }
    return field.span().isInProject();
  }

  /**
   * Whether the program may act otherwise when a value of this type, which it never reads, comes
   * with a title. It may ask for the bit, or assign the value to a variable that owns another: only
   * a titled value drops that one at once.
   */
  boolean isSensed(Type type) {
    for (Type candidate : sensed()) {
      if (contents.mayBeSame(candidate, type)) {
        return true;
      }
    }
    return false;
  }

  private Set<Type> sensed() {
    Set<Type> types = sensed;
    if (types == null) {
      types = new HashSet<>();
      for (Body body : code.bodies()) {
        for (Instruction instruction : body.instructions()) {
          Local tested = Code.tested(instruction);
          if (tested != null) {
            types.add(tested.type());
          } else if (instruction instanceof Instruction.Rebind rebind
              && rebind.value() instanceof Operand.Move
              && mayReplaceOwned(body, rebind)
              && !delivers(body, rebind.value())
              && !(rebind.value().type().isString() && isMadeOrLent(body, rebind.value()))) {
            types.add(rebind.value().type());
          }
        }
      }
      sensed = types;
    }
    return types;
  }

  /** Whether no title that a slot or a formal held can reach an operand. */
  private boolean isMadeOrLent(Body body, @Nullable Operand operand) {
    if (!(operand instanceof Operand.Move move) || delivers(body, operand)) {
      return true;
    }
    Local local = move.local();
    if (body.parameters().contains(local) || !open.add(local)) {
      return false;
    }
    boolean always = true;
    for (Instruction definition : code.definitions(body, local)) {
      Operand value = Code.copied(definition);
      always =
          always
              && switch (definition) {
                case Instruction.Call call ->
                    returnsTitle(call.callee())
                        || everyResult(call.callee(), madeOrLent, this::isMadeOrLent);
                case Instruction.Load load -> !load.move();
                default -> value == null ? givesTitle(body, definition) : isMadeOrLent(body, value);
              };
    }
    open.remove(local);
    return always;
  }

  private boolean mayReplaceOwned(Body body, Instruction.Rebind rebind) {
    Local variable = rebind.target();
    for (Instruction earlier : code.definitions(body, variable)) {
      Operand value = Code.copied(earlier);
      if ((value == null || value instanceof Operand.Move)
          && reaches(body, earlier, variable, later -> Code.isSame(later, rebind))) {
        return true;
      }
    }
    return body.parameters().contains(variable);
  }
}
