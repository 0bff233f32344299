package dev.cajetac.proof.model;

import org.jspecify.annotations.Nullable;

/** A value with its title bit: in a local, a field or an element, or on its way to one. */
final class Slot {
  @Nullable Object value;
  boolean titled;

  /** Its title was moved out, and nothing was stored since. */
  boolean vacated;

  /** What a local owned before it was given a borrow. */
  @Nullable Thing displaced;

  /** The object whose field or element it is. */
  @Nullable Thing holder;

  Slot(@Nullable Object value, boolean titled) {
    this.value = value;
    this.titled = titled && value instanceof Thing;
  }

  static Slot in(Thing holder, @Nullable Object value) {
    Slot slot = new Slot(value, false);
    slot.holder = holder;
    return slot;
  }

  Slot lend() {
    return new Slot(value, false);
  }

  Slot move() {
    Slot moved = new Slot(value, titled);
    titled = false;
    vacated = true;
    return moved;
  }
}
