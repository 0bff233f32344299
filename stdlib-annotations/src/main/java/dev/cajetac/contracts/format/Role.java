package dev.cajetac.contracts.format;

import dev.cajetac.contracts.model.Path;

/** The positions that a path can have in an effect, and the roots that make sense in each. */
enum Role {
  SUBJECT("is not an object that a method can reach"),
  RETAINED("is not an object that a method can reach or return"),
  SOURCE("is not a value that can be stored"),
  TARGET("is not a slot, `result`, `thrown` or `elsewhere`"),
  ARGUMENT("is not a value that can be passed");

  final String complaint;

  Role(String complaint) {
    this.complaint = complaint;
  }

  boolean allows(Path path) {
    boolean bare = path.parent() == null;
    return switch (path.root()) {
      case PARAMETER -> !(bare && this == TARGET);
      case NEW -> path.index() > 0 && !(bare && this == TARGET);
      case STATIC -> !bare;
      case RESULT -> bare && (this == TARGET || this == RETAINED);
      case THROWN, ELSEWHERE -> bare && this == TARGET;
      case CONSTANT -> bare && (this == SOURCE || this == ARGUMENT);
      case TEMPORARY -> bare && this == ARGUMENT;
    };
  }
}
