package dev.cajetac.sanitizer.codegen;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The numbers under which headers remember sites. A site has the same one in every part. */
final class Marks {
  private final boolean mustOutlastEdits;
  private final Map<String, Integer> bySite = new LinkedHashMap<>();
  private final Set<Integer> taken = new HashSet<>(Set.of(0));

  /** Consecutive marks spread best over the allocator's caches, but an edit shifts them. */
  Marks(boolean mustOutlastEdits) {
    this.mustOutlastEdits = mustOutlastEdits;
  }

  /** Positive, as the registry keeps a flag in the highest bit. */
  int of(Site site) {
    return at(site.span() + " " + site.label());
  }

  /** In the order of marking. */
  Map<String, Integer> given() {
    return bySite;
  }

  /** Marks what a draft has marked, as long as the marks agree. */
  boolean admit(Map<String, Integer> draft) {
    for (Map.Entry<String, Integer> entry : draft.entrySet()) {
      if (at(entry.getKey()) != entry.getValue()) {
        return false;
      }
    }
    return true;
  }

  private int at(String site) {
    return bySite.computeIfAbsent(
        site,
        place -> {
          int mark = mustOutlastEdits ? place.hashCode() & Integer.MAX_VALUE : taken.size();
          while (!taken.add(mark)) {
            mark = (mark + 1) & Integer.MAX_VALUE;
          }
          return mark;
        });
  }
}
