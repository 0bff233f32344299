package dev.cajetac.lint.solve;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Trail;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The template parameters that the project gives numbers, and never a reference. */
final class NumericTemplates {
  private final Map<Type, List<Type.Variable>> flows = new HashMap<>();
  private final Set<Type.Variable> numbers = new HashSet<>();
  private final Set<Type.Variable> references = new HashSet<>();

  NumericTemplates(Collection<Body> bodies) {
    for (Body body : bodies) {
      for (Instruction.Call call : body.calls()) {
        if (call.callee() instanceof Callee.Method callee) {
          addFlows(callee.owner().arguments(), callee.owner().symbol().typeParameters());
          addFlows(callee.typeArguments(), callee.symbol().typeParameters());
        }
      }
    }
    for (Type argument : flows.keySet()) {
      if (!(argument instanceof Type.Variable variable) || variable.isNumber()) {
        spread(argument, argument.isReference() ? references : numbers);
      }
    }
  }

  private void addFlows(List<Type> arguments, List<Type.Variable> parameters) {
    for (int i = 0; i < Math.min(arguments.size(), parameters.size()); i++) {
      flows.computeIfAbsent(arguments.get(i), unused -> new ArrayList<>()).add(parameters.get(i));
    }
  }

  private void spread(Type argument, Set<Type.Variable> reached) {
    for (Type.Variable parameter : flows.getOrDefault(argument, List.of())) {
      if (reached.add(parameter)) {
        spread(parameter, reached);
      }
    }
  }

  /** Whether a fault is about a value that is a number wherever the template is used. */
  boolean excuses(Fault fault) {
    Trail trail = fault instanceof Fault.Dangling dangling ? dangling.trail() : null;
    Operand lent = trail == null ? null : trail.descent().getLast().operand();
    return lent != null && numbers.contains(lent.type()) && !references.contains(lent.type());
  }
}
