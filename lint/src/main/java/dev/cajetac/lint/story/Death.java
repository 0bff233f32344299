package dev.cajetac.lint.story;

import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * How the object behind a reference was dropped.
 *
 * @param owner the variable that ended, the place that was overwritten, or the callee
 * @param inner where the callee dropped it
 * @param direct false if the object went with something that owned it
 * @param ifTitled the plain formal whose title this depends on, or one of the constants
 * @param holder the path that held the reference then, such as {@code cache.entries}; may be empty
 */
public record Death(
    Cause cause,
    Span span,
    String owner,
    @Nullable Trail inner,
    boolean direct,
    int ifTitled,
    String holder) {
  public static final int CERTAIN = -1;

  /** The object is alive, unless the caller passed one object for two parameters. */
  public static final int IF_ALIASED = -2;

  public enum Cause {
    END_OF_SCOPE,
    END_OF_METHOD,
    END_OF_STATEMENT,
    /** A statement leaves the result of its call unused. */
    DISCARDED,
    OVERWRITE,
    /** A store in a loop overwrites, on its next pass, the slot that it has just read. */
    NEXT_PASS,
    CALL
  }

  public static Death of(Cause cause, Span span, String owner, @Nullable Trail inner) {
    return new Death(cause, span, owner, inner, true, CERTAIN, "");
  }

  /** Why the value of a local goes at its drop. */
  public static Cause causeOf(Instruction.Drop drop) {
    Span value = drop.local().span();
    // Only a semicolon follows a discarded result.
    boolean isWholeStatement =
        drop.span().start() == value.start() && drop.span().end() <= value.end() + 1;
    return switch (drop.local().kind()) {
      case TEMPORARY -> isWholeStatement ? Cause.DISCARDED : Cause.END_OF_STATEMENT;
      case FORMAL -> Cause.END_OF_METHOD;
      case VARIABLE, RECEIVER, CAPTURE -> Cause.END_OF_SCOPE;
    };
  }

  public Death reaching(boolean directly, int condition, String holderPath) {
    return new Death(cause, span, owner, inner, directly, condition, holderPath);
  }
}
