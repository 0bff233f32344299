package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.ir.Callee;

/** What a call comes to, once the whole program is known. */
public sealed interface Target {
  record Direct(Routine routine) implements Target {}

  record Virtual(Dispatch dispatch) implements Target {}

  record Closure() implements Target {}

  record Builtin(Intrinsic intrinsic, Callee.Intrinsic callee) implements Target {}

  /** The {@code hash()} of a reference, or 0 for null. */
  record HashOrZero(Dispatch dispatch) implements Target {}

  /** Nothing that a build can run. */
  record Missing(String reason) implements Target {}

  default boolean canThrow() {
    return switch (this) {
      case Direct(Routine routine) -> routine.returnsException();
      case Virtual(Dispatch dispatch) -> dispatch.returnsException();
      case HashOrZero(Dispatch dispatch) -> dispatch.returnsException();
      case Builtin builtin -> builtin.intrinsic() == Intrinsic.CHECK_VIEW;
      case Closure closure -> true;
      case Missing missing -> true;
    };
  }
}
