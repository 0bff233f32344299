package dev.cajetac.lint.heap;

import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.lint.story.Trail;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of what a slot may hold. Null is not represented. An operation that changes
 * nothing returns the same object, which the fixpoint relies on.
 */
public final class Refs {
  public static final Refs NONE = new Refs(new Ref[0]);

  private static final int HASHING_PAYS = 2000;

  private final Ref[] refs;

  private Refs(Ref[] refs) {
    this.refs = refs;
  }

  public static Refs of(Ref ref) {
    return new Refs(new Ref[] {ref});
  }

  /** The members, which the caller must not change. */
  public Ref[] all() {
    return refs;
  }

  public boolean isEmpty() {
    return refs.length == 0;
  }

  public Refs with(Ref ref) {
    if (contains(refs, refs.length, ref)) {
      return this;
    }
    Ref[] more = copyOf(refs, refs.length + 1);
    more[refs.length] = ref;
    return new Refs(more);
  }

  public Refs union(Refs other) {
    if (other == this || other.isEmpty()) {
      return this;
    }
    if (isEmpty()) {
      return other;
    }
    int common = 0;
    while (common < Math.min(refs.length, other.refs.length)
        && refs[common].equals(other.refs[common])) {
      common++;
    }
    if (common == other.refs.length) {
      return this;
    }
    Ref[] both = copyOf(refs, refs.length + other.refs.length - common);
    System.arraycopy(other.refs, common, both, refs.length, other.refs.length - common);
    Refs joined = distinct(both, refs.length);
    return joined.refs.length == refs.length ? this : joined;
  }

  @SuppressWarnings("ReferenceEquality") // A change that does nothing returns its argument.
  public Refs map(UnaryOperator<Ref> change) {
    Ref[] mapped = refs;
    for (int i = 0; i < refs.length; i++) {
      Ref ref = change.apply(refs[i]);
      if (ref != refs[i]) {
        mapped = mapped == refs ? copyOf(refs, refs.length) : mapped;
        mapped[i] = ref;
      }
    }
    return mapped == refs ? this : distinct(mapped, 1);
  }

  /** Takes over an array, of which the first few are known to differ. */
  private static Refs distinct(Ref[] all, int known) {
    if ((all.length - known) * all.length > HASHING_PAYS) {
      return new Refs(new LinkedHashSet<>(Arrays.asList(all)).toArray(new Ref[0]));
    }
    int count = known;
    for (int i = known; i < all.length; i++) {
      if (!contains(all, count, all[i])) {
        all[count++] = all[i];
      }
    }
    return new Refs(count == all.length ? all : copyOf(all, count));
  }

  public Refs filter(Predicate<Ref> keep) {
    int count = 0;
    while (count < refs.length && keep.test(refs[count])) {
      count++;
    }
    if (count == refs.length) {
      return this;
    }
    Ref[] kept = copyOf(refs, refs.length - 1);
    for (int i = count + 1; i < refs.length; i++) {
      if (keep.test(refs[i])) {
        kept[count++] = refs[i];
      }
    }
    return count == 0 ? NONE : new Refs(count == kept.length ? kept : copyOf(kept, count));
  }

  // The JDK's copy of a typed array goes through reflection until the optimising compiler has run.
  private static Ref[] copyOf(Ref[] refs, int length) {
    Ref[] copy = new Ref[length];
    System.arraycopy(refs, 0, copy, 0, Math.min(length, refs.length));
    return copy;
  }

  public void forEachNode(Consumer<Node> action) {
    for (Ref ref : refs) {
      action.accept(ref.node());
    }
  }

  public Refs lent() {
    return areAll(Ref.Hold.BORROW) ? this : map(Ref::lent);
  }

  public Refs titled() {
    return hasTitle() ? filter(Ref::isTitled) : NONE;
  }

  /** Without what moves left behind. */
  public Refs occupants() {
    return has(Ref.Hold.VACANT) ? filter(ref -> !ref.isVacant()) : this;
  }

  /** Without the objects that are known to be of another class. */
  public Refs thatMayBe(ClassSymbol type) {
    for (Ref ref : refs) {
      if (!ref.node().mayBe(type)) {
        return filter(each -> each.node().mayBe(type));
      }
    }
    return this;
  }

  public Refs after(Trail hop) {
    return isEmpty() ? this : map(ref -> ref.after(hop));
  }

  public Refs vacated(Trail transfer) {
    return map(ref -> ref.vacated(transfer));
  }

  public boolean hasTitle() {
    return has(Ref.Hold.TITLE);
  }

  private boolean has(Ref.Hold hold) {
    for (Ref ref : refs) {
      if (ref.hold() == hold) {
        return true;
      }
    }
    return false;
  }

  private boolean areAll(Ref.Hold hold) {
    for (Ref ref : refs) {
      if (ref.hold() != hold) {
        return false;
      }
    }
    return true;
  }

  /** Whether a member that is not dead points at the node. */
  public boolean reaches(@Nullable Node node) {
    for (Ref ref : refs) {
      if (ref.node() == node && !ref.isDead()) {
        return true;
      }
    }
    return false;
  }

  boolean sameAs(Refs other) {
    return this == other || (refs.length == other.refs.length && union(other) == this);
  }

  private static boolean contains(Ref[] refs, int count, Ref ref) {
    for (int i = 0; i < count; i++) {
      if (refs[i].equals(ref)) {
        return true;
      }
    }
    return false;
  }
}
