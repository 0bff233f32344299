package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code throw} and {@code try}. */
final class Exceptions {
  /** A {@code finally} block with the surroundings of its {@code try}. Each exit gets a copy. */
  record Finalizer(
      Statement.Block body,
      Variables.Visible visible,
      Jumps.@Nullable Target target,
      @Nullable Local group) {}

  private static final String THROWABLE = "cajeta.error.Throwable";
  private static final Set<String> CATCH_ALL =
      Set.of(THROWABLE, "cajeta.error.Exception", "Throwable", "Exception");

  private final Frame frame;

  Exceptions(Frame frame) {
    this.frame = frame;
  }

  void raise(Statement.Throw statement) {
    int mark = frame.cleanups.height();
    raise(
        frame.conversions.narrowed(frame.expressions.lower(statement.value(), null, Use.RESULT)),
        statement.span());
    frame.cleanups.forget(mark);
  }

  private void raise(Operand exception, Span span) {
    Type type = exception.type();
    Operand thrown =
        isInteger(type) || type.isReference()
            ? exception
            : frame.conversions.convert(exception, frame.table.object());
    frame.cleanups.consume(thrown);
    frame.ir.end(new Exit.Throw(thrown, frame.cleanups.unwind(), span));
  }

  void attempt(Statement.Try attempt) {
    Statement.Block body = attempt.finalizer();
    if (body == null) {
      withCatches(attempt);
      return;
    }
    int mark = frame.cleanups.height();
    int landing = frame.ir.newBlock();
    Finalizer finalizer =
        new Finalizer(
            body, frame.variables.visible(), frame.jumps.innermost(), frame.tasks.scopeGroup());
    frame.cleanups.push(new Cleanups.Duty.Handler(landing, finalizer));
    withCatches(attempt);
    frame.cleanups.release(mark, body.span());
    Builder.Draft after = frame.ir.suspend();
    frame.ir.enter(landing);
    if (frame.ir.isReachable()) {
      Operand exception = inFlight(body.span());
      run(finalizer);
      raise(exception, body.closingBrace());
    }
    frame.ir.resume(after);
  }

  void run(Finalizer finalizer) {
    Variables.Visible visible = frame.variables.visible();
    Jumps.Target target = frame.jumps.innermost();
    Local group = frame.tasks.scopeGroup();
    frame.variables.restore(finalizer.visible());
    frame.jumps.restore(finalizer.target());
    frame.tasks.setScopeGroup(finalizer.group());
    frame.statements.nested(finalizer.body());
    frame.variables.restore(visible);
    frame.jumps.restore(target);
    frame.tasks.setScopeGroup(group);
  }

  private Operand inFlight(Span span) {
    Local exception = frame.ir.newTemporary(frame.table.standard(THROWABLE, List.of()), span);
    frame.ir.add(new Instruction.Catch(exception, span));
    return frame.emit.fresh(exception, span);
  }

  private void withCatches(Statement.Try attempt) {
    if (attempt.catches().isEmpty()) {
      frame.statements.nested(attempt.body());
      return;
    }
    int mark = frame.cleanups.height();
    int landing = frame.ir.newBlock();
    int done = frame.ir.newBlock();
    frame.cleanups.push(new Cleanups.Duty.Handler(landing, null));
    frame.statements.nested(attempt.body());
    frame.cleanups.forget(mark);
    frame.ir.jump(done);
    frame.ir.enter(landing);
    Operand exception = inFlight(attempt.catches().get(0).name().span());
    // Only tests stand between here and the clause or the throw that takes the title.
    frame.cleanups.forget(mark);
    for (Statement.Catch clause : attempt.catches()) {
      int matched = frame.ir.newBlock();
      Type type = test(clause, Emitter.alias(exception), matched);
      Builder.Draft unmatched = frame.ir.suspend();
      frame.ir.enter(matched);
      handle(clause, type, exception);
      frame.ir.jump(done);
      frame.ir.resume(unmatched);
    }
    raise(exception, Statements.endOf(attempt.catches().getLast().span()));
    frame.ir.enter(done);
  }

  /** Branches to a block if the clause matches, and gives the type of its variable. */
  private Type test(Statement.Catch clause, Operand exception, int matched) {
    Type shared = null;
    for (TypeSyntax written : clause.types()) {
      Type type = frame.scope.resolve(written);
      boolean isStandard = SourceClass.of(type) == null || type.toString().contains(".");
      boolean takesAll = isStandard && CATCH_ALL.contains(type.toString());
      int next = frame.ir.newBlock();
      Span span = written.span();
      frame.ir.branch(
          takesAll ? Emitter.bool(true, span) : matches(exception, type, span), matched, next);
      frame.ir.enter(next);
      shared =
          shared == null
              ? type
              : Objects.requireNonNullElse(Types.commonAncestor(shared, type), exception.type());
    }
    return shared != null && (shared.isReference() || isInteger(shared))
        ? shared
        : exception.type();
  }

  private Operand matches(Operand exception, Type type, Span span) {
    return isInteger(type)
        ? frame.conditions.test(exception, type, span)
        : frame.conditions.isInstance(exception, type, span);
  }

  /** Old code throws and catches integers. */
  static boolean isInteger(Type type) {
    return type instanceof Type.Primitive primitive && primitive.isInteger();
  }

  boolean isThrowable(Type type) {
    return Types.ancestors(type).contains(frame.table.standard(THROWABLE, List.of()));
  }

  private void handle(Statement.Catch clause, Type type, Operand exception) {
    Variables.Scope scope = frame.variables.open(clause.body().closingBrace());
    Local variable = frame.variables.create(clause.name(), type);
    Span span = clause.name().span();
    if (type.equals(exception.type())) {
      frame.ir.add(new Instruction.Assign(variable, exception, span));
    } else if (isInteger(type)) {
      // The clause takes only integers, which have no title. The analyses still expect a drop.
      int mark = frame.cleanups.height();
      Operand caught = frame.emit.lend(frame.emit.fresh(exception.source(), span));
      frame.emit.assign(variable, frame.conversions.cast(caught, type, span), span);
      frame.cleanups.release(mark, span);
    } else {
      frame.emit.fresh(exception.source(), span);
      frame.ir.add(new Instruction.Cast(variable, exception, frame.cleanups.unwind(), span));
      frame.cleanups.consume(exception);
    }
    if (frame.has(LanguageRule.CAUGHT_EXCEPTION_DROPS)) {
      frame.variables.declare(variable);
    } else {
      frame.variables.declareUndropped(variable);
    }
    frame.statements.all(clause.body().statements());
    frame.variables.close(scope);
  }
}
