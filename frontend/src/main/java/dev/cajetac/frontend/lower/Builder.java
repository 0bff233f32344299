package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The blocks and locals of a body while it is written. Code that nothing reaches is left out. */
final class Builder {
  /** An operand that was evaluated, and where, while its later siblings may assign its variable. */
  record Pin(Operand operand, Draft block, int position, int clock) {}

  private record Insertion(int position, Instruction instruction) {}

  /** A block that is not finished. */
  static final class Draft {
    private final List<Instruction> instructions = new ArrayList<>();
    private final List<Insertion> insertions = new ArrayList<>(0);
    private @Nullable Exit exit;
    private boolean isReachable;
  }

  private final List<Draft> blocks = new ArrayList<>();
  private final List<Local> locals = new ArrayList<>();
  private final Map<Local, Integer> lastWrites = new HashMap<>();
  private final Draft nowhere = new Draft();
  private Draft current = new Draft();
  private int clock;
  private int size;

  Builder() {
    current.isReachable = true;
    blocks.add(current);
  }

  Local newLocal(String name, Type type, Local.Kind kind, Mark mark, Span span) {
    Local local = new Local(locals.size(), name, type, kind, mark, span);
    locals.add(local);
    return local;
  }

  Local newTemporary(Type type, Span span) {
    return newLocal("", type, Local.Kind.TEMPORARY, Mark.PLAIN, span);
  }

  List<Local> locals() {
    return locals;
  }

  int newBlock() {
    blocks.add(new Draft());
    return blocks.size() - 1;
  }

  /** A finished block of unwinding code. */
  int addBlock(Instruction instruction, Exit exit) {
    int index = addBlock(exit);
    blocks.get(index).instructions.add(instruction);
    return index;
  }

  int addBlock(Exit exit) {
    int index = newBlock();
    blocks.get(index).exit = exit;
    return index;
  }

  /** Goes on writing in a block. Every forward edge into it must exist by now. */
  void enter(int block) {
    current = blocks.get(block);
  }

  /** Leaves the current block open, to be {@link #resume}d. */
  Draft suspend() {
    Draft suspended = current;
    current = nowhere;
    return suspended;
  }

  void resume(Draft block) {
    current = block;
  }

  Draft current() {
    return current;
  }

  int blockCount() {
    return blocks.size();
  }

  boolean isEmpty() {
    return blocks.size() == 1 && current.instructions.isEmpty();
  }

  /** Leads the edges into a block, from one draft and from the newest blocks, to a new block. */
  int intercept(Draft start, int firstNew, int target) {
    List<Draft> sources = new ArrayList<>(blocks.subList(firstNew, blocks.size()));
    sources.add(start);
    int detour = newBlock();
    for (Draft source : sources) {
      if (source.exit instanceof Exit.Jump jump && jump.target() == target) {
        source.exit = new Exit.Jump(detour);
      } else if (source.exit instanceof Exit.Branch branch && branch.ifTrue() == target) {
        source.exit = new Exit.Branch(branch.condition(), detour, branch.ifFalse());
      } else if (source.exit instanceof Exit.Branch branch && branch.ifFalse() == target) {
        source.exit = new Exit.Branch(branch.condition(), branch.ifTrue(), detour);
      } else {
        continue;
      }
      blocks.get(detour).isReachable = true;
    }
    return detour;
  }

  boolean isReachable() {
    return current.isReachable;
  }

  int reach(int block) {
    blocks.get(block).isReachable |= isReachable();
    return block;
  }

  void add(Instruction instruction) {
    if (isReachable()) {
      current.instructions.add(instruction);
      size++;
    }
  }

  /** How many instructions have been added. */
  int size() {
    return size;
  }

  void end(Exit exit) {
    if (isReachable()) {
      current.exit = exit;
    }
    current = nowhere;
  }

  void jump(int target) {
    end(new Exit.Jump(reach(target)));
  }

  void fallInto(int block) {
    jump(block);
    enter(block);
  }

  void branch(Operand condition, int ifTrue, int ifFalse) {
    if (condition instanceof Operand.Constant constant
        && constant.value() instanceof Boolean holds) {
      jump(holds ? ifTrue : ifFalse);
    } else {
      end(new Exit.Branch(condition, reach(ifTrue), reach(ifFalse)));
    }
  }

  /** Makes the operation that just computed a temporary write to a variable instead, if it can. */
  boolean retarget(Local temporary, Local variable) {
    List<Instruction> code = current.instructions;
    if (code.isEmpty()
        || temporary.kind() != Local.Kind.TEMPORARY
        || !(code.getLast() instanceof Instruction.Compute last)
        || !last.target().equals(temporary)) {
      return false;
    }
    code.set(
        code.size() - 1,
        new Instruction.Compute(variable, last.operator(), last.operands(), last.span()));
    return true;
  }

  void noteWrite(Local variable) {
    lastWrites.put(variable, ++clock);
  }

  Pin pin(Operand operand) {
    return new Pin(operand, current, current.instructions.size(), clock);
  }

  /** If the pinned variable was written since, a temporary that copies it where it was read. */
  @Nullable Local rescue(Pin pin) {
    Local variable = pin.clock() == clock ? null : pin.operand().source();
    if (variable == null || lastWrites.getOrDefault(variable, 0) <= pin.clock()) {
      return null;
    }
    Span span = pin.operand().span();
    Local copy = newTemporary(variable.type(), span);
    pin.block()
        .insertions
        .add(new Insertion(pin.position(), new Instruction.Assign(copy, pin.operand(), span)));
    return copy;
  }

  List<Block> finish(Cleanups cleanups, Span span) {
    List<Block> finished = new ArrayList<>(blocks.size());
    for (Draft draft : blocks) {
      Exit exit = draft.exit != null ? draft.exit : new Exit.Unreachable(span);
      finished.add(new Block(finished.size(), cleanups.completeDrops(withInsertions(draft)), exit));
    }
    return finished;
  }

  private static List<Instruction> withInsertions(Draft draft) {
    if (draft.insertions.isEmpty()) {
      return draft.instructions;
    }
    List<Instruction> merged = new ArrayList<>();
    for (int position = 0; position <= draft.instructions.size(); position++) {
      for (Insertion insertion : draft.insertions) {
        if (insertion.position() == position) {
          merged.add(insertion.instruction());
        }
      }
      if (position < draft.instructions.size()) {
        merged.add(draft.instructions.get(position));
      }
    }
    return merged;
  }
}
