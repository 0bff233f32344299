package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Invocation;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.Substitution;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Evaluates a call's arguments, and decides which titles are passed. */
final class Arguments {
  private final Frame frame;

  Arguments(Frame frame) {
    this.frame = frame;
  }

  /** Evaluates arguments about whose formals nothing is known. */
  List<Operand> untyped(@Nullable Operand receiver, List<Actual> actuals) {
    List<Builder.Pin> pins = new ArrayList<>(actuals.size() + 1);
    if (receiver != null) {
      pins.add(frame.ir.pin(receiver));
    }
    for (Actual actual : actuals) {
      pins.add(frame.ir.pin(actual.lower(frame, null)));
    }
    return settle(pins);
  }

  private List<Operand> settle(List<Builder.Pin> pins) {
    List<Operand> operands = new ArrayList<>(pins.size());
    for (Builder.Pin pin : pins) {
      operands.add(frame.emit.settle(pin));
    }
    return operands;
  }

  Call forClosure(Operand closure, List<Actual> actuals, @Nullable Type expected, Span span) {
    if (!(closure.type() instanceof Type.Function function)) {
      return new Call(
          new Callee.Closure(), untyped(closure, actuals), Calls.unknownResult(expected), span);
    }
    List<Type> types = function.parameters();
    if (types.size() != actuals.size()) {
      frame.emit.error(
          TypeError.NO_MATCHING_OVERLOAD,
          "this closure takes " + Overloads.count(types.size()) + ", not " + actuals.size(),
          span,
          function);
      return new Call(new Callee.Closure(), untyped(closure, actuals), function.result(), span);
    }
    List<Builder.Pin> pins = new ArrayList<>();
    pins.add(frame.ir.pin(closure));
    for (int i = 0; i < actuals.size(); i++) {
      Operand value =
          frame.conversions.convert(actuals.get(i).lower(frame, types.get(i)), types.get(i));
      pins.add(
          frame.ir.pin(
              lendsString(value, types.get(i), actuals.get(i), span)
                  ? frame.emit.lend(value)
                  : value));
    }
    return new Call(new Callee.Closure(), settle(pins), function.result(), span);
  }

  /** A fresh String stays with the caller, unless a task would outlive it there. */
  private boolean lendsString(Operand value, Type formal, Actual actual, Span call) {
    return formal.isString()
        && frame.emit.isFreshString(value)
        && !actual.transfers()
        && !frame.calls.isSpawned(call);
  }

  /** The arguments of a constructor come without the object, which is made after them. */
  Call forMethod(Site site, List<Invocation> fitting, boolean dispatches) {
    Operand written = site.receiver();
    Builder.Pin receiver = written == null ? null : frame.ir.pin(written);
    Builder.@Nullable Pin[] values = new Builder.Pin[site.actuals().size()];
    Invocation chosen = evaluate(site, fitting, values);
    SourceMethod method = chosen.method();
    Substitution substitution = chosen.substitution();
    List<Type> types = new ArrayList<>(values.length);
    List<Operand> operands = new ArrayList<>(values.length + 1);
    for (int formal = 0; formal < method.formals().size(); formal++) {
      types.add(substitution.apply(method.formals().get(formal).type()));
      operands.add(operandFor(formal, types.get(formal), site, chosen, values));
    }
    if (!method.isStatic() && method.kind() != MethodSymbol.Kind.CONSTRUCTOR) {
      operands.add(
          0,
          receiver != null ? frame.emit.settle(receiver) : implicitReceiver(method, site.span()));
    }
    checkUse(method, types, site.span());
    SourceClass searched = SourceClass.of(site.searched());
    boolean isVirtual =
        dispatches
            && method.isVirtual()
            && (searched == null || !searched.isFinal() || method.isAbstract());
    Callee.Method callee =
        new Callee.Method(method, chosen.owner(), chosen.typeArguments(), types, isVirtual);
    frame.notes.calls(callee, site.span());
    return new Call(callee, operands, substitution.apply(method.result()), site.span());
  }

