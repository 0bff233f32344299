package dev.cajetac.lint.report;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Related;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.fix.Fixes;
import dev.cajetac.lint.rules.Rule;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Trail;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells one finding: where the value was made, lent, stored, dropped and used. */
final class Story {
  private final Blame blame;
  private final Fault.Dangling fault;
  private final List<Related> related = new ArrayList<>();
  private final Set<Span> told = new HashSet<>();

  private Story(Blame blame) {
    this.blame = blame;
    this.fault = blame.fault();
    told.add(blame.primary());
  }

  /** All the faults are held against one statement. The first is told in full. */
  static Diagnostic tell(List<Blame> faults, Fixes fixes) {
    Story story = new Story(faults.getFirst());
    story.tellInFull();
    for (Blame other : faults) {
      story.addCallers(other);
    }
    return story.finish(fixes.suggest(story.fault, story.blame.chain(), story.blame.culprit()));
  }

  private void tellInFull() {
    for (Trail hop : blame.chain()) {
      addHop(hop);
    }
    Trail trail = fault.trail();
    if (trail != null) {
      for (Trail hop : trail.hops()) {
        if (hop.kind().keeps()
            ? hop.operand() != null
            : hop.kind() == Trail.Kind.TRANSFER || hop.kind() == Trail.Kind.ALIAS) {
          addHop(hop);
        }
      }
    }
    add("dropped", fault.death().span(), Wording.label(fault.death()));
    addDeepest("dropped", fault.death().inner(), "dropped here");
    boolean isUse = fault.ending() == Fault.Ending.USED;
    add(isUse ? "used" : "escapes", fault.end().span(), Wording.endLabel(fault));
    addDeepest("used", fault.end().inner(), "read here");
    Span made = fault.made();
    if (made != null && !made.contains(blame.primary()) && told.add(made) && isShown(made)) {
      related.addFirst(new Related("made", made, "the value comes from here"));
    }
  }

  private void addHop(Trail hop) {
    boolean stores =
        switch (hop.kind()) {
          case STORE, STRING_STORE, CAPTURE, DECLARED -> true;
          default -> false;
        };
    add(stores ? "stored" : "lent", Blame.placeOf(hop), Wording.label(hop));
  }

  private void addDeepest(String role, @Nullable Trail inner, String message) {
    if (inner != null) {
      Trail deepest = inner.descent().getLast();
      add(
          role,
          deepest.span(),
          deepest.kind() == Trail.Kind.SPAWN ? "the task starts here" : message);
    }
  }

  private void addCallers(Blame other) {
    for (Trail argument : other.fault().callers()) {
      String message =
          argument.kind() == Trail.Kind.CALL
              ? "it happens in this call"
              : "this hands over the title";
      add("caller", argument.span(), message);
    }
    for (Trail hop : other.chain()) {
      add("caller", Blame.placeOf(hop), Wording.label(hop));
    }
  }

  private void add(String role, Span span, String message) {
    if (isShown(span) && told.add(span)) {
      related.add(new Related(role, span, message));
    }
  }

  private static boolean isShown(Span span) {
    return span.isInProject();
  }

  private Diagnostic finish(List<Diagnostic.Fix> fixes) {
    Trail culprit = blame.culprit();
    return new Diagnostic(
        Diagnostic.Severity.WARNING,
        blame.rule().id(),
        Wording.headline(blame),
        blame.primary(),
        label(culprit),
        related,
        notes(fixes.isEmpty()),
        fixes);
  }

  private String label(@Nullable Trail culprit) {
    String label = culprit == null ? Wording.endLabel(fault) : Wording.label(culprit);
    boolean dropsToo = fault.death().span().equals(blame.primary());
    return dropsToo ? label + "; " + Wording.label(fault.death()) : label;
  }

  private List<String> notes(boolean hasNoFix) {
    List<String> notes = new ArrayList<>();
    if (blame.restsOnStringRule()) {
      notes.add(
          "compilers up to 0.34 copied a String that is stored with `=`;"
              + " if this code is for one of those, pass `--std=0.34`");
    }
    if (blame.restsOnTemporary()) {
      notes.add(
          "bind the temporary to a variable with `#=` first; if this is a fluent call in older"
              + " code, pass `--std=0.34`");
    }
    if (fault.death().cause() == Death.Cause.DISCARDED) {
      notes.add("the call hands back the title; keep its result with `#=` until the last use");
    }
    if (blame.involves(Trail.Kind.EXPOSE)) {
      notes.add(
          "if the callee only calls the closure, mark its formal `@calls` or give it a contract");
    }
    if (blame.rule() == Rule.DROP_ORDER) {
      notes.add(
          "no read after the drop was found; a holder that is declared after the value is dropped"
              + " before it");
    } else if (hasNoFix && notes.isEmpty()) {
      notes.add("give the value an owner that lives at least as long as the borrow");
    }
    return notes;
  }
}
