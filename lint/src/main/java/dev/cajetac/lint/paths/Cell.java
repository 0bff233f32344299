package dev.cajetac.lint.paths;

import org.jspecify.annotations.Nullable;

/** One object, array, closure or record on a path. It keeps its contents after its drop. */
final class Cell {
  final Layout layout;
  final @Nullable Object[] slots;
  final Pointer owner = new Pointer(this, true, null, null);
  final Pointer borrow = new Pointer(this, false, null, null);

  /** Null for a literal, a record and the statics of a class, which nothing drops. */
  final @Nullable Event made;

  /** What the core library keeps in C: a closure's code, a task, a clock, or a view's lender. */
  @Nullable Object attachment;

  /** Its hash, once that is asked for. */
  long identity;

  /** Set once its destructors have run and its parts are gone. */
  @Nullable Kill kill;

  Cell(Layout layout, int size, @Nullable Event made) {
    this.layout = layout;
    this.slots = new Object[size];
    this.made = made;
  }

  @Nullable Object get(String field) {
    return slots[layout.indexOf(field)];
  }

  void set(String field, @Nullable Object value) {
    slots[layout.indexOf(field)] = value;
  }

  /** A value as a read gives it: without a title, and a record as a copy of its own. */
  static @Nullable Object lent(@Nullable Object value) {
    if (value instanceof Cell record) {
      Cell copy = new Cell(record.layout, record.slots.length, null);
      for (int i = 0; i < copy.slots.length; i++) {
        copy.slots[i] = lent(record.slots[i]);
      }
      return copy;
    }
    return value instanceof Pointer pointer && pointer.isTitled() ? pointer.target().borrow : value;
  }
}
