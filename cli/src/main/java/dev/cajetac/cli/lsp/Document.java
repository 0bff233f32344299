package dev.cajetac.cli.lsp;

import dev.cajetac.frontend.parser.Mending;
import dev.cajetac.frontend.source.SourceFile;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import org.eclipse.lsp4j.Position;
import org.jspecify.annotations.Nullable;

/** A version of a file that is open in the editor, under the editor's spelling of its address. */
final class Document {
  private final String uri;
  private final @Nullable Integer version;
  private final String text;
  private @Nullable String mended;

  Document(String uri, @Nullable Integer version, String text) {
    this.uri = uri;
    this.version = version;
    this.text = text;
  }

  /** Null for what is not a local Cajeta file, such as a buffer without a name. */
  static @Nullable Path pathOf(String uri) {
    Path path = localPathOf(uri);
    return path != null && path.toString().endsWith(".cajeta") ? path : null;
  }

  static @Nullable Path localPathOf(String uri) {
    try {
      URI parsed = new URI(uri);
      return "file".equals(parsed.getScheme()) && parsed.getPath() != null
          ? Path.of(parsed.getPath()).normalize()
          : null;
    } catch (URISyntaxException | IllegalArgumentException malformed) {
      return null;
    }
  }

  String uri() {
    return uri;
  }

  @Nullable Integer version() {
    return version;
  }

  String text() {
    return text;
  }

  /** The text without the statements that do not parse. */
  String mended() {
    if (mended == null) {
      mended = Mending.mend(text);
    }
    return mended;
  }

  /** The text with the statement at a cursor finished. */
  String mendedAt(Position cursor) {
    return Mending.mend(text, Positions.offset(file(), cursor));
  }

  SourceFile file() {
    return new SourceFile(uri, text, SourceFile.Origin.PROJECT);
  }
}
