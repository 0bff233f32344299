package dev.cajetac.cli.report;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.frontend.diag.Diagnostic.Related;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One diagnostic as text: its headline, labelled source lines by file, notes and fixes. */
public final class DiagnosticView {
  /** A faulty constructor may have ninety callers; a few tell the story, the last among them. */
  private static final int PLACES_PER_ROLE = 5;

  private final Diagnostic diagnostic;
  private final Map<SourceFile, List<Label>> labelsByFile = new LinkedHashMap<>();
  private int placesLeftOut;
  private int highestLine = 1;

  private DiagnosticView(Diagnostic diagnostic) {
    this.diagnostic = diagnostic;
    if (diagnostic.span() != null) {
      add(new Label(diagnostic.span(), diagnostic.label(), true));
    }
    Map<String, Related> lastByRole = new HashMap<>();
    for (Related related : diagnostic.related()) {
      lastByRole.put(related.role(), related);
    }
    Map<String, Integer> places = new HashMap<>();
    for (Related related : diagnostic.related()) {
      int seen = places.getOrDefault(related.role(), 0);
      places.put(related.role(), seen + 1);
      if (seen < PLACES_PER_ROLE - 1 || related.equals(lastByRole.get(related.role()))) {
        add(new Label(related.span(), related.message(), false));
      } else {
        placesLeftOut++;
      }
    }
    for (Fix fix : diagnostic.fixes()) {
      int added = 0;
      for (Edit edit : fix.edits()) {
        added += edit.replacement().split("\n", -1).length - 1;
        highestLine = Math.max(highestLine, edit.span().endLine() + added);
      }
    }
  }

  /** The text for a terminal of the given width; it ends with a line end. */
  public static String render(Diagnostic diagnostic, boolean color, int columns) {
    DiagnosticView view = new DiagnosticView(diagnostic);
    Page page = new Page(color, columns, view.highestLine);
    view.draw(page);
    return page.toString();
  }

  private void add(Label label) {
    List<Label> labels =
        labelsByFile.computeIfAbsent(label.span().file(), file -> new ArrayList<>());
    for (Label other : labels) {
      if (other.span().equals(label.span()) && other.message().equals(label.message())) {
        return;
      }
    }
    Span primary = diagnostic.span();
    labels.add(new Label(label.span(), label.message(), label.span().equals(primary)));
    highestLine = Math.max(highestLine, label.span().line());
  }

  private void draw(Page page) {
    Style style = Style.of(diagnostic.severity());
    String severity = Words.of(diagnostic.severity());
    page.line(
        page.paint(style, severity + "[" + Printable.of(diagnostic.code()) + "]")
            + page.paint(Style.STRONG, ": " + Printable.of(diagnostic.message())));
    SourceFile lastShown = null;
    for (Map.Entry<SourceFile, List<Label>> entry : labelsByFile.entrySet()) {
      if (lastShown != null) {
        page.row("");
      }
      Span first = entry.getValue().getFirst().span();
      page.pointer(lastShown == null ? "-->" : ":::", Printable.of(first.toString()));
      page.row("");
      drawFile(page, style, entry.getKey(), entry.getValue());
      lastShown = entry.getKey();
    }
    boolean continues =
        placesLeftOut > 0 || !diagnostic.notes().isEmpty() || !diagnostic.fixes().isEmpty();
    if (lastShown != null && continues) {
      page.row("");
    }
    if (placesLeftOut > 0) {
      page.remark("note", Words.count(placesLeftOut, "more place") + " in --diag-format=json");
    }
    for (String note : diagnostic.notes()) {
      page.remark("note", note);
    }
    for (Fix fix : diagnostic.fixes()) {
      new FixView(page).draw(fix, labelsByFile.size() == 1 ? lastShown : null);
    }
  }

  private static void drawFile(Page page, Style style, SourceFile file, List<Label> labels) {
    Map<Integer, List<Label>> byLine = new TreeMap<>();
    for (Label label : labels) {
      byLine.computeIfAbsent(label.span().line(), line -> new ArrayList<>()).add(label);
    }
    LabelledLine painter = new LabelledLine(page, style);
    int previous = 0;
    for (Map.Entry<Integer, List<Label>> entry : byLine.entrySet()) {
      int line = entry.getKey();
      if (previous > 0 && line == previous + 2) {
        painter.draw(file, line - 1, List.of());
      } else if (previous > 0 && line > previous + 2) {
        page.gap();
      }
      painter.draw(file, line, entry.getValue());
      previous = line;
    }
  }
}
