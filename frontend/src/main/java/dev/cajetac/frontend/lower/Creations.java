package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Invocation;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.Substitution;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes objects and views, and hands records on to {@link Records}. */
final class Creations {
  private final Frame frame;

  Creations(Frame frame) {
    this.frame = frame;
  }

  Operand object(Expression.NewObject creation, @Nullable Type expected) {
    if (creation.body() != null) {
      frame.emit.error("anonymous classes are not supported", creation.span());
    }
    Type type = completed(frame.scope.resolve(creation.type()), expected);
    return construct(
        type,
        isOnStack(creation.placement(), creation.span()),
        Actual.all(creation.arguments()),
        creation.span());
  }

  private boolean isOnStack(Expression.Placement placement, Span span) {
    if (placement == Expression.Placement.SHARED) {
      frame.emit.error(
          "builds run the threads of a kernel in turn, and have no `shared` memory", span);
    }
    return placement == Expression.Placement.STACK;
  }

  /** A type name called with no placement: a view, or a record with a constructor. */
  Operand called(Type.Named type, Expression.Call call, @Nullable Type expected) {
    if (type.symbol().kind() == ClassSymbol.Kind.CLASS) {
      frame.emit.error(
          "write `heap` or `stack` before `" + call.name().text() + "(...)`", call.span());
    }
    List<Type> arguments = frame.scope.resolveAll(call.typeArguments());
    Type named =
        arguments.isEmpty() ? completed(type, expected) : new Type.Named(type.symbol(), arguments);
    return construct(named, false, Actual.all(call.arguments()), call.span());
  }

  /** Fills in a diamond from the type that the context expects. */
  private static Type completed(Type type, @Nullable Type expected) {
    if (!(type instanceof Type.Named raw)
        || !raw.arguments().isEmpty()
        || raw.symbol().typeParameters().isEmpty()
        || !(expected instanceof Type.Named wanted)) {
      return type;
    }
    Type.Named seen = Types.asAncestor(((SourceClass) raw.symbol()).selfType(), wanted.symbol());
    List<Type> arguments = new ArrayList<>();
    for (Type.Variable parameter : raw.symbol().typeParameters()) {
      int at = seen == null ? -1 : seen.arguments().indexOf(parameter);
      if (at < 0
          || at >= wanted.arguments().size()
          || Types.mentionsUnknown(wanted.arguments().get(at))) {
        return type;
      }
      arguments.add(Substitution.NONE.apply(wanted.arguments().get(at)));
    }
    return new Type.Named(raw.symbol(), arguments);
  }

  Operand construct(Type type, boolean onStack, List<Actual> actuals, Span span) {
    if (Types.isKind(type, ClassSymbol.Kind.VIEW)) {
      return frame.views.make(type, actuals, span);
    }
    if (Vectors.hasLanes(type)) {
      return frame.vectors.construct(type, actuals, span);
    }
    SourceClass symbol = SourceClass.of(type);
    if (symbol == null ? !Types.isOpen(type) : symbol.constructors().isEmpty()) {
      return frame.calls.refuse("`" + type + "` cannot be constructed", null, actuals, span);
    }
    if (symbol != null && symbol.isAbstract()) {
      frame.emit.error(TypeError.ABSTRACT_INSTANTIATION, "`" + type + "` is abstract", span);
    }
    Call call = constructorCall(type, actuals, span);
    if (call == null) {
      Type.Named named = (Type.Named) type;
      return type.isReference()
          ? refuse(named, actuals, span)
          : frame.records.make(named, actuals, span);
    }
    Operand object =
        allocate(
            call.callee() instanceof Callee.Method method ? method.owner() : type, onStack, span);
    run(call, Emitter.alias(object));
    return object;
  }

  private static Site site(Type type, List<Actual> actuals, Span span) {
    String name =
        type instanceof Type.Opaque opaque
            ? QualifiedNames.lastPart(opaque.name())
            : type.toString();
    return new Site(
        type,
        type instanceof Type.Named named ? named.symbol().simpleName() : name,
        null,
        List.of(),
        actuals,
        null,
        span);
  }

  /** Stands for a creation whose arguments no constructor takes. */
  Operand refuse(Type.Named type, List<Actual> actuals, Span span) {
    String reason = Overloads.mismatch(site(type, actuals, span), Members.constructors(type));
    frame.notes.fault(TypeError.NO_MATCHING_CONSTRUCTOR, reason, span, type);
    return frame.calls.refuse(reason, null, actuals, span);
  }

  /**
   * Evaluates a constructor's arguments. Null, with nothing evaluated, if the class has no such
   * one.
   */
  @Nullable Call constructorCall(Type type, List<Actual> actuals, Span span) {
    Site site = site(type, actuals, span);
    if (type instanceof Type.Named named) {
      List<Invocation> fitting = Overloads.fitting(site, Members.constructors(named));
      if (!fitting.isEmpty()) {
        return frame.arguments.forMethod(site, fitting, false);
      }
      if (!type.isReference() || !((SourceClass) named.symbol()).file().isLibrary()) {
        return null;
      }
    }
    Callee callee = new Callee.Unresolved(type, site.name(), true, true);
    return new Call(callee, frame.arguments.untyped(null, actuals), Type.Primitive.VOID, span);
  }

  /** Runs a constructor, whose arguments are evaluated, on an object. */
  void run(Call constructor, Operand object) {
    List<Operand> arguments = new ArrayList<>(constructor.arguments());
    arguments.add(0, object);
    frame.emit.call(
        new Call(constructor.callee(), arguments, Type.Primitive.VOID, constructor.span()));
  }

  private Operand allocate(Type type, boolean onStack, Span span) {
    if (!type.isReference()) {
      return frame.emit.zero(type, span);
    }
    Local object = frame.ir.newTemporary(type, span);
    frame.ir.add(new Instruction.NewObject(object, onStack, span));
    return frame.emit.fresh(object, span);
  }

  Operand aggregate(Expression.Aggregate aggregate, @Nullable Type expected) {
    Span span = aggregate.span();
    TypeSyntax written = aggregate.type();
    Type type = written == null ? expected : completed(frame.scope.resolve(written), expected);
    List<Actual> members = Actual.all(aggregate.members());
    if (type instanceof Type.Array array) {
      return frame.sequences.pack(array.element(), members, span);
    }
    if (type != null && Types.isOpen(type)) {
      return construct(type, false, members, span);
    }
    if (!(type instanceof Type.Named named)
        || ((SourceClass) named.symbol()).constructors().isEmpty()) {
      return frame.calls.refuse(
          "these braces need a record, class or array type", null, members, span);
    }
    if (!type.isReference()) {
      return frame.records.make(named, members, span);
    }
    boolean onStack = isOnStack(aggregate.placement(), span);
    Call constructor =
        Initializers.hasDefaultConstructor(named) ? constructorCall(type, List.of(), span) : null;
    Operand object = allocate(type, onStack, span);
    if (constructor != null) {
      run(constructor, Emitter.alias(object));
    }
    List<Members.FoundField> fields = Members.instanceFields(named);
    for (int i = 0; i < members.size(); i++) {
      Actual member = members.get(i);
      int at = frame.records.indexOf(named, fields, member, i, span);
      if (at >= 0) {
        Members.FoundField found = fields.get(at);
        Operand value = frame.conversions.convert(member.lower(frame, found.type()), found.type());
        Place place = new Place.Field(frame.emit.local(object), found.field());
        frame.emit.store(
            place, found.type(), value, member.transfers(), value.span(), value.span());
      }
    }
    return object;
  }
}
