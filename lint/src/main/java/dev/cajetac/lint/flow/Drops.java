package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.lint.heap.Dying;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Origin;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Trail;
import java.util.List;
import java.util.Objects;

/** Drops values: runs their destructors, joins their tasks, and kills the borrows of them. */
final class Drops {
  private final Frame frame;

  Drops(Frame frame) {
    this.frame = frame;
  }

  /** Drops the titles among some references that have left their slots. */
  void drop(State state, Refs value, Death death) {
    drop(state, value, death, true, true);
  }

  /**
   * @param surely false for a drop that happens only on some paths through a callee
   * @param concernsCaller false if no borrow of the caller's could be known to be of this value
   */
  void drop(State state, Refs value, Death death, boolean surely, boolean concernsCaller) {
    Refs titles = value.titled();
    if (titles.isEmpty()) {
      return;
    }
    Trail evidence = Trail.of(Trail.Kind.DROP, death.span(), death.owner(), death.inner());
    Dying dying = new Dying(state, frame.nodes, titles, death.cause());
    List<Node> ending = dying.certain();
    if (finish(state, ending, death)) {
      dying = new Dying(state, frame.nodes, titles, death.cause());
    }
    if (surely && state.find(frame.nodes.thrown) == null) {
      noteDeadContents(state, ending, evidence);
    }
    if (concernsCaller) {
      dying.record(evidence);
    }
    dying.kill(death, surely);
  }

  /** Runs what the objects do as they end, and says whether there was any such thing. */
  private boolean finish(State state, List<Node> ending, Death death) {
    boolean ran = false;
    for (Node node : ending) {
      Origin origin = node.origin();
      ClassSymbol type = node.knownClass();
      if (origin != null && origin.shape() == Origin.Shape.TASK) {
        frame.tasks.join(state, Ref.borrow(node), death.span());
        ran = true;
      } else if (type != null) {
        for (MethodSymbol destructor : frame.callees.destructors(type)) {
          killEarlierSiblings(state, node, ending, death);
          frame.calls.destroy(state, node, destructor, death.span());
          ran = true;
        }
      }
    }
    return ran;
  }

  /** Fields drop last first, so a part's destructor finds those declared after it gone. */
  private void killEarlierSiblings(State state, Node part, List<Node> ending, Death death) {
    for (Node owner : ending) {
      for (Slot own : owner.slots()) {
        if (state.get(own).titled().reaches(part)) {
          for (Slot sibling : owner.slots()) {
            if (isDeclaredAfter(sibling.step(), own.step())) {
              Refs gone = Memory.reachable(state, state.get(sibling).titled(), false).titled();
              killBorrowsIn(state, part, gone, death.reaching(false, Death.CERTAIN, ""));
            }
          }
        }
      }
    }
  }

  private static boolean isDeclaredAfter(Step field, Step other) {
    ClassSymbol owner = field.owner();
    if (owner == null || !Objects.equals(owner, other.owner())) {
      return false;
    }
    List<String> names = owner.fields().stream().map(FieldSymbol::name).toList();
    return names.indexOf(field.name()) > names.indexOf(other.name());
  }

  private void killBorrowsIn(State state, Node holder, Refs gone, Death death) {
    for (Slot slot : holder.slots()) {
      Refs content = state.find(slot);
      if (content != null) {
        state.set(
            slot,
            content.map(
                ref ->
                    !ref.isTitled() && gone.reaches(ref.node())
                        ? frame.nodes.kill(ref, death)
                        : ref));
      }
    }
  }

  // S1: the holder has outlived a value that it still borrows.
  private void noteDeadContents(State state, List<Node> ending, Trail evidence) {
    for (Node holder : ending) {
      for (Ref ref : Memory.written(state, holder).all()) {
        if (ref.isDead()) {
          frame.seen.outlived(holder, ref, evidence);
        }
      }
    }
  }
}
