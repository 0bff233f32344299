package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.Substitution;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.syntax.AnnotationUse;
import dev.cajetac.frontend.syntax.Argument;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.TypeParameter;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** What reflection says of a class, as statements that fill its {@code ReflectedItem}. */
public final class Descriptions {
  private static final int PACKAGE_PRIVATE = 0x01;
  private static final int ACCESS = 0x0E;
  private static final Map<Modifiers.Keyword, Integer> FLAGS =
      Map.of(
          Modifiers.Keyword.PUBLIC, 0x02,
          Modifiers.Keyword.PRIVATE, 0x04,
          Modifiers.Keyword.PROTECTED, 0x08,
          Modifiers.Keyword.STATIC, 0x10,
          Modifiers.Keyword.FINAL, 0x20,
          Modifiers.Keyword.ASYNC, 0x80,
          Modifiers.Keyword.ABSTRACT, 0x800);
  private static final Map<String, Integer> MARKS = Map.of("Sealed", 0x100, "Retained", 0x200);

  private Descriptions() {}

  public static String packageOf(SourceClass type) {
    return type.file().rooted().unit().packageName();
  }

  public static boolean has(Modifiers modifiers, String annotation) {
    return modifiers.annotations().stream().anyMatch(use -> nameOf(use).equals(annotation));
  }

  /** The official compiler puts an unqualified annotation in the package {@code code}. */
  private static String nameOf(AnnotationUse use) {
    String written = use.name().text();
    return written.indexOf('.') < 0 ? "code." + written : written;
  }

  /** Without the compiler's own, whose names a program is not meant to see. */
  public static List<SourceMethod> methods(SourceClass type) {
    List<SourceMethod> methods = new ArrayList<>();
    for (MethodSymbol symbol : type.methods()) {
      SourceMethod method = (SourceMethod) symbol;
      boolean isHidden =
          Aspects.isOriginal(method)
              || (method.isGenerated()
                  && (method.name().contains("$") || method.name().startsWith("__")));
      if (method.kind() == MethodSymbol.Kind.METHOD && !isHidden) {
        methods.add(method);
      }
    }
    return methods;
  }

  static List<SourceField> fields(SourceClass type) {
    List<SourceField> fields = new ArrayList<>(type.declaredFields());
    fields.removeIf(field -> field.isGenerated() && field.name().contains("$"));
    return fields;
  }

  static void describe(Type.Named instance, Code code) {
    SourceClass type = (SourceClass) instance.symbol();
    Modifiers modifiers = type.syntax().modifiers();
    code.add("type.flags = %s;", flagsOf(modifiers));
    int implicit = type.kind() == ClassSymbol.Kind.CLASS && !instance.isObject() ? 1 : 0;
    code.add("type.parentCount = %s;", Math.max(implicit, type.syntax().parents().size()));
    code.add("type.packageName = %s;", Code.literal(packageOf(type)));
    code.add("type.isInProject = %s;", type.span().file().origin() != SourceFile.Origin.STDLIB);
    annotate("type", modifiers, code);
    for (Type ancestor : type.ancestors()) {
      code.add("type.ancestors.add(%s);", Code.literal(ancestor.toString()));
    }
    OfficialLayout layout = new OfficialLayout(instance);
    code.add("type.bytes = %s;", layout.size());
    for (SourceField field : fields(type)) {
      add("type.fields", field.name(), field.modifiers(), code);
      boolean isPrimitive = Substitution.of(instance).apply(field.type()) instanceof Type.Primitive;
      code.add("%s.bytes = %s;", last("type.fields"), layout.offsetOf(field))
          .add("%s.isPrimitive = %s;", last("type.fields"), isPrimitive);
    }
    describeTemplate(instance, code);
    methods(type).forEach(method -> add("type.methods", method, code));
    type.constructors().forEach(constructor -> add("type.constructors", constructor, code));
  }

