package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.Target;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Escape analysis of the whole program. A routine starts as keeping no argument and returning new
 * values, and those that relied on this are analysed again when it turns out false.
 */
final class Escapes {
  /** Bounds the growth of a frame, which recursion multiplies. */
  private static final int MAX_VALUES_PER_BODY = 32;

  /** Formals from this index on are taken to escape, so that a set of them fits a word. */
  private static final int MAX_FORMALS = 32;

  private final WholeProgram program;
  private final Plan.Types types;
  private final BiPredicate<HeapType, Instruction> needsHeap;
  private final Map<Routine, EscapeStates> lives = new HashMap<>();
  private final Map<Routine, Set<Routine>> dependents = new HashMap<>();

  /** {@code needsHeap} tells the instructions that no object of a type may sit out in a frame. */
  Escapes(WholeProgram program, Plan.Types types, BiPredicate<HeapType, Instruction> needsHeap) {
    this.needsHeap = needsHeap;
    this.program = program;
    this.types = types;
    SequencedSet<Routine> waiting = new LinkedHashSet<>(program.routines().reversed());
    while (!waiting.isEmpty()) {
      Routine routine = waiting.removeFirst();
      Body body = Callees.bodyOf(routine);
      if (body != null) {
        EscapeStates found = analyse(routine, body);
        EscapeStates before = lives.put(routine, found);
        if (before == null
            || before.returnsNew != found.returnsNew
            || !before.parameters.keySet().equals(found.parameters.keySet())) {
          waiting.addAll(dependents.getOrDefault(routine, Set.of()));
        }
      }
    }
  }

  EscapeStates of(Routine routine) {
    return Objects.requireNonNull(lives.get(routine));
  }

  private EscapeStates analyse(Routine routine, Body body) {
    EscapeStates found = new EscapeStates(body);
    EscapeState.World world = (call, index) -> leaks(routine, call, index);
    for (int index = 0; index < Math.min(MAX_FORMALS, body.parameters().size()); index++) {
      Local parameter = body.parameters().get(index);
      Type type = parameter.type();
      if (type.isReference() && !(type instanceof Type.Array) && !found.isReassigned(parameter)) {
        EscapeState life = EscapeState.of(program, body, world, parameter);
        if (life.isConfined()) {
          found.parameters.put(index, life);
        }
      }
    }
    List<Block> blocks = program.liveBlocks(body);
    for (Block block : blocks) {
      for (Instruction instruction : block.instructions()) {
        if (found.made.size() <= MAX_VALUES_PER_BODY) {
          follow(routine, body, block, instruction, found);
        }
      }
    }
    EscapeStates before = lives.get(routine);
    found.returnsNew =
        (before == null || before.returnsNew)
            && body.result().isReference()
            && found.made.size() <= MAX_VALUES_PER_BODY
            && blocks.stream().allMatch(block -> returnsNew(block.exit(), body.result(), found));
    if (found.made.size() > MAX_VALUES_PER_BODY) {
      found.made.subList(MAX_VALUES_PER_BODY, found.made.size()).clear();
    }
    return found;
  }

  private void follow(
      Routine routine, Body body, Block block, Instruction origin, EscapeStates found) {
    Local target = Footprint.of(origin).written();
    if (target == null || program.refusal(origin) != null || !target.type().isReference()) {
      return;
    }
    boolean isString = target.type().isString();
    HeapType type = isString ? null : typeMade(routine, origin);
    boolean isNew = isString ? makesString(routine, origin) : type != null && fits(routine, type);
    if (!isNew || found.onlyDefinition(target) == null) {
      return;
    }
    EscapeState.World world =
        new EscapeState.World() {
          @Override
          public boolean leaks(Instruction.Call call, int index) {
            return Escapes.this.leaks(routine, call, index);
          }

          @Override
          public boolean exposes(Instruction instruction) {
            return type != null && needsHeap.test(type, instruction);
          }
        };
    EscapeState life = EscapeState.of(program, body, world, block, origin);
    Set<Local> names = found.namesOf(target, life);
    // An object in a frame is always lent, so a callee that had its title could not drop it.
    boolean dropMatters = type != null && life.isGivenAway && !types.dropOnlyFrees(type);
    if (!life.escapes && !dropMatters && names.containsAll(life.owners)) {
      found.made.add(new EscapeStates.Made(block, origin, type, life, names));
    }
  }

