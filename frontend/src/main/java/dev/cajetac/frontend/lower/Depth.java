package dev.cajetac.frontend.lower;

import java.util.IdentityHashMap;

/** Counts the recursion of one lowering, so that it stops before the stack overflows. */
final class Depth {
  /** The syntax is deeper than this thread's stack is trusted with. */
  static final class Exceeded extends RuntimeException {
    private static final long serialVersionUID = 1;

    Exceeded() {
      super(null, null, false, false);
    }
  }

  private final IdentityHashMap<Object, Boolean> visiting = new IdentityHashMap<>(0);
  private int remaining;

  Depth(int limit) {
    remaining = limit;
  }

  void enter() {
    if (--remaining < 0) {
      throw new Exceeded();
    }
  }

  void leave() {
    remaining++;
  }

  /** Starts on a declaration that may mention itself. False if it is under way already. */
  boolean visit(Object declaration) {
    return visiting.put(declaration, true) == null;
  }

  void unvisit(Object declaration) {
    visiting.remove(declaration);
  }
}
