package dev.cajetac.lint.explain;

import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.source.Span;

/** Source text, short enough for a hint or a sentence. */
final class Quotes {
  private static final int LONGEST = 32;

  private Quotes() {}

  static String of(Span span) {
    return "`" + clipped(span).replace('`', '\'') + "`";
  }

  static String clipped(Span span) {
    String text = span.text().strip().replaceAll("\\s+", " ");
    return text.codePointCount(0, text.length()) <= LONGEST
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST - 1)) + "…";
  }

  /** What stands before a store's operator. */
  static Span targetOf(Instruction.Store store) {
    Span whole = store.span();
    return whole.contains(store.operator()) && store.operator().start() > whole.start()
        ? whole.prefix(store.operator().start() - whole.start())
        : whole;
  }
}
