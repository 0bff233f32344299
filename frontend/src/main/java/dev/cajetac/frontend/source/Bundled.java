package dev.cajetac.frontend.source;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Reads the files that ship beside a class. */
public final class Bundled {
  private Bundled() {}

  /** Null if there is no such file. */
  public static byte @Nullable [] bytes(Class<?> neighbour, String name) {
    String path = neighbour.getPackageName().replace('.', '/') + "/" + name;
    // Asking the class would search each of the JDK's modules first.
    try (InputStream in = neighbour.getModule().getResourceAsStream(path)) {
      return in == null ? null : in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the bundled file " + name, e);
    }
  }

  public static @Nullable String text(Class<?> neighbour, String name) {
    byte[] bytes = bytes(neighbour, name);
    return bytes == null ? null : new String(bytes, StandardCharsets.UTF_8);
  }
}
