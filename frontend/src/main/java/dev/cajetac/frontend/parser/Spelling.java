package dev.cajetac.frontend.parser;

import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** Finds tokens in parsed text, for a phase that has places but no tree. */
public final class Spelling {
  private Spelling() {}

  /** The {@code =} or {@code #=} after a variable's declared name, if it has an initializer. */
  public static @Nullable Span initializerAfter(Span name) {
    String text = name.file().text();
    Trivia trivia = new Trivia(text);
    int at = trivia.skip(name.end());
    while (text.startsWith("[", at) && text.indexOf(']', at) > 0) {
      at = trivia.skip(text.indexOf(']', at) + 1);
    }
    return operatorAt(name.file(), at);
  }

  /** The {@code =} or {@code #=} after the bracket that closes an index, if there is one. */
  public static @Nullable Span assignmentAfter(Span index) {
    String text = index.file().text();
    Trivia trivia = new Trivia(text);
    int at = trivia.skip(index.end());
    return text.startsWith("]", at) ? operatorAt(index.file(), trivia.skip(at + 1)) : null;
  }

  private static @Nullable Span operatorAt(SourceFile file, int at) {
    String text = file.text();
    int length =
        text.startsWith("#=", at)
            ? 2
            : text.startsWith("=", at) && !text.startsWith("==", at) ? 1 : 0;
    return length == 0 ? null : new Span(file, at, at + length);
  }
}
