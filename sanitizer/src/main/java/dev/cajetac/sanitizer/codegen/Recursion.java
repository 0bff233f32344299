package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.sanitizer.options.Optimisation;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.Target;
import java.util.List;

/** Chooses the functions that are inlined into themselves: small ones, where calls cost most. */
final class Recursion {
  /** In instructions of the ownership IR, with the copies. */
  private static final int MAX_SIZE = 150;

  /** What a step of a drop counts for. */
  private static final int STEP_SIZE = 8;

  private Recursion() {}

  static boolean unrolls(Unit unit, Routine routine) {
    if (!unit.options.applies(Optimisation.INLINED_RECURSION)
        || !(routine.code() instanceof Routine.Source(Body body))) {
      return false;
    }
    List<Instruction> code =
        unit.program.liveBlocks(body).stream()
            .flatMap(block -> block.instructions().stream())
            .toList();
    return fits(code.size(), code.stream().filter(each -> calls(unit, each, routine)).count());
  }

  private static boolean calls(Unit unit, Instruction instruction, Routine routine) {
    return instruction instanceof Instruction.Call call
        && unit.program.refusal(call) == null
        && switch (unit.program.target(call)) {
          case Target.Direct direct -> direct.routine().equals(routine);
          case Target.Virtual virtual -> virtual.dispatch().targets().containsValue(routine);
          default -> false;
        };
  }

  /** The drop of a tree does. That of a chain is a loop. */
  static boolean unrollsDrop(int steps, long branches) {
    return Optimisation.INLINED_RECURSION.isOn()
        && branches > 1
        && fits(steps * STEP_SIZE, branches);
  }

  private static boolean fits(int size, long selfCalls) {
    return size * (1 + selfCalls) <= MAX_SIZE;
  }
}
