package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The functions of {@code System}, {@code Cajeta} and {@code Math} that have no source. */
final class Intrinsics {
  /** The result's type, then those of the parameters; {@code _} takes the argument as it is. */
  private static final Map<String, String> SIGNATURES = new HashMap<>();

  static {
    declare(
        "System.",
        "void _",
        "stdout.print stdout.println stdout.printf stderr.print stderr.println stderr.printf");
    declare("System.", "String String", "env.get property.get");
    declare("System.", "void String String", "env.set property.set");
    declare("System.", "String", "stdin.readLine");
    declare("System.", "int64", "args.count currentTimeMillis");
    declare("System.", "String int64", "args.get");
    declare("System.", "void int32", "exit");
    declare("Cajeta.", "int32 float32", "f32ToBits");
    declare("Cajeta.", "float32 int32", "bitsToF32");
    declare("Cajeta.", "int64 float64", "f64ToBits");
    declare("Cajeta.", "float64 int64", "bitsToF64");
    declare("Cajeta.", "int64 _ int64", "loadU64 hashBytes");
    declare("Cajeta.", "void _ int64 int64", "storeU64");
    declare("Cajeta.", "int8 pointer int64", "loadByte");
    declare("Cajeta.", "int64 _", "hashOf");
    declare("Cajeta.", "int64 int64", "ctz64");
    declare("Cajeta.", "int64", "allocatedBytes liveCount currentTimeNanos");
    declare("Cajeta.", "pointer", "lockNew condvarNew");
    declare("Cajeta.", "int32 pointer", "lockTryAcquire");
    declare(
        "Cajeta.",
        "void pointer",
        "lockAcquire lockRelease lockDestroy condvarNotifyAll condvarDestroy");
    declare("Cajeta.", "void pointer pointer", "condvarWait");
  }

  private static final Set<String> KEEP_INTEGERS =
      Set.of("Math.abs", "Math.min", "Math.max", "Math.clamp");
  private static final String MATH = "cajeta.lang.Math";

  private final Frame frame;

  Intrinsics(Frame frame) {
    this.frame = frame;
  }

  private static void declare(String prefix, String signature, String names) {
    for (String name : names.split(" ", -1)) {
      SIGNATURES.put(prefix + name, signature);
    }
  }

  /** Real code also imports {@code Math} from {@code cajeta.math}. */
  Type canonical(Type type) {
    return type instanceof Type.Opaque opaque && opaque.name().equals("cajeta.math.Math")
        ? frame.table.standard(MATH, List.of())
        : type;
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
    int dot = path.indexOf('.');
    String root = dot < 0 ? path : path.substring(0, dot);
    if (!(root.equals("System") || path.equals("Cajeta") || path.equals("Math"))) {
      return null;
    }
    Type owner = frame.scope.find(root);
    owner = canonical(owner != null ? owner : frame.scope.opaque(root, List.of()));
    boolean isStandard =
        owner.toString().startsWith("cajeta.")
            || (owner instanceof Type.Opaque o && o.name().equals(root));
    boolean isDeclared =
        dot < 0
            ? frame.calls.has(owner, call.name().text())
            : Members.field(owner, path.substring(dot + 1)) != null;
    return isStandard && !isDeclared ? call(path + "." + call.name().text(), call, expected) : null;
  }

  private Operand call(String name, Expression.Call call, @Nullable Type expected) {
    Span span = call.span();
    List<Type> typeArguments = frame.scope.resolveAll(call.typeArguments());
    List<Operand> arguments = frame.arguments.untyped(null, Actual.all(call.arguments()));
    for (int i = 0; i < arguments.size(); i++) {
      arguments.set(i, frame.emit.lend(arguments.get(i)));
    }
    if (name.equals("Cajeta.owned") && arguments.size() == 1) {
      return arguments.get(0).source() != null && arguments.get(0).type().isReference()
          ? frame.emit.compute(Type.Primitive.BOOLEAN, Operator.IS_OWNED, arguments, span)
          : Emitter.bool(false, span);
    }
    if (name.equals("Cajeta.zero") && typeArguments.size() == 1) {
      return frame.emit.zero(typeArguments.get(0), span);
    }
    String signature = SIGNATURES.get(name);
    Type result;
    if (name.startsWith("Math.")) {
      result = math(name, arguments);
    } else if (signature == null) {
      result = Calls.unknownResult(expected);
    } else if (name.startsWith("System.stdout.") || name.startsWith("System.stderr.")) {
      for (int i = 0; i < arguments.size(); i++) {
        arguments.set(i, frame.arithmetic.printable(arguments.get(i)));
      }
      result = Type.Primitive.VOID;
    } else {
      result = convert(name, signature.split(" ", -1), arguments, span);
    }
    return frame.calls.finish(
        new Call(new Callee.Intrinsic(name, typeArguments), arguments, result, span));
  }

  private Type convert(String name, String[] signature, List<Operand> arguments, Span span) {
    if (arguments.size() != signature.length - 1) {
      frame.emit.error(
          "`"
              + name
              + "` takes "
              + Overloads.count(signature.length - 1)
              + ", not "
              + arguments.size(),
          span);
    }
    for (int i = 0; i < Math.min(arguments.size(), signature.length - 1); i++) {
      if (!signature[i + 1].equals("_")) {
        arguments.set(i, frame.conversions.convert(arguments.get(i), type(signature[i + 1], span)));
      }
    }
    return type(signature[0], span);
  }

  private Type type(String word, Span span) {
    return word.equals("String")
        ? frame.table.string()
        : frame.scope.resolve(new TypeSyntax.Primitive(word, span));
  }

  /**
   * All arguments and the result share one type: the widest float, or integer where that will do.
   */
  private Type math(String name, List<Operand> arguments) {
    Type.Primitive type = null;
    for (Operand argument : arguments) {
      Type.Primitive scalar = Types.scalar(frame.conversions.nominal(argument));
      if (scalar != null) {
        type = type == null ? scalar : Types.promote(type, scalar);
      }
    }
    if (type == null || !(type.isFloat() || KEEP_INTEGERS.contains(name))) {
      type = Type.Primitive.FLOAT64;
    }
    for (int i = 0; i < arguments.size(); i++) {
      arguments.set(i, frame.conversions.convert(arguments.get(i), type));
    }
    return type;
  }
}
