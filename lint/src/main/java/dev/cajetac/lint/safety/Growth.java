package dev.cajetac.lint.safety;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Proves that {@code larger[i] #= this.items[i]} lets no element die sooner. The elements died with
 * the old array, at {@code this.items = larger}; so each must stay in its new slot until then.
 */
final class Growth extends Walk<Growth.Phase> {
  enum Phase {
    COPIED,
    /** The index has gone up since the last copy. */
    ADVANCED,
    REPLACED
  }

  private final Code code;
  private final Contents contents;
  private final Instruction.Store copy;
  private final Instruction.Store replacement;
  private final Local larger;
  private final Local index;

  private Growth(
      Code code,
      Contents contents,
      Body body,
      Instruction.Store copy,
      Instruction.Store replacement,
      Local larger,
      Local index) {
    super(body);
    this.code = code;
    this.contents = contents;
    this.copy = copy;
    this.replacement = replacement;
    this.larger = larger;
    this.index = index;
  }

  /** The caller shows that the field owns its array. */
  static boolean keepsElements(
      Code code,
      Contents contents,
      Body body,
      Instruction.Store copy,
      Instruction.Store replacement) {
    if (!(copy.target() instanceof Place.Element slot)
        || !slot.array().equals(replacement.value().source())
        || !(replacement.target() instanceof Place.Field field)
        || !(field.base() instanceof Local holder)
        || holder.kind() != Local.Kind.RECEIVER) {
      return false;
    }
    Local index = unconverted(code, body, slot.index());
    if (index == null
        || (index.type() != Type.Primitive.INT32 && index.type() != Type.Primitive.INT64)) {
      return false;
    }
    Growth growth = new Growth(code, contents, body, copy, replacement, slot.array(), index);
    return growth.copiesFrom(field) && growth.isUnshared() && growth.holdsAfter(copy, Phase.COPIED);
  }

  private static @Nullable Local unconverted(Code code, Body body, Operand operand) {
    Local local = operand.source();
    return local != null
            && local.kind() == Local.Kind.TEMPORARY
            && local.type() == Type.Primitive.INT64
            && code.definition(body, local) instanceof Instruction.Compute widening
            && widening.operator() == Operator.CONVERT
        ? widening.operands().getFirst().source()
        : local;
  }

  private boolean copiesFrom(Place.Field field) {
    return code.definition(body, copy.value().source()) instanceof Instruction.Load element
        && element.source() instanceof Place.Element from
        && from.array().kind() == Local.Kind.TEMPORARY
        && code.definition(body, from.array()) instanceof Instruction.Load array
        && array.source() instanceof Place.Field source
        && source.base().equals(field.base())
        && source.field().equals(field.field());
  }

  /** Whether the array is new, and has no other name before it goes to the field. */
  private boolean isUnshared() {
    for (Instruction instruction : body.instructions()) {
      for (Operand operand : Code.operands(instruction)) {
        if (larger.equals(operand.source())
            && !(instruction instanceof Instruction.Compute compute
                && compute.operator() == Operator.LENGTH)
            && !Code.isSame(instruction, replacement)) {
          return false;
        }
      }
    }
    Instruction made = code.definition(body, larger);
    return made instanceof Instruction.Assign assign
        && code.definition(body, assign.value().source()) instanceof Instruction.NewArray;
  }

  @Override
  boolean step(Instruction instruction, Phase phase) {
    if (Code.drops(instruction, larger)) {
      return phase == Phase.REPLACED;
    }
    if (Code.isSame(instruction, replacement)) {
      // A String that had no title was copied, so nothing may borrow it while the original serves.
      return !copy.type().isString() || next(Phase.REPLACED);
    }
    if (Code.isSame(instruction, copy)) {
      return phase == Phase.ADVANCED && next(Phase.COPIED);
    }
    if (phase != Phase.REPLACED && index.equals(Footprint.written(instruction))) {
      return isIncrement(instruction) && next(Phase.ADVANCED);
    }
    return isHarmless(instruction, phase) && next(phase);
  }

  private boolean isHarmless(Instruction instruction, Phase phase) {
    return switch (instruction) {
      case Instruction.Load load ->
          !load.move()
              && !(load.source() instanceof Place.Element element
                  && (phase == Phase.REPLACED || element.array().equals(larger)));
      case Instruction.Store store ->
          contents.isQuiet(store.type())
              && !(store.target() instanceof Place.Element element
                  && element.array().equals(larger));
      case Instruction.Drop drop -> contents.isQuiet(drop.local().type());
      case Instruction.Compute compute -> true;
      case Instruction.Assign assign -> true;
      case Instruction.NewArray made -> true;
      default -> false;
    };
  }

  /** What defines the temporary that an operand reads; for any other operand, its user. */
  private @Nullable Instruction temporaryIn(Operand operand, Instruction user) {
    Local source = operand.source();
    return source != null && source.kind() == Local.Kind.TEMPORARY
        ? code.definition(body, source)
        : user;
  }

  private boolean isIncrement(Instruction write) {
    Instruction sum =
        write instanceof Instruction.Assign assign ? temporaryIn(assign.value(), write) : write;
    // `i + 1` runs at 64 bits. Cut to a signed index, it can only wrap to one that faults.
    if (sum instanceof Instruction.Compute cut
        && cut.operator() == Operator.CONVERT
        && cut.target().type() == Type.Primitive.INT32) {
      sum = temporaryIn(cut.operands().getFirst(), sum);
    }
    return sum instanceof Instruction.Compute add
        && add.operator() == Operator.ADD
        && index.equals(unconverted(code, body, add.operands().getFirst()))
        && add.operands().getLast() instanceof Operand.Constant step
        && Objects.equals(step.value(), 1L);
  }
}
