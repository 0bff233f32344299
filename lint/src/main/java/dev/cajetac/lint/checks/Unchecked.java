package dev.cajetac.lint.checks;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.rules.Rule;
import dev.cajetac.lint.shares.Shares;
import dev.cajetac.lint.solve.Bodies;
import dev.cajetac.lint.solve.Summaries;
import dev.cajetac.lint.story.Limit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A warning for each body that the analysis did not follow to the end. */
public final class Unchecked {
  private Unchecked() {}

  public static List<Diagnostic> warnings(
      Summaries summaries, Shares shares, Predicate<Body> isSettled) {
    Map<Body, Limit> limits = new HashMap<>(shares.limits());
    for (Map.Entry<Body, Limit> reached : summaries.limits().entrySet()) {
      if (!isSettled.test(reached.getKey())) {
        limits.put(reached.getKey(), reached.getValue());
      }
    }
    Map<Span, Diagnostic> warnings = new TreeMap<>();
    boolean concernsLibrary = false;
    for (Map.Entry<Body, Limit> reached : limits.entrySet()) {
      Body body = reached.getKey();
      Span span = body.isLambda() ? body.span() : body.method().span();
      concernsLibrary |= !span.isInProject();
      if (span.isInProject()) {
        String subject = (body.isLambda() ? "a lambda in `" : "`") + body.method().name() + "`";
        warnings.put(span, warning(span, subject, reached.getValue()));
      }
    }
    for (MethodSymbol method : summaries.crowdedDispatches()) {
      Span span =
          (method.span().isInProject() ? method : summaries.program().overriders(method).getFirst())
              .span();
      warnings.putIfAbsent(
          span, warning(span, "`" + method.name() + "`, with its overrides,", Limit.CHANGES));
    }
    if (concernsLibrary) {
      warnAtCalls(summaries, limits, warnings);
    }
    return new ArrayList<>(warnings.values());
  }

  /** Nothing is reported in a dependency, so the project's calls into it get the warning. */
  private static void warnAtCalls(
      Summaries summaries, Map<Body, Limit> limits, Map<Span, Diagnostic> warnings) {
    for (Body caller : summaries.faults().keySet()) {
      for (Instruction instruction : caller.instructions()) {
        Limit limit = reachedBy(instruction, summaries.program(), limits, new HashSet<>());
        if (limit != null) {
          warnings.put(instruction.span(), warning(instruction.span(), "this callee", limit));
        }
      }
    }
  }

  private static @Nullable Limit reachedBy(
      Instruction instruction, Program program, Map<Body, Limit> limits, Set<Body> seen) {
    Body body = null;
    if (instruction instanceof Instruction.NewClosure closure) {
      body = closure.body();
    } else if (instruction instanceof Instruction.Call call
        && call.callee() instanceof Callee.Method callee) {
      body = Bodies.of(program, callee.symbol());
    }
    if (body == null || body.span().isInProject() || !seen.add(body)) {
      return null;
    }
    Limit limit = limits.get(body);
    for (Instruction inner : body.instructions()) {
      limit = limit == null ? reachedBy(inner, program, limits, seen) : limit;
    }
    return limit;
  }

  private static Diagnostic warning(Span span, String subject, Limit limit) {
    String message = subject + " was not checked in full: " + limit.reason();
    return Diagnostic.of(Diagnostic.Severity.WARNING, Rule.TOO_COMPLEX.id(), span, message)
        .withNotes(List.of("there may be more findings in it and in its callers; split it"));
  }
}
