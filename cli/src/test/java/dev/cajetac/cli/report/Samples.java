package dev.cajetac.cli.report;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.frontend.diag.Diagnostic.Related;
import dev.cajetac.frontend.diag.Diagnostic.Severity;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.util.List;

/** Diagnostics made by hand, so that the formats are tested apart from the lint's wording. */
final class Samples {
  private Samples() {}

  static SourceFile file(String name, String text) {
    return new SourceFile(name, text, SourceFile.Origin.PROJECT);
  }

  /** The last place where the text occurs. */
  static Span span(SourceFile file, String text) {
    int start = file.text().lastIndexOf(text);
    return new Span(file, start, start + text.length());
  }

  static Diagnostic warning(Span span, String label, Related... related) {
    return new Diagnostic(
        Severity.WARNING, "rule", "message", span, label, List.of(related), List.of(), List.of());
  }

  static Diagnostic story(String mainName, String lineEnd) {
    SourceFile main =
        file(
            mainName,
            String.join(
                lineEnd,
                "{",
                "  Cell f = heap Cell();",
                "",
                "  cache.put(key, f);",
                "  a();",
                "  b();",
                "}",
                "",
                "",
                "cache.get(key);",
                ""));
    SourceFile cache = file("Cache.cajeta", "void put(String k, Cell v) { this.last #= v; }");
    int lent = span(main, "f);").start();
    return new Diagnostic(
        Severity.WARNING,
        "use-after-drop",
        "`f` is read after its drop",
        new Span(main, lent, lent + 1),
        "lent here",
        List.of(
            new Related("made", span(main, "heap Cell()"), "made here"),
            new Related("stored", span(cache, "this.last #= v"), "kept in `cache.last`"),
            new Related("dropped", span(main, "}"), "dropped here"),
            new Related("used", span(main, "cache.get(key)"), "read here")),
        List.of("a note\nof two lines"),
        List.of(new Fix("transfer it", List.of(new Edit(new Span(main, lent, lent), "#")), true)));
  }
}
