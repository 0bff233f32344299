package dev.cajetac.lint.safety;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows a title that a fix hands on, through locals and callees into a slot, up to the point at
 * which its old owner dropped the value. Nothing on the way may end the value. The one exception is
 * a drop in the same run of quiet drops, since no code can see their order.
 */
final class Custody {
  private static final int MAX_STEPS = 20_000;

  /** Where the title is, unless in a {@link Local} or a {@link Slot}. */
  private enum Elsewhere {
    RESULT,
    DROPPED
  }

  /** A field, a static or an element, known by its name or type, and the type of its holder. */
  private static final class Slot {
    final @Nullable FieldSymbol field;
    final @Nullable Type holder;
    final Type type;

    Slot(Instruction.Store store, @Nullable Type holder) {
      this.field = Code.fieldOf(store.target());
      this.holder = holder;
      this.type = store.type();
    }
  }

  private final Code code;
  private final Contents contents;
  private final Set<Span> handedOn;
  private final IdentityHashMap<Instruction, Slot> slots = new IdentityHashMap<>();
  private final Set<Body> running = new HashSet<>();
  private int steps;

  /** The lends at the given places count as moves. */
  Custody(Code code, Contents contents, Set<Span> handedOn) {
    this.code = code;
    this.contents = contents;
    this.handedOn = handedOn;
  }

  /** For an instruction that takes the title of a variable. */
  boolean holdsFrom(Body body, Instruction transfer, Local owner) {
    return new Frame(body, owner, body.parameters()).holdsFrom(transfer, owner);
  }

  /** For a call whose result gets the title of a temporary. */
  boolean holdsAfter(Body body, Instruction.Call call, Local owner) {
    Local result = call.target();
    return result != null && new Frame(body, owner, body.parameters()).holdsAfter(call, result);
  }

  private boolean isMove(Operand operand) {
    return operand instanceof Operand.Move
        || (operand instanceof Operand.Lend && handedOn.contains(operand.span()));
  }

  /** The walk through one body. */
  private final class Frame extends Walk<Object> {
    private final @Nullable Local oldOwner;
    private final List<Local> titledFormals;
    private final Set<Object> onReturn = new HashSet<>();
    private final Set<Object> onThrow = new HashSet<>();

    Frame(Body body, @Nullable Local oldOwner, List<Local> titledFormals) {
      super(body);
      this.oldOwner = oldOwner;
      this.titledFormals = titledFormals;
    }

    @Override
    boolean step(Instruction instruction, Object title) {
      if (Code.drops(instruction, oldOwner)) {
        return true;
      }
      if (++steps > MAX_STEPS
          || (oldOwner != null && !oldOwner.equals(title) && needsTitle(instruction, oldOwner))) {
        return false;
      }
      if (title instanceof Local owner) {
        return needsTitle(instruction, owner)
            ? handOn(instruction, owner)
            : keep(instruction, owner);
      }
      if (title instanceof Slot slot) {
        return spares(instruction, slot);
      }
      boolean isSilent =
          instruction instanceof Instruction.Drop drop
              ? !mayEnd(drop.local(), null)
              : instruction instanceof Instruction.Assign;
      return isSilent && next(title);
    }

    private boolean needsTitle(Instruction instruction, Local local) {
      return !takers(instruction, local).isEmpty()
          || local.equals(Code.tested(instruction))
          || (instruction instanceof Instruction.Rebind rebind && rebind.target().equals(local));
    }

    /** The positions of the operands that move a local. */
    private List<Integer> takers(Instruction instruction, Local local) {
      List<Integer> positions = new ArrayList<>(1);
      List<Operand> operands = Code.operands(instruction);
      for (int i = 0; i < operands.size(); i++) {
        if (local.equals(operands.get(i).source()) && isMove(operands.get(i))) {
          positions.add(i);
        }
      }
      return positions;
    }

    // No callee can end what a local of its caller owns.
    private boolean keep(Instruction instruction, Local owner) {
      return Code.drops(instruction, owner) ? next(Elsewhere.DROPPED) : pass(owner);
    }

    private boolean handOn(Instruction instruction, Local owner) {
      List<Integer> takers = takers(instruction, owner);
      if (takers.size() != 1) {
        return false;
      }
      return switch (instruction) {
        case Instruction.Assign assign -> next(assign.target());
        case Instruction.Cast cast -> next(cast.target()) && unwind(owner);
        case Instruction.NewClosure closure ->
            contents.isQuiet(closure.target().type()) && next(closure.target());
        case Instruction.Store store -> enterSlot(store);
        case Instruction.Call call -> enter(call, owner, takers.getFirst());
        default -> false;
      };
    }

