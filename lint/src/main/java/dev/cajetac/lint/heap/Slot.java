package dev.cajetac.lint.heap;

import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Local;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Abstract storage. A heap slot is <em>plain</em> and stands for that field, or all elements, of
 * every object of its node; or it is <em>named</em> by a {@link Key} and stands for just one of
 * those. Compared by identity.
 */
public final class Slot {
  public enum Kind {
    LOCAL,
    HEAP,
    /** A value in the middle of a call or a store. */
    HELD,
    RESULT,
    THROWN,
    /** What unknown code or a detached task holds. */
    ELSEWHERE,
    /** No storage: the record of which of the caller's objects were dropped. */
    DROPPED,
    /** No storage: the mark of the one element that some instruction took out of a slot. */
    TAKEN,
    /** No storage: the mark of an element that a key named before it changed. */
    PASSED
  }

  final int id;
  private final Kind kind;
  private final @Nullable Local local;
  private final @Nullable Node base;
  private final @Nullable Step step;
  private final @Nullable Key key;
  private final Slot plain;

  @Nullable Node part;
  @Nullable Node summaryNode;
  // Whether a callee ever chose the place of a new element, as a list does and a map does not.
  boolean isAppendedTo;
  @Nullable Refs initial;
  private @Nullable Map<String, Slot> named;
  private @Nullable Map<Object, Slot> marks;
  private @Nullable Slot passed;

  Slot(int id, Kind kind, @Nullable Local local) {
    this(id, kind, local, null, null, null, null);
  }

  Slot(int id, Node base, Step step) {
    this(id, Kind.HEAP, null, base, step, null, null);
  }

  private Slot(
      int id,
      Kind kind,
      @Nullable Local local,
      @Nullable Node base,
      @Nullable Step step,
      @Nullable Key key,
      @Nullable Slot plain) {
    this.id = id;
    this.kind = kind;
    this.local = local;
    this.base = base;
    this.step = step;
    this.key = key;
    this.plain = plain == null ? this : plain;
  }

  public Kind kind() {
    return kind;
  }

  public boolean isHeap() {
    return kind == Kind.HEAP;
  }

  /** The variable or formal that this is; null for a temporary and for other slots. */
  public @Nullable Local variable() {
    return local == null || local.kind() == Local.Kind.TEMPORARY ? null : local;
  }

  public Node base() {
    return Objects.requireNonNull(base);
  }

  public Step step() {
    return Objects.requireNonNull(step);
  }

  public @Nullable Key key() {
    return key;
  }

  /** How a caller would name this element, if it can. */
  public @Nullable Step exportedStep() {
    return key == null || !step().isElement() ? null : key.exported();
  }

  public Slot plain() {
    return plain;
  }

  /** The object that this slot held to begin with, if the method has looked at it. */
  public @Nullable Node part() {
    return part;
  }

  Slot named(Key name) {
    if (named == null) {
      named = new LinkedHashMap<>();
    }
    Slot slot = named.get(name.text());
    if (slot == null) {
      slot = new Slot(base().owner.nextSlotId(name), Kind.HEAP, null, base, step, name, this);
      named.put(name.text(), slot);
    }
    return slot;
  }

  Iterable<Slot> namedSlots() {
    return named == null ? Collections.emptyList() : named.values();
  }

  boolean hasNamedSlots() {
    return named != null;
  }

  Slot passed() {
    if (passed == null) {
      passed = new Slot(-1, Kind.PASSED, null, base, step, null, plain);
    }
    return passed;
  }

  boolean hasPassed(@Nullable Slot mark) {
    return mark != null && mark == passed;
  }

  Slot takenBy(Object site) {
    if (marks == null) {
      marks = new HashMap<>();
    }
    Slot mark = marks.get(site);
    if (mark == null) {
      mark = new Slot(-1, Kind.TAKEN, null, base, step, key, plain);
      marks.put(site, mark);
    }
    return mark;
  }

  /** What a plain heap slot holds until the method writes it. */
  Refs initial() {
    if (initial == null) {
      initial = base().owner.initialContent(this);
    }
    return initial;
  }

  /**
   * What a write that may not happen adds to, if the slot was never written. The unseen parts of an
   * object made here are only a guess, which the first write replaces: a list that was only lent to
   * must not seem to own anything.
   */
  Refs baseline() {
    return kind == Kind.HEAP && key == null && base().existedOnEntry() ? initial() : Refs.NONE;
  }
}
