package dev.cajetac.lint.flow;

import dev.cajetac.lint.heap.KillSet;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Trail;
import java.util.List;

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
    KillSet doomed = new KillSet(state, frame.nodes, titles, death.cause());
    List<Node> ending = doomed.certain();
    if (Destruction.run(frame, state, ending, death)) {
      doomed = new KillSet(state, frame.nodes, titles, death.cause());
    }
    // To replace a stale holder is how code repairs it.
    if (surely
        && death.cause() != Death.Cause.OVERWRITE
        && state.find(frame.nodes.thrown) == null) {
      noteDeadContents(state, ending, evidence);
    }
    if (concernsCaller) {
      doomed.record(evidence);
    }
    doomed.kill(death, surely);
  }

  // S1: the holder has outlived a value that it still borrows.
  private void noteDeadContents(State state, List<Node> ending, Trail evidence) {
    for (Node holder : ending) {
      for (Ref ref : Memory.written(state, holder).all()) {
        Death death = ref.death();
        // A part that went just before, with the same owner, was not outlived.
        if (death != null
            && ref.isDead()
            && !(death.span().equals(evidence.span()) && death.owner().equals(evidence.name()))) {
          frame.seen.outlived(holder, ref, evidence);
        }
      }
    }
  }
}
