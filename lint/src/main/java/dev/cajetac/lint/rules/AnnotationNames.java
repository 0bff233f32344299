package dev.cajetac.lint.rules;

/** The annotations that say what a method does to its arguments. */
public final class AnnotationNames {
  public static final String STORES = "stores";
  public static final String CALLS = "calls";
  public static final String RETAINS = "retains";
  public static final String RELEASES = "releases";
  public static final String REFCOUNT = "refcount";
  public static final String OWNED_BY = "ownedBy";

  private AnnotationNames() {}
}
