package dev.cajetac.lint.paths;

import java.util.Arrays;

/** How far each task had got, as far as one task, lock or atomic can know. */
final class VectorClock {
  private int[] times = new int[0];

  int timeOf(int task) {
    return task < times.length ? times[task] : 0;
  }

  void tick(int task) {
    times = Arrays.copyOf(times, Math.max(times.length, task + 1));
    times[task]++;
  }

  void learn(VectorClock other) {
    times = Arrays.copyOf(times, Math.max(times.length, other.times.length));
    for (int task = 0; task < other.times.length; task++) {
      times[task] = Math.max(times[task], other.times[task]);
    }
  }
}
