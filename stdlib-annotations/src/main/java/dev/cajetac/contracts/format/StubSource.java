package dev.cajetac.contracts.format;

import java.util.List;

/** Spells contracts as Cajeta declarations without bodies, for the ordinary parser and binder. */
public final class StubSource {
  private StubSource() {}

  /**
   * The text of one file: a line for the package, then one for each header and each item.
   *
   * @param family a top-level type, then the types nested in it at any depth
   */
  public static String of(List<ClassContract> family) {
    ClassContract top = family.getFirst();
    StringBuilder text =
        new StringBuilder(top.qualifier().isEmpty() ? "\n" : "package " + top.qualifier() + ";\n");
    append(top, family, text);
    return text.toString();
  }

  private static void append(ClassContract type, List<ClassContract> family, StringBuilder text) {
    text.append("public ").append(type.declaration()).append(" {");
    for (String constant : type.constants()) {
      text.append("\n  ").append(constant).append(',');
    }
    text.append((" " + type.declaration()).contains(" enum ") ? ";\n" : "\n");
    for (String field : type.fields()) {
      text.append("  public ").append(field).append(";\n");
    }
    for (MethodContract method : type.methods()) {
      text.append("  public ").append(method.signature().text()).append(";\n");
    }
    for (ClassContract nested : family) {
      if (nested.qualifier().equals(type.name())) {
        append(nested, family, text);
      }
    }
    text.append("}\n");
  }
}
