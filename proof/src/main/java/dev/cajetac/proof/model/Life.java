package dev.cajetac.proof.model;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where one value has been so far. */
final class Life {
  /** The lines that had it in hand, and those on the way to a store of it. */
  final BitSet handled = new BitSet();

  /** The lives of the objects that it was stored in. */
  final Set<Life> holders = new HashSet<>();

  /** Where it was sent on a channel, after which another task may drop it at any time. */
  final BitSet sent = new BitSet();

  @Nullable CallStack made;
  @Nullable CallStack dropped;

  Dangling told() {
    BitSet sources = new BitSet();
    addSources(sources, new HashSet<>());
    sources.clear(0);
    handled.clear(0);
    BitSet ends = CallStack.linesOf(dropped);
    ends.or(sent);
    return new Dangling(CallStack.linesOf(made), handled, ends, sources);
  }

  private void addSources(BitSet sources, Set<Life> seen) {
    if (seen.add(this)) {
      sources.or(CallStack.linesOf(made));
      sources.or(handled);
      holders.forEach(holder -> holder.addSources(sources, seen));
    }
  }
}