  private boolean returnsNew(Exit exit, Type declared, EscapeStates found) {
    return !(exit instanceof Exit.Return returned)
        || found.made.stream()
            .anyMatch(
                made ->
                    made.life().returns.contains(returned)
                        && (made.type() == null
                            ? declared.isString()
                            : made.type().equals(program.heapType(declared))));
  }

  private boolean fits(Routine asker, HeapType type) {
    return types.fitsFrame(type)
        && type.destructors().values().stream().noneMatch(each -> leaks(asker, each, 0));
  }

  private @Nullable HeapType typeMade(Routine asker, Instruction origin) {
    return switch (origin) {
      case Instruction.NewObject made -> program.heapType(made.target().type());
      case Instruction.NewClosure made when !made.captures().isEmpty() ->
          program.closureType(made.body());
      case Instruction.Call call -> {
        Type result = Objects.requireNonNull(call.target()).type();
        yield returnsNew(asker, call, result) ? program.heapType(result) : null;
      }
      default -> null;
    };
  }

  private boolean makesString(Routine asker, Instruction origin) {
    return switch (origin) {
      case Instruction.Compute compute -> compute.operator() == Operator.CONCAT;
      case Instruction.Call call -> returnsNew(asker, call, program.string());
      default -> false;
    };
  }

  private boolean returnsNew(Routine asker, Instruction.Call call, Type result) {
    List<Routine> callees = Callees.of(program.target(call));
    return !callees.isEmpty()
        && callees.stream()
            .allMatch(callee -> callee.result().equals(result) && returnsNew(asker, callee));
  }

  private boolean returnsNew(Routine asker, Routine callee) {
    if (Callees.bodyOf(callee) == null) {
      return Callees.isTextFunction(callee) && callee.result().isString();
    }
    EscapeStates known = consult(asker, callee);
    return known == null || known.returnsNew;
  }

  boolean leaks(Routine asker, Instruction.Call call, int index) {
    Target target = program.target(call);
    List<Routine> callees = Callees.of(target);
    return switch (target) {
      // A lambda reads its captures, and cannot name the closure itself.
      case Target.Closure() -> index > 0;
      case Target.Builtin builtin -> !builtin.intrinsic().prints();
      default -> callees.isEmpty() || callees.stream().anyMatch(each -> leaks(asker, each, index));
    };
  }

  private boolean leaks(Routine asker, Routine callee, int index) {
    if (Callees.bodyOf(callee) == null) {
      return !Callees.isTextFunction(callee);
    }
    EscapeStates known = consult(asker, callee);
    return known != null && !known.parameters.containsKey(index);
  }

  private @Nullable EscapeStates consult(Routine asker, Routine callee) {
    dependents.computeIfAbsent(callee, key -> new LinkedHashSet<>()).add(asker);
    return lives.get(callee);
  }

  /** Whether a {@code #=} keeps a String that is passed here, in the callee or further down. */
  boolean isResolved(EscapeState.Passing passing) {
    return inCallees(Set.of(passing)).stream().anyMatch(life -> life.isResolved);
  }

  /** The lives of a value in the routines that it is passed to, and further down. */
  Set<EscapeState> inCallees(Set<EscapeState.Passing> passings) {
    Set<EscapeState> found = new HashSet<>();
    Deque<EscapeState.Passing> waiting = new ArrayDeque<>(passings);
    while (!waiting.isEmpty()) {
      EscapeState.Passing passing = waiting.pop();
      for (Routine callee : Callees.of(program.target(passing.call()))) {
        EscapeStates known = lives.get(callee);
        EscapeState life = known == null ? null : known.parameters.get(passing.index());
        if (life != null && found.add(life)) {
          waiting.addAll(life.passings);
        }
      }
    }
    return found;
  }
}
