package dev.cajetac.frontend.ownership;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.SourceFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/**
 * The official compiler's rules on how ownership is spelled. Each looks at one method and at the
 * declarations of its callees; whether a borrow outlives its owner is the borrow lint's question.
 * Where a type or a callee is unknown, the code is accepted.
 */
public final class OwnershipCheck {
  private OwnershipCheck() {}

  /**
   * The errors in the project's own files, by file and place, and then any failures of the check.
   */
  public static List<Diagnostic> check(Program program) {
    Context context = new Context(program);
    SignatureRules signatures = new SignatureRules(context);
    List<Diagnostic> failures = new ArrayList<>();
    for (ClassSymbol type : program.classes()) {
      if (type.span().file().origin() != SourceFile.Origin.PROJECT) {
        continue;
      }
      signatures.check(type);
      for (MethodSymbol method : type.executables()) {
        try {
          Body body = program.body(method);
          if (body != null) {
            checkWithLambdas(body, context);
          }
        } catch (RuntimeException | StackOverflowError failure) {
          failures.add(Diagnostic.internal(method.span(), method.name(), failure));
        }
      }
    }
    List<Diagnostic> errors = new ArrayList<>(context.findings.sorted());
    errors.addAll(failures);
    return errors;
  }

  /** Gives what the method and each of its lambdas do. */
  static List<Events> checkWithLambdas(Body method, Context context) {
    List<Events> all = new ArrayList<>(1);
    ArrayDeque<Body> pending = new ArrayDeque<>(List.of(method));
    while (!pending.isEmpty()) {
      Body body = pending.removeFirst();
      Events events = BodyWalk.walk(body, context.titles, context.callees);
      new VariableRules(context, body).check(events);
      new CallRules(context, body).check(events);
      new KeepRules(context, events).check(body.isLambda());
      new ReturnRules(context, body).check(events);
      pending.addAll(events.lambdas);
      all.add(events);
    }
    return all;
  }
}
