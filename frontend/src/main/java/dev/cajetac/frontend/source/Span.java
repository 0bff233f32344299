package dev.cajetac.frontend.source;

/** A range of a file in UTF-16 offsets; {@code end} is exclusive. */
public record Span(SourceFile file, int start, int end) implements Comparable<Span> {
  public int line() {
    return file.line(start);
  }

  public int column() {
    return file.column(start);
  }

  public int endLine() {
    return file.line(end);
  }

  public int endColumn() {
    return file.column(end);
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
    if (file != other.file) {
      return file.name().compareTo(other.file.name());
    }
    return start != other.start ? start - other.start : end - other.end;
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
