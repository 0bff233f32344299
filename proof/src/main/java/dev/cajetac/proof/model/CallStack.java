package dev.cajetac.proof.model;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A line, and the lines of the calls that led to it. */
record CallStack(int line, @Nullable CallStack caller) {
  static BitSet linesOf(@Nullable CallStack stack) {
    BitSet lines = new BitSet();
    for (CallStack frame = stack; frame != null; frame = frame.caller) {
      lines.set(frame.line);
    }
    lines.clear(0);
    return lines;
  }
}
