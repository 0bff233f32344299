package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Origin;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Summary.Entry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads the effects of one outcome off its exit state. Of the objects that the method made, it
 * describes only those that take part in a borrow or do something when called or dropped: a caller
 * assumes of any other field that it owns something.
 */
final class ExitEffects {
  private final Frame frame;
  private final State state;
  private final int outcomes;
  private final NewObjects created;
  private final Set<Node> notable = new HashSet<>();
  private final Set<Node> described = new HashSet<>();
  private final Deque<Node> undescribed = new ArrayDeque<>();
  private final Set<Path> accountedFor = new HashSet<>();
  private final List<Entry> entries = new ArrayList<>();

  ExitEffects(Frame frame, State state, int outcomes, NewObjects created) {
    this.frame = frame;
    this.state = state;
    this.outcomes = outcomes;
    this.created = created;
  }

  List<Entry> entries() {
    state.forgetSlots(slot -> slot.exportedStep() == null || !slot.base().existedOnEntry());
    findNotable();
    stores(state.get(frame.nodes.result), Path.RESULT, null);
    stores(state.get(frame.nodes.thrown), Path.THROWN, null);
    stores(
        state.get(frame.nodes.elsewhere).filter(ref -> ref.node().existedOnEntry()),
        Path.ELSEWHERE,
        null);
    for (int i = 0; i < state.size(); i++) {
      Slot slot = state.slotAt(i);
      Path holder = slot.isHeap() ? slot.base().path() : null;
      if (holder != null && slot.base().existedOnEntry()) {
        callersSlot(slot, holder, state.valueAt(i));
      } else if (holder != null && outcomes != Outcomes.THREW) {
        newSlot(slot, holder, state.valueAt(i));
      }
    }
    if (frame.constructed != null && outcomes != Outcomes.THREW) {
      emptyLinks(frame.constructed);
    }
    while (!undescribed.isEmpty()) {
      describe(undescribed.pop());
    }
    for (Ref dropped : state.get(frame.nodes.dropped).all()) {
      Path path = droppedPath(dropped);
      accountedFor.add(path);
      add(Effect.of(Verb.DROPS, path), dropped.trail());
    }
    vanishedTitles();
    return entries;
  }

  private void add(Effect effect, @Nullable Trail evidence) {
    entries.add(Entry.of(effect, outcomes, evidence));
  }

  private void findNotable() {
    List<Node> borrowed = new ArrayList<>();
    for (int i = 0; i < state.size(); i++) {
      for (Ref ref : state.valueAt(i).all()) {
        if (isLive(ref) && !ref.isTitled() && isNew(ref.node())) {
          borrowed.add(ref.node());
        }
      }
    }
    for (Node node : borrowed) {
      Memory.settle(state, node);
      notable.add(node);
    }
    for (int before = -1; before != notable.size(); ) {
      before = notable.size();
      for (int i = 0; i < state.size(); i++) {
        Slot slot = state.slotAt(i);
        if (slot.isHeap() && isNew(slot.base()) && isNotable(state.valueAt(i))) {
          notable.add(slot.base());
        }
      }
    }
  }

  private static boolean isLive(Ref ref) {
    return !ref.isDead() && !ref.isVacant();
  }

  private static boolean isNew(Node node) {
    return node.path() == null && !node.isImmortal();
  }

