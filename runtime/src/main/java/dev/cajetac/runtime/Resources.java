package dev.cajetac.runtime;

import dev.cajetac.frontend.source.Bundled;
import org.jspecify.annotations.Nullable;

/** The sources that ship beside this package's classes. */
final class Resources {
  private Resources() {}

  static @Nullable String text(String path) {
    return Bundled.text(Resources.class, path);
  }
}
