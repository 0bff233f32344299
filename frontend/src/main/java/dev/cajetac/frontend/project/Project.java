package dev.cajetac.frontend.project;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Files that are bound and analysed together. A file's name is its path from the working directory.
 *
 * @param directory that of the manifest, else the named directory or that of the named file
 * @param units in a fixed order; a dependency whose source is at hand is among them
 * @param reported the files that the user asked about; the others are only their context
 * @param diagnostics faults of paths and of the manifest, and the reported files' syntax errors
 */
public record Project(
    Path directory,
    @Nullable Manifest manifest,
    List<RootedUnit> units,
    Set<SourceFile> reported,
    List<Diagnostic> diagnostics) {

  /** The code of a path or file that cannot be read. */
  public static final String INPUT = "input";

  /** The code of a fault in {@code cajeta.json}. */
  public static final String MANIFEST = "manifest";
}
