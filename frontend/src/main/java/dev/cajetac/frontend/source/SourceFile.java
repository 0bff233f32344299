package dev.cajetac.frontend.source;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The text of one file. Two source files are equal only if they are the same object. */
public final class SourceFile {
  /** Whose code a file is. Findings are shown for {@link #PROJECT} files alone. */
  public enum Origin {
    PROJECT,
    DEPENDENCY,
    STDLIB
  }

  private final String name;
  private final String text;
  private final Origin origin;
  private final @Nullable Span anchor;
  private volatile int @Nullable [] lineStarts;

  /**
   * Creates a source file.
   *
   * @param name the path as reports show it
   * @param text the exact content, with its byte order mark and line ends, so that edits lose
   *     nothing
   */
  public SourceFile(String name, String text, Origin origin) {
    this(name, text, origin, null);
  }

  private SourceFile(String name, String text, Origin origin, @Nullable Span anchor) {
    this.anchor = anchor;
    this.name = name;
    this.text = text;
    this.origin = origin;
  }

  /** Text that the compiler wrote because of what stands at the anchor. */
  public static SourceFile generated(String text, Span anchor) {
    return new SourceFile(anchor.file().name, text, anchor.file().origin, anchor);
  }

  @Nullable Span anchor() {
    return anchor;
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  public Origin origin() {
    return origin;
  }

  /** The line of a UTF-16 offset, from 1. */
  public int line(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    return Math.max(1, found >= 0 ? found + 1 : -found - 1);
  }

  /** The column of a UTF-16 offset in code points, from 1. */
  public int column(int offset) {
    int start = lineStart(line(offset));
    return text.codePointCount(start, Math.max(start, offset)) + 1;
  }

  public int lineCount() {
    return lineStarts().length;
  }

  /** The offset at which a line starts. A byte order mark belongs to no line. */
  public int lineStart(int line) {
    return lineStarts()[line - 1];
  }

  /** A line without its line end, by the number that {@link Span#line} gives. */
  public String lineText(int line) {
    if (anchor != null) {
      return anchor.file().lineText(line);
    }
    int start = lineStart(line);
    int end = line < lineCount() ? lineStart(line + 1) : text.length();
    while (end > start && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
      end--;
    }
    return text.substring(start, end);
  }

  private int[] lineStarts() {
    int[] starts = lineStarts;
    if (starts == null) {
      starts = new int[16];
      starts[0] = text.startsWith("\uFEFF") ? 1 : 0;
      int count = 1;
      for (int at = 0; at < text.length(); at++) {
        char c = text.charAt(at);
        if (c == '\n' || (c == '\r' && !text.startsWith("\n", at + 1))) {
          if (count == starts.length) {
            starts = Arrays.copyOf(starts, count * 2);
          }
          starts[count++] = at + 1;
        }
      }
      starts = Arrays.copyOf(starts, count);
      lineStarts = starts;
    }
    return starts;
  }

  @Override
  public String toString() {
    return name;
  }
}
