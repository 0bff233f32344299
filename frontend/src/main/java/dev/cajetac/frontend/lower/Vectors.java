package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Candidate;
import dev.cajetac.frontend.resolve.Invocation;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What {@code Vector}, {@code Matrix} and {@code Quaternion} cannot declare. Each is a record with
 * one field, of the core library's {@code Simd}, which does the work.
 */
final class Vectors {
  static final String INTRINSICS = "cajeta.intrinsic.VectorIntrinsics";

  private static final String VECTOR = "cajeta.math.Vector";
  private static final String MATRIX = "cajeta.math.Matrix";
  private static final String QUATERNION = "cajeta.math.Quaternion";
  private static final int MAX_COMPONENTS = 4;

  private final Frame frame;

  Vectors(Frame frame) {
    this.frame = frame;
  }

  static boolean hasLanes(Type type) {
    return isVector(type) || is(type, MATRIX) || is(type, QUATERNION);
  }

  static boolean isVector(Type type) {
    return is(type, VECTOR);
  }

  private static boolean is(Type type, String name) {
    return type instanceof Type.Named named
        && named.symbol().name().equals(name)
        && named.arguments().size() == named.symbol().typeParameters().size()
        && Members.field(type, "lanes") != null;
  }

  private static Members.FoundField field(Type type) {
    return Objects.requireNonNull(Members.field(type, "lanes"));
  }

  private static Type laneType(Type type) {
    return Types.parts(type).getFirst();
  }

  /** The number of lanes, or -1 in a template that leaves it open. */
  private static long count(Type type) {
    List<Type> shape = Types.parts(field(type).type());
    return shape.get(1) instanceof Type.Constant rows && shape.get(2) instanceof Type.Constant each
        ? rows.value() * each.value()
        : -1;
  }

  /** The type of {@code whole[i]}: a lane, or a matrix's row. */
  Type partOf(Type whole) {
    return is(whole, MATRIX)
        ? vectorOf(laneType(whole), Types.parts(whole).getLast())
        : laneType(whole);
  }

  /** The library would fault too, but at a line of its own. */
  void checkPart(Type whole, Operand index, Span span) {
    Type bound = is(whole, MATRIX) ? Types.parts(whole).get(1) : new Type.Constant(count(whole));
    if (bound instanceof Type.Constant parts
        && parts.value() >= 0
        && !(index instanceof Operand.Constant constant
            && constant.value() instanceof Long lane
            && lane >= 0
            && lane < parts.value())) {
      checkIndex(index, Emitter.int64(parts.value(), span), span);
    }
  }

  private void checkIndex(Operand index, Operand count, Span span) {
    Callee check = new Callee.Intrinsic(Callee.Intrinsic.CHECK_INDEX, List.of());
    frame.emit.call(new Call(check, List.of(index, count), Type.Primitive.VOID, span));
  }

  private Operand loadOrStore(Site site) {
    List<Candidate> candidates = frame.calls.candidates(site.searched(), site.name());
    List<Invocation> fitting = Overloads.fitting(site, candidates);
    if (fitting.isEmpty()) {
      return frame.calls.make(site, candidates);
    }
    Call call = frame.arguments.forMethod(site, fitting, false);
    List<Operand> arguments = call.arguments();
    Type vector = arguments.size() == 2 ? call.result() : arguments.getLast().type();
    if (isVector(vector) && count(vector) > 0) {
      Span span = site.span();
      Type index = Type.Primitive.INT64;
      Operand length =
          frame.emit.compute(
              index, Operator.LENGTH, List.of(Emitter.alias(arguments.get(0))), span);
      List<Operand> sum = List.of(arguments.get(1), Emitter.int64(count(vector) - 1, span));
      checkIndex(arguments.get(1), length, span);
      checkIndex(frame.emit.compute(index, Operator.ADD, sum, span), length, span);
    }
    return frame.calls.finish(call);
  }

  private Type vectorOf(Type lane, Type count) {
    return frame.table.standard(VECTOR, List.of(lane, count));
  }

  Operand construct(Type type, List<Actual> actuals, Span span) {
    long count = count(type);
    if (count >= 0 && count != actuals.size()) {
      String reason = "`" + type + "` takes " + count + " numbers, not " + actuals.size();
      return frame.emit.unsupported(type, reason, frame.arguments.untyped(null, actuals), span);
    }
    if (laneType(type) == Type.Primitive.BOOLEAN) {
      frame.emit.error("only a comparison makes a `" + type + "`", span);
    }
    return gather(type, actuals, span);
  }

