package dev.cajetac.contracts.dependency;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Library;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.project.FileNames;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.project.TextReader;
import dev.cajetac.frontend.source.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The official standard library, as {@code cajeta stdlib extract} writes it. A file is read when
 * its class is first named, and loses the bodies of its {@link Stubs}. Safe to use from several
 * threads.
 */
final class ExtractedLibrary implements Library {
  /** The official tool writes this last, so it shows that the directory is complete. */
  private static final String MARKER = ".cajeta-stdlib.json";

  private static final String EXTENSION = ".cajeta";

  private final Map<String, Path> files = new HashMap<>();
  private final Map<String, String> qualifiedNames = new HashMap<>();
  private final Map<String, SourceFile> sources = new HashMap<>();

  private ExtractedLibrary() {}

  /** Lists a directory. If it is no whole extraction, that is added to the faults. */
  static ExtractedLibrary in(Path directory, List<Diagnostic> faults) {
    ExtractedLibrary library = new ExtractedLibrary();
    String fault = null;
    if (!Files.isDirectory(directory)) {
      fault = "there is no such directory";
    } else if (!Files.exists(directory.resolve(MARKER))) {
      fault = "it has no " + MARKER + "; make it with `cajeta stdlib extract DIR`";
    } else {
      try (Stream<Path> all = Files.walk(directory.toRealPath())) {
        Path root = directory.toRealPath();
        all.sorted().forEach(file -> library.add(directory, root.relativize(file)));
      } catch (IOException e) {
        fault = TextReader.reason(e);
      } catch (UncheckedIOException e) {
        fault = TextReader.reason(new IOException(e.getMessage(), e));
      }
    }
    if (fault != null) {
      String message = "cannot use `" + FileNames.of(directory) + "` as the standard library: ";
      faults.add(Diagnostic.error(Project.INPUT, null, message + fault));
    }
    return library;
  }

  private void add(Path directory, Path relative) {
    String path = relative.toString();
    if (path.endsWith(EXTENSION)) {
      String name =
          path.substring(0, path.length() - EXTENSION.length())
              .replace(relative.getFileSystem().getSeparator(), ".");
      files.put(name, directory.resolve(relative));
      qualifiedNames.merge(QualifiedNames.lastPart(name), name, QualifiedNames::shorter);
    }
  }

  /** The path, size and date of each file. */
  List<String> stamps() {
    return files.values().stream()
        .map(Path::toFile)
        .map(file -> file + " " + file.length() + " " + file.lastModified())
        .toList();
  }

  @Override
  public synchronized @Nullable SourceFile sourceOf(String qualifiedName) {
    Path file = files.get(qualifiedName);
    return file == null
        ? null
        : sources.computeIfAbsent(
            qualifiedName,
            name ->
                Stubs.withoutBodies(TextReader.read(file, SourceFile.Origin.DEPENDENCY).file()));
  }

  @Override
  public @Nullable String qualify(String simpleName) {
    return qualifiedNames.get(simpleName);
  }
}
