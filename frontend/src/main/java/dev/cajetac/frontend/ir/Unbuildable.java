package dev.cajetac.frontend.ir;

import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Why a build cannot run an instruction that the lint can follow, such as the read of an unknown
 * field. Each method gives the reason, or null if there is none. An {@link Instruction.Unsupported}
 * goes before it, so that it throws.
 */
public final class Unbuildable {
  private static final Set<Operator> FOR_ANY_TYPE =
      Set.of(Operator.AGGREGATE, Operator.IS_OWNED, Operator.EQUAL, Operator.NOT_EQUAL);

  private Unbuildable() {}

  public static @Nullable String reason(Instruction instruction) {
    if (instruction instanceof Instruction.Load load) {
      return of(load.source());
    }
    if (instruction instanceof Instruction.Store store) {
      return isLost(store.value(), store.type()) ? unknown(store.type()) : of(store.target());
    }
    if (instruction instanceof Instruction.Assign assign) {
      return isLost(assign.value(), assign.target().type())
          ? unknown(assign.target().type())
          : null;
    }
    if (instruction instanceof Instruction.NewArray array) {
      return array.target().type() instanceof Type.Array ? null : unknown(array.target().type());
    }
    return instruction instanceof Instruction.Compute compute ? of(compute) : null;
  }

  /** Of a value that is computed with. */
  public static @Nullable String ofOperand(Type type) {
    if (type == Type.Primitive.MINIFLOAT) {
      return "builds can store floats of 8 bits or fewer, but not compute with them";
    }
    return type instanceof Type.Opaque ? unknown(type) : null;
  }

  public static String unknown(Type type) {
    return type instanceof Type.Opaque opaque && opaque.name().equals("?")
        ? "the type of this value is unknown"
        : "unknown type `" + type + "`";
  }

  /** A type without source is held as a reference, which has no room for a number. */
  private static boolean isLost(Operand value, Type holder) {
    return holder instanceof Type.Opaque && !value.type().isReference();
  }

  private static @Nullable String of(Place place) {
    if (place instanceof Place.Field field) {
      return field.field().owner() == null ? of(field.field()) : of(field.base());
    }
    if (place instanceof Place.Static global) {
      return global.field().owner() == null ? of(global.field()) : null;
    }
    return place instanceof Place.Element element && element.array().type() instanceof Type.Opaque
        ? unknown(element.array().type())
        : null;
  }

  private static String of(FieldSymbol unresolved) {
    return "unknown field `" + unresolved.name() + "`";
  }

  private static @Nullable String of(Instruction.Compute compute) {
    if (FOR_ANY_TYPE.contains(compute.operator())) {
      return null;
    }
    for (Operand operand : compute.operands()) {
      String reason = ofOperand(operand.type());
      if (reason != null) {
        return reason;
      }
    }
    return ofOperand(compute.target().type());
  }
}
