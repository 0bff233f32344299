package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.Substitution;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.syntax.Member;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Starts each {@code @Mirror} method of a core library template, once {@code T} is known. The
 * statements use that method's formals, and the members of {@code T}.
 */
final class Mirrors implements Generator {
  @Override
  public @Nullable Code begin(SourceMethod method, TypeScope scope, String profile) {
    Annotation mirror = method.annotation("Mirror");
    if (mirror == null
        || method.span().file().origin() != SourceFile.Origin.STDLIB
        || !(scope.self().arguments().getFirst() instanceof Type.Named instance)) {
      return null;
    }
    SourceClass type = (SourceClass) instance.symbol();
    Code code = new Code(type.span());
    // The forms with arguments are apart, so that a build reaches them only if they are used.
    boolean takesArguments = mirror.values().contains("arguments");
    switch (mirror.argument("value")) {
      case "describe" -> Descriptions.describe(instance, code);
      case "construct" -> construct(type, takesArguments, code);
      case "read" -> access(instance, false, code);
      case "write" -> access(instance, true, code);
      default -> invoke(type, takesArguments, code);
    }
    return code;
  }

  private static void construct(SourceClass type, boolean takesArguments, Code code) {
    if (type.kind() != ClassSymbol.Kind.CLASS || type.isAbstract()) {
      return;
    }
    List<SourceMethod> constructors = type.constructors();
    for (int i = 0; i < constructors.size(); i++) {
      String arguments = argumentsOf(constructors.get(i), takesArguments);
      if (arguments != null) {
        code.add("if (index == %s) { return heap T%s; }", i, arguments);
      }
    }
  }

  private static void invoke(SourceClass type, boolean takesArguments, Code code) {
    List<SourceMethod> methods = Descriptions.methods(type);
    for (int i = 0; i < methods.size(); i++) {
      SourceMethod method = methods.get(i);
      String arguments = argumentsOf(method, takesArguments);
      if (arguments != null && (method.isStatic() || !type.kind().isValue())) {
        String call = member(method.isStatic(), method.name()) + arguments;
        code.add("if (index == %s) { %s }", i, returning(call, method.result()));
      }
    }
  }

  private static void access(Type.Named instance, boolean writes, Code code) {
    List<SourceField> fields = Descriptions.fields((SourceClass) instance.symbol());
    for (int i = 0; i < fields.size(); i++) {
      SourceField field = fields.get(i);
      Type type = Substitution.of(instance).apply(field.type());
      String place = member(field.isStatic(), field.name());
      if (Boxes.of(type) == null || instance.symbol().kind().isValue()) {
        continue;
      }
      if (!writes) {
        code.add("if (index == %s) { %s }", i, returning(place, type));
      } else if (!field.isFinal()) {
        String value = Shape.of(type) == Shape.FLOAT ? "(" + type + ") real" : from("whole", type);
        code.add("if (index == %s) { %s = %s; return; }", i, place, value);
      }
    }
  }

  private static String member(boolean isStatic, String name) {
    return (isStatic ? "T." : "this.checked(receiver).") + name;
  }

  /** With the parentheses; null if this form cannot call the method. */
  private static @Nullable String argumentsOf(SourceMethod method, boolean takesArguments) {
    if (method.formals().isEmpty() == takesArguments
        || !method.typeParameters().isEmpty()
        || method.syntax().kind() == Member.Method.Kind.OPERATOR) {
      return null;
    }
    StringJoiner arguments = new StringJoiner(", ", "(", ")");
    for (int i = 0; i < method.formals().size(); i++) {
      Type type = method.formals().get(i).type();
      if (Boxes.of(type) == null) {
        return null;
      }
      arguments.add(from("args[" + i + "]", type));
    }
    return arguments.toString();
  }

  /** The value whose bits an {@code int64} holds. */
  private static String from(String bits, Type type) {
    return switch (Shape.of(type)) {
      case BOOLEAN -> bits + " != 0";
      case FLOAT ->
          type == Type.Primitive.FLOAT32
              ? "Cajeta.bitsToF32((int32) " + bits + ")"
              : "Cajeta.bitsToF64(" + bits + ")";
      default -> "(" + type + ") " + bits;
    };
  }

  private static String returning(String value, Type type) {
    if (Boxes.of(type) != null) {
      return "return " + Boxes.of(type) + ".of(" + value + ");";
    }
    return type.isReference() ? "return #= " + value + ";" : value + "; return null;";
  }
}
