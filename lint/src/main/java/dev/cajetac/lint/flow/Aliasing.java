package dev.cajetac.lint.flow;

import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which parameters of a call are one object. A summary takes them all to differ, so such a call
 * gets an analysis of its own.
 *
 * @param standsFor for each parameter, the one of its group that has the title, else the first
 */
public record Aliasing(List<Integer> standsFor) {
  public static final Aliasing NONE = new Aliasing(List.of());

  /** Null if no two arguments are surely the same. */
  static @Nullable Aliasing of(State state, List<Slot> arguments) {
    List<Integer> standsFor = null;
    for (int i = 0; i < arguments.size(); i++) {
      Node node = only(state, arguments.get(i));
      int chosen = -1;
      for (int j = 0; node != null && j < arguments.size(); j++) {
        boolean isBetter = chosen < 0 || state.get(arguments.get(j)).hasTitle();
        if (isBetter && node == only(state, arguments.get(j))) {
          chosen = j;
        }
      }
      if (chosen >= 0 && chosen != i) {
        standsFor = standsFor == null ? identity(arguments.size()) : standsFor;
        standsFor.set(i, chosen);
      }
    }
    return standsFor == null ? null : new Aliasing(standsFor);
  }

  private static @Nullable Node only(State state, Slot argument) {
    Ref[] refs = state.get(argument).all();
    return refs.length == 1 && refs[0].node().isSingle() && !refs[0].isDead()
        ? refs[0].node()
        : null;
  }

  private static List<Integer> identity(int size) {
    List<Integer> indexes = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      indexes.add(i);
    }
    return indexes;
  }

  int standsFor(int parameter) {
    return parameter < standsFor.size() ? standsFor.get(parameter) : parameter;
  }

  /** A parameter that repeats another. */
  int repeated() {
    int parameter = 0;
    while (standsFor(parameter) == parameter) {
      parameter++;
    }
    return parameter;
  }
}
