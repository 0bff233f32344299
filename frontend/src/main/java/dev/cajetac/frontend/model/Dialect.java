package dev.cajetac.frontend.model;

import org.jspecify.annotations.Nullable;

/** The version of the language that sources are read as: a release of the compiler, or today's. */
public record Dialect(int major, int minor, int patch) {
  /** The patch of a version that was given without one: the last of its line. */
  private static final int ANY = Integer.MAX_VALUE;

  private static final int MAX_DIGITS = 6;
  private static final String CURRENT = "current";

  public static final Dialect TODAY = new Dialect(ANY, ANY, ANY);

  /** The last release of a line, such as 0.34. */
  public static Dialect of(int major, int minor) {
    return new Dialect(major, minor, ANY);
  }

  /** Reads {@code current}, {@code 0.34}, {@code 0.21.1} or a tag, {@code v0.21.1}; else null. */
  public static @Nullable Dialect parse(String text) {
    if (text.equals(CURRENT)) {
      return TODAY;
    }
    int[] parts = {0, 0, 0};
    int part = 0;
    int digits = 0;
    for (int at = text.startsWith("v") ? 1 : 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '.' && digits > 0 && part < 2) {
        part++;
        digits = 0;
      } else if (c >= '0' && c <= '9' && ++digits <= MAX_DIGITS) {
        parts[part] = parts[part] * 10 + (c - '0');
      } else {
        return null;
      }
    }
    return part == 0 || digits == 0
        ? null
        : new Dialect(parts[0], parts[1], part == 2 ? parts[2] : ANY);
  }

  /** Whether a rule holds. A release accepts the spellings that were legal at any time up to it. */
  public boolean has(LanguageRule rule) {
    return rule.kind() == LanguageRule.Kind.SPELLING ? isToday() : !isBefore(rule.since());
  }

  public boolean isToday() {
    return major == ANY;
  }

  public boolean isBefore(Dialect other) {
    return major != other.major
        ? major < other.major
        : minor != other.minor ? minor < other.minor : patch < other.patch;
  }

  /** The release before this one. */
  public Dialect previous() {
    return patch == 0 || patch == ANY ? of(major, minor - 1) : new Dialect(major, minor, patch - 1);
  }

  // Written out, since the generated ones are slow to link on a cold JVM.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Dialect that && !isBefore(that) && !that.isBefore(this);
  }

  @Override
  public int hashCode() {
    return (major * 1009 + minor) * 1009 + patch;
  }

  /** As {@code --std} takes it. */
  @Override
  public String toString() {
    return isToday() ? CURRENT : major + "." + minor + (patch == ANY ? "" : "." + patch);
  }
}
