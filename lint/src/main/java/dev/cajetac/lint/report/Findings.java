package dev.cajetac.lint.report;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Related;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.fix.Fixes;
import dev.cajetac.lint.rules.Rule;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Trail;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Turns faults into findings, one for each statement that is to blame. */
public final class Findings {
  private static final Comparator<Blame> WORST_FIRST =
      (a, b) -> {
        int order = a.fault().ending().compareTo(b.fault().ending());
        return order != 0 ? order : a.fault().end().span().compareTo(b.fault().end().span());
      };

  private Findings() {}

  public static List<Diagnostic> of(List<Fault> faults, Fixes fixes) {
    // That a holder outlives a value adds nothing, once the value is reported to dangle.
    Set<List<Span>> reported = new HashSet<>();
    for (Fault fault : faults) {
      if (fault instanceof Fault.Dangling worse && worse.ending() != Fault.Ending.OUTLIVED) {
        reported.add(valueOf(worse));
      }
    }
    List<Blame> blames = new ArrayList<>();
    Map<Span, Diagnostic> findings = new LinkedHashMap<>();
    for (Fault fault : faults) {
      switch (fault) {
        case Fault.Dangling reference -> {
          if (reference.ending() != Fault.Ending.OUTLIVED
              || !reported.contains(valueOf(reference))) {
            blames.add(Blame.of(reference));
          }
        }
        case Fault.BorrowedResult result -> findings.put(result.returned(), describe(result));
        case Fault.KeptClosure kept -> findings.put(kept.declaration(), describe(kept, fixes));
      }
    }
    Map<Span, List<Blame>> dangling = new LinkedHashMap<>();
    for (Blame blame : atSharedCauses(blames)) {
      dangling.computeIfAbsent(blame.primary(), unused -> new ArrayList<>()).add(blame);
    }
    List<Diagnostic> all = new ArrayList<>(findings.values());
    for (List<Blame> sameStatement : dangling.values()) {
      sameStatement.sort(WORST_FIRST);
      all.add(Story.tell(sameStatement, fixes));
    }
    return all;
  }

  /** A value is known by where it is made and where it is dropped. */
  private static List<Span> valueOf(Fault.Dangling fault) {
    Span drop = fault.death().span();
    return List.of(Objects.requireNonNullElse(fault.made(), drop), drop);
  }

  /** Where several callers go wrong by one lend of a callee's own, that lend is to blame. */
  private static List<Blame> atSharedCauses(List<Blame> blames) {
    Map<Span, Set<Span>> callers = new HashMap<>();
    for (Blame blame : blames) {
      Blame inner = blame.inCallee();
      if (inner != null) {
        callers.computeIfAbsent(inner.primary(), unused -> new HashSet<>()).add(blame.primary());
      }
    }
    List<Blame> moved = new ArrayList<>();
    for (Blame blame : blames) {
      Blame inner = blame.inCallee();
      boolean isShared =
          inner != null && Objects.requireNonNull(callers.get(inner.primary())).size() > 1;
      moved.add(inner != null && isShared ? inner : blame);
    }
    return moved;
  }

  private static Diagnostic describe(Fault.BorrowedResult fault) {
    List<Related> related = new ArrayList<>();
    related.add(new Related("declared", fault.declaration(), "its `#` result promises a title"));
    if (fault.trail() != null) {
      for (Trail hop : fault.trail().hops()) {
        related.add(new Related("lent", Blame.placeOf(hop), Wording.label(hop)));
      }
    }
    return broken(
        Wording.quote(fault.method()) + " promises its caller a title, but returns a borrow",
        fault.returned(),
        "something else still owns this value",
        related,
        "the caller would drop it too; take the `#` off the result, or move or copy the value",
        List.of());
  }

  private static Diagnostic describe(Fault.KeptClosure fault, Fixes fixes) {
    List<Related> related = new ArrayList<>();
    List<Trail> chain = fault.store().descent();
    if (fault.declaration().isInProject()) {
      related.add(new Related("declared", fault.declaration(), "declared `@calls` here"));
    }
    for (Trail hop : chain.subList(1, chain.size())) {
      related.add(new Related("stored", Blame.placeOf(hop), Wording.label(hop)));
    }
    return broken(
        Wording.quote(fault.formal()) + " is declared `@calls`, but the method keeps it",
        Blame.placeOf(chain.getFirst()),
        "kept here",
        related,
        "callers count on a `@calls` closure being over when the call returns; declare it"
            + " `@stores`",
        fixes.suggest(fault));
  }

  private static Diagnostic broken(
      String message,
      Span span,
      String label,
      List<Related> related,
      String note,
      List<Diagnostic.Fix> fixes) {
    return new Diagnostic(
        Diagnostic.Severity.WARNING,
        Rule.BROKEN_CONTRACT.id(),
        message,
        span,
        label,
        related,
        List.of(note),
        fixes);
  }
}
