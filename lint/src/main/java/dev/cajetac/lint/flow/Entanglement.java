package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.lint.heap.Holders;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.summary.Summary;
import dev.cajetac.lint.summary.Summary.Entry;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a summary can stand for a call. It assumes that different paths lead to different
 * objects and that a {@code #T} formal has the title, and it does not say in which order the callee
 * reads, drops and calls. Where one of these matters, the callee runs in the caller's state.
 */
final class Entanglement {
  enum Reason {
    /** The call breaks an assumption, or gives the callee code to run. */
    UNUSUAL,
    /** The callee may drop an object that it is lent. */
    ARGUMENT,
    /** It may drop or overwrite what a field or an element borrows. */
    FIELD
  }

  // Each run in place adds the callee's objects to the state, so a large one would only grow.
  private static final int MAX_SEARCHED = 1000;

  private final Frame frame;
  private final State state;
  private final Calls.Started call;
  private final Summary summary;
  private final Binding binding;
  private final Set<Node> borrowed = new HashSet<>();
  private final Set<Step> borrowedFields = new HashSet<>();

  private Entanglement(Frame frame, State state, Calls.Started call) {
    this.frame = frame;
    this.state = state;
    this.call = call;
    this.summary = call.summary();
    this.binding = new Binding(frame, state, call.site(), call.arguments());
  }

  /** Why the callee has to run; null if it need not. */
  static @Nullable Reason of(Frame frame, State state, Calls.Started call) {
    if (call.arguments().isEmpty() && call.summary().entries().isEmpty()) {
      return null;
    }
    return new Entanglement(frame, state, call).reason();
  }

  private @Nullable Reason reason() {
    if (hasUnusualArguments() || callsCodeThatDrops()) {
      return Reason.UNUSUAL;
    }
    // A list or a tree is right by an invariant, which its summary assumes and a state cannot show.
    if (summary.relinks()) {
      return null;
    }
    List<Refs> doomed = new ArrayList<>(0);
    for (int i = 0; i < call.arguments().size(); i++) {
      if (binding.argument(i).hasTitle() && mayDrop(Path.parameter(i))) {
        doomed.add(binding.argument(i));
      }
    }
    boolean changesSome = !doomed.isEmpty() || !summary.select(Outcomes.RETURNED).isEmpty();
    if (!changesSome && summary.entries(Verb.DROPS).isEmpty()) {
      return null;
    }
    for (int i = 0; i < call.arguments().size(); i++) {
      findBorrows(call.arguments().get(i), binding.argument(i));
    }
    Reason reason = dropsBorrowed(doomed) ? Reason.ARGUMENT : null;
    if (reason == null && changesSome && state.weight() <= MAX_SEARCHED) {
      for (int i = 0; i < state.size(); i++) {
        if (state.slotAt(i).isHeap()) {
          findBorrows(state.slotAt(i), state.valueAt(i));
        }
      }
      reason =
          (!borrowedFields.isEmpty() && dropsBorrowed(doomed)) || overwritesBorrow()
              ? Reason.FIELD
              : null;
    }
    return reason == null || dropsFieldOfAnElement() ? null : reason;
  }

  /** One object comes twice, or a {@code #T} formal may get a borrow. */
  private boolean hasUnusualArguments() {
    for (int i = 0; i < call.arguments().size(); i++) {
      Refs argument = binding.argument(i);
      if (call.site().demandsTitle(i) && mayBeLent(argument)) {
        return true;
      }
      Ref[] refs = argument.all();
      for (int j = 0; j < i && refs.length == 1 && refs[0].node().isSingle(); j++) {
        if (!refs[0].isDead()
            && binding.argument(j).reaches(refs[0].node())
            && !summary.select(Outcomes.RETURNED).isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean mayBeLent(Refs argument) {
    for (Ref ref : argument.all()) {
      if (ref.isTitled()
          ? ref.node().titleCondition() != Death.CERTAIN
          : !ref.isDead() && !ref.node().isImmortal()) {
        return true;
      }
    }
    return false;
  }

  private boolean callsCodeThatDrops() {
    for (Entry calls : summary.entries(Verb.CALLS)) {
      for (Ref closure : binding.value(calls.effect().subject()).all()) {
        Body lambda = Calls.lambdaOf(closure);
        if (lambda != null && !frame.callees.ofLambda(lambda).entries(Verb.DROPS).isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean dropsBorrowed(List<Refs> consumed) {
    List<Entry> drops = summary.entries(Verb.DROPS);
    if (borrowed.isEmpty() || (consumed.isEmpty() && drops.isEmpty())) {
      return false;
    }
    List<Refs> doomed = new ArrayList<>(consumed);
    // Looking up every dropped path at every call would be slow.
    Set<Step> owners = Holders.addOwners(state, borrowed);
    for (Entry drop : drops) {
      Path slot = drop.effect().subject();
      Step last = slot.last();
      if (last != null && owners.contains(last.isElement() ? Step.SOME_ELEMENT : last)) {
        doomed.add(Memory.heldIn(state, binding.access(slot)));
      }
    }
    for (Refs titles : doomed) {
      for (Ref title : titles.titled().all()) {
        if (borrowed.contains(title.node())) {
          return true;
        }
      }
    }
    return false;
  }

  /** A summary cannot say under which condition a lend is undone. */
  private boolean overwritesBorrow() {
    for (Path slot : summary.select(Outcomes.RETURNED).targets()) {
      Step last = slot.last();
      if (last != null
          && !last.isElement()
          && slot.root() != Path.Root.NEW
          && !call.site().isConstructor()
          && borrowedFields.contains(last)) {
        for (Ref ref : Memory.heldIn(state, binding.access(slot)).all()) {
          if (isLent(ref) && ref.trail() != null) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /**
   * A state cannot tell such an object from its neighbours, so its body would see their borrows.
   */
  private boolean dropsFieldOfAnElement() {
    for (Entry drop : summary.entries(Verb.DROPS)) {
      Path slot = drop.effect().subject();
      Step last = slot.last();
      if (last != null && !last.isElement() && binding.access(slot).isInElements()) {
        return true;
      }
    }
    return false;
  }

  private boolean mayDrop(Path parameter) {
    return !summary.select(Outcomes.RETURNED).isMoved(parameter)
        || summary.select(Outcomes.RETURNED).isDropped(parameter)
        || summary.select(Outcomes.THREW).isDropped(parameter);
  }

  /** Notes the objects that are borrowed, and those that borrow: their code may reach a lender. */
  private void findBorrows(Slot slot, Refs content) {
    for (Ref ref : content.all()) {
      if (isLent(ref)) {
        borrowed.add(ref.node());
        if (slot.isHeap()) {
          borrowed.add(slot.base());
          borrowedFields.add(slot.step());
        }
      }
    }
  }

  private static boolean isLent(Ref ref) {
    return ref.hold() == Ref.Hold.BORROW && !ref.node().isImmortal();
  }
}
