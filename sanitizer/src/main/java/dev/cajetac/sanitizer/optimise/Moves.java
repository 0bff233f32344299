package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;

/** Which locals of a body still have the title that they were given, and which surely have none. */
final class Moves {
  private final Plan plan;
  private final IdentityHashMap<Instruction, List<Local>> moved = new IdentityHashMap<>();
  private final MustFlow unmoved;
  private final MustFlow spent;

  Moves(WholeProgram program, Plan plan, Body body) {
    this.plan = plan;
    BitSet all = new BitSet();
    all.set(0, body.locals().size());
    unmoved =
        new MustFlow(
            program,
            body,
            all,
            (instruction, facts) -> {
              movedBy(instruction).forEach(local -> facts.clear(local.index()));
              return true;
            });
    BitSet empty = (BitSet) all.clone();
    body.parameters().forEach(parameter -> empty.clear(parameter.index()));
    spent =
        new MustFlow(
            program,
            body,
            empty,
            (instruction, facts) -> {
              movedBy(instruction).forEach(local -> facts.set(local.index()));
              if (instruction instanceof Instruction.Rebind rebind) {
                facts.clear(rebind.parked().index());
              }
              return instruction instanceof Instruction.Drop;
            });
  }

  /** The operands that it delivers, as they are generated. */
  List<Operand> operandsOf(Instruction instruction) {
    return instruction instanceof Instruction.Call call
        ? plan.argumentsOf(call)
        : Footprint.delivered(instruction);
  }

  List<Local> movedBy(Instruction instruction) {
    return moved.computeIfAbsent(
        instruction,
        key ->
            operandsOf(key).stream()
                .filter(operand -> operand instanceof Operand.Move && operand.type().isReference())
                .map(operand -> ((Operand.Move) operand).local())
                .toList());
  }

  /** As the instruction reads it. One that both moves a local and uses it otherwise spoils that. */
  boolean isUnmovedIn(Instruction instruction, Local local) {
    return unmoved.before(instruction).get(local.index())
        && (!movedBy(instruction).contains(local)
            || Collections.frequency(Footprint.of(instruction).read(), local) == 1);
  }

  boolean isUnmovedAfter(Instruction instruction, Local local) {
    return unmoved.before(instruction).get(local.index()) && !movedBy(instruction).contains(local);
  }

  boolean isUnmovedIn(Exit exit, Local local) {
    return unmoved.before(exit).get(local.index());
  }

  boolean isSpentBefore(Instruction instruction, Local local) {
    return spent.before(instruction).get(local.index());
  }
}
