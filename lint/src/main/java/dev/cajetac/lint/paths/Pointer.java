package dev.cajetac.lint.paths;

import dev.cajetac.lint.story.Trail;
import org.jspecify.annotations.Nullable;

/**
 * A reference that is not null.
 *
 * @param kept the first store of this borrow
 * @param last the latest store, alias or transfer
 */
record Pointer(Cell target, boolean isTitled, @Nullable Event kept, @Nullable Event last) {
  Pointer after(Event hop) {
    // One more name for a dead value is not what made it dangle.
    boolean isTold = target.kill != null && last != null && hop.kind() == Trail.Kind.ALIAS;
    if (isTitled || target.made == null || isTold) {
      return this;
    }
    return new Pointer(target, false, kept == null && hop.kind().keeps() ? hop : kept, hop);
  }

  /** Whether it is only what a move left behind. */
  boolean isVacant() {
    return last != null && last.kind() == Trail.Kind.TRANSFER;
  }

  /** The hop that an author would edit. */
  @Nullable Event culprit() {
    return kept == null ? last : kept;
  }

  static boolean hasTitle(@Nullable Object value) {
    return value instanceof Pointer pointer && pointer.isTitled;
  }

  static @Nullable Cell targetOf(@Nullable Object value) {
    return value instanceof Pointer pointer ? pointer.target : null;
  }
}
