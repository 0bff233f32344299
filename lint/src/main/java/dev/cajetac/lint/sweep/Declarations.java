package dev.cajetac.lint.sweep;

import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Spells a type's header and fields for its contract, with qualified names. */
final class Declarations {

  private Declarations() {}

  static String header(ClassSymbol type) {
    StringBuilder header = new StringBuilder();
    if (type.kind() == ClassSymbol.Kind.CLASS) {
      header.append(type.isAbstract() ? "abstract " : type.isFinal() ? "final " : "");
    }
    header.append(type.kind().name().toLowerCase(Locale.ROOT)).append(' ');
    header.append(type.simpleName()).append(list("<", type.typeParameters(), ">"));

    List<Type> parents = new ArrayList<>();
    List<Type> interfaces = new ArrayList<>();
    for (Type supertype : type.supertypes()) {
      if (!supertype.isObject()) {
        (interfaces.isEmpty() && isExtended(type, supertype) ? parents : interfaces).add(supertype);
      }
    }
    return header + list(" extends ", parents, "") + list(" implements ", interfaces, "");
  }

  private static boolean isExtended(ClassSymbol type, Type supertype) {
    boolean isInterface =
        supertype instanceof Type.Named named
            && named.symbol().kind() == ClassSymbol.Kind.INTERFACE;
    return type.kind() == ClassSymbol.Kind.INTERFACE
        || (type.kind() != ClassSymbol.Kind.ENUM && !isInterface);
  }

  static List<String> fields(ClassSymbol type) {
    List<String> fields = new ArrayList<>();
    for (FieldSymbol field : type.fields()) {
      if (!field.isPrivate()) {
        fields.add((field.isStatic() ? "static " : "") + field.type() + " " + field.name());
      }
    }
    return fields;
  }

  private static String list(String before, List<? extends Type> types, String after) {
    return types.isEmpty()
        ? ""
        : types.stream().map(Type::toString).collect(Collectors.joining(", ", before, after));
  }
}
