package dev.cajetac.cli.lsp;

import dev.cajetac.frontend.index.Cursor;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.symbols.Symbol;
import dev.cajetac.lint.explain.EffectSentences;
import dev.cajetac.lint.explain.Life;
import java.util.List;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.jspecify.annotations.Nullable;

/** Shows a name's declaration, and what a variable or a method does with titles. */
final class Hovers {
  private Hovers() {}

  static @Nullable Hover at(Spot spot, HoverParams params) {
    Spot.Named name = spot.name();
    if (name == null) {
      return null;
    }
    // Only a line of its own could end the block, and a declaration is one line.
    StringBuilder text =
        new StringBuilder("```cajeta\n" + Declarations.of(name.symbol()) + "\n```\n");
    sentences(name).forEach(sentence -> text.append("\n- ").append(sentence));
    String comment = Declarations.comment(name.symbol());
    text.append(comment.isEmpty() ? "" : "\n\n---\n\n" + comment);
    return new Hover(
        new MarkupContent(MarkupKind.MARKDOWN, text.toString()), Positions.of(name.span()));
  }

  private static List<String> sentences(Spot.Named name) {
    if (name.symbol() instanceof Symbol.Method(MethodSymbol method)) {
      boolean virtual = !method.showsBody() || isVirtualCall(name);
      return EffectSentences.of(method, name.page().project().effectsOf(method, virtual));
    }
    if (name.symbol() instanceof Symbol.Variable variable && !variable.type().isReference()) {
      return List.of("A plain value: it is copied, and has no title.");
    }
    Life life = Titles.lifeOf(name);
    return life == null ? List.of() : life.sentences();
  }

  private static boolean isVirtualCall(Spot.Named name) {
    Callee.Method callee = new Cursor(name.page().index(), name.span().start()).callee();
    return callee != null && callee.virtual();
  }
}
