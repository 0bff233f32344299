package dev.cajetac.frontend.ownership;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * An expression as it was written, seen through parentheses and casts. A conditional is one value
 * for each arm.
 *
 * @param moves whether a name or a slot gives up its title, by whatever spelling
 * @param isSharp whether {@code #} stands before it
 * @param binding for a name its state; for a slot, where its holder comes from
 * @param isInThis whether it is reached from {@code this} through slots and {@code ^} calls
 * @param temporary the owned temporary that a call's result may borrow from
 */
record Value(
    Kind kind,
    Span span,
    boolean moves,
    boolean isSharp,
    Binding binding,
    @Nullable Local name,
    Callee.@Nullable Method callee,
    boolean isInThis,
    @Nullable Span temporary) {

  enum Kind {
    NULL,
    LITERAL,
    THIS,
    NAME,
    SLOT,
    /** {@code heap ...} or a bracket literal. */
    HEAP,
    STACK,
    CONCATENATION,
    /** A call that builds its result in this frame. */
    BY_VALUE_CALL,
    /** A call whose result is certainly a borrow. */
    LENDING_CALL,
    /** A call of any other method. */
    CALL,
    /** A closure, a task or a caught exception. */
    TITLED,
    UNKNOWN
  }

  private static final Binding NO_BINDING = Binding.of(Binding.EITHER);

  static Value of(Kind kind, Span span) {
    return new Value(kind, span, false, false, NO_BINDING, null, null, kind == Kind.THIS, null);
  }

  static Value named(Local name, Binding binding, boolean moves, Span span) {
    return new Value(Kind.NAME, span, moves, false, binding, name, null, false, null);
  }

  static Value slot(Binding holder, boolean isInThis, boolean moves, Span span) {
    return new Value(Kind.SLOT, span, moves, false, holder, null, null, isInThis, null);
  }

  static Value result(
      Kind kind, Callee.Method callee, boolean isInThis, @Nullable Span temporary, Span span) {
    return new Value(kind, span, false, false, NO_BINDING, null, callee, isInThis, temporary);
  }

  /** This value under a {@code #}, which starts the given span. */
  Value sharp(Span written) {
    return new Value(kind, written, moves, true, binding, name, callee, isInThis, temporary);
  }

  /** The method that was called, if its result has this mark. */
  @Nullable MethodSymbol resultOf(Mark mark) {
    return callee != null && callee.symbol().resultMark() == mark ? callee.symbol() : null;
  }

  /** Whether it has a title and no name, so that it drops with its statement unless it is kept. */
  boolean isOwnedTemporary() {
    return kind == Kind.HEAP || kind == Kind.CONCATENATION || resultOf(Mark.OWNED) != null;
  }

  boolean livesInFrame() {
    return kind == Kind.STACK
        || kind == Kind.BY_VALUE_CALL
        || (kind == Kind.NAME && binding.may(Binding.STACK));
  }

  /** Whether it certainly delivers a value that something else owns. */
  boolean isLent() {
    return switch (kind) {
      case NAME, SLOT -> !moves && !isSharp;
      case THIS, LENDING_CALL -> true;
      default -> false;
    };
  }

  /** The same by declarations alone: a getter that could be overridden might give a title. */
  boolean isDeclaredLent() {
    return isLent() && (callee == null || !callee.virtual() || resultOf(Mark.BORROWED) != null);
  }
}
