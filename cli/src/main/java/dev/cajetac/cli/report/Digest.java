package dev.cajetac.cli.report;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Severity;
import dev.cajetac.lint.rules.Rule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts a long list of diagnostics in the order of their certainty, and groups the repeats. */
final class Digest {
  /** So many are easily read in full, and in the order of the source. */
  private static final int FEW = 10;

  /** A use that was seen comes before one that could follow. */
  private static final List<Rule> BY_CERTAINTY =
      List.of(
          Rule.USE_AFTER_DROP,
          Rule.USE_AFTER_RELEASE,
          Rule.DOUBLE_RELEASE,
          Rule.BROKEN_CONTRACT,
          Rule.ESCAPING_CLOSURE,
          Rule.ESCAPING_BORROW,
          Rule.LEAKED_SHARE,
          Rule.INVALID_ANNOTATION,
          Rule.DROP_ORDER,
          Rule.TOO_COMPLEX);

  private Digest() {}

  static boolean isNeededFor(List<Diagnostic> diagnostics) {
    int count = 0;
    for (Diagnostic diagnostic : diagnostics) {
      count += diagnostic.severity() == Severity.NOTE ? 0 : 1;
    }
    return count > FEW;
  }

  /** Each group is one mistake, made with other names or in other places. */
  static List<List<Diagnostic>> groups(List<Diagnostic> diagnostics) {
    Map<Object, List<Diagnostic>> byShape = new LinkedHashMap<>();
    for (Diagnostic diagnostic : diagnostics) {
      Object shape = diagnostic.span() == null ? diagnostic : shapeOf(diagnostic);
      byShape.computeIfAbsent(shape, key -> new ArrayList<>()).add(diagnostic);
    }
    List<List<Diagnostic>> groups = new ArrayList<>(byShape.values());
    groups.sort((a, b) -> rank(a.getFirst()) - rank(b.getFirst()));
    return groups;
  }

  private static int rank(Diagnostic diagnostic) {
    Rule rule = Rule.withId(diagnostic.code());
    if (rule != null) {
      return 1 + BY_CERTAINTY.indexOf(rule);
    }
    return diagnostic.severity() == Severity.ERROR ? 0 : 1 + BY_CERTAINTY.size();
  }

  private static String shapeOf(Diagnostic diagnostic) {
    String words = diagnostic.message() + "\n" + diagnostic.label();
    StringBuilder shape = new StringBuilder(diagnostic.severity() + diagnostic.code());
    boolean inName = false;
    for (int i = 0; i < words.length(); i++) {
      char each = words.charAt(i);
      inName ^= each == '`';
      if (!inName) {
        shape.append(each);
      }
    }
    return shape.toString();
  }
}
