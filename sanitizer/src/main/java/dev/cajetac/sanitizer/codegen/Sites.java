package dev.cajetac.sanitizer.codegen;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.sanitizer.llvm.ModuleWriter;
import dev.cajetac.sanitizer.llvm.Text;
import dev.cajetac.sanitizer.llvm.Value;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The sites of one part, as the runtime reads them. Rows and texts lie in one constant and hold no
 * address, so neither LLVM nor the linker nor the loader has work to do for each.
 */
final class Sites {
  /** A generated line can be megabytes long, and a report could not show it anyway. */
  private static final int MAX_LINE_LENGTH = 1000;

  private record Line(SourceFile file, int number) {}

  /** Short, as every check names it. */
  private static final Value TABLE = Value.pointer("@.s");

  /** The table starts with a row that is no site, and leads to those that have a mark. */
  final Value sharedName;

  private final @Nullable Marks marks;
  private final Map<Site, Integer> rows = new HashMap<>();
  private final Map<String, Integer> texts = new HashMap<>();
  private final Map<Line, Integer> lines = new HashMap<>();
  private ByteBuffer bytes = ByteBuffer.allocate(0);
  private int lastMarked;

  /** Without marks, no history is kept. */
  Sites(Value sharedName, @Nullable Marks marks) {
    this.sharedName = sharedName;
    this.marks = marks;
    reserve(Abi.SITE_SIZE);
  }

  Value address(Site site) {
    return Value.pointer("getelementptr(i8," + TABLE + ",i32 " + rowOf(site) + ")");
  }

  /** The number under which a header remembers the site; 0 without the sanitizer. */
  Value mark(Site site) {
    if (marks == null) {
      return Value.i32(0);
    }
    int row = rowOf(site);
    if (bytes.getInt(row + Abi.SITE_MARK) == 0) {
      bytes.putInt(row + Abi.SITE_MARK, marks.of(site));
      bytes.putInt(lastMarked + Abi.SITE_NEXT, row - lastMarked);
      lastMarked = row;
    }
    return Value.i32(bytes.getInt(row + Abi.SITE_MARK));
  }

  /** Defines the table of all sites so far. */
  void addTo(ModuleWriter module) {
    module.share(sharedName, TABLE, Text.bytes(Arrays.copyOf(bytes.array(), bytes.position())));
  }

  private int rowOf(Site site) {
    return rows.computeIfAbsent(site, this::addRow);
  }

  private int addRow(Site site) {
    Span span = site.span();
    Line line = new Line(span.file(), span.line());
    int[] strings = {
      textOf(span.file().name()), lines.computeIfAbsent(line, this::addLine), textOf(site.label())
    };
    int row = reserve(Abi.SITE_SIZE);
    for (int index = 0; index < strings.length; index++) {
      bytes.putInt(row + Integer.BYTES * index, strings[index] == 0 ? 0 : strings[index] - row);
    }
    bytes.putInt(row + Abi.SITE_LINE, line.number());
    bytes.putInt(row + Abi.SITE_COLUMN, span.column());
    return row;
  }

  private int addLine(Line line) {
    String text = line.file().lineText(line.number());
    return textOf(text.length() <= MAX_LINE_LENGTH ? text : null);
  }

  private int textOf(@Nullable String text) {
    return text == null ? 0 : texts.computeIfAbsent(text, this::addText);
  }

  private int addText(String text) {
    byte[] encoded = text.getBytes(UTF_8);
    int start = reserve(encoded.length + 1);
    bytes.put(start, encoded);
    return start;
  }

  /** Gives the offset of so many zero bytes, aligned for a row. */
  private int reserve(int size) {
    int start = bytes.position();
    int end = Layouts.roundUp(start + size, Integer.BYTES);
    if (end > bytes.capacity()) {
      bytes = ByteBuffer.wrap(Arrays.copyOf(bytes.array(), 2 * end)).order(ByteOrder.LITTLE_ENDIAN);
    }
    bytes.position(end);
    return start;
  }
}
