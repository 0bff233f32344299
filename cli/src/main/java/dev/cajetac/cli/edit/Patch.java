package dev.cajetac.cli.edit;

import dev.cajetac.cli.input.Places;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** Edits that apply together. None overlaps another; one that is given twice counts once. */
public final class Patch {
  private final Map<String, List<Edit>> byFile = new LinkedHashMap<>();

  public Patch(Collection<Edit> edits) {
    List<Edit> sorted = new ArrayList<>(new LinkedHashSet<>(edits));
    sorted.sort(Comparator.comparing(Edit::span));
    for (Edit edit : sorted) {
      byFile.computeIfAbsent(edit.span().file().name(), name -> new ArrayList<>()).add(edit);
    }
  }

  /** Adds more edits unless one of them clashes, and says whether it did. */
  public static boolean join(List<Edit> edits, List<Edit> more) {
    for (Edit edit : more) {
      for (Edit other : edits) {
        if (clash(edit, other)) {
          return false;
        }
      }
    }
    edits.addAll(more);
    return true;
  }

  /** Whether two edits cannot be in one patch. */
  public static boolean clash(Edit one, Edit other) {
    Span a = one.span();
    Span b = other.span();
    return !one.equals(other)
        && a.file().name().equals(b.file().name())
        && (a.start() == b.start() || (a.start() < b.end() && b.start() < a.end()));
  }

  public List<Change> changes() {
    List<Change> changes = new ArrayList<>();
    for (List<Edit> edits : byFile.values()) {
      Span some = edits.getFirst().span();
      StringBuilder text = new StringBuilder(some.file().text());
      for (Edit edit : edits.reversed()) {
        text.replace(edit.span().start(), edit.span().end(), edit.replacement());
      }
      changes.add(new Change(Places.of(some.file()), some.file().text(), text.toString()));
    }
    return changes;
  }

  /**
   * Where an offset is afterwards. One at an edit may be anywhere in the new text: first or last.
   */
  public int follow(String file, int offset, boolean last) {
    int shift = 0;
    for (Edit edit : byFile.getOrDefault(file, List.of())) {
      Span span = edit.span();
      if (offset < span.start()) {
        break;
      }
      if (offset <= span.end() && !last) {
        return span.start() + shift;
      }
      shift += edit.replacement().length() - (Math.min(offset, span.end()) - span.start());
    }
    return offset + shift;
  }
}
