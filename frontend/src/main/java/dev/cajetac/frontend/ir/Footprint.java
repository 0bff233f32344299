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
    addRead(instruction, read);
    return new Footprint(read, written(instruction), unwind(instruction));
  }

  public static Footprint of(Exit exit) {
    List<Local> read = new ArrayList<>(1);
    addRead(exit, read);
    return new Footprint(read, null, unwind(exit));
  }

  /** One part of a footprint, as are the next few. They allocate nothing. */
  public static @Nullable Local written(Instruction instruction) {
    return switch (instruction) {
      case Instruction.Compute i -> i.target();
      case Instruction.Load i -> i.target();
      case Instruction.Assign i -> i.target();
      case Instruction.Call i -> i.target();
      case Instruction.Drop i -> i.local();
      case Instruction.Store i -> null;
      case Instruction.NewObject i -> i.target();
      case Instruction.NewArray i -> i.target();
      case Instruction.Rebind i -> i.target();
      case Instruction.Cast i -> i.target();
      case Instruction.InstanceOf i -> i.target();
      case Instruction.NewClosure i -> i.target();
      case Instruction.Catch i -> i.target();
      case Instruction.NewGroup i -> i.target();
      case Instruction.Spawn i -> i.target();
      case Instruction.Await i -> i.target();
      case Instruction.Unsupported i -> i.target();
    };
  }

  public static int unwind(Instruction instruction) {
    if (instruction instanceof Instruction.Call call) {
      return call.unwind();
    }
    if (instruction instanceof Instruction.Cast cast) {
      return cast.unwind();
    }
    if (instruction instanceof Instruction.Await await) {
      return await.unwind();
    }
    return instruction instanceof Instruction.Unsupported unknown ? unknown.unwind() : NO_UNWIND;
  }

  public static int unwind(Exit exit) {
    return exit instanceof Exit.Throw raise ? raise.unwind() : NO_UNWIND;
  }

  public static void addRead(Instruction instruction, List<Local> read) {
    switch (instruction) {
      case Instruction.Compute i -> add(read, i.operands());
      case Instruction.Load i -> add(read, i.source());
      case Instruction.Assign i -> add(read, i.value());
      case Instruction.Call i -> add(read, i.arguments());
      case Instruction.Drop i -> read.add(i.local());
      case Instruction.Store i -> add(add(read, i.target()), i.value());
      case Instruction.NewObject i -> {}
      case Instruction.NewArray i -> add(read, i.length());
      case Instruction.Rebind i -> add(add(add(read, i.target()), i.parked()), i.value());
      case Instruction.Cast i -> add(read, i.value());
      case Instruction.InstanceOf i -> add(read, i.value());
      case Instruction.NewClosure i -> add(read, i.captures());
      case Instruction.Catch i -> {}
      case Instruction.NewGroup i -> {}
      case Instruction.Spawn i ->
          add(i.group() == null ? read : add(read, i.group()), i.arguments());
      case Instruction.Await i -> read.add(i.awaited());
      case Instruction.Unsupported i -> add(read, i.operands());
    }
  }

  public static void addRead(Exit exit, List<Local> read) {
    if (exit instanceof Exit.Branch branch) {
      add(read, branch.condition());
    } else if (exit instanceof Exit.Return done && done.value() != null) {
      add(read, done.value());
    } else if (exit instanceof Exit.Throw raise) {
      add(read, raise.exception());
    }
  }

  /** The operand whose pointer the instruction's target gets. */
  public static @Nullable Operand copied(Instruction instruction) {
    return switch (instruction) {
      case Instruction.Assign assign -> assign.value();
      case Instruction.Rebind rebind -> rebind.value();
      case Instruction.Cast cast -> cast.value();
      default -> null;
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
    if (place instanceof Local local) {
      read.add(local);
    } else if (place instanceof Place.Field field) {
      add(read, field.base());
    } else if (place instanceof Place.Element element) {
      add(read, element.index()).add(element.array());
    }
    return read;
  }
}
