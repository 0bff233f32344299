package dev.cajetac.lint.heap;

import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Local;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spells the path to a slot as the method's author would, such as {@code cache.entries}. */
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
    for (Step step : steps) {
      if (step.has(Step.HIDDEN) || step.kind() == Step.Kind.DEEP) {
        break;
      }
      if (step.isElement()) {
        text.append("[]");
      } else if (text.isEmpty()) {
        int classStart = step.name().lastIndexOf('.', step.name().lastIndexOf('.') - 1) + 1;
        text.append(step.name(), classStart, step.name().length());
      } else if (step.kind() == Step.Kind.CAPTURE) {
        break;
      } else {
        text.append('.').append(step.name());
      }
    }
    return text.toString();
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
