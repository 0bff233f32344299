package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.syntax.AnnotationUse;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Writes the statements with which a {@code @Mirror} method of a core library template starts, once
 * {@code T} is known. They use that method's formals, and call the class {@code T}.
 */
public final class Mirrors implements Generator {
  private static final String MIRROR = "Mirror";
  private static final int PACKAGE_PRIVATE = 0x01;
  private static final int ACCESS = 0x0E;
  private static final Map<Modifiers.Keyword, Integer> FLAGS =
      Map.of(
          Modifiers.Keyword.PUBLIC, 0x02,
          Modifiers.Keyword.PRIVATE, 0x04,
          Modifiers.Keyword.PROTECTED, 0x08,
          Modifiers.Keyword.STATIC, 0x10,
          Modifiers.Keyword.FINAL, 0x20,
          Modifiers.Keyword.ABSTRACT, 0x800);

  Mirrors() {}

  @Override
  public @Nullable Code begin(SourceMethod method, TypeScope scope, String profile) {
    Annotation mirror = method.annotation(MIRROR);
    if (mirror == null || method.span().file().origin() != SourceFile.Origin.STDLIB) {
      return null;
    }
    SourceClass type = SourceClass.of(scope.self().arguments().getFirst());
    if (type == null) {
      return null;
    }
    Code code = new Code(type.span());
    switch (mirror.argument("value")) {
      case "describe" -> describe(type, code);
      case "construct" -> construct(type, code);
      case "provide" -> provide(type, code);
      default -> invoke(type, code);
    }
    return code;
  }

  public static String packageOf(SourceClass type) {
    return type.file().rooted().unit().packageName();
  }

  /** The official compiler puts an unqualified annotation in the package {@code code}. */
  public static List<String> annotations(Modifiers modifiers) {
    List<String> names = new ArrayList<>();
    for (AnnotationUse use : modifiers.annotations()) {
      String written = use.name().text();
      names.add(written.indexOf('.') < 0 ? "code." + written : written);
    }
    return names;
  }

  public static List<SourceMethod> methods(SourceClass type) {
    List<SourceMethod> methods = new ArrayList<>();
    for (MethodSymbol method : type.methods()) {
      if (method.kind() == MethodSymbol.Kind.METHOD && !((SourceMethod) method).isGenerated()) {
        methods.add((SourceMethod) method);
      }
    }
    return methods;
  }

  private static void describe(SourceClass type, Code code) {
    boolean isInProject = type.span().file().origin() != SourceFile.Origin.STDLIB;
    code.add("type.set(" + facts(type.syntax().modifiers(), type.syntax().parents().size()) + ");");
    code.add("type.packageName = \"" + packageOf(type) + "\";");
    code.add("type.isInProject = " + isInProject + ";");
    int next = 0;
    for (Member member : type.syntax().members()) {
      for (int i = 0; member instanceof Member.Field many && i < many.variables().size(); i++) {
        SourceField field = type.declaredFields().get(next++);
        add(code, "fields", field.name(), member.modifiers(), 0);
      }
    }
    for (SourceMethod method : methods(type)) {
      add(code, "methods", nameOf(method), method.syntax().modifiers(), method.formals().size());
    }
    for (SourceMethod method : type.constructors()) {
      add(
          code,
          "constructors",
          nameOf(method),
          method.syntax().modifiers(),
          method.formals().size());
    }
  }

  private static void add(Code code, String list, String name, Modifiers modifiers, int arity) {
    code.add(
        "type."
            + list
            + ".add(heap ReflectedItem(\""
            + name
            + "\", "
            + facts(modifiers, arity)
            + "));");
  }

  private static String facts(Modifiers modifiers, int arity) {
    int flags = 0;
    for (Map.Entry<Modifiers.Keyword, Integer> flag : FLAGS.entrySet()) {
      flags |= modifiers.has(flag.getKey()) ? flag.getValue() : 0;
    }
    flags |= (flags & ACCESS) == 0 ? PACKAGE_PRIVATE : 0;
    StringBuilder facts = new StringBuilder(flags + ", " + arity + ", \"");
    for (String annotation : annotations(modifiers)) {
      facts.append(annotation).append(' ');
    }
    return facts.append('"').toString();
  }

  private static String nameOf(SourceMethod method) {
    StringJoiner name =
        new StringJoiner(",", method.owner().name() + "::" + method.name() + "(", ")");
    for (MethodSymbol.Formal formal : method.formals()) {
      name.add(formal.type().toString());
    }
    return name.toString();
  }

  private static void construct(SourceClass type, Code code) {
    if (type.kind() != ClassSymbol.Kind.CLASS || type.isAbstract()) {
      return;
    }
    List<SourceMethod> constructors = type.constructors();
    for (int i = 0; i < constructors.size(); i++) {
      if (isCallable(constructors.get(i))) {
        code.add("if (index == " + i + ") { return heap T(); }");
      }
    }
  }

  private static void provide(SourceClass type, Code code) {
    Set<String> hooks = new LinkedHashSet<>();
    for (Type ancestor : type.ancestors().reversed()) {
      SourceClass part = SourceClass.of(ancestor);
      for (MethodSymbol method : part == null ? List.<MethodSymbol>of() : part.methods()) {
        if (method.annotation("PostConstruct") != null) {
          hooks.add(method.name());
        }
      }
    }
    code.add("T made = heap T();");
    for (String hook : hooks) {
      code.add("made." + hook + "();");
    }
    code.add("return #made;");
  }

  private static void invoke(SourceClass type, Code code) {
    List<SourceMethod> methods = methods(type);
    for (int i = 0; i < methods.size(); i++) {
      SourceMethod method = methods.get(i);
      if (isCallable(method)) {
        String receiver = method.isStatic() ? "T" : "this.checked(receiver)";
        String call = receiver + "." + method.name() + "()";
        code.add("if (index == " + i + ") { " + returning(call, method.result()) + " }");
      }
    }
  }

  private static boolean isCallable(SourceMethod method) {
    return method.formals().isEmpty()
        && method.typeParameters().isEmpty()
        && method.syntax().kind() != Member.Method.Kind.OPERATOR
        && !(method.isPrivate() && method.owner().annotation("Sealed") != null);
  }

  private static String returning(String call, Type result) {
    if (result instanceof Type.Primitive primitive) {
      String box =
          switch (primitive) {
            case BOOLEAN -> "Boolean";
            case INT8, INT16, INT32, INT64 -> "Int" + primitive.bits();
            case UINT8, UINT16, UINT32, UINT64 -> "UInt" + primitive.bits();
            case FLOAT32, FLOAT64 -> "Float" + primitive.bits();
            default -> null;
          };
      if (box != null) {
        return "return cajeta.lang." + box + ".of(" + call + ");";
      }
    }
    return result.isReference() ? "return #= " + call + ";" : call + "; return null;";
  }
}
