package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.model.Type;
import java.util.List;

/** What a call comes to, once the whole program is known. */
public sealed interface Target {
  record Direct(Routine routine) implements Target {}

  record Virtual(Dispatch dispatch) implements Target {}

  record Closure() implements Target {}

  record Builtin(Intrinsic intrinsic, List<Type> typeArguments) implements Target {}

  /** The {@code hash()} of a reference, or 0 for null. */
  record HashOrZero(Dispatch dispatch) implements Target {}

  /** Nothing that a build can run. */
  record Missing(String reason) implements Target {}

  default boolean canThrow() {
    return switch (this) {
      case Direct(Routine routine) -> routine.returnsException();
      case Virtual(Dispatch dispatch) -> dispatch.returnsException();
      case HashOrZero(Dispatch dispatch) -> dispatch.returnsException();
      case Builtin builtin -> builtin.intrinsic() == Intrinsic.Inline.CHECK_VIEW;
      case Closure closure -> true;
      case Missing missing -> true;
    };
  }
}
