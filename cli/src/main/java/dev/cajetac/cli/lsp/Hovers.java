package dev.cajetac.cli.lsp;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Session;
import dev.cajetac.cli.input.Places;
import dev.cajetac.contracts.format.EffectPrinter;
import dev.cajetac.contracts.format.MethodContract;
import dev.cajetac.contracts.format.Signature;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.frontend.bind.MethodCode;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Node;
import dev.cajetac.lint.LintResult;
import dev.cajetac.lint.shares.Shares;
import dev.cajetac.lint.solve.Summaries;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.jspecify.annotations.Nullable;

/** Shows a method's effects, on its name in a declaration or a call. */
final class Hovers {
  private record Mention(Span name, MethodSymbol method, boolean virtual) {}

  private Hovers() {}

  static @Nullable Hover at(Workspace workspace, Path path, Position position) {
    for (Session.Checked project : workspace.projects()) {
      Analysis analysis = project.analysis();
      LintResult lint = project.lint();
      for (SourceFile file : project.project().reported()) {
        if (analysis != null && lint != null && Places.of(file).equals(path)) {
          int offset = Positions.offset(file, position);
          Mention mention = mentionAt(analysis, new Span(file, offset, offset + 1));
          return mention == null ? null : describe(mention, lint.summaries());
        }
      }
    }
    return null;
  }

  private static @Nullable Mention mentionAt(Analysis analysis, Span place) {
    MethodCode code = MethodCode.around(analysis.program(), place);
    if (code == null) {
      return null;
    }
    MethodSymbol own = code.method();
    // An implicit constructor or initializer has the place of its class's name.
    if (own.span().contains(place) && !own.span().equals(own.owner().span())) {
      return new Mention(own.span(), own, !own.showsBody());
    }
    for (Node node : code.pathTo(place)) {
      Span name =
          switch (node) {
            case Expression.Call call -> call.name().span();
            case Expression.NewObject creation -> creation.type().span();
            default -> null;
          };
      Callee.Method callee =
          name != null && name.contains(place)
              ? code.resolution().calleeOf((Expression) node)
              : null;
      if (name != null && callee != null) {
        return new Mention(name, callee.symbol(), callee.virtual());
      }
    }
    return null;
  }

  private static Hover describe(Mention mention, Summaries summaries) {
    MethodSymbol method = mention.method();
    Effects own = summaries.of(method, mention.virtual()).effects();
    Effects all = new Shares(summaries).addTo(own, method, mention.virtual());
    List<String> effects =
        new EffectPrinter(new MethodContract(Signature.parse(method.signature()), all)).lines();
    String source = method.showsBody() ? "Inferred effects" : "Effects";
    String text =
        block("cajeta", method.signature())
            + (effects.isEmpty()
                ? "Keeps, drops and returns none of its caller's objects."
                : source + ":\n" + block("text", String.join("\n", effects)));
    return new Hover(new MarkupContent(MarkupKind.MARKDOWN, text), Positions.of(mention.name()));
  }

  // Only a line of its own could end the block, and none of these lines is one of backticks.
  private static String block(String language, String lines) {
    return "```" + language + "\n" + lines + "\n```\n";
  }
}
