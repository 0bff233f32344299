package dev.cajetac.lint.story;

import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something wrong that the analysis saw, with its evidence. Reports are derived from it. */
public sealed interface Fault {
  /**
   * A reference to a dropped object.
   *
   * @param made where the object came from, if this method saw that
   * @param end the use, the exit, or the drop of the holder
   * @param callers the arguments that it depends on: each hands over a title, repeats another, or
   *     gives a {@code #T} formal a borrow
   */
  record Dangling(
      Ending ending,
      @Nullable Span made,
      @Nullable Trail trail,
      Death death,
      Trail end,
      String holder,
      List<Trail> callers)
      implements Fault {
    public Dangling madeAt(Span place) {
      return new Dangling(ending, place, trail, death, end, holder, callers);
    }

    public Dangling causedBy(Trail argument) {
      List<Trail> all = new ArrayList<>(callers);
      all.add(argument);
      return new Dangling(ending, made, trail, death, end, holder, all);
    }
  }

  /** What became of a dangling reference, worst first. */
  enum Ending {
    USED,
    RETURNED,
    THROWN,
    /** Still reachable when an exception leaves the method. */
    LEFT_BY_THROW,
    /** Still held by a static when the program ends, or by a holder when that is dropped. */
    OUTLIVED
  }

  /** A {@code #T} method returns a value whose title it does not have. */
  record BorrowedResult(Span declaration, Span returned, String method, @Nullable Trail trail)
      implements Fault {}

  /** A method keeps a formal that is declared {@code @calls}. */
  record KeptClosure(Span declaration, String formal, Trail store) implements Fault {}
}
