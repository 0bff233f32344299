package dev.cajetac.lint.checks;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Notes a call that feeds a template parameter back to itself inside a larger type. The lint reads
 * a template once, so it would not notice otherwise. Overrides are not followed.
 */
public final class EndlessTemplates {
  private record Parameter(MethodSymbol method, Type.Variable variable) {}

  private record Growth(Parameter from, Parameter to, Span call) {}

  private final Map<Parameter, List<Parameter>> flows = new HashMap<>();
  private final List<Growth> growths = new ArrayList<>();

  private EndlessTemplates() {}

  public static List<Diagnostic> notes(Collection<Body> bodies) {
    EndlessTemplates graph = new EndlessTemplates();
    for (Body body : bodies) {
      MethodSymbol method = body.method();
      if (!method.typeParameters().isEmpty() || !method.owner().typeParameters().isEmpty()) {
        graph.addCalls(body);
      }
    }
    Map<Span, Diagnostic> notes = new TreeMap<>();
    for (Growth growth : graph.growths) {
      if (graph.reaches(growth.to(), growth.from(), new HashSet<>())) {
        String message =
            "the template arguments of `"
                + growth.to().method().name()
                + "` grow without end, so no build can use this call";
        notes.put(growth.call(), Diagnostic.note("endless-template", growth.call(), message));
      }
    }
    return List.copyOf(notes.values());
  }

  private void addCalls(Body body) {
    for (Instruction.Call call : body.calls()) {
      if (call.callee() instanceof Callee.Method callee) {
        List<Type.Variable> variables = new ArrayList<>(callee.owner().symbol().typeParameters());
        List<Type> arguments = new ArrayList<>(callee.owner().arguments());
        variables.addAll(callee.symbol().typeParameters());
        arguments.addAll(callee.typeArguments());
        for (int i = 0; variables.size() == arguments.size() && i < variables.size(); i++) {
          Parameter target = new Parameter(callee.symbol(), variables.get(i));
          addFlows(body.method(), arguments.get(i), false, target, call.span());
        }
      }
    }
  }

  private void addFlows(MethodSymbol caller, Type part, boolean nested, Parameter to, Span call) {
    if (part instanceof Type.Variable variable) {
      Parameter from = new Parameter(caller, variable);
      flows.computeIfAbsent(from, unused -> new ArrayList<>()).add(to);
      if (nested) {
        growths.add(new Growth(from, to, call));
      }
    }
    for (Type inner : Types.parts(part)) {
      // A wildcard stands for its bound, and is no larger.
      addFlows(caller, inner, nested || !(part instanceof Type.Wildcard), to, call);
    }
  }

  private boolean reaches(Parameter from, Parameter goal, Set<Parameter> seen) {
    for (Parameter next : flows.getOrDefault(from, List.of())) {
      if (seen.add(next) && reaches(next, goal, seen)) {
        return true;
      }
    }
    return from.equals(goal);
  }
}
