package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which tests of a harness can use each static initializer. Running only those keeps a class that
 * cannot be initialized from failing the tests that never touch it.
 */
public final class TestInitializers {
  /** Marks a method of a harness, and holds the index of its test. */
  public static final String ANNOTATION = "HarnessTest";

  private final Map<ClassSymbol, Routine> initializers;
  private final Map<Integer, Set<Routine>> reachedByTest = new TreeMap<>();

  /** {@code common} are the initializers that run before every test. */
  TestInitializers(Reachability reached, Routine entry, Set<Routine> common) {
    initializers = reached.initializers;
    for (Routine callee : entry.callees) {
      Annotation mark = callee.method().annotation(ANNOTATION);
      if (mark != null) {
        List<Routine> roots = new ArrayList<>(common);
        roots.add(callee);
        reachedByTest.put(Integer.valueOf(mark.values().getFirst()), initializersReachedBy(roots));
      }
    }
  }

  static boolean isHarness(Routine entry) {
    return entry.callees.stream()
        .anyMatch(callee -> callee.method().annotation(ANNOTATION) != null);
  }

  /** A 1 or a 0 for each test in turn; null if all need it. */
  @Nullable String users(Routine initializer) {
    StringBuilder mask = new StringBuilder();
    reachedByTest
        .values()
        .forEach(reached -> mask.append(reached.contains(initializer) ? '1' : '0'));
    return mask.indexOf("0") < 0 ? null : mask.toString();
  }

  private Set<Routine> initializersReachedBy(List<Routine> roots) {
    Set<Routine> visited = new HashSet<>();
    Set<Dispatch> dispatches = new HashSet<>();
    Deque<Routine> waiting = new ArrayDeque<>(roots);
    while (!waiting.isEmpty()) {
      Routine routine = waiting.remove();
      if (visited.add(routine)) {
        waiting.addAll(routine.callees);
        routine.dispatches.stream()
            .filter(dispatches::add)
            .forEach(dispatch -> waiting.addAll(dispatch.targets().values()));
        Stream.concat(routine.staticOwners.stream(), Stream.of(routine.method().owner()))
            .map(initializers::get)
            .filter(Objects::nonNull)
            .forEach(waiting::add);
      }
    }
    visited.retainAll(new HashSet<>(initializers.values()));
    return visited;
  }
}