  private static void describeTemplate(Type.Named instance, Code code) {
    SourceClass type = (SourceClass) instance.symbol();
    String added = last("type.parameters");
    for (TypeParameter parameter : type.syntax().typeParameters()) {
      add("type.parameters", parameter.name().text(), Modifiers.NONE, code);
      TypeSyntax constant = parameter.constantType();
      code.add(
          "%s.typeName = %s;", added, Code.literal(constant == null ? "" : constant.span().text()));
      for (Type bound : TypeScope.of(type).resolveAll(parameter.bounds())) {
        code.add("%s.ancestors.add(%s);", added, Code.literal(bound.toString()));
      }
    }
    for (Type argument : instance.arguments()) {
      add("type.arguments", argument.toString(), Modifiers.NONE, code);
    }
  }

  private static void add(String list, SourceMethod method, Code code) {
    StringJoiner name = new StringJoiner(",", method.owner() + "::" + method.name() + "(", ")");
    method.formals().forEach(formal -> name.add(formal.type().toString()));
    add(list, name.toString(), method.syntax().modifiers(), code);
    String parameters = last(list) + ".parameters";
    for (int i = 0; i < method.formals().size(); i++) {
      MethodSymbol.Formal formal = method.formals().get(i);
      add(parameters, formal.name(), method.syntax().parameters().get(i).modifiers(), code);
      code.add("%s.typeName = %s;", last(parameters), Code.literal(formal.type().toString()));
    }
  }

  private static void add(String list, String name, Modifiers modifiers, Code code) {
    code.add("ReflectedItem.add(%s, %s, %s);", list, Code.literal(name), flagsOf(modifiers));
    annotate(last(list), modifiers, code);
  }

  private static String last(String list) {
    return "ReflectedItem.last(" + list + ")";
  }

  private static int flagsOf(Modifiers modifiers) {
    int flags = 0;
    for (Map.Entry<Modifiers.Keyword, Integer> flag : FLAGS.entrySet()) {
      flags |= modifiers.has(flag.getKey()) ? flag.getValue() : 0;
    }
    for (AnnotationUse use : modifiers.annotations()) {
      flags |= MARKS.getOrDefault(use.name().text(), 0);
    }
    return flags | ((flags & ACCESS) == 0 ? PACKAGE_PRIVATE : 0);
  }

  private static void annotate(String item, Modifiers modifiers, Code code) {
    for (AnnotationUse use : modifiers.annotations()) {
      code.add("%s.annotate(%s)", item, Code.literal(nameOf(use)));
      for (Argument argument : use.arguments()) {
        Name label = argument.label();
        List<Expression> list = elementsOf(argument.value());
        boolean isList = list.size() != 1 || !list.getFirst().equals(argument.value());
        code.add(".argument(%s, %s)", Code.literal(label == null ? "" : label.text()), isList);
        list.forEach(element -> addElement(element, code));
      }
      code.add(";");
    }
  }

  private static List<Expression> elementsOf(Expression value) {
    return switch (value) {
      case Expression.Aggregate array -> array.members().stream().map(Argument::value).toList();
      case Expression.ListLiteral list -> list.elements();
      default -> List.of(value);
    };
  }

  /** What is no literal, such as the name of a constant, counts as its text. */
  private static void addElement(Expression element, Code code) {
    String text = element.span().text();
    switch (element) {
      case Expression.IntegerLiteral unused -> code.add(".number((int64) %s)", text);
      case Expression.Unary unary when unary.operand() instanceof Expression.IntegerLiteral ->
          code.add(".number((int64) (%s))", text);
      case Expression.BooleanLiteral truth -> code.add(".truth(%s)", truth.value());
      case Expression.ClassLiteral type ->
          code.add(".type(%s)", Code.literal(type.type().span().text()));
      case Expression.StringLiteral string -> code.add(".text(%s)", Code.literal(string.value()));
      default -> code.add(".text(%s)", Code.literal(text));
    }
  }
}
