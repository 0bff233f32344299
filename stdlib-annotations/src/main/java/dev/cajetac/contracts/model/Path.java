package dev.cajetac.contracts.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A slot, or the object in it, as a method found it on entry: a root and some steps. */
public final class Path {
  public enum Root {
    /** By index; the receiver, where there is one, is parameter 0. */
    PARAMETER,
    /** An object that the method made, by number from 1. */
    NEW,
    /** The first step names a static field. */
    STATIC,
    /** A target without steps: what the method returns. */
    RESULT,
    /** A target without steps: what the method throws. */
    THROWN,
    /** A target without steps: code that is out of sight, such as a detached task. */
    ELSEWHERE,
    /** A source that never dies, such as a literal; also an argument that does not matter. */
    CONSTANT,
    /** An argument of a closure call that the method drops before it returns. */
    TEMPORARY
  }

  public static final Path STATIC = root(Root.STATIC, 0);
  public static final Path RESULT = root(Root.RESULT, 0);
  public static final Path THROWN = root(Root.THROWN, 0);
  public static final Path ELSEWHERE = root(Root.ELSEWHERE, 0);
  public static final Path CONSTANT = root(Root.CONSTANT, 0);
  public static final Path TEMPORARY = root(Root.TEMPORARY, 0);

  private final Root root;
  private final int index;
  private final @Nullable Path parent;
  private final @Nullable Step last;
  private final int hash;

  private Path(Root root, int index, @Nullable Path parent, @Nullable Step last) {
    this.root = root;
    this.index = index;
    this.parent = parent;
    this.last = last;
    this.hash =
        parent == null || last == null
            ? root.name().hashCode() * 8191 + index
            : parent.hash * 31 + last.hashCode();
  }

  private static Path root(Root root, int index) {
    return new Path(root, index, null, null);
  }

  public static Path parameter(int index) {
    return root(Root.PARAMETER, index);
  }

  public static Path fresh(int number) {
    return root(Root.NEW, number);
  }

  public Path then(Step step) {
    return new Path(root, index, this, step);
  }

  public Root root() {
    return root;
  }

  /** The parameter's index or the new object's number. */
  public int index() {
    return index;
  }

  /** This path without its last step; null for a root. */
  public @Nullable Path parent() {
    return parent;
  }

  /** Null for a root. */
  public @Nullable Step last() {
    return last;
  }

  /** Whether this is a parameter itself, with no steps. */
  public boolean isParameter() {
    return root == Root.PARAMETER && parent == null;
  }

  /** The number of steps. */
  public int length() {
    return parent == null ? 0 : parent.length() + 1;
  }

  public List<Step> steps() {
    List<Step> steps = new ArrayList<>();
    for (Path at = this; at != null && at.last != null; at = at.parent) {
      steps.addFirst(at.last);
    }
    return steps;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Path path
            && hash == path.hash
            && root == path.root
            && index == path.index
            && (last == null ? path.last == null : last.equals(path.last))
            && (parent == null || parent.equals(path.parent)));
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
