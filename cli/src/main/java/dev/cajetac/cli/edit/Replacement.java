package dev.cajetac.cli.edit;

import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.input.Places;
import dev.cajetac.frontend.project.FileNames;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * The new text of one file, in a draft beside it. The draft takes the file's place by a rename. If
 * that would part the file from its other names or its owner, the text is copied into it instead.
 */
final class Replacement {
  private static final String OWNERSHIP = "unix:uid,gid,mode";

  private final Path target;
  private final Path draft;
  private boolean isInPlace;
  private boolean isHalfWritten;

  Replacement(Path file) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      throw new Failure("cannot write " + FileNames.of(file) + ": it is not a regular file");
    }
    if (!Files.isDirectory(Places.directoryOf(file))) {
      throw new Failure("cannot write " + FileNames.of(file) + ": its directory does not exist");
    }
    target = exists ? file.toRealPath() : file;
    draft =
        target.resolveSibling(
            ".cajetac-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
  }

  void prepare(String text) throws IOException {
    boolean exists = Files.exists(target);
    if (exists) {
      Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
    } else {
      Files.createFile(draft);
    }
    Files.writeString(draft, text, WRITE, TRUNCATE_EXISTING, SYNC);
    isInPlace =
        exists
            && ((Integer) Files.getAttribute(target, "unix:nlink") > 1
                || !Files.readAttributes(target, OWNERSHIP)
                    .equals(Files.readAttributes(draft, OWNERSHIP)));
  }

  void commit() throws IOException {
    if (!isInPlace) {
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      return;
    }
    try (FileChannel file = FileChannel.open(target, WRITE, SYNC)) {
      isHalfWritten = true;
      file.truncate(Files.copy(draft, Channels.newOutputStream(file)));
    }
    isHalfWritten = false;
  }

  /** What to add to the news of a failure. */
  String damage() {
    return isHalfWritten
        ? "; it may be half written, and its whole new text is in " + FileNames.of(draft)
        : "";
  }

  /** Removes the draft, unless it is all that is left of the text. */
  void discard() {
    if (!isHalfWritten) {
      draft.toFile().delete();
    }
  }
}
