package dev.cajetac.lint.story;

import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What happened to a reference in one method, newest hop first. It explains findings and never
 * decides them.
 *
 * @param operand the value as written, where the hop has one
 * @param name the variable, capture or callee that the hop concerns; else empty
 * @param inner what a callee did, where the hop is a call of one with source
 */
public record Trail(
    Kind kind,
    Span span,
    @Nullable Operand operand,
    String name,
    @Nullable Trail inner,
    @Nullable Trail previous) {

  public enum Kind {
    /** Bound to a variable. */
    ALIAS,
    /** Its title left the holder, which kept the pointer. */
    TRANSFER,
    /** Written to a field, a static or a slot. */
    STORE,
    /** The same for a String, which older compilers copied. */
    STRING_STORE,
    CAPTURE,
    /** Passed to a callee that keeps it. */
    KEEP,
    /** Passed to a callee that can keep only a borrow. */
    KEEP_BORROW,
    /** Passed to another task. */
    SPAWN,
    /** Passed to a callee whose effects are not known. */
    EXPOSE,
    /** Its title went to a library method that leaves it dangling. */
    HAND_OVER,
    /** A formal's declaration says that it is kept. */
    DECLARED,
    RETURN,
    THROW,
    READ,
    CALL,
    DROP;

    /** Whether the hop puts the reference into another object. */
    public boolean keeps() {
      return switch (this) {
        case STORE, STRING_STORE, CAPTURE, KEEP, KEEP_BORROW, SPAWN, EXPOSE, HAND_OVER, DECLARED ->
            true;
        case ALIAS, TRANSFER, RETURN, THROW, READ, CALL, DROP -> false;
      };
    }
  }

  public static Trail of(Kind kind, Span span, String name, @Nullable Trail inner) {
    return new Trail(kind, span, null, name, inner, null);
  }

  public static Trail of(Kind kind, Span span, Operand operand, String name) {
    return new Trail(kind, span, operand, name, null, null);
  }

  /** This hop, following the given ones. */
  public Trail after(@Nullable Trail earlier) {
    return earlier == null ? this : new Trail(kind, span, operand, name, inner, earlier);
  }

  /** The hops that follow an earlier one, of which there must be some. */
  @SuppressWarnings("ReferenceEquality")
  public Trail since(@Nullable Trail earlier) {
    Trail between = previous == null || previous == earlier ? null : previous.since(earlier);
    return new Trail(kind, span, operand, name, inner, between);
  }

  /** The hops in the order in which they happened. */
  public List<Trail> hops() {
    List<Trail> hops = new ArrayList<>();
    for (Trail hop = this; hop != null; hop = hop.previous) {
      hops.add(hop);
    }
    return hops.reversed();
  }

  /** Whether a library stored a value that it was not passed, as a stream does with an element. */
  public boolean isInsideLibrary() {
    return kind == Kind.KEEP && operand == null && inner == null;
  }

  /**
   * The hop that an author would edit: the first store, else the last alias, else the last hop. A
   * store inside a library does not count once a variable has read the value out again.
   */
  public Trail culprit() {
    Trail store = null;
    Trail alias = null;
    for (Trail hop = this; hop != null; hop = hop.previous) {
      if (hop.kind.keeps()) {
        store = alias != null && hop.isInsideLibrary() ? store : hop;
      } else if (alias == null && hop.kind == Kind.ALIAS) {
        alias = hop;
      }
    }
    return store != null ? store : alias != null ? alias : this;
  }

  /** The culprit, then the culprit in each callee below it. */
  public List<Trail> descent() {
    List<Trail> chain = new ArrayList<>();
    for (Trail at = this; at != null; at = chain.getLast().inner) {
      chain.add(at.culprit());
    }
    return chain;
  }
}
