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

  /** Where the local's entry is, or would go. */
  private int indexOf(int local) {
    int low = 0;
    for (int high = entries.length; low < high; ) {
      int middle = (low + high) >>> 1;
      if (entries[middle] >>> SHIFT < local) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private int bitsAt(int index, int local) {
    return index < entries.length && entries[index] >>> SHIFT == local
        ? entries[index] & MASK
        : MASK;
  }

  private int bitsOf(int local) {
    return bitsAt(indexOf(local), local);
  }

  private Facts with(int local, int bits) {
    int before = indexOf(local);
    int old = bitsAt(before, local);
    if (old == bits) {
      return this;
    }
    int after = old == MASK ? before : before + 1;
    int added = bits == MASK ? 0 : 1;
    int[] changed = new int[before + added + entries.length - after];
    System.arraycopy(entries, 0, changed, 0, before);
    System.arraycopy(entries, after, changed, before + added, entries.length - after);
    if (added == 1) {
      changed[before] = local << SHIFT | bits;
    }
    return changed.length == 0 ? NONE : new Facts(changed);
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
    if (sameAs(other)) {
      return this;
    }
    int[] joined = new int[entries.length];
    int count = 0;
    for (int entry : entries) {
      int both = entry | other.bitsOf(entry >>> SHIFT);
      if ((both & MASK) != MASK) {
        joined[count++] = both;
      }
    }
    boolean isSame = Arrays.equals(joined, 0, count, entries, 0, entries.length);
    return isSame ? this : new Facts(Arrays.copyOf(joined, count));
  }

  public boolean sameAs(Facts other) {
    return this == other || Arrays.equals(entries, other.entries);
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
