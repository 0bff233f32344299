package dev.cajetac.contracts.dependency;

import java.math.BigInteger;

/** Versions and the patterns that a manifest gives for them, as the official tool reads both. */
final class Versions {
  private Versions() {}

  /** A pattern is conditions joined by commas: {@code 1.2.3}, {@code 1.*}, {@code >=1.2, <2}. */
  static boolean matches(String version, String pattern) {
    for (String condition : pattern.split(",", -1)) {
      if (!holds(version, condition.strip())) {
        return false;
      }
    }
    return true;
  }

  private static boolean holds(String version, String condition) {
    if (condition.endsWith("*")) {
      return (version + ".").startsWith(condition.substring(0, condition.length() - 1));
    }
    int start = 0;
    while (start < condition.length() && "<>=".indexOf(condition.charAt(start)) >= 0) {
      start++;
    }
    String operator = start == 0 ? "=" : condition.substring(0, start);
    int order = compare(version, condition.substring(start).strip());
    return operator.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
  }

  /** Parts compare as numbers where both are; a missing part is zero. */
  static int compare(String left, String right) {
    String[] lefts = left.split("\\.", -1);
    String[] rights = right.split("\\.", -1);
    int order = 0;
    for (int at = 0; order == 0 && at < Math.max(lefts.length, rights.length); at++) {
      order =
          comparePart(at < lefts.length ? lefts[at] : "0", at < rights.length ? rights[at] : "0");
    }
    return order;
  }

  private static int comparePart(String left, String right) {
    try {
      return new BigInteger(left).compareTo(new BigInteger(right));
    } catch (NumberFormatException e) {
      return left.compareTo(right);
    }
  }
}