  private boolean isNotable(Refs content) {
    for (Ref ref : content.all()) {
      Node node = ref.node();
      if (isLive(ref)
          && (node.path() != null ? !isAtHome(ref, node) : notable.contains(node) || acts(node))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isAtHome(Ref ref, Node node) {
    return ref.isTitled() && !node.existedOnEntry() && node.home() != null;
  }

  private boolean acts(Node node) {
    Origin origin = node.origin();
    ClassSymbol type = origin == null ? null : origin.type();
    return isNew(node)
        && (node.isClosure() || (type != null && !frame.callees.destructors(type).isEmpty()));
  }

  /** Whether callers should learn an object's code: its lambda, its destructor or its overrides. */
  private boolean isKnownBy(Node node) {
    ClassSymbol type = node.exactClass();
    return acts(node)
        || (type != null
            && !type.supertypes().isEmpty()
            && (outcomes != Outcomes.THREW || notable.contains(node)));
  }

  private void callersSlot(Slot slot, Path holder, Refs content) {
    Step named = slot.exportedStep();
    Path target = holder.then(named == null ? slot.step() : named);
    Refs old = content.filter(ref -> ref.node() == slot.part());
    boolean keepsOld =
        named == null ? old.occupants().reaches(slot.part()) : content.occupants() != content;
    if (!slot.step().isElement() && old.occupants() != old) {
      add(Effect.store(false, target, target), null);
    }
    if (keepsOld && old == content && slot.step().has(Step.BORROWS)) {
      // It was written, yet holds nothing new: on some path it was set to null.
      add(Effect.store(false, Path.CONSTANT, target), null);
    }
    if (!keepsOld && slot.base().isSingle()) {
      boolean isBag = named == null && slot.step().isElement();
      add(Effect.of(Verb.CLEARS, isBag ? holder.then(Step.ALL_ELEMENTS) : target), null);
    }
    stores(content, target, named == null ? slot.part() : null);
  }

  private void newSlot(Slot slot, Path holder, Refs content) {
    if (isNotable(content)
        || content.reaches(frame.nodes.constant())
        || slot.step().kind() == Step.Kind.CAPTURE) {
      stores(content, holder.then(slot.step()), slot.base().path() == null ? null : slot.part());
    }
  }

  /**
   * Keeps a caller from guessing that a new node of a list or tree owns further nodes, or borrows
   * anything.
   */
  private void emptyLinks(Node constructed) {
    for (FieldSymbol field : frame.body.method().owner().fields()) {
      Step step = field.type().isReference() ? frame.callees.step(field) : null;
      if (step != null
          && (step.has(Step.LINK) || step.has(Step.BORROWS))
          && state.get(frame.nodes.slot(constructed, step)).isEmpty()) {
        add(Effect.of(Verb.CLEARS, Path.parameter(0).then(step)), null);
      }
    }
  }

  private void describe(Node node) {
    Path path = created.pathOf(node);
    Origin origin = node.origin();
    if (origin != null && isKnownBy(node)) {
      ClassSymbol type = origin.type();
      Effect effect = Effect.named(Verb.CREATES, path, type == null ? Effect.CLOSURE : type.name());
      entries.add(new Entry(effect, Outcomes.RETURNED, null, null, origin.lambda(), type));
    }
    if (notable.contains(node) || node.isClosure() || ownsNoElement(node)) {
      for (Slot slot : node.slots()) {
        newSlot(slot, path, state.get(slot));
      }
    }
  }

  /** A caller would guess that it does. */
  private boolean ownsNoElement(Node array) {
    Refs elements = state.get(frame.nodes.slot(array, Step.SOME_ELEMENT));
    return elements.reaches(frame.nodes.constant()) && !elements.hasTitle();
  }

  private void stores(Refs content, Path target, @Nullable Node original) {
    for (Ref ref : content.all()) {
      Path subject =
          !ref.isVacant() && (ref.isDead() || ref.node() != original)
              ? subjectOf(ref, target)
              : null;
      if (subject != null) {
        boolean moves = ref.isTitled() && !subject.equals(Path.CONSTANT);
        if (moves) {
          accountedFor.add(subject);
        }
        add(Effect.store(moves, subject, target), ref.trail());
      }
    }
  }

  private @Nullable Path subjectOf(Ref ref, Path target) {
    Node node = ref.node();
    // A value that was reported dead raises nothing further in the callers.
    if (node.isImmortal() || ref.isDead()) {
      return Path.CONSTANT;
    }
    if (node.path() != null) {
      return ref.path();
    }
    if (!created.admit(node, target, isKnownBy(node))) {
      return null;
    }
    if (described.add(node)) {
      undescribed.add(node);
    }
    return created.pathOf(node);
  }

  private static Path droppedPath(Ref dropped) {
    Node node = dropped.node();
    Slot home = node.home();
    if (home != null && home.step().isElement() && dropped.via() == null) {
      return Objects.requireNonNull(home.base().path()).then(Step.ALL_ELEMENTS);
    }
    return dropped.path();
  }

  /** A title that is neither dropped nor kept in sight must not be taken for dropped. */
  private void vanishedTitles() {
    int index = frame.body.isLambda() ? 1 : 0;
    for (Local parameter : frame.body.parameters()) {
      Path path = Path.parameter(index++);
      if (parameter.kind() == Local.Kind.FORMAL
          && parameter.type().isReference()
          && parameter.mark() != Mark.BORROWED
          && !accountedFor.contains(path)) {
        add(Effect.store(true, path, Path.ELSEWHERE), null);
      }
    }
  }
}
