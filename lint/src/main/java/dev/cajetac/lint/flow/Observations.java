package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Path;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Nodes;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Summary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the analysis of a body has seen on any path: its faults, and what it reads and calls. */
final class Observations {
  /** A call of a closure that came from the caller. */
  record ClosureCall(Node closure, List<Refs> arguments, Trail evidence) {}

  final Nodes nodes;
  private final Map<Span, Fault.Dangling> dangling = new HashMap<>();
  private final Map<Site, Fault> others = new LinkedHashMap<>();
  private final Set<Node> outlivingHolders = new HashSet<>();

  final Map<Integer, Fault.Dangling> ifTitled = new TreeMap<>();
  final Map<Node, Trail> reads = new LinkedHashMap<>();
  final Map<Node, Trail> readsBelow = new LinkedHashMap<>();
  final Map<Path, Trail> rereads = new LinkedHashMap<>();
  final Map<Site, ClosureCall> closureCalls = new LinkedHashMap<>();

  /** The caller's slots that were emptied or renewed, rather than given a node at hand. */
  final Set<Path> emptied = new HashSet<>();

  /** The tasks that were started, by the place of their spawn. */
  final Map<Span, Calls.Started> tasks = new HashMap<>(0);

  /** The summaries of the closures and destructors that now run one another. */
  final List<Summary> nested = new ArrayList<>(0);

  /** The innermost callee that now runs in the root's state. */
  @Nullable Specialisation specialisation;

  int specialisations;
  boolean callsUnknownCode;
  boolean hasUnlistedReads;

  Observations(Nodes nodes) {
    this.nodes = nodes;
  }

  /**
   * A dereference.
   *
   * @param inner where a callee performs it
   */
  void use(State state, Refs used, Span span, @Nullable Trail inner) {
    for (Ref ref : used.all()) {
      Node node = ref.node();
      if (ref.death() != null) {
        dangling(ref, Fault.Ending.USED, Trail.of(Trail.Kind.READ, span, "", inner), "");
      }
      if (ref.isDead() || !node.existedOnEntry()) {
        continue;
      }
      if (node.home() != null || node.source() != null) {
        note(reads, node, span, inner);
      }
      Death death = ref.death();
      boolean isFormal = node.home() == null && node.source() != null;
      if ((death != null && death.ifTitled() == Death.IF_ALIASED)
          || (isFormal && hasDroppedPart(state))) {
        rereads.putIfAbsent(ref.path(), inRoot(Trail.of(Trail.Kind.READ, span, "", inner)));
      }
    }
  }

  void noteEmptied(Refs removed) {
    for (Ref ref : removed.all()) {
      if (ref.isTitled() && ref.node().existedOnEntry()) {
        emptied.add(ref.path());
      }
    }
  }

  /** A read of everything below an object of the caller's. */
  void useBelow(Node node, Span span, @Nullable Trail inner) {
    if (node.existedOnEntry()) {
      note(readsBelow, node, span, inner);
    }
  }

  private void note(Map<Node, Trail> log, Node node, Span span, @Nullable Trail inner) {
    if (!log.containsKey(node)) {
      log.put(node, inRoot(Trail.of(Trail.Kind.READ, span, "", inner)));
    }
  }

  /** An event as the root sees it. */
  Trail inRoot(Trail event) {
    Trail seen = event;
    for (Specialisation call = specialisation; call != null; call = call.caller.call) {
      seen = call.atCall(seen);
    }
    return seen;
  }

  private boolean hasDroppedPart(State state) {
    for (Ref dropped : state.get(nodes.dropped).all()) {
      if (dropped.node().home() != null) {
        return true;
      }
    }
    return false;
  }

  /**
   * A reference that is dead, or would be if a formal had its title, has met an end.
   *
   * @param holder the path to it now; if empty, the one that it had when it died
   */
  void dangling(Ref ref, Fault.Ending ending, Trail end, String holder) {
    Death death = ref.death();
    if (death != null && death.ifTitled() != Death.IF_ALIASED) {
      String path = holder.isEmpty() ? death.holder() : holder;
      Span made = ref.node().source();
      dangling(
          new Fault.Dangling(ending, made, ref.trail(), death, end, path, List.of()),
          death.ifTitled());
    }
  }

  void dangling(Fault.Dangling found, int condition) {
    Fault.Dangling fault = found;
    for (Specialisation call = specialisation; call != null; call = call.caller.call) {
      fault = call.lift(fault);
      if (fault == null) {
        return;
      }
    }
    if (condition != Death.CERTAIN) {
      ifTitled.merge(condition, fault, Observations::worse);
    } else if (fault.callers().isEmpty()) {
      Trail trail = fault.trail();
      dangling.merge(
          trail == null ? fault.end().span() : trail.culprit().span(), fault, Observations::worse);
    } else {
      add(new Site(fault.callers().getLast().span(), fault.end().span(), 0), fault);
    }
  }

  /** A holder is dropped with a dead reference in it. Each holder is reported once. */
  void outlived(Node holder, Ref ref, Trail drop) {
    if (outlivingHolders.add(holder.root())) {
      dangling(ref, Fault.Ending.OUTLIVED, drop, "");
    }
  }

  private static Fault.Dangling worse(Fault.Dangling known, Fault.Dangling other) {
    return other.ending().compareTo(known.ending()) < 0 ? other : known;
  }

  void add(Site site, Fault fault) {
    others.putIfAbsent(site, fault);
  }

  List<Fault> faults() {
    if (dangling.isEmpty() && others.isEmpty()) {
      return List.of();
    }
    List<Fault> all = new ArrayList<>(new TreeMap<>(dangling).values());
    all.addAll(others.values());
    return all;
  }
}
