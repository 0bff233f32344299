package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.Type;
import java.util.List;

/** How well a value of one type serves as another. A lower cost wins among overloads. */
public final class Assignability {
  public static final int IMPOSSIBLE = 10_000;

  private static final int WIDENING = 2;
  private static final int UNCERTAIN = 20;
  private static final int TO_OBJECT = 25;
  private static final int TO_FLOAT = 30;
  private static final int NARROWING = 50;

  private Assignability() {}

  public static int cost(Type from, Type to) {
    if (Types.areSame(from, to)) {
      return 0;
    }
    if (from == Type.Primitive.VOID) {
      return IMPOSSIBLE;
    }
    if (Types.isOpen(from) || Types.isOpen(to)) {
      return from instanceof Type.Primitive ? NARROWING * 2 : UNCERTAIN;
    }
    if (from == Type.Null.INSTANCE) {
      return to.isReference() || to == Type.Primitive.POINTER ? WIDENING : IMPOSSIBLE;
    }
    Type.Primitive source = Types.scalar(from);
    Type.Primitive target = Types.scalar(to);
    if (source != null && target != null) {
      if (to instanceof Type.Named) {
        return from instanceof Type.Named || !source.isInteger() ? IMPOSSIBLE : NARROWING;
      }
      return scalarCost(source, target);
    }
    if (to.isObject()) {
      return from.isReference() ? TO_OBJECT : IMPOSSIBLE;
    }
    if (from instanceof Type.Named named && to instanceof Type.Named wanted) {
      return inheritanceCost(named, wanted);
    }
    return Types.haveSameShape(from, to) ? partsCost(from, to) : IMPOSSIBLE;
  }

  private static int scalarCost(Type.Primitive from, Type.Primitive to) {
    if (!(from.isInteger() || from.isFloat()) || !(to.isInteger() || to.isFloat())) {
      return IMPOSSIBLE;
    }
    int growth =
        Integer.numberOfTrailingZeros(to.bits()) - Integer.numberOfTrailingZeros(from.bits());
    if (from.isFloat() != to.isFloat()) {
      return from.isFloat() ? NARROWING + 10 : TO_FLOAT + (to == Type.Primitive.FLOAT64 ? 0 : 1);
    }
    int oddness = from.isSigned() != to.isSigned() || to == Type.Primitive.CHAR ? 1 : 0;
    boolean loses =
        growth < 0 || (from.isSigned() != to.isSigned() && (growth == 0 || from.isSigned()));
    return (loses ? NARROWING : WIDENING) + 2 * Math.abs(growth) + oddness;
  }

  private static int inheritanceCost(Type.Named from, Type.Named to) {
    List<Type> ancestors = Types.ancestors(from);
    for (int distance = 0; distance < ancestors.size(); distance++) {
      Type ancestor = ancestors.get(distance);
      if (Types.haveSameShape(ancestor, to)) {
        return Math.min(distance, UNCERTAIN) + partsCost(ancestor, to);
      }
    }
    // A library's declaration may leave supertypes out, and an opaque ancestor hides its own.
    SourceClass symbol = (SourceClass) from.symbol();
    boolean mayInherit = symbol.hasOpaqueAncestor() && to.isReference() && !to.isString();
    return mayInherit ? NARROWING : IMPOSSIBLE;
  }

  /** Template arguments must agree. Elements, parameters and results may be related classes. */
  private static int partsCost(Type from, Type to) {
    List<Type> sources = Types.parts(from);
    List<Type> targets = Types.parts(to);
    int total = 0;
    for (int i = 0; i < Math.min(sources.size(), targets.size()); i++) {
      Type source = sources.get(i);
      Type target = targets.get(i);
      if (Types.areSame(source, target)) {
        continue;
      }
      boolean varies =
          !(from instanceof Type.Named) && source.isReference() && target.isReference();
      boolean fits =
          Types.isOpen(source)
              || Types.isOpen(target)
              || source instanceof Type.Wildcard
              || target instanceof Type.Wildcard
              || (Types.haveSameShape(source, target) && partsCost(source, target) < IMPOSSIBLE)
              || (varies && Math.min(cost(source, target), cost(target, source)) < IMPOSSIBLE);
      if (!fits) {
        return IMPOSSIBLE;
      }
      total++;
    }
    return total;
  }
}
