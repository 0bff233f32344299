package dev.cajetac.lint.fix;

import dev.cajetac.contracts.model.Contracts;
import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.frontend.bind.MethodCode;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Node;
import dev.cajetac.frontend.syntax.Statement;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells the calls whose result is always their receiver. A summary cannot: it ignores null. */
final class FluentCalls {
  private final Program program;
  private final Contracts contracts;
  private final Map<MethodSymbol, Boolean> known = new HashMap<>();

  FluentCalls(Program program, Contracts contracts) {
    this.program = program;
    this.contracts = contracts;
  }

  boolean isFluent(Expression.Call call, MethodCode code) {
    Callee.Method callee = code.resolution().calleeOf(call);
    if (callee == null || callee.symbol().isStatic()) {
      return false;
    }
    boolean isOverridden = callee.virtual() && !program.overriders(callee.symbol()).isEmpty();
    if (isOverridden) {
      for (MethodSymbol override : program.overriders(callee.symbol())) {
        if (override.showsBody() && !returnsReceiver(override)) {
          return false;
        }
      }
    }
    return (isOverridden && !callee.symbol().showsBody()) || returnsReceiver(callee.symbol());
  }

  private boolean returnsReceiver(MethodSymbol method) {
    Boolean answer = known.putIfAbsent(method, false);
    if (answer == null) {
      answer =
          method.showsBody()
              ? returnsThis(new MethodCode(program, method))
              : lendsOnlyReceiver(contracts.effectsOf(method));
      known.put(method, answer);
    }
    return answer;
  }

  private boolean returnsThis(MethodCode code) {
    boolean returns = false;
    for (Node node : code.nodes()) {
      if (node instanceof Statement.Return done && !isInLambda(done, code)) {
        Expression value = done.value();
        while (value instanceof Expression.Call call && isFluent(call, code)) {
          value = call.receiver();
        }
        // A call without a receiver is one on `this`.
        if (done.value() == null || !(value == null || value instanceof Expression.This)) {
          return false;
        }
        returns = true;
      }
    }
    return returns;
  }

  private static boolean isInLambda(Node node, MethodCode code) {
    for (Node outer : code.pathTo(node.span())) {
      if (outer instanceof Expression.Lambda && !node.span().contains(outer.span())) {
        return true;
      }
    }
    return false;
  }

  private static boolean lendsOnlyReceiver(@Nullable Effects effects) {
    Effect lend = Effect.store(false, Path.parameter(0), Path.RESULT);
    if (effects == null) {
      return false;
    }
    for (Effect effect : effects.when().keySet()) {
      if (Path.RESULT.equals(effect.target()) && !effect.equals(lend)) {
        return false;
      }
    }
    return effects.when().containsKey(lend);
  }
}
