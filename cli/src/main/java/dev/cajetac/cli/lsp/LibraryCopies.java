package dev.cajetac.cli.lsp;

import dev.cajetac.cli.edit.AtomicFiles;
import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.input.Places;
import dev.cajetac.frontend.source.SourceFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Gives the editor read-only files for the sources that lie in a jar or an archive. */
final class LibraryCopies {
  private final Path directory;

  LibraryCopies(Path cache) {
    directory = cache.resolve("sources");
  }

  boolean contains(Path file) {
    return file.startsWith(directory);
  }

  /** The file itself, if it is on the disk; null if no copy can be written. */
  @Nullable Path pathOf(SourceFile file) {
    Path own = Places.of(file);
    if (file.origin() == SourceFile.Origin.PROJECT
        || (file.origin() == SourceFile.Origin.DEPENDENCY && Files.isRegularFile(own))) {
      return own;
    }
    // A directory for each text, so that a copy is never out of date.
    UUID version = UUID.nameUUIDFromBytes(file.text().getBytes(StandardCharsets.UTF_8));
    String name = String.valueOf(own.getFileName()).replaceAll("\\.cajeta$|^<contract of |>$", "");
    Path home = directory.resolve(version.toString());
    Path copy = home.resolve(name + ".cajeta");
    try {
      if (!Files.exists(copy)) {
        Files.createDirectories(home);
        AtomicFiles.write(copy, file.text());
        Files.setPosixFilePermissions(copy, PosixFilePermissions.fromString("r--r--r--"));
      }
      return copy;
    } catch (IOException | Failure unwritable) {
      return null;
    }
  }
}
