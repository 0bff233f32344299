package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.MarkedType;
import dev.cajetac.frontend.syntax.Parameter;
import dev.cajetac.frontend.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The entry and the end of a method or a lambda. */
final class Functions {
  private final Frame frame;
  private final List<Local> parameters = new ArrayList<>();
  private List<Code> wrappers = List.of();
  private Statement.@Nullable Block wrapped;

  Functions(Frame frame) {
    this.frame = frame;
  }

  Body method() {
    SourceMethod method = frame.method;
    Statement.Block body = Objects.requireNonNull(method.syntax().body());
    Span end = Statements.endOf(body.span());
    Variables.Visible withoutFormals = enterMethod(end);
    frame.tasks.openBodyGroup(method.span(), end);
    List<Statement> statements = body.statements();
    if (method.kind() == MethodSymbol.Kind.CONSTRUCTOR) {
      statements = frame.initializers.prologue(statements, withoutFormals);
    } else if (method.kind() == MethodSymbol.Kind.STATIC_INITIALIZER) {
      frame.initializers.fields(true);
    }
    for (Code code : frame.table.generation().begin(method, frame.scope, frame.lowerer.profile)) {
      lower(code);
    }
    wrappers = frame.table.generation().wrap(method);
    if (wrappers.isEmpty()) {
      frame.statements.all(statements);
    } else {
      wrapped = new Statement.Block(statements, body.span());
      unwrap();
    }
    frame.jumps.leaveWithoutValue(end);
    return finish(method.extent());
  }

  /** Lowers the next layer of wrapping code, or at last the written statements. */
  void unwrap() {
    if (wrappers.isEmpty()) {
      // The wrapper's quoted types stay in scope, since its `finally` is lowered at each exit.
      frame.statements.nested(Objects.requireNonNull(wrapped));
    } else {
      lower(wrappers.removeFirst());
    }
  }

  private void lower(Code code) {
    frame.basis.quote(code.anchor().file());
    for (Code.Fault fault : code.faults()) {
      frame.emit.error(fault.reason(), fault.span());
    }
    TypeScope outer = frame.scope;
    frame.scope = outer.around(code);
    frame.statements.all(code.statements());
    frame.scope = outer;
  }

  /** A body that only says why the real one cannot be had. */
  Body refusal(String reason) {
    Span span = frame.method.span();
    enterMethod(span);
    frame.emit.error(reason, span);
    frame.jumps.leaveWithoutValue(span);
    return finish(frame.method.extent());
  }

  private Variables.Visible enterMethod(Span end) {
    SourceMethod method = frame.method;
    frame.variables.open(end);
    if (!method.isStatic()) {
      Local self =
          frame.ir.newLocal(
              Variables.THIS, frame.scope.self(), Local.Kind.RECEIVER, Mark.PLAIN, method.span());
      frame.variables.declareUnowned(Variables.THIS, self);
      parameters.add(self);
    }
    Variables.Visible withoutFormals = frame.variables.visible();
    for (MethodSymbol.Formal formal : method.formals()) {
      addFormal(formal.name(), frame.scope.apply(formal.type()), formal.mark(), formal.span());
    }
    frame.jumps.expect(frame.scope.apply(method.result()), method.resultMark());
    return withoutFormals;
  }

  private void addFormal(String name, Type type, Mark mark, Span span) {
    Local formal = frame.ir.newLocal(name, type, Local.Kind.FORMAL, mark, span);
    frame.variables.declare(formal);
    parameters.add(formal);
  }

  Body lambda(Expression.Lambda lambda, Type.@Nullable Function target) {
    Span end = Statements.endOf(lambda.span());
    frame.variables.open(end);
    for (Expression.Capture capture : lambda.captures()) {
      if (frame.variables.find(capture.name().text(), capture.span()) == null) {
        frame.emit.error("`" + capture.name().text() + "` is no local variable", capture.span());
      } else if (capture.moves()) {
        frame.variables.moveIntoClosure(capture.name().text(), capture.span());
      }
    }
    for (int i = 0; i < lambda.parameters().size(); i++) {
      Parameter parameter = lambda.parameters().get(i);
      MarkedType written = parameter.type();

      Type inferred = target == null ? Types.UNKNOWN : target.parameters().get(i);
      addFormal(
          parameter.name().text(),
          written == null || Assignments.isVar(written.type())
              ? inferred
              : frame.scope.resolve(written.type()),
          written == null ? Mark.PLAIN : written.mark(),
          parameter.name().span());
    }
    if (target != null) {
      frame.jumps.expect(
          Types.mentionsUnknown(target.result()) ? null : target.result(), target.resultMark());
    }
    frame.tasks.openBodyGroup(lambda.span(), end);
    if (lambda.body() instanceof Statement.Evaluate value) {
      frame.jumps.leaveWith(value.expression(), false, true, value.span());
    } else {
      frame.statements.all(((Statement.Block) lambda.body()).statements());
      frame.jumps.leaveWithoutValue(end);
    }
    return finish(lambda.span());
  }

  private Body finish(Span span) {
    List<Local> captures = new ArrayList<>(0);
    for (Variables.Capture capture : frame.variables.captures()) {
      captures.add(capture.inner);
    }
    return new Body(
        frame.method,
        frame.enclosing != null,
        span,
        frame.ir.locals(),
        parameters,
        captures,
        frame.jumps.result(),
        frame.jumps.resultMark(),
        frame.ir.finish(frame.cleanups, Statements.endOf(span)));
  }
}
