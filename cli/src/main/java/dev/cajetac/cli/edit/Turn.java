package dev.cajetac.cli.edit;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.input.Places;
import dev.cajetac.frontend.project.FileNames;
import dev.cajetac.frontend.project.TextReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** Lets runs that read and then replace one file do so one after another. */
public final class Turn {
  private Turn() {}

  /** A rename would take a lock on the file itself away, so a file beside it bears the lock. */
  public static synchronized void take(Path file, Runnable update) {
    try {
      Path real = Files.exists(file) ? file.toRealPath() : file;
      Path lock = real.resolveSibling("." + real.getFileName() + ".lock");
      boolean isDone = false;
      while (!isDone) {
        isDone = tryWith(lock, update);
      }
    } catch (IOException e) {
      String reason =
          Files.isDirectory(Places.directoryOf(file))
              ? TextReader.reason(e)
              : "its directory does not exist";
      throw new Failure("cannot write " + FileNames.of(file) + ": " + reason, e);
    }
  }

  private static boolean tryWith(Path lock, Runnable update) throws IOException {
    try (FileChannel channel = FileChannel.open(lock, CREATE, WRITE)) {
      channel.lock();
      if (channel.size() > 0) {
        if (lock.toFile().length() > 0) {
          throw new Failure(FileNames.of(lock) + " is in the way; remove it");
        }
        return false;
      }
      try {
        update.run();
      } finally {
        // The byte tells a run that waits on this removed file to open a new one.
        Files.delete(lock);
        channel.write(ByteBuffer.allocate(1));
      }
      return true;
    }
  }
}
