package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.syntax.AnnotationUse;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Statement;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;

/**
 * Writes the statements with which a {@code @Mirror} method of a core library template starts, once
 * {@code T} is known. They use that method's formals, and call the class {@code T}.
 */
final class Mirrors {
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

  private final SourceClass type;
  private final StringBuilder text = new StringBuilder();

  private Mirrors(SourceClass type) {
    this.type = type;
  }

  /** Such a method may also use private members. */
  static boolean isMirror(SourceMethod method) {
    return method.annotation(MIRROR) != null
        && method.span().file().origin() == SourceFile.Origin.STDLIB;
  }

  /** Empty for any other method. */
  static List<Statement> prologue(Frame frame) {
    if (!isMirror(frame.method)) {
      return List.of();
    }
    Annotation mirror = Objects.requireNonNull(frame.method.annotation(MIRROR));
    SourceFile home = frame.method.span().file();
    Type reflected = frame.scope.self().arguments().getFirst();
    SourceClass type = SourceClass.of(reflected);
    if (type == null) {
      return List.of();
    }
    Mirrors writer = new Mirrors(type);
    switch (mirror.values().getFirst()) {
      case "describe" -> writer.describe();
      case "construct" -> writer.construct();
      case "provide" -> writer.provide();
      default -> writer.invoke();
    }
    String name = home.name() + "<" + reflected + ">." + frame.method.name();
    return Parser.parse(new SourceFile(name, writer.text.toString(), home.origin()))
        .scriptStatements();
  }

  static String packageOf(SourceClass type) {
    return type.file().rooted().unit().packageName();
  }

  /** The official compiler puts an unqualified annotation in the package {@code code}. */
  static List<String> annotations(Modifiers modifiers) {
    List<String> names = new ArrayList<>();
    for (AnnotationUse use : modifiers.annotations()) {
      String written = use.name().text();
      names.add(written.indexOf('.') < 0 ? "code." + written : written);
    }
    return names;
  }

  static List<SourceMethod> methods(SourceClass type) {
    List<SourceMethod> methods = new ArrayList<>();
    for (MethodSymbol method : type.methods()) {
      if (method.kind() == MethodSymbol.Kind.METHOD) {
        methods.add((SourceMethod) method);
      }
    }
    return methods;
  }

  private void describe() {
    boolean isInProject = type.span().file().origin() != SourceFile.Origin.STDLIB;
    line("type.set(" + facts(type.syntax().modifiers(), type.syntax().parents().size()) + ");");
    line("type.packageName = \"" + packageOf(type) + "\";");
    line("type.isInProject = " + isInProject + ";");
    int next = 0;
    for (Member member : type.syntax().members()) {
      for (int i = 0; member instanceof Member.Field many && i < many.variables().size(); i++) {
        SourceField field = type.declaredFields().get(next++);
        add("fields", field.name(), member.modifiers(), 0);
      }
    }
    for (SourceMethod method : methods(type)) {
      add("methods", nameOf(method), method.syntax().modifiers(), method.formals().size());
    }
    for (SourceMethod method : type.constructors()) {
      add("constructors", nameOf(method), method.syntax().modifiers(), method.formals().size());
    }
  }

  private void add(String list, String name, Modifiers modifiers, int arity) {
    line(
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

  private String nameOf(SourceMethod method) {
    StringJoiner name = new StringJoiner(",", type.name() + "::" + method.name() + "(", ")");
    for (MethodSymbol.Formal formal : method.formals()) {
      name.add(formal.type().toString());
    }
    return name.toString();
  }

  private void construct() {
    if (type.kind() != ClassSymbol.Kind.CLASS || type.isAbstract()) {
      return;
    }
    List<SourceMethod> constructors = type.constructors();
    for (int i = 0; i < constructors.size(); i++) {
      if (isCallable(constructors.get(i))) {
        line("if (index == " + i + ") { return heap T(); }");
      }
    }
  }

  private void provide() {
    Set<String> hooks = new LinkedHashSet<>();
    for (Type ancestor : type.ancestors().reversed()) {
      SourceClass part = SourceClass.of(ancestor);
      for (MethodSymbol method : part == null ? List.<MethodSymbol>of() : part.methods()) {
        if (method.annotation("PostConstruct") != null) {
          hooks.add(method.name());
        }
      }
    }
    line("T made = heap T();");
    for (String hook : hooks) {
      line("made." + hook + "();");
    }
    line("return #made;");
  }

  private void invoke() {
    List<SourceMethod> methods = methods(type);
    for (int i = 0; i < methods.size(); i++) {
      SourceMethod method = methods.get(i);
      if (isCallable(method)) {
        String receiver = method.isStatic() ? "T" : "this.checked(receiver)";
        String call = receiver + "." + method.name() + "()";
        line("if (index == " + i + ") { " + returning(call, method.result()) + " }");
      }
    }
  }

  private boolean isCallable(SourceMethod method) {
    return method.formals().isEmpty()
        && method.typeParameters().isEmpty()
        && method.syntax().kind() != Member.Method.Kind.OPERATOR
        && !(method.isPrivate() && type.annotation("Sealed") != null);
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

  private void line(String statement) {
    text.append(statement).append('\n');
  }
}
