package dev.cajetac.sanitizer.split;

import dev.cajetac.sanitizer.llvm.Effort;
import dev.cajetac.sanitizer.options.BuildOptions;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Divides the routines that have source among parts. A part ends after a routine whose name and
 * size say so, so that an edit moves no boundary but the nearest.
 */
public final class Partition {
  /**
   * The default level optimises so many instructions of the ownership IR, less a share of the
   * program's size: a large program needs the time for its other code.
   */
  private static final int MAX_HOT_SIZE = 16_000;

  private static final int MIN_HOT_SIZE = 2000;

  /** Up to this size, the default level has the time to find the objects that fit in frames. */
  private static final int MAX_FRAMES_SIZE = 4000;

  /** Up to this size, {@code -O2} sees a program whole. */
  private static final int MAX_WHOLE_SIZE = 12_000;

  /** LLVM's time grows faster than a function does, so {@code -O2} holds back on a longer one. */
  private static final int LONG_BODY = 1000;

  private static final int MAX_OPTIMISED_BODY = 5000;

  /** An edit shifts the lines of one file, so a file's routines stay together. */
  private static final Comparator<Routine> ORDER =
      Comparator.comparing(Routine::isLibrary)
          .thenComparing(routine -> routine.span().file().name())
          .thenComparing(Routine::name)
          .thenComparingInt(routine -> routine.span().start());

  private final Heat heat;
  private final List<Routine> routines = new ArrayList<>();
  private final List<Part> parts = new ArrayList<>();
  private boolean affordsFrames;

  public Partition(WholeProgram program, BuildOptions options) {
    heat = new Heat(program);
    routines.addAll(program.routines());
    routines.removeIf(routine -> !(routine.code() instanceof Routine.Source));
    routines.sort(ORDER);
    int size = routines.stream().mapToInt(heat::sizeOf).sum();
    if (!options.optimise()) {
      int budget = Math.max(MIN_HOT_SIZE, MAX_HOT_SIZE - size / 4);
      Set<Routine> hot = options.showsVariables() ? Set.of() : heat.hottest(budget);
      affordsFrames = size <= MAX_FRAMES_SIZE && !hot.isEmpty();
      cut(routines.stream().filter(hot::contains).toList(), Effort.QUICK);
      cut(routines.stream().filter(routine -> !hot.contains(routine)).toList(), Effort.NONE);
    } else if (size > MAX_WHOLE_SIZE) {
      cut(routines, Effort.FULL);
    }
  }

  /** Whether it is a small program at the default level, with some hot code. */
  public boolean affordsFrames() {
    return affordsFrames;
  }

  /** In an order that does not depend on how the program reaches them. */
  public List<Routine> routines() {
    return routines;
  }

  /** None if the program stays whole. Those that take longest come first. */
  public List<Part> parts() {
    return parts;
  }

  /** The blocks of a routine in optimised code that are not worth their size, by index. */
  public BitSet coldBlocks(Routine routine, Effort effort) {
    if (effort == Effort.NONE || (effort == Effort.FULL && heat.codeOf(routine) <= LONG_BODY)) {
      return new BitSet();
    }
    return isTooLongToOptimise(routine) ? heat.allBlocks(routine) : heat.coldBlocks(routine);
  }

  public boolean isTooLongToOptimise(Routine routine) {
    return heat.codeOf(routine) > MAX_OPTIMISED_BODY
        && (heat.hotCodeOf(routine) == 0 || heat.hotCodeOf(routine) > MAX_OPTIMISED_BODY);
  }

  /** Whether optimised parts get a copy of it to inline. */
  public boolean isSmall(Routine routine) {
    return heat.isSmall(routine);
  }

  public boolean isShortLoop(Routine routine) {
    return heat.isShortLoop(routine);
  }

  private void cut(List<Routine> sorted, Effort effort) {
    // The least size of a part, and half of the usual one.
    int least = effort == Effort.QUICK ? 300 : 2000;
    int start = 0;
    int size = 0;
    for (int end = 1; end <= sorted.size(); end++) {
      Routine last = sorted.get(end - 1);
      size += heat.sizeOf(last);
      if (end == sorted.size()
          || last.isLibrary() != sorted.get(end).isLibrary()
          || (size >= least
              && new SplittableRandom(last.name().hashCode()).nextInt(least) < heat.sizeOf(last))) {
        parts.add(new Part(sorted.subList(start, end), effort));
        start = end;
        size = 0;
      }
    }
  }
}
