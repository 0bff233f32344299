package dev.cajetac.contracts.format;

import java.util.List;

/** Spells contracts as Cajeta declarations without bodies, for the ordinary parser and binder. */
public final class StubSource {
  private StubSource() {}

  /**
   * The text of one file.
   *
   * @param family a top-level type, then the types nested in it at any depth
   */
  public static String of(List<ClassContract> family) {
    ClassContract top = family.getFirst();
    StringBuilder text = new StringBuilder();
    if (!top.qualifier().isEmpty()) {
      text.append("package ").append(top.qualifier()).append(";\n");
    }
    append(top, family, text);
    return text.toString();
  }

  private static void append(ClassContract type, List<ClassContract> family, StringBuilder text) {
    text.append("public ").append(type.declaration()).append(" {\n");
    if (!type.constants().isEmpty() || (" " + type.declaration()).contains(" enum ")) {
      text.append("  ").append(String.join(", ", type.constants())).append(";\n");
    }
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
