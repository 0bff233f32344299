package dev.cajetac.cli.lsp;

import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Between offsets and the protocol's positions, which count lines from 0 and UTF-16 units. */
final class Positions {
  private Positions() {}

  static Range of(Span span) {
    return new Range(of(span.file(), span.start()), of(span.file(), span.end()));
  }

  static Position of(SourceFile file, int offset) {
    int line = file.line(offset);
    return new Position(line - 1, Math.max(0, offset - file.lineStart(line)));
  }

  /** A position beyond a line or the file means its end. */
  static int offset(SourceFile file, Position position) {
    if (position.getLine() >= file.lineCount()) {
      return file.text().length();
    }
    int line = Math.max(0, position.getLine()) + 1;
    return file.lineStart(line)
        + Math.clamp(position.getCharacter(), 0, file.lineText(line).length());
  }
}
