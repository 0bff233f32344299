package dev.cajetac.lint.heap;

import dev.cajetac.frontend.ir.Local;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The slots of one activation's locals, whose ids form a range. */
public final class Locals {
  private final List<Local> locals;
  private final @Nullable Slot[] slots;
  private final int first;

  Locals(List<Local> locals, int first) {
    this.locals = locals;
    this.first = first;
    slots = new Slot[locals.size()];
  }

  public Slot slot(int index) {
    Slot slot = slots[index];
    if (slot == null) {
      slot = new Slot(first + index, Slot.Kind.LOCAL, locals.get(index));
      slots[index] = slot;
    }
    return slot;
  }

  /** Tells a local from those of all activations. */
  public int idOf(Local local) {
    return first + local.index();
  }

  public boolean has(Slot slot) {
    return slot.id >= first && slot.id < first + slots.length;
  }

  boolean isDead(Slot slot, BitSet live) {
    return has(slot) && !live.get(slot.id - first);
  }
}
