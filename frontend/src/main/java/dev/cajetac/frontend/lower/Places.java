package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.ir.Unbuildable;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.Symbol;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.TypeParameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Names, fields and indexes: where they are, and how they are read. */
final class Places {
  /** What an expression designates. Its receiver and index are evaluated. */
  sealed interface Target {
    record Variable(Local local) implements Target {}

    record Memory(Place place, Type type) implements Target {}

    /** An index of a class, served by its operators. */
    record Indexer(Operand receiver, Operand index) implements Target {}

    /** A lane of a vector, a row of a matrix, or an element of a view's array. */
    record Part(Target whole, Operand index, Type type) implements Target {}

    /** Something that can only be read. */
    record Value(Operand operand) implements Target {}
  }

  private final Frame frame;

  Places(Frame frame) {
    this.frame = frame;
  }

  Target of(Expression expression) {
    Expression inner = expression.unparenthesized();
    Expression outer = frame.notes.enter(inner);
    Target target = designated(inner);
    frame.notes.leave(outer, typeOf(target));
    return target;
  }

  private Target designated(Expression inner) {
    if (inner instanceof Expression.Identifier name) {
      Local local = frame.variables.find(name.name(), name.span());
      if (local == null) {
        return member(name);
      }
      frame.notes.refersTo(local);
      return new Target.Variable(local);
    }
    if (inner instanceof Expression.FieldAccess access) {
      return field(access);
    }
    if (inner instanceof Expression.Index index) {
      return element(index);
    }
    return new Target.Value(frame.expressions.lower(inner, null, Use.PLAIN));
  }

  Operand read(Target target, Use use, Span span) {
    if (target instanceof Target.Variable variable) {
      Local local = variable.local();
      if (local.type() == Type.Primitive.VOID) {
        return Emitter.nothing(span);
      }
      return use != Use.PLAIN && frame.variables.canOwn(local)
          ? new Operand.Move(local, span)
          : new Operand.Lend(local, span);
    }
    if (target instanceof Target.Memory memory) {
      return Views.isField(memory)
          ? frame.views.read(memory, null, span)
          : frame.emit.load(memory.place(), memory.type(), use == Use.TRANSFER, span);
    }
    if (target instanceof Target.Indexer indexer) {
      boolean extracts =
          use == Use.TRANSFER && frame.calls.has(indexer.receiver().type(), "operator#[]");
      return frame.calls.method(
          indexer.receiver(),
          extracts ? "operator#[]" : "operator[]",
          List.of(Actual.of(indexer.index())),
          span);
    }
    if (target instanceof Target.Part part) {
      if (Views.isField(part.whole())) {
        return frame.views.read(part.whole(), part.index(), span);
      }
      Operand whole = read(part.whole(), Use.PLAIN, span);
      return frame.calls.method(whole, "operator[]", List.of(Actual.of(part.index())), span);
    }
    return ((Target.Value) target).operand();
  }

  /** Null for an indexer, whose operators decide. */
  static @Nullable Type typeOf(Target target) {
    if (target instanceof Target.Variable variable) {
      return variable.local().type();
    }
    if (target instanceof Target.Part part) {
      return part.type();
    }
    if (target instanceof Target.Value value) {
      return value.operand().type();
    }
    return target instanceof Target.Memory memory ? memory.type() : null;
  }

  /** What a field or an index is taken from. An indexer is read, so that its type is known. */
  private Target holder(Expression expression) {
    frame.depth.enter();
    Target holder = of(expression);
    frame.depth.leave();
    return holder instanceof Target.Indexer
        ? new Target.Value(readPart(holder, expression))
        : holder;
  }

  /** Reads the receiver of the expression at hand. */
  Operand readPart(Target target, Expression part) {
    Expression outer = frame.notes.enter(part);
    Operand value = read(target, Use.PLAIN, part.span());
    frame.notes.leave(outer, value.type());
    return value;
  }

  private Target member(Expression.Identifier identifier) {
    String name = identifier.name();
    Span span = identifier.span();
    Type holder = frame.names.holderOf(name);
    if (holder != null) {
      Members.FoundField found = Members.field(holder, name);
      if (found == null || found.field().isStatic()) {
        return staticField(holder, name, span);
      }
      return holder.equals(frame.scope.self())
          ? instanceField(new Target.Value(frame.expressions.self(null, span)), name, span, span)
          : invalid("`" + name + "` is an instance field of `" + holder + "`", span);
    }
    TypeParameter parameter = frame.scope.parameter(name);
    if (parameter != null && parameter.constantType() != null) {
      frame.notes.refersTo(Symbol.TemplateParameter.of(parameter));
      return new Target.Value(
          templateConstant(name, frame.scope.resolve(parameter.constantType()), span));
    }
    if (frame.scope.owner().hasOpaqueAncestor() && frame.variables.typeOf(Variables.THIS) != null) {
      return instanceField(new Target.Value(frame.expressions.self(null, span)), name, span, span);
    }
    return invalid(
        frame.notes.fault(TypeError.UNKNOWN_NAME, "unknown name `" + name + "`", span), span);
  }

