package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Candidate;
import dev.cajetac.frontend.resolve.Invocation;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.Symbol;
import dev.cajetac.frontend.syntax.Argument;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides what a call means: a method, a closure, an intrinsic, a view, or nothing known. */
final class Calls {
  private final Frame frame;

  /** Set while the call under {@code spawn} or {@code detach} is lowered, which starts a task. */
  private @Nullable Span spawned;

  Calls(Frame frame) {
    this.frame = frame;
  }

  List<Candidate> candidates(Type type, String name) {
    if (!(type instanceof Type.Variable)) {
      return Members.methods(type, name);
    }
    for (Type bound : frame.scope.bounds(type)) {
      List<Candidate> found = Members.methods(bound, name);
      if (!found.isEmpty()) {
        return found;
      }
    }
    return Members.methods(frame.table.object(), name);
  }

  boolean has(Type type, String name) {
    return !candidates(type, name).isEmpty();
  }

  /** Lowers a call, but hands it to {@link Tasks#start} in place of making it. */
  Operand spawn(Expression call) {
    Span outer = spawned;
    spawned = call.span();
    Operand result = frame.expressions.valueOrNothing(call, null, Use.PLAIN);
    spawned = outer;
    return result;
  }

  boolean isSpawned(Span span) {
    return span.equals(spawned);
  }

  Operand finish(Call call) {
    frame.reflection.prepare(call);
    return isSpawned(call.span()) ? frame.tasks.start(call) : frame.emit.call(call);
  }

  Operand lower(Expression.Call call, @Nullable Type expected) {
    Expression receiver = call.receiver();
    if (receiver == null) {
      return unqualified(call, expected);
    }
    if (receiver instanceof Expression.Super parent) {
      Site site =
          site(parentOf(parent), frame.expressions.self(null, parent.span()), call, expected);
      return make(site, candidates(site.searched(), site.name()), false);
    }
    Operand intrinsic = frame.intrinsics.lower(receiver, call, expected);
    if (intrinsic != null) {
      return intrinsic;
    }
    Type owner = frame.names.asType(receiver);
    if (owner != null) {
      return onType(frame.intrinsics.canonical(owner), call, expected);
    }
    Places.Target target = frame.places.of(receiver);
    if (Views.isArray(target) && call.name().text().equals("count") && call.arguments().isEmpty()) {
      return frame.views.count(target, call.span());
    }
    Operand value = frame.emit.lend(frame.places.readPart(target, receiver));
    Operand result = onValue(site(value.type(), value, call, expected), value, call);
    if (mayChange(value.type(), call.name().text())) {
      frame.assignments.writeBack(target, value, call.span());
    }
    return result;
  }

  private boolean mayChange(Type type, String method) {
    if (type instanceof Type.Named named
        && Types.isKind(type, ClassSymbol.Kind.RECORD)
        && has(type, method)) {
      for (Members.FoundField found : Members.instanceFields(named)) {
        if (!found.field().isImmutable()) {
          return true;
        }
      }
    }
    return false;
  }

  private Site site(
      Type searched, @Nullable Operand receiver, Expression.Call call, @Nullable Type expected) {
    return new Site(
        searched,
        call.name().text(),
        receiver,
        frame.scope.resolveAll(call.typeArguments()),
        Actual.all(call.arguments()),
        expected,
        call.span());
  }

  Type parentOf(Expression.Super parent) {
    List<Type> supertypes = frame.scope.owner().supertypes();
    TypeSyntax selected = parent.parent();
    if (selected != null) {
      Type type = frame.scope.resolve(selected);
      Type seen =
          type instanceof Type.Named named
              ? Types.asAncestor(frame.scope.self(), named.symbol())
              : null;
      return seen != null ? seen : type;
    }
    return supertypes.isEmpty() || Types.isKind(supertypes.get(0), ClassSymbol.Kind.INTERFACE)
        ? frame.table.object()
        : frame.scope.apply(supertypes.get(0));
  }

