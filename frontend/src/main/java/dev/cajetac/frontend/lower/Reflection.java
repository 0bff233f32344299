package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.generate.Descriptions;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks for the handles of classes. A handle is an instance of the template {@code Class<T>}, so a
 * build holds the description and the methods of only those classes that reachable code asks for.
 */
final class Reflection {
  private static final String CLASS = "cajeta.reflect.Class";
  private static final String HANDLE = "handle";

  private final Frame frame;

  Reflection(Frame frame) {
    this.frame = frame;
  }

  Operand literal(Expression.ClassLiteral literal) {
    Type type = frame.scope.resolve(literal.type());
    if (!type.isReference() && !(type instanceof Type.Named) && !Types.isOpen(type)) {
      return frame.emit.unsupported("`.class` needs a declared type", literal.span());
    }
    if (type instanceof Type.Opaque) {
      return frame.emit.unsupported("unknown type `" + type + "`", literal.span());
    }
    Type handle = handleOf(type);
    return frame.calls.has(handle, HANDLE)
        ? fetch(type, literal.span())
        : frame.emit.unsupported(handle, "`.class` needs `Class`", List.of(), literal.span());
  }

  /** Before a call that searches the classes, registers those that it may find. */
  void prepare(Call call) {
    if (!(call.callee() instanceof Callee.Method method)
        || !method.symbol().isStatic()
        || !method.symbol().isPublic()
        || !method.symbol().owner().name().equals(CLASS)
        || frame.method.owner().name().equals(CLASS)
        || !frame.calls.has(method.owner(), HANDLE)) {
      return;
    }
    // This one starts with the class of its first argument.
    String search = method.symbol().name().equals("invokeScalar0") ? "of" : method.symbol().name();
    Type bound = method.typeArguments().isEmpty() ? null : method.typeArguments().getFirst();
    Operand key = call.arguments().isEmpty() ? null : call.arguments().getFirst();
    if (search.equals("of") && key != null && key.type() instanceof Type.Named known) {
      fetch(known, call.span());
    }
    for (SourceClass type : frame.lowerer.hierarchy.classes()) {
      if (isListed(type) && isWithin(bound, type) && mayFind(search, key, type)) {
        fetch(type.selfType(), call.span());
      }
    }
  }

  private static boolean isListed(SourceClass type) {
    return (type.kind() == ClassSymbol.Kind.CLASS || type.kind() == ClassSymbol.Kind.INTERFACE)
        && type.typeParameters().isEmpty()
        && !type.isScript();
  }

  private static boolean isWithin(@Nullable Type bound, SourceClass type) {
    return !(bound instanceof Type.Named named) || type.isOrInherits(named.symbol());
  }

  private static boolean mayFind(String search, @Nullable Operand key, SourceClass type) {
    if (key != null && search.equals("of")) {
      return isWithin(key.type(), type);
    }
    if (!(key instanceof Operand.Constant constant && constant.value() instanceof String name)) {
      return true;
    }
    return switch (search) {
      case "forName", "heapInstance" -> type.name().equals(name);
      case "classesInPackage" -> Descriptions.packageOf(type).equals(name);
      case "classesAnnotated" -> Descriptions.has(type.syntax().modifiers(), name);
      case "classesWithMethodAnnotated" -> hasMethodAnnotated(type, name);
      default -> true;
    };
  }

  private static boolean hasMethodAnnotated(SourceClass type, String name) {
    for (SourceMethod method : Descriptions.methods(type)) {
      if (Descriptions.has(method.syntax().modifiers(), name)) {
        return true;
      }
    }
    return false;
  }

  private Type handleOf(Type type) {
    return frame.table.standard(CLASS, List.of(type));
  }

  private Operand fetch(Type type, Span span) {
    Type handle = handleOf(type);
    if (type instanceof Type.Named instance) {
      // So that a TemplateArgument can give its class.
      for (Type argument : instance.arguments()) {
        if (argument instanceof Type.Named) {
          fetch(argument, span);
        }
      }
    }
    Operand name = new Operand.Constant(type.toString(), frame.table.string(), span);
    return frame.emit.lend(frame.calls.supplied(handle, HANDLE, List.of(name), handle, span));
  }
}