  private Operand templateConstant(String name, Type type, Span span) {
    Type argument = frame.scope.find(name);
    if (argument instanceof Type.Variable) {
      Callee value = new Callee.Intrinsic(Callee.Intrinsic.TEMPLATE_CONSTANT, List.of(argument));
      return frame.emit.call(new Call(value, List.of(), type, span));
    }
    return argument instanceof Type.Constant constant
        ? frame.conversions.convert(Emitter.int64(constant.value(), span), type)
        : frame.emit.unsupported(type, "`" + name + "` needs a constant argument", List.of(), span);
  }

  private Target invalid(String reason, Span span) {
    return new Target.Value(frame.emit.unsupported(reason, span));
  }

  private Target field(Expression.FieldAccess access) {
    String name = access.name().text();
    Type owner = frame.names.asType(access.receiver());
    if (owner != null) {
      return staticField(frame.intrinsics.holderOf(owner, name), name, access.span());
    }
    Target receiver = holder(access.receiver());
    Type type = Objects.requireNonNull(typeOf(receiver));
    Target component =
        Vectors.hasLanes(type)
            ? frame.vectors.component(receiver, type, name, access.span())
            : null;
    if (component != null) {
      return component;
    }
    if (access.receiver() instanceof Expression.Super parent && parent.parent() == null) {
      Operand self = read(receiver, Use.PLAIN, parent.span());
      receiver =
          new Target.Value(
              frame.conversions.cast(self, frame.calls.parentOf(parent), parent.span()));
    }
    return instanceField(receiver, name, access.receiver().span(), access.span());
  }

  private Target staticField(Type owner, String name, Span span) {
    int ordinal =
        owner instanceof Type.Named named ? named.symbol().enumConstants().indexOf(name) : -1;
    if (ordinal >= 0) {
      SourceClass type = Objects.requireNonNull(SourceClass.of(owner));
      frame.notes.refersTo(new Symbol.EnumConstant(type, name));
      Member.EnumConstant declared = type.syntax().constants().get(ordinal);
      if (!declared.arguments().isEmpty() || !declared.body().isEmpty()) {
        frame.emit.error("an enum constant with arguments or a body is not supported", span);
      }
      return new Target.Value(new Operand.Constant((long) ordinal, owner, span));
    }
    Members.FoundField found = Members.field(owner, name);
    if (found == null) {
      reportMissing(owner, name, span);
      FieldSymbol unknown = frame.table.unknownField(name, true, span);
      return new Target.Memory(new Place.Static(unknown), Types.UNKNOWN);
    }
    if (!found.field().isStatic()) {
      return invalid("`" + name + "` is an instance field of `" + owner + "`", span);
    }
    frame.notes.refersTo(new Symbol.Field(found.field()));
    Operand.Constant constant = frame.lowerer.constants.valueOf(found.field(), frame);
    return constant != null
        ? new Target.Value(new Operand.Constant(constant.value(), constant.type(), span))
        : new Target.Memory(new Place.Static(found.field()), found.type());
  }

  private Target instanceField(Target receiver, String name, Span receiverSpan, Span span) {
    Place base;
    Type type;
    if (receiver instanceof Target.Memory memory
        && Types.isKind(memory.type(), ClassSymbol.Kind.RECORD)) {
      base = memory.place();
      type = memory.type();
    } else {
      Local local = frame.emit.local(read(receiver, Use.PLAIN, receiverSpan));
      base = local;
      type = local.type();
    }
    for (Type bound : frame.scope.bounds(type)) {
      Members.FoundField found = Members.field(bound, name);
      if (found != null && !found.field().isStatic() && Types.isKind(type, ClassSymbol.Kind.ENUM)) {
        return invalid("an enum value is only its ordinal, and has no fields", span);
      }
      if (found != null) {
        frame.notes.refersTo(new Symbol.Field(found.field()));
        return found.field().isStatic()
            ? staticField(bound, name, span)
            : new Target.Memory(new Place.Field(base, found.field()), found.type());
      }
    }
    if (base instanceof Local holder && frame.calls.has(type, Generator.GETTER + name)) {
      Operand self = new Operand.Lend(holder, receiverSpan);
      return new Target.Value(frame.calls.method(self, Generator.GETTER + name, List.of(), span));
    }
    reportMissing(type, name, span);
    return new Target.Memory(
        new Place.Field(base, frame.table.unknownField(name, false, span)), Types.UNKNOWN);
  }

