package dev.cajetac.lint.flow;

import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.lint.heap.KillSet;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Death;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Runs the code of the objects that one drop ends, in the language's order: a class's destructor,
 * its fields from last to first, then its parents. So each destructor finds what went before dead.
 */
final class Destruction {
  private final Frame frame;
  private final State state;
  private final Death death;
  private final Set<Node> unfinished;
  private int codeLeft;

  private Destruction(Frame frame, State state, List<Node> ending, Death death, int code) {
    this.frame = frame;
    this.state = state;
    this.death = death;
    unfinished = new HashSet<>(ending);
    codeLeft = code;
  }

  /** Says whether there was any code. The objects come owners first. */
  static boolean run(Frame frame, State state, List<Node> ending, Death death) {
    int code = 0;
    for (Node node : ending) {
      ClassSymbol type = node.knownClass();
      code += node.isTask() ? 1 : type == null ? 0 : frame.callees.destructors(type).size();
    }
    if (code > 0) {
      ending.forEach(new Destruction(frame, state, ending, death, code)::finish);
    }
    return code > 0;
  }

  private void finish(Node node) {
    if (!unfinished.remove(node)) {
      return;
    }
    ClassSymbol type = node.knownClass();
    if (node.isTask()) {
      frame.tasks.join(state, Ref.borrow(node), death.span());
      codeLeft--;
    } else if (type != null) {
      finish(node, type, new HashSet<>());
    }
    for (Slot slot : List.copyOf(node.slots())) {
      Memory.knownIn(state, slot).titled().forEachNode(this::finish);
    }
  }

  private void finish(Node node, ClassSymbol type, Set<ClassSymbol> done) {
    if (!done.add(type)) {
      return;
    }
    MethodSymbol destructor = type.destructor();
    if (destructor != null) {
      frame.calls.destroy(state, node, destructor, death.span());
      codeLeft--;
    }
    for (FieldSymbol field : type.fields().reversed()) {
      if (codeLeft > 0
          && !field.isStatic()
          && field.type().isReference()
          && type.span().isInProject()) {
        endPart(frame.nodes.slot(node, frame.callees.step(field)));
      }
    }
    for (Type parent : type.supertypes().reversed()) {
      if (parent instanceof Type.Named named) {
        finish(node, named.symbol(), done);
      }
    }
  }

  private void endPart(Slot field) {
    Memory.knownIn(state, field).titled().forEachNode(this::finish);
    Refs content = Memory.knownIn(state, field);
    if (codeLeft > 0 && content.hasTitle()) {
      // The title goes back, since the drop of the whole may be one that does not happen.
      state.set(field, Refs.NONE);
      new KillSet(state, frame.nodes, content.titled(), death.cause()).kill(death, false);
      state.set(field, content);
    }
  }
}
