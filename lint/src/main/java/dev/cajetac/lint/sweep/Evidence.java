package dev.cajetac.lint.sweep;

import dev.cajetac.contracts.format.EffectPrinter;
import dev.cajetac.contracts.format.MethodContract;
import dev.cajetac.contracts.model.Effect;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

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
    Map<String, List<Trail>> chains = new TreeMap<>();
    for (Summary.Entry entry : summary.entries()) {
      Effect effect = Sweep.recorded(entry.effect());
      if (contract.effects().when().containsKey(effect)) {
        chains.putIfAbsent(printer.line(effect), summary.evidence(entry.effect()));
      }
    }
    if (!chains.isEmpty()) {
      lines.add(method.owner().name() + ": " + method.signature());
    }
    chains.forEach(
        (effect, chain) -> {
          lines.add("  " + effect);
          for (Trail hop : chain) {
            Span at = hop.span();
            lines.add("      " + at + ": " + at.file().lineText(at.line()).strip());
          }
        });
  }
}