  private Operand unqualified(Expression.Call call, @Nullable Type expected) {
    String name = call.name().text();
    Expression.Identifier callee = new Expression.Identifier(name, call.name().span());
    if (frame.variables.typeOf(name) instanceof Type.Function) {
      frame.notes.refersTo(Objects.requireNonNull(frame.variables.find(name, callee.span())));
      return closure(callee, call.arguments(), expected, call.span());
    }
    List<Type> enclosing = frame.names.enclosingTypes(name);
    for (Type type : enclosing) {
      List<Candidate> found = candidates(type, name);
      if (!found.isEmpty()) {
        return make(site(type, null, call, expected), found);
      }
    }
    if (frame.names.isValue(name)) {
      Type holder = frame.names.holderOf(name);
      noteField(holder == null ? null : Members.field(holder, name));
      return closure(callee, call.arguments(), expected, call.span());
    }
    if (frame.scope.find(name) instanceof Type.Named type) {
      return frame.creations.called(type, call, expected);
    }
    if (enclosing.getLast() instanceof Type.Opaque imported) {
      return onType(imported, call, expected);
    }
    boolean mayInherit =
        frame.scope.owner().hasOpaqueAncestor() && frame.variables.typeOf(Variables.THIS) != null;
    if (!mayInherit && Character.isUpperCase(name.charAt(0))) {
      return unresolved(site(frame.scope.opaque(name, List.of()), null, call, expected));
    }
    Operand self = mayInherit ? frame.expressions.self(null, call.name().span()) : null;
    return unresolved(site(frame.scope.self(), self, call, expected));
  }

  private Operand onType(Type owner, Expression.Call call, @Nullable Type expected) {
    String name = call.name().text();
    List<Candidate> found = candidates(owner, name);
    if (found.isEmpty() && Members.field(owner, name) != null) {
      noteField(Members.field(owner, name));
      return closure(fieldOf(call), call.arguments(), expected, call.span());
    }
    if (found.isEmpty() && frame.scope.find(owner + "." + name) instanceof Type.Named nested) {
      return frame.creations.called(nested, call, expected);
    }
    return make(site(owner, null, call, expected), found);
  }

  private void noteField(Members.@Nullable FoundField called) {
    if (called != null) {
      frame.notes.refersTo(new Symbol.Field(called.field()));
    }
  }

  private static Expression fieldOf(Expression.Call call) {
    Span span = new Span(call.span().file(), call.span().start(), call.name().span().end());
    return new Expression.FieldAccess(Objects.requireNonNull(call.receiver()), call.name(), span);
  }

  private Operand onValue(Site site, Operand receiver, Expression.Call call) {
    Operand onLanes = frame.vectors.call(site, receiver);
    if (onLanes != null) {
      return onLanes;
    }
    Type type = receiver.type();
    List<Candidate> found = candidates(type, site.name());
    if (!found.isEmpty()) {
      return make(site, found);
    }
    Members.FoundField field = Members.field(type, site.name());
    if (field != null && (field.type() instanceof Type.Function || Types.isOpen(field.type()))) {
      noteField(field);
      Place place =
          field.field().isStatic()
              ? new Place.Static(field.field())
              : new Place.Field(frame.emit.local(receiver), field.field());
      Operand closure = frame.emit.load(place, field.type(), false, fieldOf(call).span());
      return finish(
          frame.arguments.forClosure(closure, site.actuals(), site.expected(), site.span()));
    }
    boolean copies =
        site.name().equals("with") || (site.name().equals("clone") && site.actuals().isEmpty());
    if (copies && Types.isKind(type, ClassSymbol.Kind.RECORD)) {
      return frame.records.copy(receiver, (Type.Named) type, call.arguments(), site.span());
    }
    return builtIn(site, receiver);
  }

  /** The methods that arrays, enums and numbers have without a declaration. */
  private Operand builtIn(Site site, Operand receiver) {
    Type type = receiver.type();
    if (site.actuals().isEmpty()) {
      if (site.name().equals("tryAs")
          && site.typeArguments().size() == 1
          && !(type instanceof Type.Opaque)) {
        Site declared = frame.intrinsics.siteIn("Object", site, List.of(Actual.of(receiver)));
        return make(declared, candidates(declared.searched(), declared.name()));
      }
      if (type instanceof Type.Array && site.name().equals("count")) {
        return frame.emit.compute(
            Type.Primitive.INT64, Operator.LENGTH, List.of(receiver), site.span());
      }
      if (type instanceof Type.Array array && site.name().equals("stream")) {
        Type stream =
            frame.table.standard("cajeta.lang.stream.ArrayStream", List.of(array.element()));
        Operand count =
            frame.emit.compute(
                Type.Primitive.INT64, Operator.LENGTH, List.of(receiver), site.span());
        return frame.creations.construct(
            stream, false, List.of(Actual.of(receiver), Actual.of(count)), site.span());
      }
      if (Types.isKind(type, ClassSymbol.Kind.ENUM) && site.name().equals("ordinal")) {
        return frame.conversions.cast(receiver, Type.Primitive.INT32, site.span());
      }
      if (Types.scalar(type) != null && site.name().equals("toString")) {
        return frame.emit.compute(
            frame.table.string(), Operator.CONCAT, List.of(receiver), site.span());
      }
      if (!(type instanceof Type.Named && type.isReference())
          && !Types.isOpen(type)
          && site.name().equals("hash")) {
        Callee hash = new Callee.Intrinsic("Cajeta.hashOf", List.of(type));
        return finish(new Call(hash, List.of(receiver), Type.Primitive.INT64, site.span()));
      }
    }
    return unresolved(site);
  }

