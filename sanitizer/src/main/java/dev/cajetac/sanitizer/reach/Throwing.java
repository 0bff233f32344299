package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Finds the routines that an exception can leave. Calls of all others need no test, and the code
 * that would unwind after them is never written.
 */
final class Throwing {
  private final Deque<Routine> waiting;

  private Throwing(WholeProgram program) {
    waiting = new ArrayDeque<>(program.routines().reversed());
  }

  static void solve(WholeProgram program) {
    Throwing solver = new Throwing(program);
    while (!solver.waiting.isEmpty()) {
      Routine routine = solver.waiting.remove();
      if (!routine.returnsException && unwinds(routine, program)) {
        solver.mark(routine);
      }
    }
  }

  private static boolean unwinds(Routine routine, WholeProgram program) {
    // All lambdas are called alike, and so are all targets of one virtual call.
    if (routine.isLambda() || routine.chosenBy.stream().anyMatch(Dispatch::returnsException)) {
      return true;
    }
    return switch (routine.code()) {
      case Routine.Source(Body body) ->
          program.liveBlocks(body).stream()
              .map(Block::exit)
              .anyMatch(exit -> exit instanceof Exit.Unwind || program.mayMissTitle(exit));
      case Routine.Native function -> false;
      case Routine.FieldWalk walk -> false;
      case Routine.Absent absent -> true;
    };
  }

  private void mark(Routine routine) {
    routine.returnsException = true;
    waiting.addAll(routine.callers);
    for (Dispatch dispatch : routine.chosenBy) {
      if (!dispatch.returnsException) {
        dispatch.returnsException = true;
        waiting.addAll(dispatch.callers);
        waiting.addAll(dispatch.targets().values());
      }
    }
  }
}
