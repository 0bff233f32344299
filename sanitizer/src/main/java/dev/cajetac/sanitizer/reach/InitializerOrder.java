package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.model.ClassSymbol;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Orders static initializers as in the source, but each after those whose fields it may use. */
final class InitializerOrder {
  private final Map<ClassSymbol, Routine> initializers;
  private final Set<ClassSymbol> seen = new HashSet<>();
  private final List<Routine> order = new ArrayList<>();

  private InitializerOrder(Map<ClassSymbol, Routine> initializers) {
    this.initializers = initializers;
  }

  static List<Routine> of(Map<ClassSymbol, Routine> initializers) {
    InitializerOrder sorter = new InitializerOrder(initializers);
    initializers.keySet().stream()
        .sorted(Comparator.comparing(ClassSymbol::span))
        .forEach(sorter::visit);
    return sorter.order;
  }

  private void visit(ClassSymbol type) {
    Routine initializer = initializers.get(type);
    if (initializer != null && seen.add(type)) {
      staticOwnersReachedBy(initializer).forEach(this::visit);
      order.add(initializer);
    }
  }

  private static Set<ClassSymbol> staticOwnersReachedBy(Routine root) {
    Set<ClassSymbol> owners = new LinkedHashSet<>();
    Set<Routine> visited = new HashSet<>();
    Deque<Routine> waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      Routine routine = waiting.remove();
      if (visited.add(routine)) {
        owners.addAll(routine.staticOwners);
        waiting.addAll(routine.callees);
        routine.dispatches.forEach(dispatch -> waiting.addAll(dispatch.targets().values()));
      }
    }
    return owners;
  }
}
