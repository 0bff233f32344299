package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Invocation;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.Substitution;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Argument;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.TypeSyntax;
import dev.cajetac.frontend.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes objects, records and views. */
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
      frame.emit.error("`shared` memory is for kernels, which are not supported", span);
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
      return view(type, actuals, span);
    }
    SourceClass symbol = SourceClass.of(type);
    if (symbol == null ? !Types.isOpen(type) : symbol.constructors().isEmpty()) {
      return frame.calls.refuse("`" + type + "` cannot be constructed", null, actuals, span);
    }
    if (symbol != null && symbol.isAbstract()) {
      frame.emit.error("`" + type + "` is abstract", span);
    }
    Call call = constructorCall(type, actuals, span);
    if (call == null) {
      Type.Named named = (Type.Named) type;
      return type.isReference()
          ? frame.calls.refuse(mismatch(named, actuals, span), null, actuals, span)
          : record(named, actuals, span);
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

  static String mismatch(Type.Named type, List<Actual> actuals, Span span) {
    return Arguments.mismatch(site(type, actuals, span), Members.constructors(type));
  }

  /**
   * Evaluates a constructor's arguments. Null, with nothing evaluated, if the class has no such
   * one.
   */
  @Nullable Call constructorCall(Type type, List<Actual> actuals, Span span) {
    Site site = site(type, actuals, span);
    if (type instanceof Type.Named named) {
      List<Invocation> fitting = Arguments.fitting(site, Members.constructors(named));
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

  private Operand view(Type type, List<Actual> actuals, Span span) {
    if (actuals.size() != 1) {
      return frame.calls.refuse("a view is made from one byte array", null, actuals, span);
    }
    Operand buffer = actuals.get(0).lower(frame, null);
    if (actuals.get(0).transfers() || !mayBeBytes(buffer.type())) {
      return frame.emit.unsupported(
          type, "a view is made from a byte array that is lent to it", List.of(buffer), span);
    }
    List<Operand> lent = List.of(frame.emit.lend(buffer));
    Callee check = new Callee.Intrinsic(Callee.Intrinsic.CHECK_VIEW, List.of(type));
    frame.calls.finish(new Call(check, lent, Type.Primitive.VOID, span));
    return frame.emit.compute(type, Operator.WINDOW, lent, span);
  }

  private static boolean mayBeBytes(Type type) {
    if (type instanceof Type.Array array) {
      Type element = array.element();
      return element == Type.Primitive.INT8
          || element == Type.Primitive.UINT8
          || Types.isOpen(element);
    }
    return Types.isOpen(type);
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
      return record(named, members, span);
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
      int at = indexOf(named, fields, member, i, span);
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

  private int indexOf(
      Type type, List<Members.FoundField> fields, Actual member, int position, Span span) {
    Name label = member.label();
    for (int i = 0; i < fields.size(); i++) {
      if (label == null ? i == position : fields.get(i).field().name().equals(label.text())) {
        return i;
      }
    }
    String reason =
        label == null
            ? "has only " + fields.size() + " fields"
            : "has no field `" + label.text() + "`";
    frame.emit.error("`" + type + "` " + reason, span);
    return -1;
  }

  private Operand record(Type.Named type, List<Actual> members, Span span) {
    return record(type, members, null, span);
  }

  /** A record with some fields changed, or the part of a record that is its parent. */
  Operand copyRecord(Operand original, Type.Named type, List<Argument> changes, Span span) {
    return record(type, Actual.all(changes), frame.emit.local(original), span);
  }

  private Operand record(
      Type.Named type, List<Actual> members, @Nullable Local original, Span span) {
    List<Members.FoundField> fields = Members.instanceFields(type);
    Builder.@Nullable Pin[] given = new Builder.Pin[fields.size()];
    for (int i = 0; i < members.size(); i++) {
      int at = indexOf(type, fields, members.get(i), i, span);
      if (at >= 0) {
        given[at] = frame.ir.pin(members.get(i).lower(frame, fields.get(at).type()));
      }
    }
    List<Operand> values = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      Members.FoundField found = fields.get(i);
      Builder.Pin pin = given[i];
      Operand value;
      if (pin != null) {
        value = frame.conversions.convert(frame.emit.settle(pin), found.type());
      } else if (original != null) {
        value =
            frame.emit.load(new Place.Field(original, found.field()), found.type(), false, span);
      } else {
        value = defaultOf(type, found, span);
      }
      if (found.type().isReference() && !Types.isOpen(found.type())) {
        frame.emit.error(
            "a record cannot hold a reference such as `" + found.field().name() + "`", span);
      }
      values.add(frame.emit.lend(value));
    }
    return frame.emit.compute(type, Operator.AGGREGATE, values, span);
  }

  private Operand defaultOf(Type.Named type, Members.FoundField found, Span span) {
    Variable.Initializer initializer = found.field().syntax().initializer();
    if (initializer == null || !frame.depth.visit(initializer)) {
      return frame.emit.zero(found.type(), span);
    }
    SourceClass owner = found.field().owner();
    Substitution values = Substitution.of(Objects.requireNonNull(Types.asAncestor(type, owner)));
    Operand value =
        frame.lowerElsewhere(TypeScope.of(owner).under(values), initializer.value(), found.type());
    frame.depth.unvisit(initializer);
    return value;
  }
}
