package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Suggestions;
import dev.cajetac.frontend.model.Annotated;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.resolve.Types;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code toString()} that lists fields, as {@code Point(x=1,y=2)} or as JSON. */
final class ToString implements Generator {
  private static final String NAME = "toString";
  private static final String JSON = "TO_STRING_JSON";
  private static final String PROPERTIES = "TO_STRING_PROPERTIES";

  private static @Nullable Annotation causeIn(Annotated type) {
    return type.firstAnnotation("ToString", "Data", "Value");
  }

  @Override
  public void declare(Draft type) {
    Annotation cause = causeIn(type);
    if (cause == null || !type.isAnnotatedClass()) {
      return;
    }
    String format = cause.argument("format");
    if (!format.isEmpty() && !format.equals(JSON) && !format.equals(PROPERTIES)) {
      String message = "`format` is " + PROPERTIES + " or " + JSON + ", not `" + format + "`";
      type.report(AnnotationError.TOSTRING_BAD_FORMAT.at(cause.span(), message));
    }
    if (!type.declares(NAME, 0)) {
      type.add(new Code(cause.span()).add("public String %s() { }", NAME));
    }
  }

  private static @Nullable Annotation causeOf(SourceMethod method) {
    return method.isGenerated() && method.name().equals(NAME) ? causeIn(method.owner()) : null;
  }

  @Override
  public @Nullable Code begin(SourceMethod method, TypeScope scope, String profile) {
    Annotation cause = causeOf(method);
    if (cause == null) {
      return null;
    }
    boolean isJson = cause.argument("format").equals(JSON);
    Code code = new Code(method.span());
    code.add("return %s", Code.literal(isJson ? "{" : method.owner().simpleName() + "("));
    String separator = "";
    if (cause.argument("callSuper").equals("true")
        && !method.owner().syntax().parents().isEmpty()) {
      code.add("+ %s + super.toString()", label("", "super", isJson));
      separator = ",";
    }
    for (Property field : shown(scope.self(), cause, new ArrayList<>())) {
      String value = "this." + field.name();
      if (isJson && field.type().isString()) {
        value = "cajeta.aot.Quotation.json(" + value + ")";
      }
      code.add("+ %s + %s", label(separator, field.name(), isJson), value);
      separator = ",";
    }
    return code.add("+ %s;", Code.literal(isJson ? "}" : ")"));
  }

  private static String label(String separator, String name, boolean isJson) {
    return Code.literal(separator + (isJson ? '"' + name + "\":" : name + "="));
  }

  private static List<Property> shown(Type.Named type, Annotation cause, List<String> unknown) {
    List<Property> all = Property.of(type);
    List<Property> shown = new ArrayList<>();
    List<String> listed = cause.arguments().get("of");
    if (listed == null) {
      for (Property field : all) {
        if (field.annotation("Exclude") == null) {
          shown.add(field);
        }
      }
      return shown;
    }
    unknown.addAll(listed);
    for (String name : listed) {
      for (Property field : all) {
        if (field.name().equals(name)) {
          shown.add(field);
          unknown.remove(name);
        }
      }
    }
    return shown;
  }

  @Override
  public void check(SourceClass type, List<Diagnostic> found) {
    for (MethodSymbol method : type.methods()) {
      Annotation cause = causeOf((SourceMethod) method);
      if (cause != null) {
        checkFields(type, cause, found);
      }
    }
  }

  private static void checkFields(SourceClass type, Annotation cause, List<Diagnostic> found) {
    List<String> unknown = new ArrayList<>();
    for (Property field : shown(type.selfType(), cause, unknown)) {
      if (field.type() instanceof Type.Array
          || Types.isKind(field.type(), ClassSymbol.Kind.INTERFACE)) {
        String message =
            "a generated toString() cannot show the `"
                + field.type()
                + "` in `"
                + field.name()
                + "`; mark it @ToString.Exclude, or write the method";
        found.add(AnnotationError.TOSTRING_FIELD.at(field.field().span(), message));
      }
    }
    for (String name : unknown) {
      String near =
          Suggestions.nearest(
              name, Property.of(type.selfType()).stream().map(Property::name).toList());
      String message =
          "`"
              + type.simpleName()
              + "` declares no instance field `"
              + name
              + "`"
              + (near == null ? "" : "; did you mean `" + near + "`?");
      found.add(AnnotationError.TOSTRING_UNKNOWN_FIELD.at(cause.span(), message));
    }
  }
}
