package dev.cajetac.frontend.project;

import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.syntax.CompilationUnit;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The last tree of each file, so that only changed text is parsed again. Thread-safe. */
public final class ParseCache {
  private final Map<String, CompilationUnit> units = new ConcurrentHashMap<>();

  /** If the text is that of last time, so are the tree and the {@link SourceFile} in it. */
  public CompilationUnit parse(SourceFile file) {
    // One project's own file may be another's dependency.
    String key = file.origin().name().concat(file.name());
    CompilationUnit unit = units.get(key);
    if (unit == null || !unit.file().text().equals(file.text())) {
      unit = Parser.parse(file);
      units.put(key, unit);
    }
    return unit;
  }

  public void clear() {
    units.clear();
  }
}
