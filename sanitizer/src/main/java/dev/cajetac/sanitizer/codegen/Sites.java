package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.source.Span;
import dev.cajetac.sanitizer.llvm.ModuleWriter;
import dev.cajetac.sanitizer.llvm.Text;
import dev.cajetac.sanitizer.llvm.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The constants that describe sites to the runtime. */
final class Sites {
  /** A generated line can be megabytes long, and a report could not show it anyway. */
  private static final int MAX_LINE_LENGTH = 1000;

  private final ModuleWriter module;
  private final boolean keepsHistory;
  private final Map<Site, Value> addresses = new HashMap<>();
  private final Map<Site, Integer> marks = new HashMap<>();
  private final List<Value> markRows = new ArrayList<>(List.of(Value.zero(Abi.SITE_ROW)));

  Sites(ModuleWriter module, boolean keepsHistory) {
    this.module = module;
    this.keepsHistory = keepsHistory;
  }

  Value address(Site site) {
    Value known = addresses.get(site);
    if (known == null) {
      known = module.constant(".site", describe(site));
      addresses.put(site, known);
    }
    return known;
  }

  /** The index under which a header remembers the site; 0 without the sanitizer. */
  Value mark(Site site) {
    Integer index = marks.get(site);
    if (index == null && keepsHistory) {
      index = markRows.size();
      marks.put(site, index);
      markRows.add(describe(site));
    }
    return Value.i32(index == null ? 0 : index);
  }

  /** The table of all marks given out so far. */
  Value markTable() {
    return keepsHistory
        ? module.constant(".marks", Text.array(Abi.SITE_ROW, markRows))
        : Value.NULL;
  }

  private Value describe(Site site) {
    Span span = site.span();
    int line = span.line();
    String text = span.file().lineText(line);
    return Text.struct(
        List.of(
            module.cString(span.file().name()),
            optional(text.length() <= MAX_LINE_LENGTH ? text : null),
            optional(site.label()),
            Value.i32(line),
            Value.i32(span.column())));
  }

  private Value optional(@Nullable String text) {
    return text == null ? Value.NULL : module.cString(text);
  }
}
