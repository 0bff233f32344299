package dev.cajetac.sanitizer.split;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Orders a graph whose nodes are compared by identity. */
public final class DepthFirst {
  private record Visit<T>(T node, Iterator<T> successors) {}

  private DepthFirst() {}

  /** Each node before its successors, except along the edges that close a cycle. */
  public static <T> List<T> reversePostorder(List<T> roots, Function<T, List<T>> successors) {
    List<T> finished = new ArrayList<>();
    Set<T> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Visit<T>> path = new ArrayDeque<>();
    for (T root : roots) {
      if (seen.add(root)) {
        path.push(new Visit<>(root, successors.apply(root).iterator()));
      }
      while (!path.isEmpty()) {
        Iterator<T> rest = path.element().successors();
        if (!rest.hasNext()) {
          finished.add(path.pop().node());
          continue;
        }
        T next = rest.next();
        if (seen.add(next)) {
          path.push(new Visit<>(next, successors.apply(next).iterator()));
        }
      }
    }
    Collections.reverse(finished);
    return finished;
  }
}
