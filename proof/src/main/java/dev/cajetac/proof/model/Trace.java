package dev.cajetac.proof.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a program does on one input.
 *
 * @param output the lines printed, by destructors too, up to the first stale access
 * @param unordered the stretches of output whose order the language leaves open
 * @param staleLine the line of the first stale access; 0 if there is none
 * @param dangling the value of that access
 */
public record Trace(
    int input,
    List<String> output,
    List<Stretch> unordered,
    int staleLine,
    @Nullable Dangling dangling) {
  public record Stretch(int from, int to) {}

  public boolean isStale() {
    return staleLine > 0;
  }

  public boolean allows(List<String> printed) {
    return printed.size() == output.size() && sorted(printed).equals(sorted(output));
  }

  private List<String> sorted(List<String> lines) {
    List<String> sorted = new ArrayList<>(lines);
    unordered.forEach(stretch -> sorted.subList(stretch.from(), stretch.to()).sort(null));
    return sorted;
  }
}