  Operand invoke(Expression.Invoke invoke, @Nullable Type expected) {
    if (Initializers.isConstructorCall(invoke)) {
      return frame.emit.unsupported(
          "a constructor call must be a constructor's first statement", invoke.span());
    }
    if (invoke.callee() instanceof Expression.Call launch && Kernels.isLaunch(launch)) {
      return new Kernels(frame).launch(launch, invoke);
    }
    return closure(invoke.callee(), invoke.arguments(), expected, invoke.span());
  }

  private Operand closure(
      Expression callee, List<Argument> arguments, @Nullable Type expected, Span span) {
    Operand closure = frame.expressions.read(callee, null);

    if (!(closure.type() instanceof Type.Function) && !Types.isOpen(closure.type())) {
      String reason = "a value of type `" + closure.type() + "` cannot be called";
      frame.notes.fault(TypeError.UNDEFINED_OPERATOR, reason, span, closure.type());
      return refuse(reason, closure, Actual.all(arguments), span);
    }
    return finish(frame.arguments.forClosure(closure, Actual.all(arguments), expected, span));
  }

  /** Calls a method that the language calls implicitly. */
  Operand method(Operand receiver, String name, List<Actual> actuals, Span span) {
    Span outer = spawned;
    spawned = null;
    Operand lent = frame.emit.lend(receiver);
    Operand result =
        make(
            new Site(lent.type(), name, lent, List.of(), actuals, null, span),
            candidates(lent.type(), name));
    spawned = outer;
    return result;
  }

  Operand make(Site site, List<Candidate> candidates) {
    return make(site, candidates, true);
  }

  private Operand make(Site site, List<Candidate> candidates, boolean dispatches) {
    List<Invocation> fitting = Overloads.fitting(site, candidates);
    if (!fitting.isEmpty()) {
      return finish(frame.arguments.forMethod(site, fitting, dispatches));
    }
    return candidates.isEmpty() || Names.mayHideMembers(site.searched())
        ? unresolved(site)
        : refuse(
            frame.notes.fault(
                TypeError.NO_MATCHING_OVERLOAD,
                Overloads.mismatch(site, candidates),
                site.span(),
                site.searched()),
            site.receiver(),
            site.actuals(),
            site.span());
  }

  Operand refuse(String reason, @Nullable Operand receiver, List<Actual> actuals, Span span) {
    return frame.emit.unsupported(
        Types.UNKNOWN, reason, frame.arguments.untyped(receiver, actuals), span);
  }

  /** Calls a static method that the core library keeps for the compiler. */
  Operand supplied(Type owner, String name, List<Operand> arguments, Type result, Span span) {
    List<Type> parameters = new ArrayList<>();
    for (Operand argument : arguments) {
      parameters.add(argument.type());
    }
    MethodSymbol method = candidates(owner, name).getFirst().method();
    Callee callee = new Callee.Method(method, (Type.Named) owner, List.of(), parameters, false);
    return frame.emit.call(new Call(callee, arguments, result, span));
  }

  private Operand unresolved(Site site) {
    Callee callee =
        new Callee.Unresolved(site.searched(), site.name(), site.receiver() != null, false);
    List<Operand> arguments = frame.arguments.untyped(site.receiver(), site.actuals());
    return finish(new Call(callee, arguments, unknownResult(site.expected()), site.span()));
  }

  /** The result of an unknown callee is what its context takes it for. */
  static Type unknownResult(@Nullable Type expected) {
    return expected == null || expected == Type.Primitive.VOID ? Types.UNKNOWN : expected;
  }
}
