package dev.cajetac.contracts.dependency;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.parser.Limits;
import dev.cajetac.frontend.project.TextReader;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.SourceFile.Origin;
import dev.cajetac.frontend.source.Span;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads the sources in a {@code .cja} archive of the official compiler. */
final class Archive {
  /** The code of the errors. */
  static final String CODE = "malformed-archive";

  private static final String MAGIC = "CAJETA01";
  private static final int VERSION = 1;
  private static final int HEADER_SIZE = 32;
  private static final int MANIFEST_COMPRESSED = 1;
  private static final int ENTRIES_COMPRESSED = 2;
  private static final int ORIGIN_STDLIB = 1;
  private static final int KIND_SOURCE = 3;
  private static final int LONGEST_NAME = 4096;

  /** A small archive can claim far more text than memory holds. */
  private static final int MOST_TEXT = 128 << 20;

  /** What the archive's manifest says; empty where it is silent. */
  record Identity(String name, String version) {}

  private static final class Fault extends IOException {
    private static final long serialVersionUID = 1;

    Fault(long offset, String problem) {
      super("at byte " + offset + ": " + problem);
    }
  }

  private final FileChannel channel;
  private final String name;
  private long position;
  private long end;
  private int flags;
  private long textRead;

  private Archive(FileChannel channel, String name) throws IOException {
    this.channel = channel;
    this.name = name;
    this.end = channel.size();
  }

  /**
   * The sources other than the standard library's; none if the archive has a fault.
   *
   * @param name the path as reports show it
   */
  static List<SourceFile> sources(Path file, String name, List<Diagnostic> faults) {
    try (FileChannel channel = open(file)) {
      Archive archive = new Archive(channel, name);
      archive.readHead();
      return archive.readEntries();
    } catch (IOException e) {
      String lead = e instanceof Fault ? "this is not a sound archive " : "cannot read this file: ";
      Span place = new Span(new SourceFile(name, "", Origin.DEPENDENCY), 0, 0);
      faults.add(Diagnostic.error(CODE, place, lead + TextReader.reason(e)));
      return List.of();
    }
  }

  static Identity identity(Path file) throws IOException {
    try (FileChannel channel = open(file)) {
      return new Archive(channel, "").readHead();
    }
  }

  private static FileChannel open(Path file) throws IOException {
    // Opening a pipe would wait for a writer.
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new IOException("it is not a regular file");
    }
    return FileChannel.open(file);
  }

  private Identity readHead() throws IOException {
    if (end < HEADER_SIZE || !read(MAGIC.length()).equals(StandardCharsets.UTF_8.encode(MAGIC))) {
      throw new Fault(0, "a .cja file starts with `" + MAGIC + "` and a header");
    }
    ByteBuffer header = read(HEADER_SIZE - MAGIC.length());
    int version = header.getInt();
    if (version != VERSION) {
      throw new Fault(
          MAGIC.length(),
          "its version is " + Integer.toUnsignedString(version) + "; cajetac reads " + VERSION);
    }
    flags = header.getInt();
    if ((flags & ~(MANIFEST_COMPRESSED | ENTRIES_COMPRESSED)) != 0) {
      throw new Fault(MAGIC.length() + Integer.BYTES, "it has flags that cajetac does not know");
    }
    long index = header.getLong();
    long indexLength = header.getLong();
    if (index != 0) {
      if (index < HEADER_SIZE || index > end || indexLength < 0 || indexLength > end - index) {
        throw new Fault(end, "the file ends before its index does");
      }
      end = index;
    }
    return identify(readText(readLength(), MANIFEST_COMPRESSED, "the manifest"));
  }

  private static Identity identify(String manifest) throws IOException {
    Map<String, String> values;
    try (JsonParser json = new JsonFactory().createParser(manifest)) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        throw new Fault(HEADER_SIZE, "the manifest is not a JSON object");
      }
      values = LockFile.scalars(json);
    } catch (JsonProcessingException e) {
      throw new Fault(HEADER_SIZE, "the manifest is not valid JSON");
    }
    return new Identity(values.getOrDefault("name", ""), values.getOrDefault("version", ""));
  }

  private List<SourceFile> readEntries() throws IOException {
    List<SourceFile> sources = new ArrayList<>();
    while (position < end) {
      long start = position;
      int nameLength = read(Integer.BYTES).getInt();
      if (nameLength <= 0 || nameLength > LONGEST_NAME) {
        throw new Fault(start, "an entry's name cannot have that length");
      }
      String entry = decode(readBytes(nameLength), start, "an entry's name");
      ByteBuffer tags = read(Integer.BYTES);
      long length = readLength();
      if (tags.get(0) != ORIGIN_STDLIB && tags.get(1) == KIND_SOURCE) {
        String text = readText(length, ENTRIES_COMPRESSED, "`" + entry + "`");
        sources.add(new SourceFile(name + "!/" + entry, text, Origin.DEPENDENCY));
      } else {
        position += length;
      }
    }
    return sources;
  }

  private long readLength() throws IOException {
    long length = read(Long.BYTES).getLong();
    if (length < 0 || length > end - position) {
      throw new Fault(position - Long.BYTES, "this section is longer than the rest of the file");
    }
    return length;
  }

  private String readText(long length, int compressedFlag, String what) throws IOException {
    long start = position;
    boolean compressed = (flags & compressedFlag) != 0;
    if (compressed && length < Long.BYTES) {
      throw new Fault(start, what + " is too short to be compressed");
    }
    long plainLength = compressed ? read(Long.BYTES).getLong() : length;
    textRead += plainLength;
    if (plainLength < 0 || Math.max(length, plainLength) > Limits.FILE_SIZE) {
      throw new Fault(start, what + " is larger than " + (Limits.FILE_SIZE >> 20) + " MiB");
    }
    if (textRead > MOST_TEXT) {
      throw new Fault(start, "the sources are larger than " + (MOST_TEXT >> 20) + " MiB in all");
    }
    byte[] data = readBytes((int) (start + length - position));
    return decode(compressed ? expand(data, (int) plainLength, start, what) : data, start, what);
  }

  private static byte[] expand(byte[] data, int length, long start, String what) throws Fault {
    byte[] plain = new byte[length];
    int made;
    try {
      made = new ZstdDecompressor().decompress(data, 0, data.length, plain, 0, length);
    } catch (RuntimeException e) {
      // Damaged data raises index faults too, not just the library's own exception.
      throw new Fault(start, what + " is not valid zstd data");
    }
    if (made != length) {
      throw new Fault(start, what + " does not have the length that it states");
    }
    return plain;
  }

  private static String decode(byte[] bytes, long start, String what) throws Fault {
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw new Fault(start, what + " is not valid UTF-8");
    }
  }

  private ByteBuffer read(int length) throws IOException {
    return ByteBuffer.wrap(readBytes(length)).order(ByteOrder.LITTLE_ENDIAN);
  }

  private byte[] readBytes(int length) throws IOException {
    byte[] content = new byte[length];
    ByteBuffer bytes = ByteBuffer.wrap(content);
    while (bytes.hasRemaining()) {
      if (length > end - position || channel.read(bytes, position + bytes.position()) < 0) {
        throw new Fault(position, "the file ends too early");
      }
    }
    position += length;
    return content;
  }
}
