package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Candidate;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.BinaryOperator;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.Variable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The four kinds of loop. */
final class Loops {
  /** A loop that counts from zero, while its body is written. */
  record Counter(Operand.Lend index, int head, int done) {}

  private final Frame frame;

  Loops(Frame frame) {
    this.frame = frame;
  }

  void forLoop(Statement.For loop, List<String> labels) {
    Variables.Scope scope = frame.variables.open(Statements.endOf(loop.span()));
    frame.statements.all(loop.initializers());
    loop(loop.condition(), loop.body(), loop.updates(), labels);
    frame.variables.close(scope);
  }

  void loop(
      @Nullable Expression condition,
      Statement body,
      List<Expression> updates,
      List<String> labels) {
    int head = frame.ir.newBlock();
    int start = frame.ir.newBlock();
    int next = updates.isEmpty() ? head : frame.ir.newBlock();
    int done = frame.ir.newBlock();
    frame.ir.fallInto(head);
    if (condition == null) {
      frame.ir.jump(start);
    } else {
      frame.conditions.test(condition, start, done);
    }
    frame.ir.enter(start);
    body(body, labels, done, next);
    if (!updates.isEmpty()) {
      frame.ir.enter(next);
      for (Expression update : updates) {
        frame.expressions.discard(update, update.span());
      }
      frame.ir.jump(head);
    }
    frame.ir.enter(done);
  }

  private void body(Statement body, List<String> labels, int done, int next) {
    Jumps.Target outer = frame.jumps.push(labels, true, done, next);
    frame.statements.nested(body);
    frame.jumps.restore(outer);
    frame.ir.jump(next);
  }

  void doWhile(Statement.DoWhile loop, List<String> labels) {
    int start = frame.ir.newBlock();
    int next = frame.ir.newBlock();
    int done = frame.ir.newBlock();
    frame.ir.fallInto(start);
    body(loop.body(), labels, done, next);
    frame.ir.enter(next);
    frame.conditions.test(loop.condition(), start, done);
    frame.ir.enter(done);
  }

  /** Opens a loop over the indexes below an {@code int64}. */
  Counter startCounting(@Nullable Operand count, Span span) {
    Local index =
        frame.ir.newLocal("", Type.Primitive.INT64, Local.Kind.VARIABLE, Mark.PLAIN, span);
    frame.emit.assign(index, Emitter.int64(0, span), span);
    Counter counter =
        new Counter(new Operand.Lend(index, span), frame.ir.newBlock(), frame.ir.newBlock());
    frame.ir.fallInto(counter.head());
    if (count != null) {
      int body = frame.ir.newBlock();
      frame.ir.branch(
          frame.comparisons.compare(BinaryOperator.LESS, counter.index(), count, span),
          body,
          counter.done());
      frame.ir.enter(body);
    }
    return counter;
  }

  void endCounting(Counter counter) {
    Operand.Lend index = counter.index();
    List<Operand> operands = List.of(index, Emitter.int64(1, index.span()));
    frame.ir.add(new Instruction.Compute(index.local(), Operator.ADD, operands, index.span()));
    frame.ir.jump(counter.head());
    frame.ir.enter(counter.done());
  }

  /** Visits an array, else a class with {@code count()} and an index, else a stream. */
  void forEach(Statement.ForEach loop, List<String> labels) {
    Span span = loop.source().span();
    Span end = Statements.endOf(loop.span());
    int mark = frame.cleanups.height();
    Type declared = frame.assignments.declaredType(loop.element());
    Operand source =
        frame.expressions.read(loop.source(), declared == null ? null : new Type.Array(declared));
    Type type = source.type();
    String getter = frame.calls.has(type, "operator[]") ? "operator[]" : "get";
    boolean isArray = type instanceof Type.Array || Types.isOpen(type);
    boolean isIndexed = isArray || (frame.calls.has(type, "count") && takesPosition(type, getter));
    if (!isIndexed && !frame.calls.has(type, "next")) {
      source =
          frame.calls.has(type, "stream")
              ? frame.emit.lend(frame.calls.method(source, "stream", List.of(), span))
              : frame.emit.unsupported(
                  Types.UNKNOWN, "for-each cannot visit `" + type + "`", List.of(source), span);
    }
    Local visited = source.source();
    if (visited == null || visited.kind() != Local.Kind.TEMPORARY) {
      // The body may assign the variable.
      source = frame.emit.copy(source);
    }
    Counter counter = startCounting(isIndexed ? count(source, isArray, span) : null, span);
    int next = frame.ir.newBlock();
    Jumps.Target outer = frame.jumps.push(labels, true, counter.done(), next);
    Variables.Scope scope = frame.variables.open(end);
    Operand element;
    if (isArray) {
      Type slot =
          type instanceof Type.Array array ? array.element() : Calls.unknownResult(declared);
      element =
          frame.emit.load(
              new Place.Element(frame.emit.local(source), counter.index()), slot, false, span);
    } else if (isIndexed) {
      element = frame.calls.method(source, getter, List.of(Actual.of(counter.index())), span);
    } else {
      element = nextOf(source, counter, scope.mark(), span);
    }
    bind(loop.element(), element);
    if (loop.index() != null) {
      bind(loop.index(), counter.index());
    }
    frame.statements.nested(loop.body());
    frame.variables.close(scope);
    frame.jumps.restore(outer);
    frame.ir.fallInto(next);
    endCounting(counter);
    frame.cleanups.release(mark, end);
  }

  /** A map has an index too, but one of keys. */
  private boolean takesPosition(Type type, String getter) {
    for (Candidate candidate : frame.calls.candidates(type, getter)) {
      List<MethodSymbol.Formal> formals = candidate.method().formals();
      if (formals.size() == 1
          && formals.get(0).type() instanceof Type.Primitive index
          && index.isInteger()) {
        return true;
      }
    }
    return false;
  }

  private Operand count(Operand source, boolean isArray, Span span) {
    return isArray
        ? frame.emit.compute(Type.Primitive.INT64, Operator.LENGTH, List.of(source), span)
        : frame.conversions.convert(
            frame.calls.method(source, "count", List.of(), span), Type.Primitive.INT64);
  }

  private Operand nextOf(Operand stream, Counter counter, int mark, Span span) {
    Operand item = frame.emit.lend(frame.calls.method(stream, "next", List.of(), span));
    Operand isPresent = frame.calls.method(item, "isPresent", List.of(), span);
    int present = frame.ir.newBlock();
    int absent = frame.ir.newBlock();
    frame.ir.branch(frame.conversions.convert(isPresent, Type.Primitive.BOOLEAN), present, absent);
    frame.ir.enter(absent);
    frame.cleanups.leave(mark, null, span);
    frame.ir.jump(counter.done());
    frame.ir.enter(present);
    return frame.calls.method(item, "get", List.of(), span);
  }

  private void bind(Variable variable, Operand value) {
    Type type = Objects.requireNonNullElse(frame.assignments.declaredType(variable), value.type());
    Local local = frame.variables.create(variable.name(), type);
    frame.emit.assign(local, frame.conversions.convert(value, type), variable.span());
    frame.variables.declare(local);
  }
}
