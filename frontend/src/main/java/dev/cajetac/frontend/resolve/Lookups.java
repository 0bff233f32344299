package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.QualifiedNames;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Records which members a computation looks for, found or not, so that an edit of a declaration
 * undoes only the results that rest on it. A program that is never edited records nothing.
 */
public final class Lookups {
  /** Stands for the list of a class's fields. */
  static final String FIELDS = "all fields";

  /** Stands for the list of a class's methods. */
  static final String METHODS = "all methods";

  /** Stands for the list of a class's subtypes in the project. */
  static final String SUBTYPES = "all subtypes";

  /** The members of one name in one class. */
  record Key(SourceClass owner, String name) {}

  /** The state of a key between two edits. */
  private static final class Stamp {
    boolean isStale;
    volatile boolean isPinned;
  }

  /** A result, with what was looked up for it. */
  public static final class Derived<T extends @Nullable Object> {
    private final T value;
    private final Set<Stamp> stamps;

    private Derived(T value, Set<Stamp> stamps) {
      this.value = value;
      this.stamps = stamps;
    }

    /** Only for a use that is not itself kept; see {@link Lookups#use}. */
    public T value() {
      return value;
    }

    public boolean isCurrent() {
      for (Stamp stamp : stamps) {
        if (stamp.isStale) {
          return false;
        }
      }
      return true;
    }
  }

  // Inherited, since a very deep body is lowered on a thread of its own.
  private static final ThreadLocal<@Nullable Set<Stamp>> RECORDING = new InheritableThreadLocal<>();

  private final boolean isOn;
  private final Map<Key, Stamp> stamps = new ConcurrentHashMap<>();
  private final Set<String> classNames = ConcurrentHashMap.newKeySet();

  public Lookups(boolean isOn) {
    this.isOn = isOn;
  }

  /** Computes a result that is to be kept. A computation around it learns nothing. */
  public <T extends @Nullable Object> Derived<T> derive(Supplier<T> work) {
    if (!isOn) {
      return new Derived<>(work.get(), Set.of());
    }
    Set<Stamp> seen = new HashSet<>();
    return new Derived<>(recordInto(seen, work), seen);
  }

  /** A kept result, on whose lookups the running computation now rests too. */
  public <T extends @Nullable Object> T use(Derived<T> kept) {
    Set<Stamp> seen = isOn ? RECORDING.get() : null;
    if (seen != null) {
      seen.addAll(kept.stamps);
    }
    return kept.value;
  }

  /** Computes a result that the running computation compares for itself. */
  public <T extends @Nullable Object> T apart(Supplier<T> work) {
    return isOn ? recordInto(null, work) : work.get();
  }

  /** Computes a result that cannot be undone: an edit of what it rests on needs a new program. */
  public <T extends @Nullable Object> T pin(Supplier<T> work) {
    Derived<T> result = derive(work);
    for (Stamp stamp : result.stamps) {
      stamp.isPinned = true;
    }
    return result.value;
  }

  private <T extends @Nullable Object> T recordInto(@Nullable Set<Stamp> seen, Supplier<T> work) {
    Set<Stamp> outer = RECORDING.get();
    RECORDING.set(seen);
    try {
      return work.get();
    } finally {
      RECORDING.set(outer);
    }
  }

  void note(SourceClass owner, String name) {
    boolean mayChange = isOn && (!owner.file().isLibrary() || name.equals(SUBTYPES));
    Set<Stamp> seen = mayChange ? RECORDING.get() : null;
    if (seen != null) {
      seen.add(stamps.computeIfAbsent(new Key(owner, name), unused -> new Stamp()));
    }
  }

  /** Symbols keep the classes that they name, so these lookups are never undone. */
  void noteClass(String name) {
    if (isOn) {
      classNames.add(QualifiedNames.lastPart(name));
    }
  }

  /** Whether anything may rest on which classes have this simple name. */
  boolean wasSought(String simpleName) {
    return !isOn || classNames.contains(simpleName);
  }

  /** Outdates all that rests on some members. False, with nothing done, if that is not possible. */
  boolean outdate(Set<Key> changed) {
    for (Key key : changed) {
      Stamp stamp = stamps.get(key);
      if (!isOn || (stamp != null && stamp.isPinned)) {
        return false;
      }
    }
    for (Key key : changed) {
      Stamp stamp = stamps.remove(key);
      if (stamp != null) {
        stamp.isStale = true;
      }
    }
    return true;
  }
}
