package dev.cajetac.frontend.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The locals that one instruction or exit touches, and where it unwinds to.
 *
 * @param written the local that gets a new value, or that a drop ends
 * @param unwind {@link #NO_UNWIND} if it cannot throw
 */
public record Footprint(List<Local> read, @Nullable Local written, int unwind) {
  public static final int NO_UNWIND = -1;

  public static Footprint of(Instruction instruction) {
    List<Local> read = new ArrayList<>(3);
    return switch (instruction) {
      case Instruction.Compute i -> of(add(read, i.operands()), i.target());
      case Instruction.Load i -> of(add(read, i.source()), i.target());
      case Instruction.Assign i -> of(add(read, i.value()), i.target());
      case Instruction.Call i -> new Footprint(add(read, i.arguments()), i.target(), i.unwind());
      case Instruction.Drop i -> of(List.of(i.local()), i.local());
      case Instruction.Store i -> of(add(add(read, i.target()), i.value()), null);
      case Instruction.NewObject i -> of(read, i.target());
      case Instruction.NewArray i -> of(add(read, i.length()), i.target());
      case Instruction.Rebind i -> {
        read.add(i.target());
        read.add(i.parked());
        yield of(add(read, i.value()), i.target());
      }
      case Instruction.Cast i -> new Footprint(add(read, i.value()), i.target(), i.unwind());
      case Instruction.InstanceOf i -> of(add(read, i.value()), i.target());
      case Instruction.NewClosure i -> of(add(read, i.captures()), i.target());
      case Instruction.Catch i -> of(read, i.target());
      case Instruction.NewGroup i -> of(read, i.target());
      case Instruction.Spawn i -> {
        if (i.group() != null) {
          read.add(i.group());
        }
        yield of(add(read, i.arguments()), i.target());
      }
      case Instruction.Await i -> new Footprint(List.of(i.awaited()), i.target(), i.unwind());
      case Instruction.Unsupported i ->
          new Footprint(add(read, i.operands()), i.target(), i.unwind());
    };
  }

  public static Footprint of(Exit exit) {
    List<Local> read = new ArrayList<>(1);
    return switch (exit) {
      case Exit.Jump jump -> of(read, null);
      case Exit.Branch branch -> of(add(read, branch.condition()), null);
      case Exit.Return done -> of(done.value() == null ? read : add(read, done.value()), null);
      case Exit.Throw raise -> new Footprint(add(read, raise.exception()), null, raise.unwind());
      case Exit.Unwind unwind -> of(read, null);
      case Exit.Unreachable unreachable -> of(read, null);
    };
  }

  /** The operands that an instruction may take a title from. */
  public static List<Operand> delivered(Instruction instruction) {
    return switch (instruction) {
      case Instruction.Assign i -> List.of(i.value());
      case Instruction.Rebind i -> List.of(i.value());
      case Instruction.Cast i -> List.of(i.value());
      case Instruction.Store i -> List.of(i.value());
      case Instruction.NewClosure i -> i.captures();
      case Instruction.Call i -> i.arguments();
      case Instruction.Spawn i -> i.arguments();
      default -> List.of();
    };
  }

  private static Footprint of(List<Local> read, @Nullable Local written) {
    return new Footprint(read, written, NO_UNWIND);
  }

  private static List<Local> add(List<Local> read, List<Operand> operands) {
    for (int i = 0; i < operands.size(); i++) {
      add(read, operands.get(i));
    }
    return read;
  }

  private static List<Local> add(List<Local> read, Operand operand) {
    Local source = operand.source();
    if (source != null) {
      read.add(source);
    }
    return read;
  }

  private static List<Local> add(List<Local> read, Place place) {
    switch (place) {
      case Local local -> read.add(local);
      case Place.Field field -> add(read, field.base());
      case Place.Element element -> add(read, element.index()).add(element.array());
      case Place.Static unused -> {}
    }
    return read;
  }
}
