package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.syntax.Argument;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An argument: an expression still to be lowered, or a value that is there already. */
record Actual(@Nullable Name label, @Nullable Expression syntax, @Nullable Operand value, Use use) {
  static Actual of(Operand value) {
    return new Actual(null, null, value, Use.PLAIN);
  }

  static Actual of(Expression syntax, Use use) {
    return new Actual(null, syntax, null, use);
  }

  static List<Actual> all(List<Argument> arguments) {
    List<Actual> actuals = new ArrayList<>(arguments.size());
    for (Argument argument : arguments) {
      actuals.add(new Actual(argument.label(), argument.value(), null, Use.PLAIN));
    }
    return actuals;
  }

  Operand lower(Frame frame, @Nullable Type expected) {
    return syntax == null
        ? Objects.requireNonNull(value)
        : frame.expressions.lower(syntax, expected, use);
  }

  /** Whether {@code #} or {@code #=} asks for its title to be passed. */
  boolean transfers() {
    return use == Use.TRANSFER || (syntax != null && Expressions.isMove(syntax));
  }

  /** The syntax, if it takes its type from the formal and so must wait for the choice of callee. */
  @Nullable Expression untyped() {
    Expression inner = syntax == null ? null : syntax.unparenthesized();
    if (inner instanceof Expression.Move move) {
      inner = move.operand().unparenthesized();
    }
    boolean waits =
        inner instanceof Expression.Lambda
            || inner instanceof Expression.MethodReference
            || inner instanceof Expression.ListLiteral
            || inner instanceof Expression.MapLiteral
            || (inner instanceof Expression.Aggregate aggregate && aggregate.type() == null);
    return waits ? inner : null;
  }
}
