package dev.cajetac.lint.shares;

import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** A fault in the handling of shares. */
sealed interface Misuse {
  /** The key of the object in its method. */
  String object();

  record UseAfterRelease(String object, Span span, String name, Claim.Release release)
      implements Misuse {}

  record DoubleRelease(String object, Claim.Release second, Claim.Release first)
      implements Misuse {}

  record WrongFamily(String object, Claim.Release release, String used, Share share, String family)
      implements Misuse {}

  /**
   * A share that is left over.
   *
   * @param end where the share is lost
   * @param wrapper the method, if it may mean the share for its caller
   */
  record Leak(String object, Share share, Span end, boolean isThrow, @Nullable MethodSymbol wrapper)
      implements Misuse {}
}
