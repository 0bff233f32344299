package dev.cajetac.frontend.source;

/** A range of a file in UTF-16 offsets; {@code end} is exclusive. */
public record Span(SourceFile file, int start, int end) implements Comparable<Span> {
  public boolean isGenerated() {
    return file.anchor() != null;
  }

  /** The place to show: this one, or for generated code the user's text that caused it. */
  public Span shown() {
    Span anchor = file.anchor();
    return anchor == null ? this : anchor;
  }

  public int line() {
    return shown().file.line(shown().start);
  }

  public int column() {
    return shown().file.column(shown().start);
  }

  public int endLine() {
    return shown().file.line(shown().end);
  }

  public int endColumn() {
    return shown().file.column(shown().end);
  }

  public String text() {
    return file.text().substring(start, end);
  }

  /** Its first characters; with none, the place just before it. */
  public Span prefix(int length) {
    return new Span(file, start, start + length);
  }

  public boolean isInProject() {
    return file.origin() == SourceFile.Origin.PROJECT;
  }

  public boolean contains(Span inner) {
    return file == inner.file && start <= inner.start && inner.end <= end;
  }

  @Override
  public int compareTo(Span other) {
    Span mine = shown();
    Span theirs = other.shown();
    if (mine.file != theirs.file) {
      return file.name().compareTo(other.file.name());
    }
    return mine.start != theirs.start ? mine.start - theirs.start : mine.end - theirs.end;
  }

  // A record's generated equals and hashCode cost a method-handle bootstrap on a cold JVM.
  @Override
  public boolean equals(Object other) {
    return other instanceof Span span
        && file == span.file
        && start == span.start
        && end == span.end;
  }

  @Override
  public int hashCode() {
    return (file.name().hashCode() * 31 + start) * 31 + end;
  }

  @Override
  public String toString() {
    return file.name() + ":" + line() + ":" + column();
  }
}
