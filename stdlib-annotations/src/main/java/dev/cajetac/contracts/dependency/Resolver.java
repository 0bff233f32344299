package dev.cajetac.contracts.dependency;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.project.Projects;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a project's dependencies as the official tool does: for each name, the lowest version
 * that meets all that is asked of it. What is asked only grows, so the choice settles.
 */
final class Resolver {
  /** The code of the notes on what could not be resolved. */
  static final String CODE = "unresolved-dependency";

  private final Manifest project;
  private final Workspace workspace;
  private final Store store;
  private final List<Path> caches;
  private final Map<String, LockFile.Entry> locked = new LinkedHashMap<>();
  private final Map<String, Set<String>> patterns = new LinkedHashMap<>();
  private final Set<String> direct = new HashSet<>();
  private final Map<String, Path> directories = new HashMap<>();
  private final Map<String, Path> chosen = new HashMap<>();
  private final Queue<String> unsettled = new ArrayDeque<>();

  private Resolver(Manifest project, Store store, List<Diagnostic> notes) {
    this.project = project;
    this.store = store;
    workspace = Workspace.of(project);
    Path root = workspace.root().directory();
    boolean isRoot = root.equals(project.directory());
    caches = isRoot ? List.of(root) : List.of(project.directory(), root);
    String member = String.valueOf(project.directory().getFileName());
    for (Path directory : caches) {
      for (LockFile.Entry entry : LockFile.in(directory, notes)) {
        if (isRoot || entry.member().isEmpty() || entry.member().equals(member)) {
          locked.putIfAbsent(entry.name(), entry);
        }
      }
    }
  }

  /** The archives and the projects' directories, the direct dependencies first. */
  static List<Path> resolve(Manifest project, Store store, List<Diagnostic> notes) {
    Resolver resolver = new Resolver(project, store, notes);
    resolver.requireDirectly(project);
    if (project.equals(resolver.workspace.root())) {
      resolver.workspace.members().forEach(resolver::requireDirectly);
    }
    while (!resolver.unsettled.isEmpty()) {
      resolver.settle(resolver.unsettled.remove());
    }
    return resolver.result(notes);
  }

  private void requireDirectly(Manifest own) {
    direct.addAll(workspace.dependenciesOf(own).keySet());
    direct.addAll(own.devDependencies().keySet());
    requireFor(own);
    own.devDependencies().forEach(this::require);
  }

  private void requireFor(Manifest dependent) {
    dependent.sourcing().paths().forEach(directories::putIfAbsent);
    workspace.dependenciesOf(dependent).forEach(this::require);
  }

  private void require(String name, String pattern) {
    if (patterns.computeIfAbsent(name, key -> new LinkedHashSet<>()).add(pattern)) {
      unsettled.add(name);
    }
  }

  private void settle(String name) {
    Path directory = directoryOf(name);
    Path choice = directory != null ? directory : archiveOf(name);
    if (choice == null) {
      chosen.remove(name);
    } else if (!choice.equals(chosen.put(name, choice))) {
      Manifest manifest =
          Projects.manifestIn(directory != null ? choice : choice.resolveSibling(""));
      if (manifest != null) {
        requireFor(manifest);
      } else {
        // A cached archive does not say what it needs, but the lock file lists it all.
        locked.keySet().forEach(needed -> require(needed, "*"));
      }
    }
  }

  /** Null unless the dependency is read from a project's sources. */
  private @Nullable Path directoryOf(String name) {
    Manifest member = workspace.member(name);
    Manifest.Replacement override = overrideOf(name);
    return member != null
        ? member.directory()
        : override != null ? override.path() : directories.get(name);
  }

  /** An override yields to the project's own dependency of that name. */
  private Manifest.@Nullable Replacement overrideOf(String name) {
    return direct.contains(name) ? null : project.sourcing().overrides().get(name);
  }

  private String patternOf(String name) {
    Manifest.Replacement override = overrideOf(name);
    return override != null
        ? override.version()
        : String.join(", ", patterns.getOrDefault(name, Set.of()));
  }

  private @Nullable Path archiveOf(String name) {
    String pattern = patternOf(name);
    LockFile.Entry entry = locked.get(name);
    Map<String, Path> versions = store.versionsOf(name, entry, caches);
    if (entry != null
        && versions.containsKey(entry.version())
        && Versions.matches(entry.version(), pattern)) {
      return versions.get(entry.version());
    }
    for (Map.Entry<String, Path> version : versions.entrySet()) {
      if (Versions.matches(version.getKey(), pattern)) {
        return version.getValue();
      }
    }
    return null;
  }

  private List<Path> result(List<Diagnostic> notes) {
    List<Path> result = new ArrayList<>();
    for (String name : patterns.keySet()) {
      Path choice = chosen.get(name);
      if (choice != null) {
        result.add(choice);
        continue;
      }
      Set<String> stored = store.versionsOf(name, locked.get(name), caches).keySet();
      if (!stored.isEmpty()) {
        String message = "no stored version of `" + name + "` fits `" + patternOf(name) + "`";
        notes.add(Diagnostic.note(CODE, null, message + "; found " + String.join(", ", stored)));
      }
    }
    return result;
  }
}
