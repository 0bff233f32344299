package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.options.Optimisation;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.Target;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Saves copies of Strings and counts on their buffers. A String that is lent to a keeper at its
 * last use is moved there instead. A substring that is done with before anything can drop its
 * source is a window in the frame.
 */
final class CountElision {
  private final WholeProgram program;
  private final Escapes escapes;
  private final Titles titles;
  private final List<Routine> routines;
  private final IdentityHashMap<Instruction, Set<Integer>> lastUses = new IdentityHashMap<>();
  private final Set<Instruction> windows = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Those that may drop a String that they neither made nor were given, or let a task do so. */
  private final Set<Routine> dropping = new HashSet<>();

  CountElision(WholeProgram program, Escapes escapes, Titles titles) {
    this.program = program;
    this.escapes = escapes;
    this.titles = titles;
    routines = program.routines().stream().filter(each -> Callees.bodyOf(each) != null).toList();
    // A view is a borrow that no local shows, and a keeper's copy of one is no view.
    List<Routine> withoutViews = new ArrayList<>(routines);
    withoutViews.removeAll(Callees.viewMakers(program));
    if (Optimisation.MOVED_STAKES.isOn()) {
      withoutViews.forEach(this::findLastUses);
    }
    RoutineSets.grow(dropping, routines, this::dropsOthers);
    if (Optimisation.LOCAL_WINDOWS.isOn()) {
      withoutViews.forEach(this::findWindows);
    }
  }

  boolean moves(Instruction.Call call, int index) {
    return call.arguments().get(index) instanceof Operand.Move
        || lastUses.getOrDefault(call, Set.of()).contains(index);
  }

  boolean isWindow(Instruction.Call call) {
    return windows.contains(call);
  }

  private List<EscapeStates.Made> stringsOf(Routine routine) {
    return escapes.of(routine).made.stream().filter(made -> made.type() == null).toList();
  }

  private void findLastUses(Routine routine) {
    for (EscapeStates.Made string : stringsOf(routine)) {
      for (EscapeState.Passing passing : string.life().passings) {
        Instruction.Call call = passing.call();
        if (string.life().isConfined() && couldMove(passing, string)) {
          Set<Integer> moved = lastUses.computeIfAbsent(call, key -> new HashSet<>());
          moved.add(passing.index());
          if (staysConfined(routine, string, instruction -> false)) {
            titles.addMove(call, passing.index());
          } else {
            moved.remove(passing.index());
          }
        }
      }
    }
  }

  private boolean couldMove(EscapeState.Passing passing, EscapeStates.Made string) {
    Instruction.Call call = passing.call();
    return !moves(call, passing.index())
        && string.life().owners.contains(call.arguments().get(passing.index()).source())
        && escapes.isResolved(passing)
        && Callees.of(program.target(call)).stream()
            .allMatch(callee -> takesTitle(Callees.bodyOf(callee), passing.index()));
  }

  private static boolean takesTitle(@Nullable Body callee, int index) {
    Local formal = callee == null ? null : callee.parameters().get(index);
    return formal != null && formal.kind() == Local.Kind.FORMAL && formal.mark() != Mark.BORROWED;
  }

  private boolean staysConfined(
      Routine routine, EscapeStates.Made string, Predicate<Instruction> danger) {
    EscapeState.World world =
        new EscapeState.World() {
          @Override
          public boolean leaks(Instruction.Call call, int index) {
            return escapes.leaks(routine, call, index);
          }

          @Override
          public boolean moves(Instruction.Call call, int index) {
            return CountElision.this.moves(call, index);
          }

          @Override
          public boolean endangers(Instruction instruction) {
            return danger.test(instruction);
          }
        };
    Body body = Objects.requireNonNull(Callees.bodyOf(routine));
    return EscapeState.of(program, body, world, string.block(), string.origin()).isConfined();
  }

  private void findWindows(Routine routine) {
    List<EscapeStates.Made> strings = stringsOf(routine);
    for (EscapeStates.Made part : strings) {
      Operand source = sourceOf(part);
      if (source == null) {
        continue;
      }
      Set<Local> unrelated = new HashSet<>();
      boolean mayBeWindow = false;
      for (EscapeStates.Made other : strings) {
        if (other.life().aliases.contains(source.source())) {
          mayBeWindow |= sourceOf(other) != null;
        } else {
          unrelated.addAll(other.life().owners);
        }
      }
      // A window on a window would also depend on that one's source.
      if (!mayBeWindow && staysConfined(routine, part, each -> mayDrop(each, unrelated))) {
        windows.add(part.origin());
      }
    }
  }

  /** The String of which this is a substring. */
  private @Nullable Operand sourceOf(EscapeStates.Made part) {
    return part.origin() instanceof Instruction.Call call
            && Callees.of(program.target(call)).stream().allMatch(Callees::isSubstring)
        ? call.arguments().getFirst()
        : null;
  }

  private boolean dropsOthers(Routine routine) {
    Set<Local> own = new HashSet<>();
    stringsOf(routine).forEach(string -> own.addAll(string.life().owners));
    EscapeStates lives = escapes.of(routine);
    Body body = Objects.requireNonNull(Callees.bodyOf(routine));
    // The caller answers for the titles that it hands over.
    lives.parameters.keySet().stream()
        .map(body.parameters()::get)
        .filter(parameter -> !lives.isReassigned(parameter))
        .forEach(own::add);
    for (Block block : program.liveBlocks(body)) {
      if (block.instructions().stream().anyMatch(each -> mayDrop(each, own))) {
        return true;
      }
    }
    return false;
  }

  /** Whether it may drop a String, or let a task do so. The exempt locals' own do not count. */
  private boolean mayDrop(Instruction instruction, Set<Local> exempt) {
    return switch (instruction) {
      case Instruction.Drop drop -> mayOwnString(drop.local(), exempt);
      case Instruction.Rebind rebind -> mayOwnString(rebind.target(), exempt);
      case Instruction.Store store -> mayHoldString(store.type());
      case Instruction.Cast cast -> program.subtyping().mayThrow(cast);
      case Instruction.Call call -> program.refusal(call) != null || mayDropIn(call, exempt);
      case Instruction.Spawn spawn -> true;
      case Instruction.Await await -> true;
      case Instruction.Unsupported unsupported -> true;
      default -> false;
    };
  }

  private boolean mayDropIn(Instruction.Call call, Set<Local> exempt) {
    for (int index = 0; index < call.arguments().size(); index++) {
      Local argument = call.arguments().get(index).source();
      if (argument != null && moves(call, index) && mayOwnString(argument, exempt)) {
        return true;
      }
    }
    Target target = program.target(call);
    if (target instanceof Target.Builtin) {
      return false;
    }
    List<Routine> callees = Callees.of(target);
    return callees.isEmpty()
        || callees.stream()
            .anyMatch(
                callee ->
                    Callees.bodyOf(callee) == null
                        ? !Callees.isTextFunction(callee)
                        : dropping.contains(callee));
  }

  private boolean mayOwnString(Local local, Set<Local> exempt) {
    return mayHoldString(local.type()) && titles.reach(local) && !exempt.contains(local);
  }

  private static boolean mayHoldString(Type type) {
    return type instanceof Type.Array(Type element) ? element.isReference() : type.isReference();
  }
}
