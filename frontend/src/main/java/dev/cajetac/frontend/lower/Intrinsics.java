package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Candidate;
import dev.cajetac.frontend.resolve.Invocation;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Calls such as {@code System.exit} and {@code Math.sqrt}, which the official compiler knows by
 * name. Those of {@code Root} are declared by the core library's {@code
 * cajeta.intrinsic.RootIntrinsics}.
 */
final class Intrinsics {
  private static final Set<String> NAMESPACES = Set.of("System", "Cajeta", "Math");

  /** Their other static calls are ordinary ones. */
  private static final Set<String> CLASSES =
      Set.of("Integer", "Long", "Double", "Boolean", "String");

  private static final String MATH = "cajeta.lang.Math";

  private final Frame frame;

  Intrinsics(Frame frame) {
    this.frame = frame;
  }

  /** Real code also imports {@code Math} from {@code cajeta.math}. */
  Type canonical(Type type) {
    return type instanceof Type.Opaque opaque && opaque.name().equals("cajeta.math.Math")
        ? frame.table.standard(MATH, List.of())
        : type;
  }

  /** Where a static field is declared, such as {@code Integer.MAX_VALUE}, which has no class. */
  Type holderOf(Type written, String field) {
    if (written instanceof Type.Opaque opaque
        && CLASSES.contains(QualifiedNames.lastPart(opaque.name()))) {
      Type declarer = declarerOf(QualifiedNames.lastPart(opaque.name()));
      if (Members.field(declarer, field) != null) {
        return declarer;
      }
    }
    return canonical(written);
  }

  private Type declarerOf(String root) {
    return frame.table.standard("cajeta.intrinsic." + root + "Intrinsics", List.of());
  }

  /** A call of what a value has without a declaration, as that of the static method behind it. */
  Site siteIn(String root, Site written, List<Actual> actuals) {
    return new Site(
        declarerOf(root),
        written.name(),
        null,
        written.typeArguments(),
        actuals,
        written.expected(),
        written.span());
  }

  /** Null if the call is no intrinsic. */
  @Nullable Operand lower(Expression receiver, Expression.Call call, @Nullable Type expected) {
    String path = frame.names.path(receiver);
    if (path == null) {
      return null;
    }
    path =
        path.startsWith("cajeta.lang.") || path.startsWith("cajeta.math.")
            ? path.substring("cajeta.lang.".length())
            : path;
    path = path.equals("System.stderror") ? "System.stderr" : path;
    int dot = path.indexOf('.');
    String root = dot < 0 ? path : path.substring(0, dot);
    if (!(root.equals("System") || NAMESPACES.contains(path) || CLASSES.contains(path))) {
      return null;
    }
    Type owner = frame.scope.find(root);
    owner = canonical(owner != null ? owner : frame.scope.opaque(root, List.of()));
    boolean isStandard =
        owner.toString().startsWith("cajeta.")
            || (owner instanceof Type.Opaque o && o.name().equals(root));
    String method = call.name().text();
    String stream = dot < 0 ? "" : path.substring(dot + 1);
    if (!isStandard
        || (dot < 0 ? hasStatic(owner, method) : Members.field(owner, stream) != null)) {
      return null;
    }
    Type declarer = declarerOf(root);
    String member =
        dot < 0 ? method : stream + Character.toUpperCase(method.charAt(0)) + method.substring(1);
    if (CLASSES.contains(root) && !hasStatic(declarer, member)) {
      return null;
    }
    List<Operand> arguments = frame.arguments.untyped(null, Actual.all(call.arguments()));
    List<Actual> actuals = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      arguments.set(i, frame.emit.lend(arguments.get(i)));
      actuals.add(Actual.of(arguments.get(i)));
    }
    if (root.equals("Math") && !arguments.isEmpty() && Vectors.isVector(arguments.get(0).type())) {
      declarer = frame.table.standard(Vectors.INTRINSICS, List.of());
    }
    List<Type> typeArguments = frame.scope.resolveAll(call.typeArguments());
    Site site = new Site(declarer, member, null, typeArguments, actuals, expected, call.span());
    String name = path + "." + method;
    Operand special = special(name, site, arguments);
    return special != null ? special : declared(name, site, arguments);
  }

  private boolean hasStatic(Type owner, String name) {
    for (Candidate candidate : frame.calls.candidates(owner, name)) {
      if (candidate.method().isStatic()) {
        return true;
      }
    }
    return false;
  }

  /** Those that no declaration could describe. */
  private @Nullable Operand special(String name, Site site, List<Operand> arguments) {
    Span span = site.span();
    if (name.equals("Cajeta.owned") && arguments.size() == 1) {
      return arguments.get(0).source() != null && arguments.get(0).type().isReference()
          ? frame.emit.compute(Type.Primitive.BOOLEAN, Operator.IS_OWNED, arguments, span)
          : Emitter.bool(false, span);
    }
    if (name.equals("Cajeta.zero") && site.typeArguments().size() == 1) {
      return frame.emit.zero(site.typeArguments().get(0), span);
    }
    boolean takesList =
        name.endsWith(".printf")
            && arguments.size() == 2
            && arguments.get(1).type() instanceof Type.Array;
    if (takesList || !(name.startsWith("System.stdout.") || name.startsWith("System.stderr."))) {
      return null;
    }
    for (int i = 0; i < arguments.size(); i++) {
      arguments.set(i, frame.arithmetic.printable(arguments.get(i)));
    }
    return frame.calls.finish(
        new Call(new Callee.Intrinsic(name, List.of()), arguments, Type.Primitive.VOID, span));
  }

  private Operand declared(String name, Site site, List<Operand> arguments) {
    Span span = site.span();
    List<Candidate> candidates = frame.calls.candidates(site.searched(), site.name());
    List<Invocation> fitting = Overloads.fitting(site, candidates);
    if (fitting.isEmpty()) {
      if (!candidates.isEmpty()) {
        frame.emit.error("`" + name + "` does not take " + Overloads.count(arguments.size()), span);
      }
      Callee unknown = new Callee.Intrinsic(name, site.typeArguments());
      return frame.calls.finish(
          new Call(unknown, arguments, Calls.unknownResult(site.expected()), span));
    }
    Call call = frame.arguments.forMethod(site, fitting, false);
    Callee.Method method = (Callee.Method) call.callee();
    Callee callee = new Callee.Intrinsic(name, method.typeArguments(), method);
    Operand result = frame.calls.finish(new Call(callee, call.arguments(), call.result(), span));
    return name.startsWith("Math.") && staysSingle(arguments, result)
        ? frame.conversions.convert(result, Type.Primitive.FLOAT32)
        : result;
  }

  /** The host widens a {@code float32} for these functions, and a device does not. */
  private boolean staysSingle(List<Operand> arguments, Operand result) {
    return (frame.method.annotation("Kernel") != null || frame.method.annotation("Device") != null)
        && result.type() == Type.Primitive.FLOAT64
        && !arguments.isEmpty()
        && arguments.getFirst().type() == Type.Primitive.FLOAT32;
  }
}
