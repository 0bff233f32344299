package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What must happen on the way out of the code being lowered, innermost first. The entries form an
 * immutable chain, and each keeps its unwind block, so all throw edges share their code.
 */
final class Cleanups {
  /** One duty. */
  sealed interface Duty {
    record Variable(Local local, Span end) implements Duty {}

    record Temporary(Local local) implements Duty {}

    /** A task group. It is joined before the variables of its own block drop. */
    record Group(Local local, Span end) implements Duty {}

    /** A block that takes over the unwinding, and the {@code finally} that other exits run. */
    record Handler(int block, Exceptions.@Nullable Finalizer finalizer) implements Duty {}
  }

  private static final class Entry {
    final @Nullable Entry outer;
    final Duty duty;
    final int height;
    int unwind = -1;

    Entry(@Nullable Entry outer, Duty duty) {
      this.outer = outer;
      this.duty = duty;
      height = outer == null ? 1 : outer.height + 1;
    }
  }

  /** In instructions. Each exit passes every variable before it, so copies grow with the square. */
  private static final int MAX_COPIED = 2000;

  private final Frame frame;
  private final Map<Local, Local> parked = new HashMap<>(0);
  private final Map<Local, List<Local>> companions = new HashMap<>(0);
  private final IdentityHashMap<Instruction, Boolean> earlyDrops = new IdentityHashMap<>(0);
  private @Nullable Entry top;
  private Map<Object, Route> routes = new HashMap<>(0);
  private int copied;
  private int unwindExit = -1;
  private boolean hasBorrowedFormal;

  Cleanups(Frame frame) {
    this.frame = frame;
  }

  /** The number of duties, which serves as a mark to leave down to. */
  int height() {
    return top == null ? 0 : top.height;
  }

  void push(Duty duty) {
    top = new Entry(top, duty);
  }

  /** Schedules the drop of a variable of the block that started at a mark. */
  void pushVariable(Local local, Span end, int blockMark) {
    hasBorrowedFormal |= local.mark() == Mark.BORROWED;
    Entry last = top;
    if (last != null && last.height > blockMark && last.duty instanceof Duty.Group) {
      top = new Entry(new Entry(last.outer, new Duty.Variable(local, end)), last.duty);
    } else {
      push(new Duty.Variable(local, end));
    }
  }

  /** Notes that an operand hands its title on: a temporary then needs no drop. */
  void consume(Operand operand) {
    if (operand instanceof Operand.Move move && move.local().kind() == Local.Kind.TEMPORARY) {
      top = without(top, move.local());
    }
  }

