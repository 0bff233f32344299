package dev.cajetac.runtime;

import dev.cajetac.frontend.model.Library;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.source.SourceFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The library that builds link against, written in Cajeta. Safe to use from several threads. */
public final class CoreLibrary implements Library {
  private static final String FILE_PREFIX = "<core>/";

  /** So that a name that is not here costs no search of the class path. */
  private final Set<String> names = new HashSet<>(typeNames());

  private final Map<String, String> qualifiedNames = new HashMap<>();

  private final Map<String, SourceFile> sources = new ConcurrentHashMap<>();

  public CoreLibrary() {
    for (String name : typeNames()) {
      String simple = QualifiedNames.lastPart(name);
      String other = qualifiedNames.get(simple);
      qualifiedNames.put(simple, other == null ? name : QualifiedNames.shorter(other, name));
    }
  }

  /** The qualified name of every type. */
  public static List<String> typeNames() {
    return Objects.requireNonNull(Resources.text(TypeIndex.RESOURCE)).lines().toList();
  }

  /** Whether a file is one of this library's. */
  public static boolean contains(SourceFile file) {
    return file.origin() == SourceFile.Origin.STDLIB && file.name().startsWith(FILE_PREFIX);
  }

  @Override
  public @Nullable SourceFile sourceOf(String qualifiedName) {
    return names.contains(qualifiedName)
        ? sources.computeIfAbsent(qualifiedName, CoreLibrary::load)
        : null;
  }

  @Override
  public @Nullable String qualify(String simpleName) {
    return qualifiedNames.get(simpleName);
  }

  private static SourceFile load(String qualifiedName) {
    String path = qualifiedName.replace('.', '/') + ".cajeta";
    String text = Objects.requireNonNull(Resources.text("core/" + path), path);
    return new SourceFile(FILE_PREFIX + path, text, SourceFile.Origin.STDLIB);
  }
}
