package dev.cajetac.lint.sweep;

import dev.cajetac.contracts.format.EffectPrinter;
import dev.cajetac.contracts.format.MethodContract;
import dev.cajetac.contracts.model.Effect;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Summary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Shows why a method has each of its effects: the chain of calls down to the statement. */
public final class Evidence {
  private Evidence() {}

  /** The lines of a listing in source order. Methods without effects are left out. */
  public static List<String> of(Sweep sweep) {
    List<String> lines = new ArrayList<>();
    sweep.summaries().forEach((method, summary) -> describe(sweep, method, summary, lines));
    return lines;
  }

  private static void describe(
      Sweep sweep, MethodSymbol method, Summary summary, List<String> lines) {
    MethodContract contract = sweep.contractOf(method);
    EffectPrinter printer = new EffectPrinter(contract);
    List<Effect> effects = new ArrayList<>(contract.effects().when().keySet());
    if (effects.isEmpty()) {
      return;
    }
    effects.sort(Comparator.comparing(printer::line));
    lines.add(method.owner().name() + ": " + method.signature());
    for (Effect effect : effects) {
      lines.add("  " + printer.line(effect));
      for (Trail hop : summary.evidence(effect)) {
        Span at = hop.span();
        lines.add("      " + at + ": " + at.file().lineText(at.line()).strip());
      }
    }
  }
}