  private Operand gather(Type type, List<Actual> values, Span span) {
    Operand lanes = frame.emit.zero(field(type).type(), span);
    for (int i = 0; i < values.size(); i++) {
      lanes = replaced(lanes, Emitter.int64(i, span), values.get(i), span);
    }
    return frame.emit.compute(type, Operator.AGGREGATE, List.of(lanes), span);
  }

  Operand replaced(Operand whole, Operand index, Actual part, Span span) {
    return frame.calls.method(whole, "replaced", List.of(Actual.of(index), part), span);
  }

  /** One component, or a vector of several, as in {@code v.zyx}. Null for any other name. */
  Places.@Nullable Target component(Places.Target whole, Type type, String name, Span span) {
    if (name.length() > MAX_COMPONENTS || is(type, MATRIX)) {
      return null;
    }
    List<Places.Target> parts = new ArrayList<>();
    for (int i = 0; i < name.length(); i++) {
      char letter = name.charAt(i);
      int lane =
          isVector(type)
              ? Math.max("xyzw".indexOf(letter), "rgba".indexOf(letter))
              : "wxyz".indexOf(letter);
      if (lane < 0 || (count(type) >= 0 && lane >= count(type))) {
        return null;
      }
      parts.add(new Places.Target.Part(whole, Emitter.int64(lane, span), laneType(type)));
    }
    if (parts.size() == 1) {
      return parts.getFirst();
    }
    List<Actual> values = new ArrayList<>();
    for (Places.Target part : parts) {
      values.add(Actual.of(frame.places.read(part, Use.PLAIN, span)));
    }
    Type result = vectorOf(laneType(type), new Type.Constant(values.size()));
    return new Places.Target.Value(gather(result, values, span));
  }

  /** Lane by lane, with a number standing for all lanes. Null if no operand has any. */
  @Nullable Operand operate(String symbol, List<Operand> operands, Span span) {
    Operand first = operands.getFirst();
    Operand last = operands.getLast();
    if (!hasLanes(first.type()) && !hasLanes(last.type())) {
      return null;
    }
    Type.Named type = (Type.Named) (hasLanes(first.type()) ? first : last).type();
    if (symbol.equals("*") && hasLanes(first.type()) && hasLanes(last.type()) && !isVector(type)) {
      return frame.calls.method(first, "times", List.of(Actual.of(last)), span);
    }
    List<Operand> lanes = new ArrayList<>();
    for (Operand operand : operands) {
      if (operand.type().isReference() && !Types.isOpen(operand.type())) {
        return null;
      }
      lanes.add(lanesOf(operand, type, span));
    }
    Operand result = frame.arithmetic.declared(symbol, lanes, span);
    if (result == null) {
      return null;
    }
    // A comparison gives a mask of the same shape.
    List<Type> arguments = new ArrayList<>(type.arguments());
    arguments.set(0, laneType(result.type()));
    return frame.emit.compute(
        new Type.Named(type.symbol(), arguments), Operator.AGGREGATE, List.of(result), span);
  }

  private Operand lanesOf(Operand operand, Type type, Span span) {
    Members.FoundField lanes = field(type);
    if (!hasLanes(operand.type())) {
      Operand zero = frame.emit.zero(lanes.type(), span);
      return frame.calls.method(zero, "filled", List.of(Actual.of(operand)), span);
    }
    Operand whole = frame.conversions.convert(operand, type);
    return frame.emit.load(
        new Place.Field(frame.emit.local(whole), lanes.field()), lanes.type(), false, span);
  }

  /**
   * An array's {@code vload} and {@code vstore}, and {@code compressStore}, which names its place
   * by an element. Null for other calls.
   */
  @Nullable Operand call(Site site, Operand receiver) {
    String name = site.name();
    List<Actual> actuals = new ArrayList<>(site.actuals());
    if (receiver.type() instanceof Type.Array && (name.equals("vload") || name.equals("vstore"))) {
      actuals.addFirst(Actual.of(receiver));
      return loadOrStore(frame.intrinsics.siteIn("Vector", site, actuals));
    }
    if (name.equals("compressStore")
        && isVector(receiver.type())
        && actuals.size() == 2
        && actuals.getFirst().syntax() instanceof Expression.Index start) {
      actuals.set(0, Actual.of(start.receiver(), Use.PLAIN));
      actuals.add(1, Actual.of(start.index(), Use.PLAIN));
      return frame.calls.method(receiver, name, actuals, site.span());
    }
    return null;
  }
}
