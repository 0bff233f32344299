package dev.cajetac.lint.heap;

import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Limit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the nodes and slots of one method's analysis, each once. There are finitely many. */
public final class Nodes {
  private static final int MAX_DEPTH = 12;
  // Some seconds' worth; a method of 5,000 statements needs a fraction of it.
  private static final long MAX_WORK = 400_000_000;

  private final List<Slot> held = new ArrayList<>();
  private final Map<Object, Node> made = new HashMap<>();
  private final Node constant = new Node(this, false);
  private final Node statics = new Node(this, true);
  private final Refs constantRefs = Refs.of(Ref.borrow(constant));
  private final BitSet variablesInKeys = new BitSet();
  private boolean hasFieldKeys;
  private boolean hasKilled;
  private long work;
  private @Nullable Limit limit;
  private int nodeCount;
  private int slotCount;
  private int heldCount;
  private int marks;

  public final Slot result;
  public final Slot thrown;
  public final Slot elsewhere;
  public final Slot dropped;

  public Nodes() {
    result = new Slot(slotCount++, Slot.Kind.RESULT, null);
    thrown = new Slot(slotCount++, Slot.Kind.THROWN, null);
    elsewhere = new Slot(slotCount++, Slot.Kind.ELSEWHERE, null);
    dropped = new Slot(slotCount++, Slot.Kind.DROPPED, null);
    statics.path = Path.STATIC;
    statics.existedOnEntry = true;
  }

  public Node constant() {
    return constant;
  }

  public Refs constantRefs() {
    return constantRefs;
  }

  /** The object whose fields are the statics. */
  public Refs statics() {
    return Refs.of(Ref.borrow(statics));
  }

  /**
   * The node of a receiver or a formal.
   *
   * @param underConstruction whether its fields are still empty
   * @param mayBeLent whether its title is a run-time bit
   */
  public Node parameter(int index, Local local, boolean underConstruction, boolean mayBeLent) {
    Node node = new Node(this, true);
    node.path = Path.parameter(index);
    node.name = local.name();
    node.declared = local.kind() == Local.Kind.FORMAL ? local.span() : null;
    node.declaredClass = local.type() instanceof Type.Named named ? named.symbol() : null;
    node.existedOnEntry = !underConstruction;
    if (local.kind() == Local.Kind.FORMAL && mayBeLent) {
      node.titleCondition = index;
    }
    return node;
  }

  /** The record of the lambda that is being analysed, which is its parameter 0. */
  public Node environment() {
    Node node = new Node(this, true);
    node.path = Path.parameter(0);
    node.existedOnEntry = true;
    return node;
  }

  /**
   * The newest object of an allocation site. Whatever the state knew by that name becomes older.
   */
  public Node allocate(State state, Object site, Origin origin) {
    Node node = made.get(site);
    if (node == null) {
      return register(site, origin);
    }
    Recency.retire(state, node);
    return node;
  }

  /** All the objects of a site at once. */
  public Node allocateMany(Object site, Origin origin) {
    Node node = made.get(site);
    return older(node == null ? register(site, origin) : node);
  }

  private Node register(Object site, Origin origin) {
    Node node = new Node(this, true);
    node.origin = origin;
    made.put(site, node);
    return node;
  }

  /** One node that stands for the objects of many allocation sites. */
  Node summaryNode(Span span) {
    Node node = new Node(this, false);
    node.origin = Origin.of(Origin.Shape.OBJECT, span);
    node.isSummary = true;
    return node;
  }

  Node older(Node node) {
    Node older = node.older;
    if (older == null) {
      Slot home = node.home();
      if (home == null) {
        older = new Node(this, false);
        older.origin = node.origin;
      } else {
        older = partIn(slot(older(home.base()), home.step()));
      }
      node.older = older;
    }
    return older;
  }

  /** Slots for the locals of one more activation. */
  public Locals locals(Body body) {
    Locals locals = new Locals(body.locals(), slotCount);
    slotCount += body.locals().size();
    return locals;
  }

  /** A slot for a value in the middle of a call or a store. */
  public Slot hold() {
    if (held.size() == heldCount) {
      held.add(new Slot(slotCount++, Slot.Kind.HELD, null));
    }
    return held.get(heldCount++);
  }

  public void release(int count) {
    heldCount -= count;
  }

