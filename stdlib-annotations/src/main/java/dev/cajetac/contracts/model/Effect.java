package dev.cajetac.contracts.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a method may do to its caller's objects. All paths are read in the state at entry,
 * so the effects of a method have no order.
 *
 * @param target where the subject goes, for the verbs that name a place
 * @param arguments those of {@link Verb#CALLS}
 * @param name the class of {@link Verb#CREATES}, or the family of a share; else empty
 */
public record Effect(
    Verb verb, Path subject, @Nullable Path target, List<Path> arguments, String name) {
  /** The {@link #name} of a created closure. */
  public static final String CLOSURE = "closure";

  public enum Verb {
    /** Dereferences the subject and all above it. Every call reads its arguments anyway. */
    READS,
    /** Dereferences the subject after its drops, so the subject must not be part of them. */
    REREADS,
    /** Calls the closure. */
    CALLS,
    /** A new object is a closure, or of a class whose destructor or overrides matter. */
    CREATES,
    /** Stores with {@code #=}: a title goes along, a borrow stays one, a lent String is copied. */
    MOVES,
    /** Stores a borrow. A slot that is lent to itself keeps the pointer whose title left it. */
    LENDS,
    /**
     * Drops the subject if its slot has the title. A parameter's title that no effect moves is
     * dropped without saying so.
     */
    DROPS,
    /** Certainly overwrites the slot: afterwards it holds only what other effects put there. */
    CLEARS,
    /** Is wrong when handed the parameter's title: it uses the value, or leaves it, dropped. */
    DANGLES,
    /** Takes a share of a reference count that is written by hand. */
    RETAINS,
    /** Gives such a share back. */
    RELEASES
  }

  public static Effect of(Verb verb, Path subject) {
    return new Effect(verb, subject, null, List.of(), "");
  }

  public static Effect store(boolean moves, Path subject, Path target) {
    return new Effect(moves ? Verb.MOVES : Verb.LENDS, subject, target, List.of(), "");
  }

  public static Effect calls(Path closure, List<Path> arguments) {
    return new Effect(Verb.CALLS, closure, null, arguments, "");
  }

  public static Effect named(Verb verb, Path subject, String name) {
    return new Effect(verb, subject, null, List.of(), name);
  }

  /** This effect with each of its paths replaced. */
  public Effect map(UnaryOperator<Path> change) {
    List<Path> changed = new ArrayList<>();
    for (Path argument : arguments) {
      changed.add(change.apply(argument));
    }
    Path place = target == null ? null : change.apply(target);
    return new Effect(verb, change.apply(subject), place, changed, name);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Effect effect
        && verb == effect.verb
        && subject.equals(effect.subject)
        && Objects.equals(target, effect.target)
        && arguments.equals(effect.arguments)
        && name.equals(effect.name);
  }

  @Override
  public int hashCode() {
    return (subject.hashCode() * 31 + Objects.hashCode(target)) * 31 + verb.name().hashCode();
  }
}
