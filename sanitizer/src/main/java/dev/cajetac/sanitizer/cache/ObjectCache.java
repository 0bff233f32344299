package dev.cajetac.sanitizer.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.dynatrace.hash4j.hashing.HashValue128;
import com.dynatrace.hash4j.hashing.Hashing;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.zip.CRC32;

/**
 * Keeps object files by the digest of all that they were made from. An entry appears whole, by a
 * rename, and ends with its checksum. One that is missing, damaged or cannot be written only costs
 * time, so builds need no lock.
 */
public final class ObjectCache {
  private static final long CAPACITY = 512L << 20;

  /** By the first digit of the digest. Each is trimmed alone, which keeps listings short. */
  private static final int SHELVES = 16;

  /** A smaller entry counts as this part of its shelf. */
  private static final int MAX_ENTRIES_PER_SHELF = 512;

  private record Entry(File file, long size, long lastUse) {}

  private final Path directory;
  private final long shelfCapacity;

  public ObjectCache(Path directory) {
    this(directory, CAPACITY);
  }

  ObjectCache(Path directory, long capacity) {
    this.directory = directory;
    shelfCapacity = capacity / SHELVES;
  }

  /** The object that {@code compile} makes, which must follow from the settings and the source. */
  public byte[] obtain(String settings, String source, Supplier<byte[]> compile) {
    String key = digest(settings, source);
    Path entry = directory.resolve(key.substring(0, 1)).resolve(key);
    try {
      byte[] stored = Files.readAllBytes(entry);
      byte[] object = Arrays.copyOf(stored, Math.max(0, stored.length - Long.BYTES));
      if (Arrays.equals(stored, withChecksum(object))) {
        entry.toFile().setLastModified(System.currentTimeMillis());
        return object;
      }
    } catch (IOException absent) {
      // It is compiled below.
    }
    byte[] object = compile.get();
    try {
      store(entry, withChecksum(object));
    } catch (IOException unwritable) {
      // The build has its object all the same.
    }
    return object;
  }

  /** XXH3, since SHA-256 is slow in the JVM's quick compiler. The sources are the user's own. */
  private static String digest(String settings, String source) {
    HashValue128 hash =
        Hashing.xxh3_128().hashStream().putString(settings).putBytes(source.getBytes(UTF_8)).get();
    return HexFormat.of().formatHex(hash.toByteArray());
  }

  private static byte[] withChecksum(byte[] object) {
    CRC32 checksum = new CRC32();
    checksum.update(object);
    return ByteBuffer.allocate(object.length + Long.BYTES)
        .put(object)
        .putInt(object.length + 1)
        .putInt((int) checksum.getValue())
        .array();
  }

  private void store(Path entry, byte[] content) throws IOException {
    Path shelf = Files.createDirectories(entry.resolveSibling(""));
    // What a killed build leaves of a draft ages and goes like any entry.
    Path draft = Files.createTempFile(shelf, "draft", "");
    try {
      Files.move(Files.write(draft, content), entry, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
    trim(shelf);
  }

  /** Removes the entries that were used least recently. */
  private void trim(Path shelf) throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (File file : Objects.requireNonNullElse(shelf.toFile().listFiles(), new File[0])) {
      entries.add(new Entry(file, file.length(), file.lastModified()));
    }
    entries.sort(Comparator.comparingLong(Entry::lastUse).reversed());
    long total = 0;
    for (Entry entry : entries) {
      total += Math.max(entry.size(), shelfCapacity / MAX_ENTRIES_PER_SHELF);
      if (total > shelfCapacity) {
        Files.deleteIfExists(entry.file().toPath());
      }
    }
  }
}
