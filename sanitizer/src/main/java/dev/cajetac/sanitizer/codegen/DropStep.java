package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Routine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One step in the drop of an object. Drop functions and the runtime's tables both follow these. */
sealed interface DropStep {
  record Destroy(Routine destructor) implements DropStep {}

  /** Drops what a slot holds, if it is titled. */
  record Release(Layout.Slot slot) implements DropStep {}

  /**
   * The destructor, then the fields from last to first, then the same for each ancestor. For an
   * array of records, the steps of each element.
   */
  static List<DropStep> of(Common common, HeapType type) {
    if (type.type() instanceof Type.Array(Type element)) {
      return common.layouts.referencesIn(element).reversed().stream()
          .<DropStep>map(Release::new)
          .toList();
    }
    List<DropStep> steps = new ArrayList<>();
    Set<Layout.Slot> released = new HashSet<>();
    List<Layout.Slot> slots =
        common.layouts.of(type).slots().reversed().stream()
            .filter(slot -> slot.type().isReference())
            .toList();
    if (type.type() instanceof Type.Named named) {
      for (Type.Named part : common.program.subtyping().destructionOrder(named)) {
        Routine destructor = type.destructors().get(part);
        if (destructor != null) {
          steps.add(new Destroy(destructor));
        }
        for (Layout.Slot slot : slots) {
          FieldSymbol field = slot.field();
          if (field != null && part.symbol().equals(field.owner()) && released.add(slot)) {
            steps.add(new Release(slot));
          }
        }
      }
    }
    slots.stream().filter(slot -> slot.field() == null).map(Release::new).forEach(steps::add);
    return steps;
  }
}
