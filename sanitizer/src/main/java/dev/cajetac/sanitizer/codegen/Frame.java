package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.llvm.Variable;
import dev.cajetac.sanitizer.reach.HeapType;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The locals of one body: a stack slot for each value, and another for each title bit. */
final class Frame {
  private final Emitter e;
  private final FunctionWriter out;
  private final Origins origins;
  private final FrameObjects objects;
  private final Map<Local, Variable> values = new HashMap<>();
  private final Map<Local, Variable> titles = new HashMap<>();
  private final Map<Local, Value> aliases = new HashMap<>();
  private final Map<Local, Value> constants = new HashMap<>();
  private BitSet alive = new BitSet();

  /** Makes the slots, which start as zero without a title. */
  Frame(Emitter e, Origins origins, FrameObjects objects, List<Local> locals) {
    this.e = e;
    this.out = e.out;
    this.origins = origins;
    this.objects = objects;
    for (Local local : locals) {
      if (origins.canHoldTitle(local) && e.unit.plan.mayOwn(local)) {
        Variable title = out.variable("i1");
        out.write(title, Value.FALSE);
        titles.put(local, title);
      }
      if (local.kind() == Local.Kind.VARIABLE) {
        store(local, Conversions.zero(e.unit, storedType(local)).value());
      }
    }
  }

  private static Type storedType(Local local) {
    return local.type() == Type.Primitive.VOID ? Type.Primitive.INT8 : local.type();
  }

  Value slotOf(Local local) {
    Value alias = aliases.get(local);
    return alias != null ? alias : variableOf(local).address();
  }

  private Variable variableOf(Local local) {
    return values.computeIfAbsent(
        local, key -> out.variable(e.unit.layouts.llvmType(storedType(key))));
  }

  private void store(Local local, Value value) {
    if (aliases.containsKey(local)) {
      out.store(value, slotOf(local));
    } else {
      out.write(variableOf(local), value);
    }
  }

  /** Makes a local another name for the caller's record. */
  void alias(Local local, Value address) {
    aliases.put(local, address);
  }

  Value titleOf(@Nullable Local local) {
    Variable slot = titles.get(local);
    return slot == null ? Value.FALSE : out.read(slot);
  }

  void write(Local local, Datum datum) {
    store(local, Conversions.convert(e, datum, storedType(local)).value());
    setTitle(local, datum.title());
    if (StaticObjects.isOne(datum.value()) && origins.isClosureOnly(local)) {
      constants.put(local, datum.value());
    }
  }

  private void setTitle(Local local, Value title) {
    Variable slot = titles.get(local);
    if (slot != null) {
      out.write(slot, title);
    }
  }

  /** Spares these locals, by index, their checks from now on. */
  void trust(BitSet locals) {
    alive = locals;
  }

  Datum lend(Local local) {
    Value held = e.unit.options.optimise() ? titleOf(local) : Value.FALSE;
    if (alive.get(local.index())) {
      held = Value.TRUE;
    }
    return new Datum(storedType(local), load(local), Value.FALSE, held);
  }

  /** The local's value with its bit, which is cleared. */
  Datum take(Local local) {
    Datum taken = Datum.titled(storedType(local), load(local), titleOf(local));
    setTitle(local, Value.FALSE);
    return taken;
  }

  private Value load(Local local) {
    Value constant = constants.get(local);
    if (constant != null) {
      return constant;
    }
    FrameObjects.Home home = objects.homeOf(local);
    if (home != null) {
      return e.referenceToFrame(home.address());
    }
    Value value =
        aliases.containsKey(local)
            ? out.load(e.unit.layouts.llvmType(storedType(local)), slotOf(local))
            : out.read(variableOf(local));
    if (e.unit.plan.holdsOnlyUntracked(local)) {
      e.noteUntracked(value);
    }
    return value;
  }

  Datum read(Operand operand) {
    return switch (operand) {
      case Operand.Constant constant -> Conversions.constant(e, constant);
      case Operand.Lend lend -> lend(lend.local());
      case Operand.Move move -> take(move.local());
    };
  }

  /** Reads an operand, with what a report should say if using it at {@code span} fails. */
  Argument argument(Operand operand, Span span) {
    return new Argument(read(operand), origins.access(operand.source(), span));
  }

  Argument argument(Local local, Span span) {
    return new Argument(lend(local), origins.access(local, span));
  }

  void drop(Local local, Span span) {
    FrameObjects.Home home = objects.homeOf(local);
    if (home != null) {
      HeapType type = home.type();
      if (type != null) {
        out.when(
            take(local).title(),
            () -> Drops.dropInFrame(e, type, home.address(), origins.drop(local, span)));
      }
    } else if (titles.containsKey(local)) {
      Drops.dropIfTitled(e, take(local), origins.drop(local, span));
    }
    if (local.type().isReference() && local.kind() != Local.Kind.TEMPORARY) {
      store(local, Value.i64(0));
    }
  }

  /** Assigns to a variable that may own its value; see {@code Instruction.Rebind}. */
  void rebind(Local target, Local parked, Datum value, Span span) {
    if (!target.type().isReference()) {
      write(target, value);
      return;
    }
    Datum given = Conversions.convert(e, value, target.type());
    Datum old = take(target);
    Value isSame = out.compare("eq", old.value(), given.value());
    Value keepsTitle = out.binary("and", old.title(), isSame);
    Value losesTitle = out.binary("xor", old.title(), keepsTitle);
    write(
        target,
        Datum.titled(target.type(), given.value(), out.binary("or", given.title(), keepsTitle)));
    Site site = origins.drop(target, span);
    out.when(
        given.title(),
        () -> {
          Drops.dropIfTitled(e, Datum.titled(target.type(), old.value(), losesTitle), site);
          Drops.dropIfTitled(e, take(parked), site);
        });
    out.when(
        out.binary("and", losesTitle, out.not(given.title())),
        () -> write(parked, Datum.titled(target.type(), old.value(), Value.TRUE)));
  }
}
