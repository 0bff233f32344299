package dev.cajetac.lint.paths;

import dev.cajetac.lint.story.Death;

/**
 * One drop, which all the objects that it ends share. Compared by identity.
 *
 * @param root the object whose title was dropped
 */
record Kill(Death.Cause cause, Event drop, Cell root) {
  @Override
  public boolean equals(Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }
}
