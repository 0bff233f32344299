package dev.cajetac.contracts.dependency;

import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.project.Projects;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The places where the official tool keeps the archives that it has fetched. Nothing is fetched.
 */
public final class Store {
  private static final String PROJECT_CACHE = ".cajeta/cache/artifacts";

  private final @Nullable Path root;

  /** Finds the user's store as the official tool does: {@code $OLLA_HOME}, else {@code ~/.olla}. */
  public Store(Map<String, String> environment) {
    String olla = environment.getOrDefault("OLLA_HOME", "");
    String home = environment.getOrDefault("HOME", "");
    root = !olla.isEmpty() ? Path.of(olla) : home.isEmpty() ? null : Path.of(home, ".olla");
  }

  /** The stored archives of a project's dependencies, then of theirs. */
  List<Path> archivesFor(Manifest project) {
    List<Map.Entry<String, String>> wanted = new ArrayList<>(project.dependencies().entrySet());
    wanted.addAll(project.devDependencies().entrySet());
    Set<String> seen = new HashSet<>();
    List<Path> archives = new ArrayList<>();
    for (int at = 0; at < wanted.size(); at++) {
      String name = wanted.get(at).getKey();
      Path archive = seen.add(name) ? find(project, name, wanted.get(at).getValue()) : null;
      if (archive != null) {
        archives.add(archive);
        Path sidecar = archive.resolveSibling(Manifest.FILE_NAME);
        if (Files.isRegularFile(sidecar)) {
          wanted.addAll(Projects.manifest(sidecar).dependencies().entrySet());
        }
      }
    }
    return archives;
  }

  /** The lowest version that fits, which is the one that the official tool selects. */
  private @Nullable Path find(Manifest project, String name, String pattern) {
    Path stored = lowest(stored(name), pattern);
    return stored != null ? stored : lowest(cached(project, name), pattern);
  }

  private static @Nullable Path lowest(Map<String, Path> byVersion, String pattern) {
    String lowest = null;
    for (String version : byVersion.keySet()) {
      if (Versions.matches(version, pattern)
          && (lowest == null || Versions.compare(version, lowest) < 0)) {
        lowest = version;
      }
    }
    return lowest == null ? null : byVersion.get(lowest);
  }

  private Map<String, Path> stored(String name) {
    Map<String, Path> byVersion = new TreeMap<>();
    if (root != null && isFileName(name)) {
      for (Path folder : list(root.resolve(name))) {
        String version = folder.getFileName().toString();
        Path archive = folder.resolve(name + "-" + version + ".cja");
        if (Files.exists(archive)) {
          byVersion.put(version, archive);
        }
      }
    }
    return byVersion;
  }

  private static boolean isFileName(String name) {
    try {
      return name.equals(String.valueOf(Path.of(name).getFileName()));
    } catch (InvalidPathException e) {
      return false;
    }
  }

  /** The cache names its files by their hashes, so each must be asked what it is. */
  private static Map<String, Path> cached(Manifest project, String name) {
    Map<String, Path> byVersion = new TreeMap<>();
    for (Path archive : list(project.directory().resolve(PROJECT_CACHE))) {
      Archive.Identity identity = identityOf(archive);
      if (identity != null && identity.name().equals(name)) {
        byVersion.putIfAbsent(identity.version(), archive);
      }
    }
    return byVersion;
  }

  /** Null for a file that cannot say: nobody asked for it, so it is no error. */
  private static Archive.@Nullable Identity identityOf(Path archive) {
    try {
      return Archive.identity(archive);
    } catch (IOException e) {
      return null;
    }
  }

  /** Empty for a directory that cannot be listed; the lint notes what it then cannot see. */
  private static List<Path> list(Path directory) {
    List<Path> children = new ArrayList<>();
    if (!Files.isDirectory(directory)) {
      return children;
    }
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(directory)) {
      for (Path child : listing) {
        children.add(child);
      }
    } catch (IOException | DirectoryIteratorException e) {
      return List.of();
    }
    children.sort(null);
    return children;
  }
}
