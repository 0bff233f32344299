package dev.cajetac.lint.shares;

import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shares that a group of names hold together. Releasing the last one ends all those names. */
final class Claim {
  /**
   * @param isBare whether it only lowered the count, so that the disposal is still to come
   * @param isOwnBusiness whether the count's own class did that, which may then go on using it
   */
  record Release(Span span, String name, boolean isBare, boolean isOwnBusiness) {}

  final String object;
  final List<Share> shares;

  /** Whether a share of someone else's, such as the caller's, lies under those held here. */
  boolean isBacked = true;

  /** Whether it came from a copy that carried a surplus share away. */
  boolean isSplit;

  /** The release of the last share that was its own. */
  @Nullable Release released;

  boolean isDead;

  /** The share that went into the slot which has this claim. */
  @Nullable Share parked;

  Claim(String object) {
    this.object = object;
    shares = new ArrayList<>();
  }

  Claim copy() {
    Claim copy = new Claim(object);
    copy.shares.addAll(shares);
    copy.isBacked = isBacked;
    copy.isSplit = isSplit;
    copy.released = released;
    copy.isDead = isDead;
    copy.parked = parked;
    return copy;
  }

  boolean hasSurplus() {
    return shares.size() > (isBacked ? 0 : 1);
  }

  List<@Nullable Object> fingerprint() {
    return Arrays.asList(object, List.copyOf(shares), isBacked, isSplit, released, isDead, parked);
  }
}
