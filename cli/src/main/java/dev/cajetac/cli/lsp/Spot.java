package dev.cajetac.cli.lsp;

import dev.cajetac.frontend.index.Cursor;
import dev.cajetac.frontend.index.Mention;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.Symbol;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.Position;
import org.jspecify.annotations.Nullable;

/** The place that a request is about. */
record Spot(Workspace workspace, Path path, Position position) {
  /** The same place in a bound file. */
  record Found(View.Page page, int offset) {
    Cursor cursor() {
      return new Cursor(page.index(), offset);
    }
  }

  /** A name, and what it means: one symbol, or the overloads of a call that fits none yet. */
  record Named(View.Page page, Span span, List<Symbol> symbols) {
    Symbol symbol() {
      return symbols.getFirst();
    }
  }

  /** In a text in which the statement here is finished, however little of it is written. */
  @Nullable Found finished() {
    Document document = workspace.documents().get(path);
    return in(document == null ? Map.of() : Map.of(path, document.mendedAt(position)));
  }

  private @Nullable Found in(Map<Path, String> replaced) {
    View.Page page = workspace.view(List.of(path), replaced).page(path);
    return page == null ? null : new Found(page, Positions.offset(page.file(), position));
  }

  @Nullable Named name() {
    Found found = in(Map.of());
    if (found != null && isMendedAway(found.page().file())) {
      found = finished();
    }
    if (found == null) {
      return null;
    }
    Mention mention = found.page().index().mentionAt(found.offset());
    if (mention != null) {
      return new Named(found.page(), mention.span(), List.of(mention.symbol()));
    }
    Span word = found.cursor().name();
    List<Symbol> meanings =
        word == null
            ? List.of()
            : found.cursor().completions().stream()
                .filter(it -> it.name().equals(word.text()))
                .toList();
    return word == null || meanings.isEmpty() ? null : new Named(found.page(), word, meanings);
  }

  private boolean isMendedAway(SourceFile mended) {
    Document document = workspace.documents().get(path);
    int line = position.getLine() + 1;
    return document != null
        && line >= 1
        && line <= mended.lineCount()
        && !document.file().lineText(line).equals(mended.lineText(line));
  }
}
