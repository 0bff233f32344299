package dev.cajetac.lint.paths;

import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.story.Trail;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * Finds an access that came before its object's drop only by chance: another task made it, and no
 * spawn, join, lock or atomic orders the two.
 */
final class Races {
  private record Access(int time, Pointer pointer, Event use) {}

  private final Machine machine;
  private final IdentityHashMap<Cell, Map<Integer, Access>> latest = new IdentityHashMap<>();

  Races(Machine machine) {
    this.machine = machine;
  }

  void noteUse(Pointer pointer, Activation frame, Span span) {
    if (machine.scheduler.hasTasks() && frame.routine.isProject && pointer.target().made != null) {
      int task = machine.scheduler.task();
      Event use = Event.of(Trail.Kind.READ, frame, span);
      latest
          .computeIfAbsent(pointer.target(), unused -> new TreeMap<>())
          .put(task, new Access(machine.scheduler.clock().timeOf(task), pointer, use));
    }
  }

  void checkDrop(Cell dropped) {
    Map<Integer, Access> accesses = latest.isEmpty() ? null : latest.remove(dropped);
    if (accesses != null) {
      accesses.forEach(
          (task, access) -> {
            if (access.time > machine.scheduler.clock().timeOf(task)) {
              machine.seen.used(access.pointer, access.use, machine.path.isFeasible());
            }
          });
    }
  }
}
