package dev.cajetac.lint.heap;

import dev.cajetac.contracts.model.Outcomes;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/**
 * What is known of some locals on one group of paths: the {@link Outcomes} classes that a value may
 * be in, and whether a variable has given its title away. Immutable.
 */
public final class Facts implements IntUnaryOperator {
  public static final Facts NONE = new Facts(new int[0]);

  private static final int SHIFT = 6;
  private static final int MASK = (1 << SHIFT) - 1;
  // Set while a variable may still have its title, so that every join is a union of bits.
  private static final int UNMOVED = Outcomes.THREW;

  // Sorted; each is a local's index above its bits. A local with all bits set is left out.
  private final int[] entries;

  private Facts(int[] entries) {
    this.entries = entries;
  }

  public int classesOf(int local) {
    return bitsOf(local) & Outcomes.RETURNED;
  }

  @Override
  public int applyAsInt(int local) {
    return classesOf(local);
  }

  /** After an assignment. */
  public Facts assign(int local, int classes) {
    return with(local, classes | UNMOVED);
  }

  /** After a test. */
  public Facts narrow(int local, int classes) {
    return with(local, bitsOf(local) & (classes | UNMOVED));
  }

  public Facts moved(int local) {
    return with(local, bitsOf(local) & ~UNMOVED);
  }

  public Facts forget(int local) {
    return with(local, MASK);
  }

  private int bitsOf(int local) {
    for (int entry : entries) {
      if (entry >>> SHIFT == local) {
        return entry & MASK;
      }
    }
    return MASK;
  }

  private Facts with(int local, int bits) {
    if (bitsOf(local) == bits) {
      return this;
    }
    int[] changed = new int[entries.length + 1];
    int count = 0;
    for (int entry : entries) {
      if (entry >>> SHIFT != local) {
        changed[count++] = entry;
      }
    }
    if (bits != MASK) {
      int at = count++;
      for (; at > 0 && changed[at - 1] >>> SHIFT > local; at--) {
        changed[at] = changed[at - 1];
      }
      changed[at] = local << SHIFT | bits;
    }
    return new Facts(Arrays.copyOf(changed, count));
  }

  public Facts restrictedTo(BitSet live) {
    Facts kept = this;
    for (int entry : entries) {
      if (!live.get(entry >>> SHIFT)) {
        kept = kept.forget(entry >>> SHIFT);
      }
    }
    return kept;
  }

  /** This same object if it covers the other. */
  Facts join(Facts other) {
    Facts joined = this;
    for (int i = 0; i < entries.length && other != this; i++) {
      int local = entries[i] >>> SHIFT;
      joined = joined.with(local, (entries[i] & MASK) | other.bitsOf(local));
    }
    return joined;
  }

  public boolean sameAs(Facts other) {
    return Arrays.equals(entries, other.entries);
  }

  /** How many locals the two disagree on. */
  public int distanceTo(Facts other) {
    int common = 0;
    for (int entry : entries) {
      common += Arrays.binarySearch(other.entries, entry) >= 0 ? 1 : 0;
    }
    return entries.length + other.entries.length - 2 * common;
  }
}
