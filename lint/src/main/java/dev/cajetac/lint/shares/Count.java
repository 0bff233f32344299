package dev.cajetac.lint.shares;

import static dev.cajetac.lint.rules.AnnotationNames.REFCOUNT;

import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a field's declaration says about its being a reference count. */
final class Count {
  private static final String FAMILY_PREFIX = "refcount.";
  private static final Set<String> COUNT_WORDS =
      Set.of(
          "rc",
          "ref",
          "refs",
          "refcnt",
          "refcount",
          "nref",
          "nrefs",
          "reference",
          "references",
          "retain",
          "retains",
          "share",
          "shares");
  private static final Set<String> MEASURE_WORDS =
      Set.of(
          "active",
          "depth",
          "flight",
          "index",
          "inflight",
          "len",
          "length",
          "level",
          "nesting",
          "outstanding",
          "pending",
          "permits",
          "pos",
          "position",
          "remaining",
          "running",
          "size",
          "top",
          "waiters");

  private Count() {}

  static boolean isAtomic(Type type) {
    return type instanceof Type.Named named
        && named.symbol().name().startsWith("cajeta.concurrent.AtomicInt");
  }

  static boolean isInteger(Type type) {
    return type instanceof Type.Primitive primitive && primitive.isInteger();
  }

  static boolean canBe(FieldSymbol field) {
    return !field.isStatic() && (isInteger(field.type()) || isAtomic(field.type()));
  }

  static boolean isDeclared(FieldSymbol field) {
    return field.annotation(REFCOUNT) != null;
  }

  /** A count that starts at zero behaves just like a depth, so only its name tells them apart. */
  static boolean isNamedAsOne(FieldSymbol field) {
    List<String> words = wordsOf(field.name());
    return !Collections.disjoint(words, COUNT_WORDS) && !MEASURE_WORDS.contains(words.getLast());
  }

  static boolean isNamedAsMeasure(FieldSymbol field) {
    return !Collections.disjoint(wordsOf(field.name()), MEASURE_WORDS);
  }

  private static List<String> wordsOf(String name) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int at = 1; at <= name.length(); at++) {
      if (at == name.length()
          || Character.isLetter(name.charAt(at)) != Character.isLetter(name.charAt(at - 1))
          || (Character.isUpperCase(name.charAt(at))
              && Character.isLowerCase(name.charAt(at - 1)))) {
        words.add(name.substring(start, at).toLowerCase(Locale.ROOT));
        start = at;
      }
    }
    return words;
  }

  /** The family of the shares that a field counts. */
  static String familyOf(FieldSymbol field) {
    return FAMILY_PREFIX + field.name();
  }

  /** The name of the field behind a family; null for one that is declared or has no name. */
  static @Nullable String fieldOf(String family) {
    return family.startsWith(FAMILY_PREFIX) ? family.substring(FAMILY_PREFIX.length()) : null;
  }

  static boolean isDeclaredFamily(String family) {
    return !family.isEmpty() && fieldOf(family) == null;
  }

  /** The {@link Outcomes} classes of a value after one is added or taken away. */
  static int shift(int classes, int delta) {
    return delta > 0
        ? (classes << 1 | (classes & (Outcomes.ABOVE_ONE | Outcomes.BELOW_MINUS_ONE)))
            & Outcomes.RETURNED
        : classes >> 1 | (classes & (Outcomes.ABOVE_ONE | Outcomes.BELOW_MINUS_ONE));
  }
}
