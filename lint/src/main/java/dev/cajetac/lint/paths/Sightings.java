package dev.cajetac.lint.paths;

import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.story.Fault;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the paths from one entry point have seen of dropped objects. */
final class Sightings {
  /** The first stale access on a feasible path, for each place that drops. */
  final Map<Span, Witness> witnesses = new LinkedHashMap<>();

  /** The drops, and the calls that led to them, after which the object was used. */
  final Set<Span> usedAfter = new HashSet<>();

  /** The same for those whose method then left a borrow of it to its caller. */
  final Set<Span> escapedAfter = new HashSet<>();

  /** The same for those after which a holder ended with a borrow of it. */
  final Set<Span> outlivedAfter = new HashSet<>();

  /** Hears the arguments and the line end of each print, so that tests can compare with a build. */
  @Nullable Consumer<List<String>> output;

  private final Set<Kill> used = new HashSet<>();

  void used(Pointer stale, Event use, boolean isFeasible) {
    Kill kill = Objects.requireNonNull(stale.target().kill);
    if (!used.add(kill)) {
      return;
    }
    for (Event drop = kill.drop(); drop != null; drop = drop.inCaller()) {
      usedAfter.add(drop.span());
    }
    if (isFeasible) {
      witnesses.putIfAbsent(kill.drop().inProject().span(), new Witness(stale, kill, use));
    }
  }

  /**
   * A borrow comes to its end unread.
   *
   * @param withHolder whether its holder ends too
   */
  void leftBehind(Pointer borrow, boolean withHolder) {
    Kill kill = borrow.target().kill;
    Event drop = kill == null || borrow.isVacant() ? null : kill.drop();
    for (; drop != null; drop = drop.inCaller()) {
      if (drop.frame().isOver) {
        escapedAfter.add(drop.span());
      }
      if (withHolder) {
        outlivedAfter.add(drop.span());
      }
    }
  }

  /** Whether a path has seen what a fault claims of its drop. */
  boolean shows(Fault.Dangling fault) {
    Span drop = fault.death().span();
    return usedAfter.contains(drop)
        || switch (fault.ending()) {
          case USED -> false;
          case RETURNED, THROWN, LEFT_BY_THROW -> escapedAfter.contains(drop);
          case OUTLIVED -> outlivedAfter.contains(drop);
        };
  }
}
