package dev.cajetac.contracts.dependency;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.SourceFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveTest {
  private static final String TEXT = "package a; class B { /* é */ " + "int32 n; ".repeat(40) + "}";

  @TempDir Path directory;
  private final List<Diagnostic> faults = new ArrayList<>();

  private static byte[] sample(boolean compressed) {
    return new ArchiveBytes("lib", "1.0", compressed)
        .entry("a/B.bc", 0, 0, "bitcode")
        .source("a/B.cajeta", TEXT)
        .source("a/Empty.cajeta", "")
        .entry("cajeta/lang/String.cajeta", 1, 3, "class String {}")
        .entry("a/notes", 0, 9, "a kind of the future")
        .finish();
  }

  private List<SourceFile> read(byte[] bytes) throws IOException {
    faults.clear();
    return Archive.sources(Files.write(directory.resolve("l.cja"), bytes), "l.cja", faults);
  }

  private String fault(byte[] bytes) throws IOException {
    assertEquals(List.of(), read(bytes));
    assertEquals("l.cja", faults.getFirst().span().file().name());
    return faults.getFirst().message().replace("this is not a sound archive ", "");
  }

  @Test
  void givesTheLibrarysSourcesAlone() throws IOException {
    for (boolean compressed : List.of(true, false)) {
      List<SourceFile> sources = read(sample(compressed));
      assertEquals(List.of(), faults);
      assertEquals("[l.cja!/a/B.cajeta, l.cja!/a/Empty.cajeta]", sources.toString());
      assertEquals(TEXT, sources.getFirst().text());
      assertEquals(
          new Archive.Identity("lib", "1.0"), Archive.identity(directory.resolve("l.cja")));
    }
  }

  @Test
  void aFaultHasItsOffset() throws IOException {
    assertEquals(
        "at byte 0: a .cja file starts with `CAJETA01` and a header", fault(new byte[100]));
    byte[] newer = sample(true);
    newer[8] = 2;
    assertEquals("at byte 8: its version is 2; cajetac reads 1", fault(newer));
    byte[] boastful = sample(true);
    ByteBuffer.wrap(boastful).order(ByteOrder.LITTLE_ENDIAN).putLong(40, 1L << 40);
    assertEquals("at byte 40: the manifest is larger than 8 MiB", fault(boastful));
  }

  @Test
  void everyTruncationIsAFault() throws IOException {
    byte[] whole = sample(true);
    for (int length = 0; length < whole.length; length++) {
      assertTrue(fault(Arrays.copyOf(whole, length)).startsWith("at byte "));
    }
  }

  @Test
  void aDamagedArchiveIsReadOrRejectedButNeverThrows() throws IOException {
    Random random = new Random(3);
    int rejected = 0;
    for (int round = 0; round < 1500; round++) {
      byte[] bytes = sample(round % 4 != 0);
      for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
        bytes[random.nextInt(bytes.length)] = (byte) (random.nextBoolean() ? -1 : random.nextInt());
      }
      List<SourceFile> sources = read(bytes);
      assertTrue(faults.isEmpty() || (faults.size() == 1 && sources.isEmpty()));
      rejected += faults.size();
    }
    assertTrue(rejected > 750, "rejected " + rejected);
  }

  @Test
  void aMissingFileSaysSo() {
    Archive.sources(directory.resolve("none.cja"), "none.cja", faults);
    assertEquals("cannot read this file: it does not exist", faults.getFirst().message());
  }
}
