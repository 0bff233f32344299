package dev.cajetac.cli.lsp;

import dev.cajetac.frontend.bind.MethodCode;
import dev.cajetac.frontend.index.Region;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.Symbol;
import dev.cajetac.lint.explain.Hints;
import dev.cajetac.lint.explain.Life;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Shows titles in the text: as inlay hints, and as the lifetime of the variable at a cursor. */
final class Titles {
  /** An element of the answer to {@code cajetac/lifetime}. */
  record Stretch(Range range, String state) {}

  private Titles() {}

  static List<InlayHint> hints(Workspace workspace, Path path, InlayHintParams params) {
    View.Page page = workspace.view(List.of(path)).page(path);
    if (page == null) {
      return List.of();
    }
    SourceFile file = page.file();
    Range range = params.getRange();
    Span asked =
        new Span(
            file, Positions.offset(file, range.getStart()), Positions.offset(file, range.getEnd()));
    List<InlayHint> shown = new ArrayList<>();
    for (Hints.Hint hint : Hints.in(asked, page.project().summaries())) {
      InlayHint inlay =
          new InlayHint(Positions.of(file, hint.offset()), Either.forLeft(hint.label()));
      if (hint.isMove()) {
        inlay.setTooltip("The title moves here, though no `#` is written.");
      } else {
        inlay.setPaddingLeft(true);
      }
      shown.add(inlay);
    }
    return shown;
  }

  static List<Stretch> lifetime(Spot spot, TextDocumentPositionParams params) {
    Spot.Named name = spot.name();
    Life life = name == null ? null : lifeOf(name);
    List<Stretch> shown = new ArrayList<>();
    for (Life.Stretch stretch : life == null ? List.<Life.Stretch>of() : life.stretches()) {
      String state = stretch.state().name().toLowerCase(Locale.ROOT).replace('_', '-');
      shown.add(new Stretch(Positions.of(stretch.span()), state));
    }
    return shown;
  }

  /** Null unless the name is that of a variable of its own file. */
  static @Nullable Life lifeOf(Spot.Named name) {
    Span declaration = name.symbol().declaration();
    if (!(name.symbol() instanceof Symbol.Variable) || declaration.file() != name.page().file()) {
      return null;
    }
    Region region = name.page().index().regionAt(declaration.start());
    MethodCode around = MethodCode.around(name.page().project().program(), declaration);
    MethodSymbol method =
        region != null ? region.method() : around == null ? null : around.method();
    return method == null ? null : Life.of(declaration, method, name.page().project().summaries());
  }
}
