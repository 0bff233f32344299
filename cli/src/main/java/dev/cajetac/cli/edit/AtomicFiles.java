package dev.cajetac.cli.edit;

import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.input.Places;
import dev.cajetac.frontend.project.FileNames;
import dev.cajetac.frontend.project.TextReader;
import dev.cajetac.frontend.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** Writes a user's file so that no interruption leaves half of it. */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Replaces source files, or none of them if one is no longer as it was read. */
  public static void replace(List<Change> changes) {
    for (Change change : changes) {
      String name = FileNames.of(change.path());
      TextReader.Result now = TextReader.read(change.path(), SourceFile.Origin.PROJECT);
      if (now.fault() != null || !now.file().text().equals(change.before())) {
        throw new Failure(name + " changed during the run, so nothing was written; run it again");
      }
      if (!Files.isWritable(change.path())) {
        throw new Failure(name + " is read-only, so nothing was written");
      }
    }
    for (Change change : changes) {
      write(change.path(), change.after());
    }
  }

  /** Creates or replaces a file. It keeps its permissions, and a symbolic link to it stays one. */
  public static void write(Path file, String text) {
    try {
      boolean exists = Files.exists(file);
      if (exists && !Files.isRegularFile(file)) {
        throw new Failure("cannot write " + FileNames.of(file) + ": it is not a regular file");
      }
      if (!Files.isDirectory(Places.directoryOf(file))) {
        throw new Failure("cannot write " + FileNames.of(file) + ": its directory does not exist");
      }
      Path target = exists ? file.toRealPath() : file;
      Path draft =
          target.resolveSibling(
              ".cajetac-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
      try {
        Files.createFile(draft);
        if (exists) {
          Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
        Files.writeString(draft, text, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new Failure("cannot write " + FileNames.of(file) + ": " + TextReader.reason(e), e);
    }
  }
}
