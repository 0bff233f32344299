package dev.cajetac.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** The sources that ship beside this package's classes. */
final class Resources {
  private Resources() {}

  static @Nullable String text(String path) {
    try (InputStream in = Resources.class.getResourceAsStream(path)) {
      return in == null ? null : new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the bundled file " + path, e);
    }
  }
}