  /** The plain slot of a field, a capture, or all elements. */
  public Slot slot(Node base, Step written) {
    Step step = written.isElement() ? Step.SOME_ELEMENT : written;
    for (int i = 0; i < base.slots.size(); i++) {
      Slot known = base.slots.get(i);
      if (known.step().equals(step)) {
        return known;
      }
    }
    Slot slot = new Slot(slotCount++, base, step);
    base.slots.add(slot);
    return slot;
  }

  Refs initialContent(Slot slot) {
    Origin origin = slot.base().origin();
    if (origin != null && !origin.hasUnseenParts()) {
      return Refs.NONE;
    }
    Node part = partIn(slot);
    return Refs.of(part != constant && isTitledOnEntry(slot) ? Ref.owner(part) : Ref.borrow(part));
  }

  static boolean isTitledOnEntry(Slot slot) {
    Slot array = slot.base().home();
    if (slot.step().isElement()) {
      Slot container = array != null && array.step().has(Step.HIDDEN) ? array.base().home() : null;
      return (array == null || !array.step().has(Step.ELEMENTS_BORROW))
          && (container == null || !container.step().has(Step.ELEMENTS_BORROW));
    }
    return slot.step().kind() != Step.Kind.CAPTURE && !slot.step().has(Step.BORROWS);
  }

  private Node partIn(Slot slot) {
    Node part = slot.part;
    if (part == null) {
      part = isBeyondBound(slot) ? constant : new Node(slot);
      slot.part = part;
    }
    return part;
  }

  /**
   * A path follows two links of a list or tree, and no other field twice. What lies beyond is not
   * tracked: a walk that reaches it also reaches the nearer nodes, which stand in for it.
   */
  private boolean isBeyondBound(Slot slot) {
    Step step = slot.step();
    if (step.has(Step.LINK) && slot.base().path() == null) {
      // The links that were made here are in the state already; one more is guess enough.
      Slot above = slot.base().home();
      return !slot.base().isSingle() || (above != null && above.step().has(Step.LINK));
    }
    // A library's fields are known by name alone, and two of its classes may share one.
    int repeatsLeft = step.owner() == null || step.has(Step.LINK) ? 1 : 0;
    for (Slot above = slot.base().home(); above != null; above = above.base().home()) {
      Step earlier = above.step();
      if (earlier.has(Step.LINK) && step.has(Step.LINK)) {
        // The links of different classes would multiply.
        repeatsLeft -= Objects.equals(earlier.owner(), step.owner()) ? 1 : 2;
      } else if (earlier.equals(step) && !step.isElement()) {
        repeatsLeft--;
      }
    }
    if (repeatsLeft >= 0 && slot.base().depth() >= MAX_DEPTH) {
      if (!isRecursive(slot)) {
        reach(Limit.DEPTH);
      }
      return true;
    }
    return repeatsLeft < 0;
  }

  /** Whether the way to a slot passes one field twice, as in a tree of lists and maps. */
  private static boolean isRecursive(Slot slot) {
    Set<Step> fields = new HashSet<>();
    for (Slot at = slot; at != null; at = at.base().home()) {
      if (!at.step().isElement() && !fields.add(at.step())) {
        return true;
      }
    }
    return false;
  }

  int nextSlotId(Key key) {
    variablesInKeys.or(key.variables());
    hasFieldKeys |= !key.fields().isEmpty();
    return slotCount++;
  }

  public boolean isInSomeKey(int variable) {
    return variablesInKeys.get(variable);
  }

  public boolean hasFieldKeys() {
    return hasFieldKeys;
  }

  /** Marks a reference as dead. */
  public Ref kill(Ref ref, Death death) {
    hasKilled = true;
    return ref.killed(death);
  }

  /** Whether any reference has been marked dead so far. */
  public boolean hasKilled() {
    return hasKilled;
  }

  /** Notes that something was left out. */
  public void reach(Limit reached) {
    limit = limit == null ? reached : limit;
  }

  /** The first limit that the analysis reached, if any. */
  public @Nullable Limit limit() {
    return limit;
  }

  /** Counts work in about one step per reference visited, and gives up when there was too much. */
  public void spend(long steps) {
    work += steps;
    if (work > MAX_WORK) {
      throw new TooComplex();
    }
  }

  int nextNodeNumber() {
    return nodeCount++;
  }

  int nextMark() {
    return ++marks;
  }
}
