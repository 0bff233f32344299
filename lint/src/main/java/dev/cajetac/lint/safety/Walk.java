package dev.cajetac.lint.safety;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Visits every path of one body from some point on, with a state. A path goes on only where a step
 * says so. There must be few states, and they are compared by {@code equals}.
 */
abstract class Walk<S> {
  final Body body;

  private final Set<List<Object>> seen = new HashSet<>();
  private final Deque<Point<S>> pending = new ArrayDeque<>();
  private int block;
  private int at;

  private record Point<S>(int block, int at, S state) {}

  Walk(Body body) {
    this.body = body;
  }

  /** Says whether the instruction is acceptable in this state. */
  abstract boolean step(Instruction instruction, S state);

  /** The same for the end of a block, after which the walk goes on by itself. */
  boolean leave(Exit exit, S state) {
    return true;
  }

  /** Goes on to the next instruction. */
  final boolean next(S state) {
    add(block, at + 1, state);
    return true;
  }

  /** Goes on where the current instruction unwinds to, if it can throw. */
  final boolean unwind(S state) {
    int target = Footprint.unwind(body.blocks().get(block).instructions().get(at));
    if (target != Footprint.NO_UNWIND) {
      add(target, 0, state);
    }
    return true;
  }

  /** Goes on both ways. */
  final boolean pass(S state) {
    return next(state) && unwind(state);
  }

  final boolean holdsFromEntry(S state) {
    add(0, 0, state);
    return run();
  }

  final boolean holdsFrom(Instruction start, S state) {
    return holds(start, 0, state);
  }

  final boolean holdsAfter(Instruction start, S state) {
    return holds(start, 1, state);
  }

  private boolean holds(Instruction start, int skipped, S state) {
    for (Block each : body.blocks()) {
      for (int i = 0; i < each.instructions().size(); i++) {
        if (Code.isSame(each.instructions().get(i), start)) {
          add(each.index(), i + skipped, state);
        }
      }
    }
    return !pending.isEmpty() && run();
  }

  private void add(int toBlock, int toInstruction, S state) {
    if (seen.add(List.of(toBlock, toInstruction, state))) {
      pending.add(new Point<>(toBlock, toInstruction, state));
    }
  }

  private boolean run() {
    while (!pending.isEmpty()) {
      Point<S> point = pending.removeLast();
      block = point.block();
      at = point.at();
      Block code = body.blocks().get(block);
      if (at < code.instructions().size()) {
        if (!step(code.instructions().get(at), point.state())) {
          return false;
        }
      } else if (leave(code.exit(), point.state())) {
        for (int successor : code.exit().successors()) {
          add(successor, 0, point.state());
        }
      } else {
        return false;
      }
    }
    return true;
  }
}