  private Invocation evaluate(Site site, List<Invocation> fitting, Builder.@Nullable Pin[] values) {
    List<Actual> actuals = site.actuals();
    Invocation only = fitting.size() == 1 && fitting.get(0).isSettled() ? fitting.get(0) : null;
    for (int i = 0; i < values.length; i++) {
      if (only != null || actuals.get(i).untyped() == null) {
        values[i] = frame.ir.pin(actuals.get(i).lower(frame, only == null ? null : only.typeOf(i)));
      }
    }
    if (only != null) {
      return only;
    }
    Invocation chosen = frame.overloads.choose(site, fitting, values);
    for (int i = 0; i < values.length; i++) {
      if (values[i] == null) {
        Operand value = actuals.get(i).lower(frame, chosen.typeOf(i));
        chosen.observe(i, value.type());
        values[i] = frame.ir.pin(value);
      }
    }
    chosen.expect(site.expected());
    return chosen;
  }

  private Operand operandFor(
      int formal, Type type, Site site, Invocation chosen, Builder.@Nullable Pin[] values) {
    SourceMethod method = chosen.method();
    List<Actual> packed = new ArrayList<>(0);
    for (int i = 0; i < values.length; i++) {
      if (chosen.formalOf(i) != formal) {
        continue;
      }
      Operand value = frame.emit.settle(Objects.requireNonNull(values[i]));
      Actual actual = site.actuals().get(i);
      if (chosen.packs(formal)) {
        packed.add(new Actual(null, null, value, Assignments.useOf(actual.transfers())));
        continue;
      }
      value = frame.conversions.convert(value, type);
      Mark mark = method.formals().get(formal).mark();
      boolean lends =
          mark == Mark.BORROWED
              || (mark == Mark.PLAIN
                  && (lendsString(value, type, actual, site.span()) || isNative(method)));
      return lends ? frame.emit.lend(value) : value;
    }
    return chosen.packs(formal)
        ? frame.sequences.pack(Places.elementType(type), packed, site.span())
        : defaultValue(chosen, method.syntax().parameters().get(formal), type, site.span());
  }

  /** Native code is told no title bits, so it cannot drop a plain formal. */
  private static boolean isNative(SourceMethod method) {
    return method.annotation("Native") != null;
  }

  private Operand defaultValue(Invocation chosen, Parameter formal, Type type, Span span) {
    if (!frame.depth.visit(formal)) {
      return frame.emit.unsupported(type, "this default value needs itself", List.of(), span);
    }
    TypeScope home = TypeScope.of(chosen.method()).under(chosen.substitution());
    Operand value = frame.lowerElsewhere(home, Objects.requireNonNull(formal.defaultValue()), type);
    frame.depth.unvisit(formal);
    boolean isBorrowed = formal.type() != null && formal.type().mark() == Mark.BORROWED;
    return isBorrowed ? frame.emit.lend(value) : value;
  }

  private Operand implicitReceiver(SourceMethod method, Span span) {
    if (frame.variables.typeOf(Variables.THIS) != null
        && frame.scope.owner().isOrInherits(method.owner())) {
      return frame.expressions.self(null, span);
    }
    String reason = "`" + method.name() + "` is an instance method and needs a receiver";
    frame.notes.fault(TypeError.NEEDS_RECEIVER, reason, span, method.owner().rawType());
    return frame.emit.unsupported(method.owner().rawType(), reason, List.of(), span);
  }

  private void checkUse(SourceMethod method, List<Type> formals, Span span) {
    if (formals.contains(Type.Primitive.VOID)) {
      frame.emit.error("`" + method.name() + "` cannot take an argument of type `void`", span);
    }
    if (method.isPrivate()
        && !span.isGenerated()
        // The official compiler records the access of a generated member, but does not enforce it.
        && !method.isGenerated()
        && method.owner().outermost() != frame.scope.owner().outermost()) {
      frame.emit.error(
          TypeError.METHOD_NOT_ACCESSIBLE,
          "`" + method + "` is private",
          span,
          method.owner().rawType());
    }
  }
}
