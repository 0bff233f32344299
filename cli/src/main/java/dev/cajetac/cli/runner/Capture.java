package dev.cajetac.cli.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Keeps the start and the end of a stream of any length. */
final class Capture {
  private static final int KEPT = 16 << 10;

  private Capture() {}

  /** Reads to the end. Bytes that are not UTF-8 become replacement characters. */
  static String of(InputStream stream) throws IOException {
    byte[] head = stream.readNBytes(KEPT);
    byte[] tail = stream.readNBytes(KEPT);
    long omitted = 0;
    for (byte[] more = stream.readNBytes(KEPT); more.length > 0; more = stream.readNBytes(KEPT)) {
      System.arraycopy(tail, more.length, tail, 0, KEPT - more.length);
      System.arraycopy(more, 0, tail, KEPT - more.length, more.length);
      omitted += more.length;
    }
    ByteArrayOutputStream kept = new ByteArrayOutputStream();
    kept.writeBytes(head);
    if (omitted > 0) {
      kept.writeBytes(("\n[" + omitted + " bytes left out]\n").getBytes(UTF_8));
    }
    kept.writeBytes(tail);
    return kept.toString(UTF_8);
  }
}
