package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Assignability;
import dev.cajetac.frontend.resolve.Candidate;
import dev.cajetac.frontend.resolve.Invocation;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Name;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses among the methods of one name, or says why none fits. */
final class Overloads {
  private final Frame frame;

  Overloads(Frame frame) {
    this.frame = frame;
  }

  static List<Invocation> fitting(Site site, List<Candidate> candidates) {
    List<@Nullable Name> labels = new ArrayList<>(site.actuals().size());
    for (Actual actual : site.actuals()) {
      labels.add(actual.label());
    }
    List<Invocation> fitting = new ArrayList<>(candidates.size());
    for (Candidate candidate : candidates) {
      Invocation invocation = Invocation.of(candidate, labels, site.typeArguments());
      if (invocation != null) {
        fitting.add(invocation);
      }
    }
    return fitting;
  }

  static String count(int arguments) {
    return arguments + (arguments == 1 ? " argument" : " arguments");
  }

  static String mismatch(Site site, List<Candidate> candidates) {
    int given = site.actuals().size();
    int wanted = candidates.size() == 1 ? candidates.get(0).method().formals().size() : given;
    return wanted != given
        ? "`" + site.name() + "` takes " + count(wanted) + ", not " + given
        : "no `" + site.name() + "` of `" + site.searched() + "` takes these arguments";
  }

  Invocation choose(Site site, List<Invocation> fitting, Builder.@Nullable Pin[] values) {
    Invocation best = fitting.get(0);
    int lowest = Integer.MAX_VALUE;
    for (Invocation invocation : fitting) {
      observe(invocation, values);
      int cost = invocation.penalty(site.typeArguments().size());
      for (int i = 0; i < values.length; i++) {
        Builder.Pin value = values[i];
        cost +=
            value != null
                ? frame.conversions.cost(value.operand(), invocation.typeOf(i))
                : shapeCost(site.actuals().get(i).untyped(), invocation.typeOf(i));
      }
      if (cost < lowest) {
        best = invocation;
        lowest = cost;
      }
    }
    return best;
  }

  private void observe(Invocation invocation, Builder.@Nullable Pin[] values) {
    for (int i = 0; i < values.length; i++) {
      Builder.Pin value = values[i];
      if (value != null) {
        invocation.observe(i, frame.conversions.nominal(value.operand()));
      }
    }
  }

  /** How well an expression that has no type of its own yet could become a value of this one. */
  private static int shapeCost(@Nullable Expression untyped, Type type) {
    if (Types.isOpen(type)) {
      return 2;
    }
    if (untyped instanceof Expression.Lambda lambda) {
      boolean fits =
          type instanceof Type.Function function
              && function.parameters().size() == lambda.parameters().size();
      return fits ? 0 : Assignability.IMPOSSIBLE;
    }
    if (untyped instanceof Expression.MethodReference) {
      return type instanceof Type.Function ? 0 : Assignability.IMPOSSIBLE;
    }
    if (type instanceof Type.Array array) {
      return untyped instanceof Expression.ListLiteral list
          ? literalCost(list, array.element())
          : 1;
    }
    return type instanceof Type.Named && !type.isString() ? 3 : Assignability.IMPOSSIBLE;
  }

  private static int literalCost(Expression.ListLiteral list, Type element) {
    Expression first = list.elements().isEmpty() ? null : list.elements().get(0);
    boolean clashes =
        (first instanceof Expression.StringLiteral && !element.isString())
            || (first instanceof Expression.IntegerLiteral && element != Type.Primitive.INT32)
            || (first instanceof Expression.FloatLiteral && element != Type.Primitive.FLOAT64);
    return clashes
        ? (element instanceof Type.Primitive == first instanceof Expression.StringLiteral ? 2 : 1)
        : 0;
  }
}
