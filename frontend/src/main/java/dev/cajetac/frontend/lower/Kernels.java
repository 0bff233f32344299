package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Candidate;
import dev.cajetac.frontend.resolve.Invocation;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Argument;
import dev.cajetac.frontend.syntax.Expression;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code k.launch(stream, grid: [..], block: [..])(arguments)}: a loop that calls {@code k} for
 * each thread.
 */
final class Kernels {
  private static final String GRID = "cajeta.xpu.KernelGrid";
  private static final int DIMENSIONS = 3;

  private final Frame frame;

  Kernels(Frame frame) {
    this.frame = frame;
  }

  static boolean isLaunch(Expression.Call call) {
    return call.name().text().equals("launch")
        && !call.arguments().isEmpty()
        && call.arguments().getLast().label() != null;
  }

  Operand launch(Expression.Call launch, Expression.Invoke invoke) {
    Span span = invoke.span();
    List<Actual> actuals = Actual.all(invoke.arguments());
    Site site = kernel(launch.receiver(), actuals, span);
    List<Candidate> candidates =
        site == null ? List.of() : frame.calls.candidates(site.searched(), site.name());
    if (site == null || candidates.isEmpty()) {
      return frame.calls.refuse(
          "`launch` needs the name of a static method before it", null, actuals, span);
    }
    List<Invocation> fitting = Overloads.fitting(site, candidates);
    if (fitting.isEmpty()) {
      return frame.calls.refuse(Overloads.mismatch(site, candidates), null, actuals, span);
    }
    List<Builder.Pin> pins = extents(launch);
    Call call = frame.arguments.forMethod(site, fitting, false);
    List<Operand> lent = new ArrayList<>();
    for (Operand argument : call.arguments()) {
      lent.add(frame.emit.lend(argument));
    }
    List<Actual> extents = new ArrayList<>();
    for (Builder.Pin pin : pins) {
      extents.add(Actual.of(frame.emit.settle(pin)));
    }
    onGrid("start", extents, Type.Primitive.VOID, span);
    int head = frame.ir.newBlock();
    int body = frame.ir.newBlock();
    int done = frame.ir.newBlock();
    frame.ir.fallInto(head);
    frame.ir.branch(onGrid("advance", List.of(), Type.Primitive.BOOLEAN, span), body, done);
    frame.ir.enter(body);
    int mark = frame.cleanups.height();
    frame.emit.call(new Call(call.callee(), lent, call.result(), span));
    frame.cleanups.release(mark, span);
    frame.ir.jump(head);
    frame.ir.enter(done);
    return Emitter.nothing(span);
  }

  private @Nullable Site kernel(@Nullable Expression name, List<Actual> actuals, Span span) {
    if (name instanceof Expression.FieldAccess access) {
      Type owner = frame.names.asType(access.receiver());
      return owner == null
          ? null
          : new Site(owner, access.name().text(), null, List.of(), actuals, null, span);
    }
    if (name instanceof Expression.Identifier method) {
      for (Type owner : frame.names.enclosingTypes(method.name())) {
        if (frame.calls.has(owner, method.name())) {
          return new Site(owner, method.name(), null, List.of(), actuals, null, span);
        }
      }
    }
    return null;
  }

  /** Evaluates the arguments of {@code launch}, and gives the grid's extents, then the block's. */
  private List<Builder.Pin> extents(Expression.Call launch) {
    List<Builder.Pin> pins =
        new ArrayList<>(
            Collections.nCopies(2 * DIMENSIONS, frame.ir.pin(Emitter.int64(1, launch.span()))));
    for (Argument argument : launch.arguments()) {
      String label = argument.label() == null ? "" : argument.label().text();
      Expression value = argument.value();
      List<Expression> sizes =
          value instanceof Expression.ListLiteral list ? list.elements() : List.of(value);
      if (label.isEmpty()) {
        // All work is done when the launch returns, so the stream orders nothing.
        frame.expressions.read(value, null);
      } else if (!label.equals("grid") && !label.equals("block")) {
        frame.emit.error("builds do not support the `" + label + "` of a launch", value.span());
      } else if (sizes.size() > DIMENSIONS) {
        frame.emit.error("a " + label + " has at most three dimensions", value.span());
      } else {
        for (int axis = 0; axis < sizes.size(); axis++) {
          Operand size =
              frame.expressions.converted(sizes.get(axis), Type.Primitive.INT64, Use.PLAIN);
          pins.set(label.equals("grid") ? axis : DIMENSIONS + axis, frame.ir.pin(size));
        }
      }
    }
    return pins;
  }

  private Operand onGrid(String method, List<Actual> actuals, Type result, Span span) {
    Type grid = frame.table.standard(GRID, List.of());
    return frame.calls.make(
        new Site(grid, method, null, List.of(), actuals, result, span),
        frame.calls.candidates(grid, method));
  }
}
