package dev.cajetac.cli.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.util.HexFormat;
import java.util.zip.CRC32;

/**
 * How a baseline recognises a finding without line numbers: a checksum of the lines around it, a
 * space, and its own line. The checksum only tells identical lines of a file apart.
 */
final class Fingerprint {
  private static final int LONGEST_LINE = 200;
  private static final int NEIGHBOURS = 2;

  private Fingerprint() {}

  static String of(Span span) {
    CRC32 surroundings = new CRC32();
    addNeighbours(surroundings, span, -1);
    addNeighbours(surroundings, span, 1);
    String line = squeezed(span.file(), span.line());
    int length = Math.min(LONGEST_LINE, line.codePointCount(0, line.length()));
    return HexFormat.of().toHexDigits((int) surroundings.getValue())
        + " "
        + line.substring(0, line.offsetByCodePoints(0, length));
  }

  /** The part that survives an edit of the lines around the finding. */
  static String line(String fingerprint) {
    return fingerprint.substring(fingerprint.indexOf(' ') + 1);
  }

  private static void addNeighbours(CRC32 checksum, Span span, int step) {
    int found = 0;
    for (int line = span.line() + step;
        found < NEIGHBOURS && line >= 1 && line <= span.file().lineCount();
        line += step) {
      String text = squeezed(span.file(), line);
      checksum.update(text.getBytes(UTF_8));
      found += text.isEmpty() ? 0 : 1;
    }
  }

  /** A line without indentation, and with one space for each run of blanks. */
  private static String squeezed(SourceFile file, int line) {
    return file.lineText(line).strip().replaceAll("\\s+", " ");
  }
}
