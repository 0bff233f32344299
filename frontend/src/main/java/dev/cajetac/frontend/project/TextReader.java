package dev.cajetac.frontend.project;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.parser.Limits;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.SourceFile.Origin;
import dev.cajetac.frontend.source.Span;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a file as UTF-8 text, or says why it is none. */
public final class TextReader {
  /** With a fault, the file's text serves only to show that fault. */
  public record Result(SourceFile file, @Nullable Diagnostic fault) {}

  private static final char REPLACEMENT = 0xFFFD;

  private TextReader() {}

  public static Result read(Path path, Origin origin) {
    return read(path, FileNames.of(path), origin);
  }

  static Result read(Path path, String name, Origin origin) {
    SourceFile empty = new SourceFile(name, "", origin);
    try {
      BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
      if (!attributes.isRegularFile()) {
        return fault(empty, 0, "cannot read this file: it is not a regular file");
      }
      if (attributes.size() > Limits.FILE_SIZE) {
        return fault(empty, 0, Limits.TOO_LARGE);
      }
      return decode(path, empty);
    } catch (IOException error) {
      return fault(empty, 0, "cannot read this file: " + reason(error));
    }
  }

  private static Result decode(Path path, SourceFile empty) throws IOException {
    byte[] bytes = bytesOf(path);
    String text = new String(bytes, StandardCharsets.UTF_8);
    int invalidAt = -1;
    if (text.indexOf(REPLACEMENT) >= 0) {
      // The file may hold that character itself, so decode as far as the bytes are valid.
      CharBuffer valid = CharBuffer.allocate(bytes.length);
      if (StandardCharsets.UTF_8
          .newDecoder()
          .decode(ByteBuffer.wrap(bytes), valid, true)
          .isError()) {
        invalidAt = valid.position();
      }
    }
    if (text.indexOf('\0') >= 0) {
      return fault(empty, 0, "this file holds NUL bytes, so it is not UTF-8 text");
    }
    SourceFile file = new SourceFile(empty.name(), text, empty.origin());
    return invalidAt < 0
        ? new Result(file, null)
        : fault(file, invalidAt, "this is not valid UTF-8; save the file as UTF-8");
  }

  // On a cold JVM a stream is much quicker than a channel, but only a channel says why it failed.
  private static byte[] bytesOf(Path path) throws IOException {
    try (InputStream in = new FileInputStream(path.toFile())) {
      return in.readAllBytes();
    } catch (FileNotFoundException unexplained) {
      return Files.readAllBytes(path);
    }
  }

  static String whyMissing(Path path) {
    try {
      Files.readAttributes(path, BasicFileAttributes.class);
      return "it changed while it was read";
    } catch (IOException error) {
      return reason(error);
    }
  }

  public static String reason(IOException error) {
    if (error instanceof NoSuchFileException) {
      return "it does not exist";
    }
    if (error instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason = error instanceof FileSystemException e ? e.getReason() : error.getMessage();
    return Objects.requireNonNullElse(reason, "an input error occurred");
  }

  private static Result fault(SourceFile file, int offset, String message) {
    Span span = new Span(file, offset, Math.min(offset + 1, file.text().length()));
    return new Result(file, Diagnostic.error(Project.INPUT, span, message));
  }
}
