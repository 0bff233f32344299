package dev.cajetac.cli.settings;

import dev.cajetac.cli.input.Places;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * C code that a project's builds compile and link.
 *
 * @param sources also objects, archives and shared libraries
 * @param libraries names as after {@code -l}
 */
public record NativeCode(
    List<Path> sources, List<String> libraries, List<Path> libraryPath, List<Path> includePath) {
  public static final NativeCode NONE = new NativeCode(List.of(), List.of(), List.of(), List.of());

  public static NativeCode of(List<Path> sources) {
    return new NativeCode(sources, List.of(), List.of(), List.of());
  }

  /** This code and then the other, with each file once. */
  public NativeCode and(NativeCode other) {
    return new NativeCode(
        paths(sources, other.sources),
        Settings.joined(libraries, other.libraries),
        paths(libraryPath, other.libraryPath),
        paths(includePath, other.includePath));
  }

  private static List<Path> paths(List<Path> first, List<Path> second) {
    List<Path> all = new ArrayList<>();
    for (Path path : Settings.joined(first, second)) {
      if (!all.contains(Places.absolute(path))) {
        all.add(Places.absolute(path));
      }
    }
    return all;
  }
}
