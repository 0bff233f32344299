package dev.cajetac.sanitizer.optimise;

import dev.cajetac.sanitizer.optimise.ObjectGraph.Holder;
import dev.cajetac.sanitizer.optimise.ObjectGraph.Source;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The borrows that code can read from slots, starting at some object. */
final class StoredBorrows {
  private final ObjectGraph graph;
  private final BitSet watched = new BitSet();
  private final Map<Source, BitSet> known = new HashMap<>();

  StoredBorrows(ObjectGraph graph) {
    this.graph = graph;
    graph.sources.forEach(source -> watched.set(source.number, source.isWatched));
  }

  BitSet behind(Holder holder) {
    return behind(holder.numbers());
  }

  BitSet seenByDestructorsOf(BitSet dropped) {
    BitSet starts = (BitSet) dropped.clone();
    starts.and(watched);
    return behind(starts);
  }

  private BitSet behind(BitSet starts) {
    BitSet all = new BitSet();
    starts.stream().forEach(number -> all.or(behind(graph.sources.get(number))));
    return all;
  }

  BitSet behind(Source start) {
    return known.computeIfAbsent(start, this::find);
  }

  private BitSet find(Source start) {
    BitSet borrows = new BitSet();
    BitSet seen = new BitSet();
    Deque<Source> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty()) {
      Source next = waiting.pop();
      if (next.isLost || seen.get(next.number)) {
        continue;
      }
      seen.set(next.number);
      for (Holder slot : next.slots.values()) {
        waiting.addAll(slot.titled.members());
        if (slot.isRead || next.isReadWhole) {
          waiting.addAll(slot.lent.members());
          borrows.or(slot.lent.numbers());
        }
      }
    }
    return borrows;
  }
}
