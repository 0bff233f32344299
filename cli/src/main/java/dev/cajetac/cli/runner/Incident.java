package dev.cajetac.cli.runner;

import java.util.List;

/**
 * Something that the runtime recorded. What does not apply is empty.
 *
 * @param type that of the dropped object, or of the exception
 * @param used the place of the access, the fault or the throw, then its stack
 * @param allocated the place, or the candidates for it
 * @param text the whole report, as the runtime prints it
 */
public record Incident(
    Category category,
    String type,
    String message,
    List<Place> used,
    List<Place> allocated,
    List<Place> allocationStack,
    List<Place> dropped,
    List<Place> dropStack,
    List<Place> stored,
    String text) {

  public enum Category {
    REPORT,
    FAULT,
    EXCEPTION,
    /** Code that the build lacks was reached. */
    MISSING
  }

  /** A place in the source; a frame of a stack has the column 0. */
  public record Place(String file, int line, int column) {
    public boolean isInCore() {
      return file.startsWith("<core>/");
    }

    @Override
    public String toString() {
      return file + ":" + line + (column > 0 ? ":" + column : "");
    }
  }

  /** The report of a sanitizer that keeps no records. */
  static Incident report(String text) {
    List<Place> none = List.of();
    return new Incident(Category.REPORT, "", "", none, none, none, none, none, none, text);
  }

  /** Its first line; AddressSanitizer has its own line for this, without addresses. */
  public String summary() {
    return text.lines()
        .filter(line -> line.startsWith("SUMMARY: "))
        .findFirst()
        .orElse(text.lines().findFirst().orElse(""));
  }
}
