package dev.cajetac.lint.paths;

import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.story.Trail;
import org.jspecify.annotations.Nullable;

/** Something that happened to a reference, in one activation. The parts are a {@link Trail}'s. */
record Event(Trail.Kind kind, Activation frame, Span span, @Nullable Operand operand, String name) {
  static Event of(Trail.Kind kind, Activation frame, Span span) {
    return new Event(kind, frame, span, null, "");
  }

  /** The call that led to it; null outside the entry point. */
  @Nullable Event inCaller() {
    return frame.call;
  }

  /** This event, or else the call that left the user's own text on the way to it. */
  Event inProject() {
    Event call = frame.call;
    return call == null || frame.routine.isProject ? this : call.inProject();
  }
}
