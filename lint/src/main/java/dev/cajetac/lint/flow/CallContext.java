package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Path;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.summary.Assumptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a call departs from what a summary assumes: that different paths lead to different objects,
 * and that a {@code #T} formal has the title. Such a call gets an analysis of its own.
 *
 * @param standsFor for each parameter, the one of its object that has the title, else the first;
 *     empty if all differ
 * @param lent the {@code #T} parameters that may be given a borrow
 */
public record CallContext(List<Integer> standsFor, List<Integer> lent, @Nullable Overlap overlap) {
  public static final CallContext USUAL = new CallContext(List.of(), List.of(), null);

  /**
   * One of the callee's paths borrows the object that another owns.
   *
   * @param isHandedOver whether the owner's parameter comes with its title
   */
  record Overlap(Path borrower, Path owner, boolean isHandedOver) {
    @Override
    public boolean equals(@Nullable Object object) {
      return object instanceof Overlap other
          && borrower.equals(other.borrower)
          && owner.equals(other.owner)
          && isHandedOver == other.isHandedOver;
    }

    @Override
    public int hashCode() {
      return borrower.hashCode() * 31 + owner.hashCode();
    }
  }

  static CallContext of(State state, MethodSymbol method, List<Slot> arguments) {
    List<Integer> standsFor = repeats(state, arguments);
    List<Integer> lent = List.of();
    for (int i = 0; i < method.formals().size(); i++) {
      int parameter = Assumptions.parameterOf(method, i);
      if (method.formals().get(i).mark() == Mark.OWNED
          && parameter < arguments.size()
          && mayBeLent(state.get(arguments.get(parameter)))) {
        lent = new ArrayList<>(lent);
        lent.add(parameter);
      }
    }
    return standsFor.isEmpty() && lent.isEmpty() ? USUAL : new CallContext(standsFor, lent, null);
  }

  private static boolean mayBeLent(Refs argument) {
    for (Ref ref : argument.all()) {
      if (ref.isTitled()
          ? ref.node().titleCondition() != Death.CERTAIN
          : !ref.isDead() && !ref.node().isImmortal()) {
        return true;
      }
    }
    return false;
  }

  private static List<Integer> repeats(State state, List<Slot> arguments) {
    List<Integer> standsFor = List.of();
    for (int i = 0; i < arguments.size(); i++) {
      Node node = only(state, arguments.get(i));
      int chosen = -1;
      for (int j = 0; node != null && j < arguments.size(); j++) {
        boolean isBetter = chosen < 0 || state.get(arguments.get(j)).hasTitle();
        if (isBetter && node == only(state, arguments.get(j))) {
          chosen = j;
        }
      }
      if (chosen >= 0 && chosen != i) {
        standsFor = standsFor.isEmpty() ? identity(arguments.size()) : standsFor;
        standsFor.set(i, chosen);
      }
    }
    return standsFor;
  }

  private static @Nullable Node only(State state, Slot argument) {
    Ref[] refs = state.get(argument).all();
    return refs.length == 1 && refs[0].node().isSingle() && !refs[0].isDead()
        ? refs[0].node()
        : null;
  }

  private static List<Integer> identity(int size) {
    List<Integer> indexes = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      indexes.add(i);
    }
    return indexes;
  }

  boolean isUsual() {
    return standsFor.isEmpty() && lent.isEmpty() && overlap == null;
  }

  CallContext with(Overlap added) {
    return new CallContext(standsFor, lent, added);
  }

  /** The context whose faults are not this one's doing. */
  CallContext baseline() {
    return overlap == null ? USUAL : new CallContext(standsFor, lent, null);
  }

  int standsFor(int parameter) {
    return parameter < standsFor.size() ? standsFor.get(parameter) : parameter;
  }

  /** Whether another parameter is the same object. */
  boolean isRepeated(int parameter) {
    return Collections.frequency(standsFor, standsFor(parameter)) > 1;
  }

  /** A parameter that repeats another, or else one that is lent. */
  int culprit() {
    for (int i = 0; i < standsFor.size(); i++) {
      if (standsFor(i) != i) {
        return i;
      }
    }
    return lent.isEmpty() ? 0 : lent.getFirst();
  }

  /** Whether a formal's title is a run-time bit. */
  boolean leavesTitleOpen(int parameter, Mark mark) {
    if (overlap != null && overlap.isHandedOver() && overlap.owner().index() == parameter) {
      return false;
    }
    return mark == Mark.PLAIN || lent.contains(parameter);
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof CallContext other
        && standsFor.equals(other.standsFor)
        && lent.equals(other.lent)
        && Objects.equals(overlap, other.overlap);
  }

  @Override
  public int hashCode() {
    return (standsFor.hashCode() * 31 + lent.hashCode()) * 31 + Objects.hashCode(overlap);
  }
}