    private boolean enterSlot(Instruction.Store store) {
      Type holder = null;
      if (store.target() instanceof Place.Element element) {
        holder = element.array().type();
      } else if (store.target() instanceof Place.Field field) {
        if (!(field.base() instanceof Local base)) {
          return false;
        }
        holder = base.type();
      }
      slots.putIfAbsent(store, new Slot(store, holder));
      return contents.isQuiet(store.type()) && next(Objects.requireNonNull(slots.get(store)));
    }

    /** Follows a call, with the title in a slot or else in the argument at a position. */
    private boolean enter(Instruction.Call call, Object title, int position) {
      List<Body> targets = code.targets(call.callee());
      for (Body target : targets) {
        List<Local> formals = target.parameters();
        if (formals.size() != call.arguments().size() || !running.add(target)) {
          return false;
        }
        List<Local> titled = new ArrayList<>();
        for (int i = 0; i < formals.size(); i++) {
          if (isMove(call.arguments().get(i))) {
            titled.add(formals.get(i));
          }
        }
        Frame callee = new Frame(target, null, titled);
        if (!callee.holdsFromEntry(title instanceof Slot ? title : formals.get(position))) {
          return false;
        }
        running.remove(target);
        for (Object after : callee.onReturn) {
          next(after == Elsewhere.RESULT ? Objects.requireNonNull(call.target()) : after);
        }
        callee.onThrow.forEach(this::unwind);
      }
      return !targets.isEmpty();
    }

    private boolean spares(Instruction instruction, Slot slot) {
      return switch (instruction) {
        case Instruction.Drop drop ->
            !mayEnd(drop.local(), null)
                && next(mayEnd(drop.local(), slot.holder) ? Elsewhere.DROPPED : slot);
        case Instruction.Rebind rebind -> !mayEnd(rebind.target(), slot.holder) && next(slot);
        case Instruction.Store store ->
            !mayBe(store.target(), store.type(), slot)
                && !contents.mayEnd(store.type(), slot.holder)
                && next(slot);
        case Instruction.Load load ->
            !(load.move() && mayBe(load.source(), load.target().type(), slot)) && next(slot);
        case Instruction.Call call ->
            isPrimitive(call.callee()) ? spares(call, slot) && pass(slot) : enter(call, slot, -1);
        case Instruction.Spawn other -> false;
        case Instruction.Await other -> false;
        case Instruction.Unsupported other -> false;
        default -> pass(slot);
      };
    }

    // Any of these may let another task run, and a task may do anything.
    private boolean spares(Instruction.Call primitive, Slot slot) {
      for (Operand argument : primitive.arguments()) {
        if (!Code.isNull(argument) && contents.mayEnd(argument.type(), slot.holder)) {
          return false;
        }
      }
      return !code.hasTasks();
    }

    private boolean mayBe(Place place, Type type, Slot slot) {
      FieldSymbol field = Code.fieldOf(place);
      return (field == null || slot.field == null)
          ? field == null && slot.field == null && contents.mayBeSame(type, slot.type)
          : field.name().equals(slot.field.name());
    }

    /** Whether the drop of a local may end a value of a type, or run a destructor. */
    private boolean mayEnd(Local local, @Nullable Type victim) {
      return mayOwn(local) && contents.mayEnd(local.type(), victim);
    }

    private boolean mayOwn(Local local) {
      List<Instruction> definitions = code.definitions(body, local);
      for (Instruction definition : definitions) {
        Operand value = Code.copied(definition);
        if (value != null
            ? isMove(value)
            : !(definition instanceof Instruction.Load load) || load.move()) {
          return true;
        }
      }
      return body.parameters().contains(local)
          ? titledFormals.contains(local)
          : definitions.isEmpty();
    }

    @Override
    boolean leave(Exit exit, Object title) {
      boolean leaves = title instanceof Local owner && Code.moves(exit, owner);
      Object left = title instanceof Local ? Elsewhere.DROPPED : title;
      if (exit instanceof Exit.Return) {
        onReturn.add(leaves ? Elsewhere.RESULT : left);
      } else if (exit instanceof Exit.Unwind) {
        onThrow.add(left);
      }
      return !(exit instanceof Exit.Throw && leaves)
          && !(oldOwner != null && Code.moves(exit, oldOwner));
    }
  }

  private static boolean isPrimitive(Callee callee) {
    return callee instanceof Callee.Intrinsic
        || (callee instanceof Callee.Method method && Code.isNative(method.symbol()));
  }
}
