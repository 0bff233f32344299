package dev.cajetac.cli.lsp;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file that is open in the editor, under the editor's own spelling of its address. */
record Document(String uri, @Nullable Integer version, String text) {
  /** Null for what is not a local Cajeta file, such as a buffer without a name. */
  static @Nullable Path pathOf(String uri) {
    try {
      URI parsed = new URI(uri);
      return "file".equals(parsed.getScheme())
              && parsed.getPath() != null
              && parsed.getPath().endsWith(".cajeta")
          ? Path.of(parsed.getPath()).normalize()
          : null;
    } catch (URISyntaxException | IllegalArgumentException malformed) {
      return null;
    }
  }
}
