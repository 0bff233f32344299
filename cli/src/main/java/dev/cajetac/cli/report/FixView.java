package dev.cajetac.cli.report;

import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.frontend.source.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a suggested edit as the lines that it removes and adds. */
final class FixView {
  private final Page page;

  FixView(Page page) {
    this.page = page;
  }

  /** Draws a fix; its file is named unless it is the one that the reader has just seen. */
  void draw(Fix fix, @Nullable SourceFile lastShown) {
    page.line(page.paint(Style.NOTE, "help") + ": " + Printable.of(Words.of(fix)));
    List<Edit> edits = new ArrayList<>(fix.edits());
    edits.sort(Comparator.comparing(Edit::span));
    SourceFile file = null;
    int shift = 0;
    int lastLine = 0;
    for (int next = 0; next < edits.size(); ) {
      List<Edit> hunk = hunkAt(edits, next);
      next += hunk.size();
      Edit first = hunk.getFirst();
      if (!first.span().file().equals(file)) {
        if (file != null || !first.span().file().equals(lastShown)) {
          page.pointer(":::", Printable.of(first.span().toString()));
        }
        page.row("");
        file = first.span().file();
        shift = 0;
      } else if (first.span().line() > lastLine + 1) {
        page.gap();
      }
      shift += drawHunk(hunk, shift);
      lastLine = hunk.getLast().span().endLine();
    }
  }

  /** The edits from an index on that share lines with one another. */
  private static List<Edit> hunkAt(List<Edit> edits, int start) {
    int end = start + 1;
    while (end < edits.size()
        && edits.get(end).span().file().equals(edits.get(start).span().file())
        && edits.get(end).span().line() <= edits.get(end - 1).span().endLine()) {
      end++;
    }
    return edits.subList(start, end);
  }

  /** Draws a hunk and returns by how many lines it lengthens the file. */
  private int drawHunk(List<Edit> hunk, int shift) {
    SourceFile file = hunk.getFirst().span().file();
    int line = hunk.getFirst().span().line();
    int lastLine = hunk.getLast().span().endLine();
    int start = file.lineStart(line);
    int end = file.lineStart(lastLine) + file.lineText(lastLine).length();
    StringBuilder edited = new StringBuilder();
    int at = start;
    for (Edit edit : hunk) {
      edited.append(file.text(), at, Math.max(at, edit.span().start())).append(edit.replacement());
      at = Math.max(at, edit.span().end());
    }
    edited.append(file.text(), at, Math.max(at, end));

    List<String> before = lines(file.text().substring(start, end));
    List<String> after = lines(edited.toString());
    while (!before.isEmpty() && !after.isEmpty() && before.getLast().equals(after.getLast())) {
      before.removeLast();
      after.removeLast();
    }
    while (!before.isEmpty() && !after.isEmpty() && before.getFirst().equals(after.getFirst())) {
      before.removeFirst();
      after.removeFirst();
      line++;
    }
    int changed =
        before.isEmpty() || after.isEmpty() ? 0 : firstChange(before.getFirst(), after.getFirst());
    Window window = Window.around(changed, changed + Window.CONTEXT, page.sourceWidth());
    drawLines(before, line, Style.REMOVED, "-", window);
    drawLines(after, line + shift, Style.ADDED, "+", window);
    return after.size() - before.size();
  }

  private void drawLines(
      List<String> lines, int firstLine, Style style, String sign, Window window) {
    for (int i = 0; i < lines.size(); i++) {
      Window shown = i == 0 ? window : new Window(0, page.sourceWidth());
      page.sourceRow(firstLine + i, style, sign, page.paint(style, shown.cut(lines.get(i))));
    }
  }

  private static List<String> lines(String text) {
    List<String> lines = new ArrayList<>();
    for (String line : text.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1)) {
      lines.add(Printable.of(line).stripTrailing());
    }
    return lines;
  }

  private static int firstChange(String before, String after) {
    int same = 0;
    while (same < Math.min(before.length(), after.length())
        && before.charAt(same) == after.charAt(same)) {
      same++;
    }
    return Printable.width(before.substring(0, same));
  }
}
