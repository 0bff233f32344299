package dev.cajetac.lint.shares;

import dev.cajetac.contracts.model.Path;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one path through a method has done to one object, under all its names. */
final class Tally {
  enum Flag {
    NEW,
    NULL,
    /** Its shares can no longer be counted, or a fault has been reported. */
    LOST,
    /** Its title left the method, or something keeps it. */
    KEPT,
    /** Code that may release it was given it. */
    EXPOSED,
    /** The class of the count has adjusted it. */
    PRIMITIVE,
    /** The latest change lowered the count and did no more. */
    LOWERED,
    /** A variable that named it was used while it held a share. */
    IN_USE,
    RELEASED
  }

  private static final int MANY = 2;

  /** How a caller names the object, if it can. */
  final @Nullable Path path;

  final Set<Flag> flags = EnumSet.noneOf(Flag.class);

  /** The callees that have taken shares of it. */
  final Set<MethodSymbol> takers = new HashSet<>();

  /** Null until a share is taken or released. */
  @Nullable String family;

  /** The {@link Outcomes} classes of the count, or zero while it has not been read. */
  int count;

  /** How many shares that the method did not take it has released. */
  int spent;

  /** How many stores carried a share away. */
  int handed;

  /** How many stores found no share to carry, and so account for one that is taken later. */
  int unpaid;

  /** The count, once it has been read or lowered. */
  @Nullable FieldSymbol field;

  /** The latest share that was taken, beyond the one that the object started with. */
  @Nullable Share taken;

  /** The latest retain or release. */
  @Nullable Span latest;

  Tally(@Nullable Path path) {
    this.path = path;
  }

  Tally copy() {
    Tally copy = new Tally(path);
    copy.flags.addAll(flags);
    copy.takers.addAll(takers);
    copy.family = family;
    copy.count = count;
    copy.spent = spent;
    copy.handed = handed;
    copy.unpaid = unpaid;
    copy.field = field;
    copy.taken = taken;
    copy.latest = latest;
    return copy;
  }

  boolean is(Flag flag) {
    return flags.contains(flag);
  }

  /** Whether there is anything to remember once no variable names the object. */
  boolean matters() {
    return family != null || count != 0 || (path != null && is(Flag.NULL));
  }

  /** Counts a store. Loops end because the numbers stop growing. */
  void noteStore(boolean carriesShare) {
    flags.add(Flag.KEPT);
    if (carriesShare) {
      handed = Math.min(handed + 1, MANY);
    } else {
      unpaid = Math.min(unpaid + 1, MANY);
    }
  }

  List<@Nullable Object> fingerprint() {
    return Arrays.asList(
        Set.copyOf(flags), Set.copyOf(takers), family, count, spent, handed, unpaid, latest);
  }
}
