package dev.cajetac.proof.generate;

import dev.cajetac.proof.generate.Variable.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The text of one method so far, and the names in scope at its end. */
final class Context {
  private final Draft draft;
  private final StringBuilder text = new StringBuilder();
  private final List<Variable> variables = new ArrayList<>();
  private int depth = 2;

  /** Variables before this index belong outside the current loop or lambda, and stay put. */
  int firstMovable;

  boolean mayThrow;
  boolean mayReturn;
  boolean inLoop;

  Context(Draft draft) {
    this.draft = draft;
  }

  String text() {
    return text.toString();
  }

  void line(String line) {
    text.append("    ".repeat(depth)).append(line).append('\n');
  }

  int nesting() {
    return depth - 2;
  }

  int size() {
    return variables.size();
  }

  List<Variable> since(int index) {
    return List.copyOf(variables.subList(index, size()));
  }

  /** The rank of the next local. */
  int nextRank() {
    return size() + 1;
  }

  Variable declare(String name, Kind kind, int rank, Role role) {
    variables.add(new Variable(name, kind, rank, role));
    return variables.getLast();
  }

  /** Writes a line that opens a block, and the block's contents. The caller closes it. */
  void block(String opening, Runnable contents) {
    line(opening);
    int outer = size();
    depth++;
    contents.run();
    depth--;
    variables.subList(outer, size()).clear();
  }

  void withoutJumps(Runnable contents) {
    boolean couldThrow = mayThrow;
    boolean couldReturn = mayReturn;
    boolean wasInLoop = inLoop;
    mayThrow = false;
    mayReturn = false;
    inLoop = false;
    contents.run();
    mayThrow = couldThrow;
    mayReturn = couldReturn;
    inLoop = wasInLoop;
  }

  boolean canMove(Variable variable) {
    return (variable.role == Role.OWNER || variable.role == Role.FORMAL)
        && variables.indexOf(variable) >= firstMovable;
  }

  boolean canAssign(Variable variable) {
    return variable.kind != Kind.REGISTRY
        && variable.role != Role.PINNED
        && variable.rank != Variable.OUTSIDE;
  }

  /** A fitting variable, more often a recent one. */
  @Nullable Variable find(Predicate<Variable> fits) {
    boolean careless = draft.slips();
    List<Variable> found =
        variables.stream().filter(fits).filter(v -> careless || !v.doubtful).toList();
    if (found.isEmpty()) {
      return null;
    }
    int first = draft.below(found.size());
    return found.get(Math.max(first, draft.below(found.size())));
  }

  /** After a change to a variable, what was read from it may be gone. */
  void changed(Variable holder) {
    variables.forEach(variable -> variable.doubtful |= variable.source.equals(holder.name));
  }
}
