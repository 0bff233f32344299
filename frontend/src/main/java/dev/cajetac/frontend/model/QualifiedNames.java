package dev.cajetac.frontend.model;

/** The parts of a name with dots. */
public final class QualifiedNames {
  public static final String OBJECT = "cajeta.lang.Object";
  public static final String STRING = "cajeta.lang.String";
  public static final String SLICE = "cajeta.lang.Slice";

  private QualifiedNames() {}

  public static String lastPart(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** The package or the enclosing type; empty if there is neither. */
  public static String qualifier(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
  }

  /** Of two standard types with one simple name, the one that the name means without an import. */
  public static String shorter(String first, String second) {
    return second.length() < first.length() ? second : first;
  }
}
