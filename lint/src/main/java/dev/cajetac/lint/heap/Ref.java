package dev.cajetac.lint.heap;

import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Trail;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a slot may hold. Death is marked here and not on the node, so that after a join a
 * reference is dead only if it pointed at the object on the path that dropped it.
 *
 * @param via which of its node's objects this is: the one in a named slot, or the one just taken
 * @param within the same for the object that owns this one
 */
public record Ref(
    Node node,
    Hold hold,
    @Nullable Slot via,
    @Nullable Slot within,
    @Nullable Death death,
    @Nullable Trail trail) {

  public enum Hold {
    TITLE,
    BORROW,
    /** The pointer that a move left behind. Leaving it there is no fault; reading it may be. */
    VACANT
  }

  public static Ref owner(Node node) {
    return new Ref(node, Hold.TITLE, null, null, null, null);
  }

  public static Ref borrow(Node node) {
    return new Ref(node, Hold.BORROW, null, null, null, null);
  }

  public boolean isTitled() {
    return hold == Hold.TITLE;
  }

  public boolean isVacant() {
    return hold == Hold.VACANT;
  }

  /** Dead whatever the callers pass. */
  public boolean isDead() {
    return death != null && death.ifTitled() == Death.CERTAIN;
  }

  /** The caller's name for the object, with the index through which it was read. */
  public Path path() {
    return pathOf(node);
  }

  private Path pathOf(Node part) {
    Slot home = part.home();
    if (home == null || (via == null && within == null)) {
      return Objects.requireNonNull(part.path());
    }
    Slot mark = via != null && via.plain() == home ? via : within;
    Step named = mark != null && mark.plain() == home ? mark.exportedStep() : null;
    return pathOf(home.base()).then(named == null ? home.step() : named);
  }

  /** A plain read of this. The story of a borrow starts where its owner lends it. */
  public Ref lent() {
    return hold == Hold.BORROW
        ? this
        : new Ref(node, Hold.BORROW, via, within, death, isTitled() ? null : trail);
  }

  /** What a move leaves behind. */
  public Ref vacated(Trail transfer) {
    return isTitled() ? new Ref(node, Hold.VACANT, via, within, death, transfer) : this;
  }

  public Ref holding(Hold newHold) {
    return newHold == hold ? this : new Ref(node, newHold, via, within, death, trail);
  }

  public Ref after(Trail hop) {
    // One more name for a dead value is not what made it dangle.
    boolean isTold = isDead() && trail != null && hop.kind() == Trail.Kind.ALIAS;
    return node.isConstant() || isTold
        ? this
        : new Ref(node, hold, via, within, death, hop.after(trail));
  }

  /** The same reference with other evidence. */
  public Ref told(@Nullable Death newDeath, @Nullable Trail newTrail) {
    return new Ref(node, hold, via, within, newDeath, newTrail);
  }

  Ref at(Node other) {
    return new Ref(other, hold, via, within, death, trail);
  }

  Ref marked(@Nullable Slot newVia, @Nullable Slot newWithin) {
    boolean same = newVia == via && newWithin == within;
    return same ? this : new Ref(node, hold, newVia, newWithin, death, trail);
  }

  Ref unmarked() {
    return marked(null, null);
  }

  /** Keeps only the mark of a borrow of an element that was taken out. */
  Ref amongOthers() {
    return hold == Hold.BORROW ? marked(ifTaken(via), ifTaken(within)) : unmarked();
  }

  private static @Nullable Slot ifTaken(@Nullable Slot mark) {
    return mark != null && mark.kind() == Slot.Kind.TAKEN ? mark : null;
  }

  boolean isMarked(Slot slot) {
    return via == slot || within == slot;
  }

  Ref killed(Death how) {
    boolean certain = how.ifTitled() == Death.CERTAIN;
    return new Ref(node, hold, certain ? null : via, certain ? null : within, how, trail);
  }

  /** Equality for the fixpoint: the evidence does not count. */
  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Ref other
        && node == other.node
        && hold == other.hold
        && via == other.via
        && within == other.within
        && (death == null
            ? other.death == null
            : other.death != null && death.ifTitled() == other.death.ifTitled());
  }

  @Override
  public int hashCode() {
    return (node.hashCode() * 31 + Objects.hashCode(via)) * 31 + Objects.hashCode(within);
  }
}
