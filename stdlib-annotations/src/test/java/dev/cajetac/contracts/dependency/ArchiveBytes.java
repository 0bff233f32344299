package dev.cajetac.contracts.dependency;

import io.airlift.compress.zstd.ZstdCompressor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Builds an archive in the official layout. */
final class ArchiveBytes {
  private final ByteBuffer out = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
  private final boolean compressed;

  ArchiveBytes(String name, String version, boolean compressed) {
    this.compressed = compressed;
    out.put(utf8("CAJETA01")).putInt(1).putInt(compressed ? 3 : 0).putLong(0).putLong(0);
    section("{\"deps\":[{}],\"name\":\"" + name + "\",\"version\":\"" + version + "\"}");
  }

  ArchiveBytes source(String name, String text) {
    return entry(name, 0, 3, text);
  }

  ArchiveBytes entry(String name, int origin, int kind, String text) {
    out.putInt(utf8(name).length).put(utf8(name));
    out.put((byte) origin).put((byte) kind).putShort((short) 0);
    section(text);
    return this;
  }

  byte[] finish() {
    out.putLong(16, out.position()).putLong(24, Integer.BYTES).putInt(0);
    return Arrays.copyOf(out.array(), out.position());
  }

  private void section(String text) {
    byte[] plain = utf8(text);
    if (compressed) {
      byte[] packed = new byte[plain.length + 100];
      int length = new ZstdCompressor().compress(plain, 0, plain.length, packed, 0, packed.length);
      out.putLong((long) Long.BYTES + length).putLong(plain.length).put(packed, 0, length);
    } else {
      out.putLong(plain.length).put(plain);
    }
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