  private void reportMissing(Type type, String name, Span span) {
    if (type instanceof Type.Opaque) {
      frame.emit.error(Unbuildable.unknown(type), span);
    } else if (!Types.isOpen(type)) {
      String hint = type instanceof Type.Array && name.equals("length") ? "; use `count()`" : "";
      frame.emit.error(
          TypeError.MEMBER_NOT_FOUND,
          "`" + type + "` has no field `" + name + "`" + hint,
          span,
          type);
    }
  }

  private Target element(Expression.Index index) {
    Target holder = holder(index.receiver());
    Type type = Objects.requireNonNull(typeOf(holder));
    if (Vectors.hasLanes(type) || Views.isArray(holder)) {
      List<Builder.Pin> pins = pin(holder, index.span());
      Operand lane = frame.expressions.converted(index.index(), Type.Primitive.INT64, Use.PLAIN);
      if (type instanceof Type.Array) {
        return new Target.Part(settle(holder, pins), lane, elementType(type));
      }
      frame.vectors.checkPart(type, lane, index.span());
      return new Target.Part(settle(holder, pins), lane, frame.vectors.partOf(type));
    }
    Builder.Pin pinned =
        frame.ir.pin(frame.emit.lend(read(holder, Use.PLAIN, index.receiver().span())));
    boolean isArray = type instanceof Type.Array;
    Operand position =
        frame.expressions.lower(index.index(), isArray ? Type.Primitive.INT32 : null, Use.PLAIN);
    Operand receiver = frame.emit.settle(pinned);
    if (type instanceof Type.Primitive
        || type instanceof Type.Function
        || type == Type.Null.INSTANCE) {
      String reason = "`" + frame.conversions.nominal(receiver) + "` cannot be indexed";
      return new Target.Value(
          frame.emit.unsupported(Types.UNKNOWN, reason, List.of(receiver, position), index.span()));
    }
    if (!isArray && (!Types.isOpen(type) || frame.calls.has(type, "operator[]"))) {
      return new Target.Indexer(receiver, position);
    }
    Type.Primitive scalar = Types.scalar(position.type());
    if (isArray && (scalar == null || !scalar.isInteger())) {
      position = frame.conversions.convert(position, Type.Primitive.INT64);
    }
    return new Target.Memory(
        new Place.Element(frame.emit.local(receiver), frame.emit.lend(position)),
        elementType(type));
  }

  static Type elementType(Type type) {
    return type instanceof Type.Array array ? array.element() : Types.UNKNOWN;
  }

  /** The locals that say where a target is, for {@link #settle} after more code has run. */
  List<Builder.Pin> pin(Target target, Span span) {
    if (target instanceof Target.Indexer indexer) {
      return List.of(frame.ir.pin(indexer.receiver()), frame.ir.pin(indexer.index()));
    }
    if (target instanceof Target.Part part) {
      List<Builder.Pin> pins = new ArrayList<>(pin(part.whole(), span));
      pins.add(frame.ir.pin(part.index()));
      return pins;
    }
    Place place = target instanceof Target.Memory memory ? memory.place() : null;
    while (place instanceof Place.Field field) {
      place = field.base();
    }
    if (place instanceof Place.Element element) {
      return List.of(
          frame.ir.pin(new Operand.Lend(element.array(), span)), frame.ir.pin(element.index()));
    }
    return place instanceof Local base && base.type().isReference()
        ? List.of(frame.ir.pin(new Operand.Lend(base, span)))
        : List.of();
  }

  /** The target as it was when it was pinned, even if its variables were assigned since. */
  Target settle(Target target, List<Builder.Pin> pins) {
    if (pins.isEmpty()) {
      return target;
    }
    if (target instanceof Target.Part part) {
      Target whole = settle(part.whole(), pins.subList(0, pins.size() - 1));
      return new Target.Part(whole, frame.emit.settle(pins.getLast()), part.type());
    }
    return target instanceof Target.Memory memory
        ? new Target.Memory(settle(memory.place(), pins), memory.type())
        : new Target.Indexer(frame.emit.settle(pins.get(0)), frame.emit.settle(pins.get(1)));
  }

  private Place settle(Place place, List<Builder.Pin> pins) {
    if (place instanceof Place.Field field) {
      return new Place.Field(settle(field.base(), pins), field.field());
    }
    Local base = frame.emit.local(frame.emit.settle(pins.get(0)));
    return place instanceof Local ? base : new Place.Element(base, frame.emit.settle(pins.get(1)));
  }
}
