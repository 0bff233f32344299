package dev.cajetac.lint.heap;

import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Local;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what holds an object, and spells the path as its author would: {@code cache.entries}. */
public final class Holders {
  private static final int MAX_STEPS = 8;

  private Holders() {}

  /** Empty if no name leads to the slot. */
  public static String describe(State state, Slot slot) {
    List<Step> steps = new ArrayList<>();
    for (Slot at = slot; at != null && steps.size() < MAX_STEPS; at = ownerOf(state, at.base())) {
      steps.addFirst(at.step());
      String name = nameOf(state, at.base());
      if (name != null) {
        return spell(name, steps);
      }
    }
    return "";
  }

  /** A root's name and the steps from it, up to the first that is a library's own business. */
  public static String spell(String root, List<Step> steps) {
    StringBuilder text = new StringBuilder(root);
    boolean isInColumn = false;
    for (Step step : steps) {
      if (step.has(Step.HIDDEN) || step.kind() == Step.Kind.DEEP) {
        break;
      }
      if (step.isElement()) {
        text.append(isInColumn ? "" : "[]");
      } else if (step.has(Step.COLUMN)) {
        text.append("[].").append(step.name());
      } else if (text.isEmpty()) {
        int classStart = step.name().lastIndexOf('.', step.name().lastIndexOf('.') - 1) + 1;
        text.append(step.name(), classStart, step.name().length());
      } else if (step.kind() == Step.Kind.CAPTURE) {
        break;
      } else {
        text.append('.').append(step.name());
      }
      isInColumn = step.has(Step.COLUMN);
    }
    return text.toString();
  }

  /** Adds to some objects all that may own them. Gives the steps of the owning slots. */
  public static Set<Step> addOwners(State state, Set<Node> objects) {
    Set<Step> steps = new HashSet<>();
    for (int before = 0; before != objects.size(); ) {
      before = objects.size();
      for (Node object : List.copyOf(objects)) {
        Slot home = object.home();
        if (home != null) {
          steps.add(home.step());
          objects.add(home.base());
        }
      }
      for (int i = 0; i < state.size(); i++) {
        Slot slot = state.slotAt(i);
        for (Ref ref : state.valueAt(i).all()) {
          if (ref.isTitled() && slot.isHeap() && objects.contains(ref.node())) {
            steps.add(slot.step());
            objects.add(slot.base());
          }
        }
      }
    }
    return steps;
  }

  private static @Nullable String nameOf(State state, Node node) {
    if (node.home() == null && node.path() != null) {
      return node.name;
    }
    for (int i = 0; i < state.size(); i++) {
      Local variable = state.slotAt(i).variable();
      if (variable != null && state.valueAt(i).titled().reaches(node)) {
        return variable.name().isEmpty() ? null : variable.name();
      }
    }
    return null;
  }

  private static @Nullable Slot ownerOf(State state, Node node) {
    for (int i = 0; i < state.size(); i++) {
      Slot slot = state.slotAt(i);
      if (slot.isHeap() && slot.base() != node && state.valueAt(i).titled().reaches(node)) {
        return slot;
      }
    }
    return node.home();
  }
}
