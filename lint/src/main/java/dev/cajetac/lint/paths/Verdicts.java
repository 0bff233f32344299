package dev.cajetac.lint.paths;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Trail;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the paths say of the flow analysis. A stale access on one of them is certain, and a fault
 * that none of them shows is false, if they are all the paths that there are.
 */
public final class Verdicts {
  private final Image image;
  private final boolean isClosed;
  private final List<Exploration> explorations;
  private @Nullable Set<Span> reached;

  Verdicts(Image image, boolean isClosed, List<Exploration> explorations) {
    this.image = image;
    this.isClosed = isClosed;
    this.explorations = explorations;
  }

  public int entryPoints() {
    return explorations.size();
  }

  /** How many of them had all their runs followed to the end. */
  public int exhausted() {
    int count = 0;
    for (Exploration exploration : explorations) {
      count += exploration.gap() == null ? 1 : 0;
    }
    return count;
  }

  /** The faults of one body that the paths do not refute. */
  public List<Fault> confirm(Body body, List<Fault> faults) {
    List<Fault> kept = new ArrayList<>();
    for (Fault fault : faults) {
      if (!(fault instanceof Fault.Dangling dangling && isRefuted(body, dangling))) {
        kept.add(fault);
      }
    }
    return kept;
  }

  private boolean isRefuted(Body body, Fault.Dangling fault) {
    boolean isCovered = false;
    Span drop = fault.death().span();
    for (Exploration exploration : explorations) {
      if (isClosed || exploration.entry.equals(body.method())) {
        if (exploration.gap() != null || exploration.seen.shows(fault)) {
          return false;
        }
        isCovered = true;
      }
    }
    // A fault in code that never runs stands: a later edit may run it.
    Trail lend = fault.trail();
    return isCovered
        && isReached(drop)
        && isReached(fault.end().span())
        && (lend == null || isReached(lend.culprit().span()));
  }

  /** Whether every run of a body was followed, with all its stores, so that no fault is hidden. */
  public boolean settles(Body body) {
    if (!isClosed || exhausted() < entryPoints() || !image.hasRun(body)) {
      return false;
    }
    for (Instruction instruction : body.instructions()) {
      if (instruction instanceof Instruction.Store && !isReached(instruction.span())) {
        return false;
      }
    }
    return true;
  }

  private boolean isReached(Span place) {
    if (reached == null) {
      reached = image.reachedPlaces();
    }
    return reached.contains(place);
  }

  /** Adds each stale access that no fault accounts for, in place of a mere suspicion of it. */
  public void addWitnesses(List<Fault> faults) {
    Map<Span, Witness> all = new LinkedHashMap<>();
    for (Exploration exploration : explorations) {
      exploration.seen.witnesses.forEach(all::putIfAbsent);
    }
    List<Fault> added = new ArrayList<>();
    for (Witness witness : all.values()) {
      List<Fault> suspicions = new ArrayList<>();
      boolean isKnown = false;
      for (int i = 0; i < faults.size(); i++) {
        if (faults.get(i) instanceof Fault.Dangling known && witness.isToldBy(known)) {
          isKnown |= known.ending() != Fault.Ending.OUTLIVED;
          suspicions.add(known);
          // A method knows a value by its parameter or its holder, and a path by where it is made.
          // A temporary is best known by its expression.
          if (known.ending() == Fault.Ending.USED
              && known.death().cause() != Death.Cause.END_OF_STATEMENT) {
            faults.set(i, known.madeAt(witness.made()));
          }
        }
      }
      if (!isKnown) {
        faults.removeAll(suspicions);
        added.add(witness.toFault());
      }
    }
    // Of two faults at one statement, the first is told in full.
    faults.addAll(0, added);
  }
}