  /** Whether a temporary is waiting to be dropped at the end of its statement. */
  boolean isPending(Local temporary) {
    for (Entry at = top; at != null && at.duty instanceof Duty.Temporary t; at = at.outer) {
      if (t.local().equals(temporary)) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Entry without(@Nullable Entry entry, Local local) {
    List<Duty> above = new ArrayList<>(0);
    for (Entry at = entry; at != null && at.duty instanceof Duty.Temporary t; at = at.outer) {
      if (t.local().equals(local)) {
        Entry rebuilt = at.outer;
        for (int i = above.size() - 1; i >= 0; i--) {
          rebuilt = new Entry(rebuilt, above.get(i));
        }
        return rebuilt;
      }
      above.add(t);
    }
    return entry;
  }

  /** The block at which an exception that is thrown here goes on. */
  int unwind() {
    if (!frame.ir.isReachable()) {
      return 0;
    }
    List<Entry> missing = new ArrayList<>();
    Entry known = top;
    while (known != null && known.unwind < 0 && !(known.duty instanceof Duty.Handler)) {
      missing.add(known);
      known = known.outer;
    }
    int next = existingUnwind(known);
    for (int i = missing.size() - 1; i >= 0; i--) {
      next = frame.ir.addBlock(drop(missing.get(i).duty, null), new Exit.Jump(next));
      missing.get(i).unwind = next;
    }
    return next;
  }

  private int existingUnwind(@Nullable Entry entry) {
    if (entry != null) {
      return entry.duty instanceof Duty.Handler h ? frame.ir.reach(h.block()) : entry.unwind;
    }
    if (unwindExit < 0) {
      unwindExit = frame.ir.addBlock(new Exit.Unwind());
    }
    return unwindExit;
  }

  private static Instruction drop(Duty duty, @Nullable Span at) {
    if (duty instanceof Duty.Variable variable) {
      return new Instruction.Drop(variable.local(), at != null ? at : variable.end());
    }
    if (duty instanceof Duty.Group group) {
      return new Instruction.Drop(group.local(), at != null ? at : group.end());
    }
    Local temporary = ((Duty.Temporary) duty).local();
    return new Instruction.Drop(temporary, at != null ? at : temporary.span());
  }

  /** Does the duties above a mark and forgets them. */
  void release(int mark, Span at) {
    leave(mark, null, at);
    forget(mark);
  }

  void forget(int mark) {
    while (top != null && top.height > mark) {
      top = top.outer;
    }
  }

  /**
   * Does the duties above a mark for one way out; other ways still have them.
   *
   * @param carried a value on its way out, which is dropped if a duty throws or jumps elsewhere
   */
  void leave(int mark, @Nullable Operand carried, Span at) {
    Entry saved = top;
    for (Entry entry = saved; entry != null && entry.height > mark; entry = entry.outer) {
      perform(entry, carried, at);
    }
    top = saved;
  }

  /** Without a place, a drop lies at the end of its scope. */
  private void perform(Entry entry, @Nullable Operand carried, @Nullable Span at) {
    if (entry.duty instanceof Duty.Handler handler) {
      if (handler.finalizer() != null && frame.ir.isReachable()) {
        standAt(entry.outer, carried);
        frame.exceptions.run(handler.finalizer());
      }
      return;
    }
    Instruction drop = drop(entry.duty, at);
    if (entry.duty instanceof Duty.Group group) {
      standAt(entry, carried);
      frame.ir.add(new Instruction.Await(null, group.local(), unwind(), drop.span()));
    }
    frame.ir.add(drop);
  }

  /**
   * Does the duties above a mark for a jump or a return, and then lets {@code arrive} end the
   * block. Each gets a copy of the duties, so that reports name it, until the copies have grown too
   * large.
   *
   * @param kind the same for all that may share their code
   */
  void exit(int mark, @Nullable Operand carried, Span at, Object kind, Runnable arrive) {
    // A duty that throws has to drop the very value that is on its way out.
    boolean needsCopy = copied < MAX_COPIED || (carried instanceof Operand.Move && mayThrow());
    if (needsCopy || !frame.ir.isReachable()) {
      int before = frame.ir.size();
      leave(mark, carried, at);
      copied += frame.ir.size() - before;
      arrive.run();
      return;
    }
    Route route = routes.computeIfAbsent(kind, key -> new Route(frame, at));
    route.begin(at);
    follow(route, mark);
    route.end(carried != null, at, arrive);
  }

  private boolean mayThrow() {
    for (Entry entry = top; entry != null; entry = entry.outer) {
      if (entry.duty instanceof Duty.Group) {
        return true;
      }
    }
    return runsFinalizer();
  }

  /** Writes the duties that the route does not have yet, and joins it. */
  private void follow(Route route, int mark) {
    Entry saved = top;
    Map<Object, Route> outerRoutes = routes;
    // A `finally` may return too, and must not disturb the choice of the exit that runs it.
    routes = new HashMap<>(0);
    Entry entry = saved;
    while (entry != null
        && entry.height > mark
        && frame.ir.isReachable()
        && route.extendBy(entry)) {
      perform(entry, null, null);
      entry = entry.outer;
    }
    routes = outerRoutes;
    top = saved;
  }

  private void standAt(@Nullable Entry entry, @Nullable Operand carried) {
    top = entry;
    if (carried instanceof Operand.Move move) {
      push(new Duty.Temporary(move.local()));
    }
  }

  /** Whether a cleanup would clear the temporary that this operand lends. */
  boolean willDrop(Operand operand) {
    for (Entry entry = top;
        entry != null && operand instanceof Operand.Lend lend;
        entry = entry.outer) {
      if (entry.duty instanceof Duty.Temporary temporary
          && temporary.local().equals(lend.local())) {
        return true;
      }
    }
    return false;
  }

  /** Whether leaving the body runs code that could change a variable. */
  boolean runsFinalizer() {
    for (Entry entry = top; entry != null; entry = entry.outer) {
      if (entry.duty instanceof Duty.Handler handler && handler.finalizer() != null) {
        return true;
      }
    }
    return false;
  }

  /** The hidden local that keeps a variable's old title when it is given a borrow. */
  Local parkedFor(Local variable) {
    Local hidden = parked.get(variable);
    if (hidden == null) {
      hidden = frame.ir.newTemporary(variable.type(), variable.span());
      parked.put(variable, hidden);
      dropWith(variable, hidden);
    }
    return hidden;
  }

  /** Has a hidden local dropped wherever a variable's life ends, in code written so far too. */
  void dropWith(Local variable, Local hidden) {
    companions.putIfAbsent(variable, new ArrayList<>(1));
    Objects.requireNonNull(companions.get(variable)).add(hidden);
  }

  /** Drops what a variable holds while the variable lives on. */
  void dropEarly(Local variable, Span at) {
    Instruction drop = new Instruction.Drop(variable, at);
    earlyDrops.put(drop, true);
    frame.ir.add(drop);
  }

  /**
   * Adds what only the whole body shows: a variable that is assigned anywhere drops its parked
   * title too, and a {@code ^T} formal that never is has nothing to drop.
   */
  List<Instruction> completeDrops(List<Instruction> instructions) {
    if (companions.isEmpty() && !hasBorrowedFormal) {
      return instructions;
    }
    List<Instruction> complete = new ArrayList<>(instructions.size());
    for (Instruction instruction : instructions) {
      if (!(instruction instanceof Instruction.Drop drop) || earlyDrops.containsKey(drop)) {
        complete.add(instruction);
        continue;
      }
      List<Local> hidden = companions.getOrDefault(drop.local(), List.of());
      if (drop.local().mark() != Mark.BORROWED || !hidden.isEmpty()) {
        complete.add(drop);
      }
      for (Local companion : hidden) {
        complete.add(new Instruction.Drop(companion, drop.span()));
      }
    }
    return complete;
  }
}
