package dev.cajetac.cli.driver;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A reason why a run cannot go on, which the user can do something about. */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Failure(String message) {
    super(message);
  }

  /** A failure such as "cannot read a.yaml: permission denied". */
  public static Failure cannot(String verb, Path file, IOException cause) {
    Failure failure = new Failure("cannot " + verb + " " + file + ": " + problem(cause));
    failure.initCause(cause);
    return failure;
  }

  /** The file and the problem, in words. */
  public static String reason(IOException e) {
    return (e instanceof FileSystemException system ? system.getFile() + ": " : "") + problem(e);
  }

  private static String problem(IOException e) {
    return switch (e) {
      case NoSuchFileException unused -> "no such file or directory";
      case AccessDeniedException unused -> "permission denied";
      case CharacterCodingException unused -> "it is not UTF-8 text";
      case FileSystemException system when system.getReason() != null -> system.getReason();
      default -> String.valueOf(e.getMessage());
    };
  }
}
