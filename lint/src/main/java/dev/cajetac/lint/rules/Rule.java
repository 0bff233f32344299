package dev.cajetac.lint.rules;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The rules of the borrow lint. */
public enum Rule {
  USE_AFTER_DROP("a value is read or written after it was dropped"),
  ESCAPING_BORROW("a method leaves a dropped value where its caller can reach it"),
  ESCAPING_CLOSURE("a closure outlives a value that it borrows"),
  DROP_ORDER("a holder is dropped after the value that it borrows"),
  BROKEN_CONTRACT("a body contradicts what its declaration promises"),
  USE_AFTER_RELEASE("a name is used after its share was released"),
  DOUBLE_RELEASE("a share is released twice"),
  LEAKED_SHARE("a share is taken and never released"),
  INVALID_ANNOTATION("an annotation means nothing where it stands"),
  TOO_COMPLEX("a method was not checked in full");

  private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');
  private final String description;

  Rule(String description) {
    this.description = description;
  }

  /** The name in reports, flags and {@code @SuppressLint}. */
  public String id() {
    return id;
  }

  public String description() {
    return description;
  }

  public static @Nullable Rule withId(String id) {
    for (Rule rule : values()) {
      if (rule.id.equals(id)) {
        return rule;
      }
    }
    return null;
  }
}
