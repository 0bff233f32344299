package dev.cajetac.contracts.dependency;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The places where the official tool keeps the archives that it has fetched. Nothing is fetched.
 */
public final class Store {
  /** The variables that say where it is. */
  public static final List<String> VARIABLES = List.of("OLLA_HOME", "HOME");

  private static final String ARTIFACTS = ".cajeta/cache/artifacts";
  private static final String DOWNLOADS = ".cajeta/cache/downloads";
  private static final String EXTENSION = ".cja";

  private final @Nullable Path root;

  /** Finds the user's store as the official tool does: {@code $OLLA_HOME}, else {@code ~/.olla}. */
  public Store(Map<String, String> environment) {
    String olla = environment.getOrDefault("OLLA_HOME", "");
    String home = environment.getOrDefault("HOME", "");
    root = !olla.isEmpty() ? Path.of(olla) : home.isEmpty() ? null : Path.of(home, ".olla");
  }

  /**
   * The archives of a name, lowest version first. The user's store goes before a project's cache,
   * since only there does an archive's manifest lie beside it.
   */
  Map<String, Path> versionsOf(String name, LockFile.@Nullable Entry locked, List<Path> projects) {
    Map<String, Path> byVersion = new TreeMap<>(Versions::compare);
    if (root != null && isFileName(name)) {
      for (Path folder : list(root.resolve(name))) {
        String version = String.valueOf(folder.getFileName());
        Path archive = folder.resolve(name + "-" + version + EXTENSION);
        if (Files.exists(archive)) {
          byVersion.put(version, archive);
        }
      }
    }
    for (Path project : projects) {
      addDownloads(name, project, byVersion);
      addArtifacts(name, locked, project, byVersion);
    }
    return byVersion;
  }

  private static void addDownloads(String name, Path project, Map<String, Path> byVersion) {
    for (Path archive : list(project.resolve(DOWNLOADS))) {
      String file = String.valueOf(archive.getFileName());
      if (file.startsWith(name + "-")
          && file.endsWith(EXTENSION)
          && Character.isDigit(file.charAt(name.length() + 1))) {
        byVersion.putIfAbsent(
            file.substring(name.length() + 1, file.length() - EXTENSION.length()), archive);
      }
    }
  }

  /** These are named by their hashes. The lock file says what they are; few say so themselves. */
  private static void addArtifacts(
      String name, LockFile.@Nullable Entry locked, Path project, Map<String, Path> byVersion) {
    for (Path archive : list(project.resolve(ARTIFACTS))) {
      if (locked == null) {
        Archive.Identity identity = identityOf(archive);
        if (identity != null && identity.name().equals(name)) {
          byVersion.putIfAbsent(identity.version(), archive);
        }
      } else if (String.valueOf(archive.getFileName()).equals(locked.checksum() + EXTENSION)) {
        byVersion.putIfAbsent(locked.version(), archive);
      }
    }
  }

  private static boolean isFileName(String name) {
    try {
      return name.equals(String.valueOf(Path.of(name).getFileName()));
    } catch (InvalidPathException e) {
      return false;
    }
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
