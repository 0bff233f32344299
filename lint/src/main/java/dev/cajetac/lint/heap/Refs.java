package dev.cajetac.lint.heap;

import dev.cajetac.lint.story.Trail;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of what a slot may hold. Null is not represented. An operation that changes
 * nothing returns the same object, which the fixpoint relies on.
 */
public final class Refs {
  public static final Refs NONE = new Refs(new Ref[0]);

  // Looking for repeats in more than this would take quadratic time, and they do no harm.
  private static final int LARGE = 64;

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
    Ref[] more = Arrays.copyOf(refs, refs.length + 1);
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
    Ref[] all = refs;
    int count = refs.length;
    for (int i = 0; i < other.refs.length; i++) {
      Ref ref = other.refs[i];
      boolean shared = i < refs.length && refs[i].sameAs(ref);
      if (!shared && !contains(refs, refs.length, ref)) {
        if (count == refs.length) {
          all = Arrays.copyOf(refs, count + other.refs.length - i);
        }
        all[count++] = ref;
      }
    }
    return count == refs.length ? this : new Refs(Arrays.copyOf(all, count));
  }

  @SuppressWarnings("ReferenceEquality") // A change that does nothing returns its argument.
  public Refs map(UnaryOperator<Ref> change) {
    Ref[] mapped = null;
    int count = 0;
    for (int i = 0; i < refs.length; i++) {
      Ref ref = change.apply(refs[i]);
      if (mapped == null && ref != refs[i]) {
        mapped = refs.clone();
        count = i;
      }
      if (mapped != null && (refs.length > LARGE || !contains(mapped, count, ref))) {
        mapped[count++] = ref;
      }
    }
    if (mapped == null) {
      return this;
    }
    return new Refs(count == mapped.length ? mapped : Arrays.copyOf(mapped, count));
  }

  public Refs filter(Predicate<Ref> keep) {
    Ref[] kept = new Ref[refs.length];
    int count = 0;
    for (Ref ref : refs) {
      if (keep.test(ref)) {
        kept[count++] = ref;
      }
    }
    return count == refs.length ? this : new Refs(Arrays.copyOf(kept, count));
  }

  public Refs lent() {
    return map(Ref::lent);
  }

  public Refs titled() {
    return hasTitle() ? filter(Ref::isTitled) : NONE;
  }

  /** Without what moves left behind. */
  public Refs occupants() {
    return filter(ref -> !ref.isVacant());
  }

  public Refs after(Trail hop) {
    return map(ref -> ref.after(hop));
  }

  public Refs vacated(Trail transfer) {
    return map(ref -> ref.vacated(transfer));
  }

  public boolean hasTitle() {
    for (Ref ref : refs) {
      if (ref.isTitled()) {
        return true;
      }
    }
    return false;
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
      if (refs[i].sameAs(ref)) {
        return true;
      }
    }
    return false;
  }
}
