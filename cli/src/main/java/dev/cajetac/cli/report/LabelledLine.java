package dev.cajetac.cli.report;

import dev.cajetac.frontend.source.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Draws one source line with its underlines, and the labels that hang from them. */
final class LabelledLine {
  /** A label's place in terminal cells. */
  private record Mark(int from, int to, String message, boolean primary)
      implements Comparable<Mark> {
    @Override
    public int compareTo(Mark other) {
      return from != other.from ? from - other.from : other.to - to;
    }
  }

  private final Page page;
  private final Style primaryStyle;

  LabelledLine(Page page, Style primaryStyle) {
    this.page = page;
    this.primaryStyle = primaryStyle;
  }

  /** Draws the line once, or several times where its labels are too far apart for one row. */
  void draw(SourceFile file, int line, List<Label> labels) {
    String raw = file.lineText(line);
    String shown = Printable.of(raw).stripTrailing();
    if (labels.isEmpty()) {
      page.sourceRow(line, Style.MARGIN, "|", new Window(0, page.sourceWidth()).cut(shown));
      return;
    }
    List<Mark> marks = new ArrayList<>();
    for (Label label : labels) {
      // A span that runs over several lines is underlined on its first.
      int from = cell(raw, label.span().start() - file.lineStart(line));
      int to = Math.max(from + 1, cell(raw, label.span().end() - file.lineStart(line)));
      marks.add(new Mark(from, to, Printable.of(label.message()), label.primary()));
    }
    Collections.sort(marks);
    boolean fits = Printable.width(shown) <= page.sourceWidth();
    for (int next = 0; next < marks.size(); ) {
      Mark first = marks.get(next);
      Window window =
          fits
              ? new Window(0, Integer.MAX_VALUE)
              : Window.around(first.from(), first.from() + Window.CONTEXT, page.sourceWidth());
      List<Mark> visible = new ArrayList<>();
      do {
        Mark mark = marks.get(next++);
        int to = Math.min(mark.to(), window.to()) - window.from();
        visible.add(new Mark(mark.from() - window.from(), to, mark.message(), mark.primary()));
      } while (next < marks.size() && marks.get(next).from() < window.to() - Window.CONTEXT);
      page.sourceRow(line, Style.MARGIN, "|", window.cut(shown));
      annotate(visible);
    }
  }

  private static int cell(String raw, int offset) {
    return Printable.width(Printable.of(raw.substring(0, Math.clamp(offset, 0, raw.length()))));
  }

  private void annotate(List<Mark> marks) {
    List<Mark> hanging = new ArrayList<>();
    int end = 0;
    for (Mark mark : marks) {
      end = Math.max(end, mark.to());
      if (!mark.message().isEmpty()) {
        hanging.add(mark);
      }
    }
    String underline = underline(marks, end);
    if (!hanging.isEmpty() && hanging.getLast().to() == end) {
      Mark beside = hanging.removeLast();
      underline += " " + paint(beside, beside.message());
    }
    page.row(underline);
    if (!hanging.isEmpty()) {
      page.row(stems(hanging, Integer.MAX_VALUE));
    }
    while (!hanging.isEmpty()) {
      Mark mark = hanging.removeLast();
      page.row(stems(hanging, mark.from()) + paint(mark, mark.message()));
    }
  }

  private String underline(List<Mark> marks, int end) {
    Mark[] cells = new Mark[end];
    for (Mark mark : marks) {
      for (int cell = mark.from(); cell < mark.to(); cell++) {
        // Outer spans come first, so an inner one stays visible within them.
        Mark under = cells[cell];
        if (under == null
            || !under.primary()
            || under.from() < mark.from()
            || under.to() > mark.to()) {
          cells[cell] = mark;
        }
      }
    }
    StringBuilder row = new StringBuilder();
    for (int from = 0; from < end; ) {
      Mark mark = cells[from];
      int to = from;
      while (to < end && Objects.equals(cells[to], mark)) {
        to++;
      }
      row.append(
          mark == null
              ? " ".repeat(to - from)
              : paint(mark, (mark.primary() ? "^" : "-").repeat(to - from)));
      from = to;
    }
    return row.toString();
  }

  /** A bar under each mark left of the limit, padded up to the limit if there is one. */
  private String stems(List<Mark> marks, int limit) {
    StringBuilder row = new StringBuilder();
    int cell = 0;
    for (Mark mark : marks) {
      if (mark.from() >= cell && mark.from() < limit) {
        row.append(" ".repeat(mark.from() - cell)).append(paint(mark, "|"));
        cell = mark.from() + 1;
      }
    }
    return limit == Integer.MAX_VALUE ? row.toString() : row + " ".repeat(limit - cell);
  }

  private String paint(Mark mark, String text) {
    return page.paint(mark.primary() ? primaryStyle : Style.MARGIN, text);
  }
}
