package dev.cajetac.frontend.model;

import dev.cajetac.frontend.source.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * Code that a project uses: the core library, an archive, or the declarations in contracts. It is
 * asked only for names that the program mentions.
 */
public interface Library {
  /** The file that declares a top-level type; the same object on every call. */
  @Nullable SourceFile sourceOf(String qualifiedName);

  /** The qualified name for a standard type that is used without an import. */
  @Nullable String qualify(String simpleName);
}
