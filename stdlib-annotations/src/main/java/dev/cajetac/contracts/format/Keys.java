package dev.cajetac.contracts.format;

/** The version of the format, and the keys of its mappings. */
final class Keys {
  static final int VERSION = 1;

  static final String FORMAT = "format";
  static final String CLASSES = "classes";
  static final String DECLARATION = "declaration";
  static final String COMMIT = "commit";
  static final String CONSTANTS = "constants";
  static final String FIELDS = "fields";
  static final String METHODS = "methods";

  private Keys() {}
}
