package dev.cajetac.cli.daemon;

import dev.cajetac.cli.input.Places;
import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.project.Projects;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * A guess at a build's sources, made without reading them.
 *
 * @param places each a project, or a directory or file outside any
 */
record Workload(Set<Path> places) {
  /** About 3,000 lines. A daemon would save a smaller program little more than it costs. */
  private static final long LARGE_BYTES = 100_000;

  private static final int MAX_ENTRIES = 5000;

  static Workload of(List<Path> sources) {
    Set<Path> places = new LinkedHashSet<>();
    for (Path source : sources.isEmpty() ? List.of(Path.of("")) : sources) {
      Path path = Places.absolute(source);
      Path manifest = Places.nearest(Manifest.FILE_NAME, path);
      places.add(manifest == null ? path : Places.directoryOf(manifest));
    }
    return new Workload(places);
  }

  Path home() {
    return places.iterator().next();
  }

  /** Libraries count as large, since finding them takes time. */
  boolean isLarge() {
    if (hasMuchSource()) {
      return true;
    }
    Manifest manifest = Projects.manifestIn(home());
    return manifest != null && !manifest.dependencies().isEmpty();
  }

  private boolean hasMuchSource() {
    long bytes = 0;
    Deque<File> waiting = new ArrayDeque<>();
    for (Path place : places) {
      waiting.add(place.toFile());
    }
    for (int seen = 0; seen < MAX_ENTRIES && bytes < LARGE_BYTES && !waiting.isEmpty(); seen++) {
      File file = waiting.remove();
      if (file.getName().endsWith(".cajeta")) {
        bytes += file.length();
      }
      for (File entry : Objects.requireNonNullElse(file.listFiles(), new File[0])) {
        if (!entry.getName().startsWith(".") && !Files.isSymbolicLink(entry.toPath())) {
          waiting.add(entry);
        }
      }
    }
    return bytes >= LARGE_BYTES;
  }
}
