package dev.cajetac.frontend.project;

import dev.cajetac.frontend.diag.Diagnostic;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code cajeta.json} says. Paths are absolute, and the roots need not exist.
 *
 * @param name empty if not given, as is the version
 * @param entryMethod as {@code pkg.Class.method}; null for a library
 * @param testEntry the entry method that the task {@code test} builds, if it names one
 * @param dependencies from name to version, in the order written
 * @param toolchain the release of the compiler that it pins; empty if none
 */
public record Manifest(
    Path directory,
    String name,
    String version,
    Path sourceRoot,
    Path testSourceRoot,
    @Nullable String entryMethod,
    @Nullable String testEntry,
    Map<String, String> dependencies,
    Map<String, String> devDependencies,
    Sourcing sourcing,
    String toolchain,
    List<Diagnostic> diagnostics) {

  public static final String FILE_NAME = "cajeta.json";

  public Manifest withDevDependencies(Map<String, String> others) {
    return new Manifest(
        directory,
        name,
        version,
        sourceRoot,
        testSourceRoot,
        entryMethod,
        testEntry,
        dependencies,
        others,
        sourcing,
        toolchain,
        diagnostics);
  }

  /**
   * Where dependencies come from, other than by their versions.
   *
   * @param paths the directories of the dependencies that name one
   * @param overrides what stands in for dependencies of dependencies
   * @param members the directories of a workspace's projects
   * @param sharedDependencies what each of those depends on
   */
  public record Sourcing(
      Map<String, Path> paths,
      Map<String, Replacement> overrides,
      List<Path> members,
      Map<String, String> sharedDependencies) {}

  /** Another version of a dependency, or a project's directory. */
  public record Replacement(String version, @Nullable Path path) {}
}
