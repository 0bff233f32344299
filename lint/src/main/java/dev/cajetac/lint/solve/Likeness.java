package dev.cajetac.lint.solve;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Summary;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Whether a caller's analysis could tell two summaries apart. */
final class Likeness {
  private enum Degree {
    DIFFERENT,
    SAME_EFFECTS,
    SAME_EVIDENCE
  }

  private record Pair(Summary before, Summary after) {}

  private final Map<Pair, Degree> known = new HashMap<>();

  /** Evidence decides nothing, so it counts only for a caller that passes it on. */
  boolean isSame(Summary before, Summary after, boolean withEvidence) {
    if (before == after) {
      return true;
    }
    Degree degree = known.computeIfAbsent(new Pair(before, after), Likeness::compare);
    return degree == Degree.SAME_EVIDENCE || (degree == Degree.SAME_EFFECTS && !withEvidence);
  }

  static boolean isSame(@Nullable Step before, @Nullable Step after) {
    if (before == null || after == null) {
      return before == null && after == null;
    }
    return before.equals(after) && before.traits() == after.traits();
  }

  /** Whether a summary holds evidence from the summaries of its callees. */
  static boolean quotesCallees(Summary summary) {
    for (Summary.Entry entry : summary.entries()) {
      if (entry.fault() != null) {
        return true;
      }
      for (Trail hop = entry.evidence(); hop != null; hop = hop.previous()) {
        if (hop.inner() != null) {
          return true;
        }
      }
    }
    return false;
  }

  private static Degree compare(Pair pair) {
    if (!pair.before().sameAs(pair.after())) {
      return Degree.DIFFERENT;
    }
    Degree degree = Degree.SAME_EVIDENCE;
    Iterator<Summary.Entry> later = pair.after().entries().iterator();
    for (Summary.Entry before : pair.before().entries()) {
      Summary.Entry after = later.next();
      if (!isSame(before.effect(), after.effect())
          || !Objects.equals(before.lambda(), after.lambda())
          || !Objects.equals(before.type(), after.type())
          || (before.evidence() == null) != (after.evidence() == null)
          || !Objects.equals(before.fault(), after.fault())) {
        return Degree.DIFFERENT;
      }
      if (degree == Degree.SAME_EVIDENCE && !Objects.equals(before.evidence(), after.evidence())) {
        degree = Degree.SAME_EFFECTS;
      }
    }
    return degree;
  }

  private static boolean isSame(Effect before, Effect after) {
    boolean same =
        before.equals(after)
            && hasSameTraits(before.subject(), after.subject())
            && hasSameTraits(before.target(), after.target());
    for (int i = 0; same && i < before.arguments().size(); i++) {
      same = hasSameTraits(before.arguments().get(i), after.arguments().get(i));
    }
    return same;
  }

  private static boolean hasSameTraits(@Nullable Path before, @Nullable Path after) {
    return before == null
        || after == null
        || (isSame(before.last(), after.last()) && hasSameTraits(before.parent(), after.parent()));
  }
}
