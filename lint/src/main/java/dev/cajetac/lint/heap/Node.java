package dev.cajetac.lint.heap;

import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.story.Death;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An abstract object of one method's analysis: something that it was given or made, or the part
 * that one of those had in a slot to begin with. Compared by identity.
 */
public final class Node {
  final Nodes owner;
  final ArrayList<Slot> slots = new ArrayList<>(2);
  private final Node root;
  private final @Nullable Slot home;
  private final int number;
  private final int depth;
  private final boolean single;

  // Set once, on roots.
  @Nullable Origin origin;
  @Nullable Path path;
  @Nullable Span declared;
  @Nullable ClassSymbol declaredClass;
  String name = "";
  boolean existedOnEntry;
  int titleCondition = Death.CERTAIN;

  @Nullable Node older;
  boolean isSummary;
  boolean isElement;
  boolean wasDropped;
  // Scratch space of the drop in progress.
  int mark;
  int markCondition;

  Node(Nodes owner, boolean single) {
    this.owner = owner;
    this.number = owner.nextNodeNumber();
    this.root = this;
    this.home = null;
    this.depth = 0;
    this.single = single;
  }

  Node(Slot home) {
    Node parent = home.base();
    Step step = home.step();
    this.owner = parent.owner;
    this.number = owner.nextNodeNumber();
    this.root = parent.root;
    this.home = home;
    this.depth = parent.depth + 1;
    this.single = parent.single && !step.isElement();
    this.path = parent.path == null ? null : parent.path.then(step);
  }

  public Node root() {
    return root;
  }

  /** The slot in which a part was first found. */
  public @Nullable Slot home() {
    return home;
  }

  public @Nullable Node parent() {
    return home == null ? null : home.base();
  }

  int depth() {
    return depth;
  }

  /** Whether this stands for at most one object, so that a store can replace what it held. */
  public boolean isSingle() {
    return single;
  }

  /** Whether the caller may know things about this object that this method does not. */
  public boolean existedOnEntry() {
    return root.existedOnEntry;
  }

  /** The caller's name for it; null for what this method made. */
  public @Nullable Path path() {
    return path;
  }

  public @Nullable Origin origin() {
    return origin;
  }

  /** Stands for literals and for whatever is out of sight. It never dies and holds nothing. */
  public boolean isConstant() {
    return this == owner.constant();
  }

  /** Whether nothing can drop it. */
  public boolean isImmortal() {
    return isConstant() || (origin != null && origin.shape() == Origin.Shape.STATIC_CLOSURE);
  }

  /** Its class or a superclass, if this method made it or was given it. */
  public @Nullable ClassSymbol knownClass() {
    return origin == null ? declaredClass : origin.type();
  }

  /** Null unless its class is exactly known. */
  public @Nullable ClassSymbol exactClass() {
    return origin == null || origin.shape() != Origin.Shape.EXACT_OBJECT ? null : origin.type();
  }

  /** False if it is known to be of another class. */
  public boolean mayBe(ClassSymbol wanted) {
    ClassSymbol type = exactClass();
    return type == null || type.isOrInherits(wanted);
  }

  /** Whether it is a task, or a group of them. */
  public boolean isTask() {
    return origin != null && origin.shape() == Origin.Shape.TASK;
  }

  public boolean isClosure() {
    return origin != null && origin.isClosure();
  }

  /** The plain formal whose run-time bit decides whether a title to this is real. */
  public int titleCondition() {
    return titleCondition;
  }

  /** Whether some path through the method drops it. */
  public boolean wasDropped() {
    return wasDropped;
  }

  /** The place that made or declared it, or else its root. */
  public @Nullable Span source() {
    return root.origin != null ? root.origin.span() : root.declared;
  }

  /** The slots of this object that the method has mentioned. */
  public List<Slot> slots() {
    return slots;
  }

  boolean isOrLiesIn(Node ancestor) {
    Node at = this;
    while (at != null && at != ancestor) {
      at = at.parent();
    }
    return at != null;
  }

  // An object's first identity hash is a call into the JVM, and most nodes are hashed only once.
  @Override
  @SuppressWarnings("EqualsHashCode")
  public int hashCode() {
    return number;
  }
}
