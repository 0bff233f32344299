package dev.cajetac.sanitizer.link;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The C code of a program.
 *
 * @param files C sources, objects, archives and shared libraries, in the order of linking
 * @param libraries names as after {@code -l}
 */
public record NativeInputs(
    List<Path> files,
    List<String> libraries,
    List<Path> libraryDirectories,
    List<Path> includeDirectories) {
  public static final NativeInputs NONE =
      new NativeInputs(List.of(), List.of(), List.of(), List.of());

  /** Whether the name of a file says that it is for the C compiler. */
  public static boolean isNative(Path file) {
    return String.valueOf(file.getFileName()).matches(".+\\.(c|o|a|so(\\.[0-9]+)*)");
  }

  /** Paths are absolute, so that none can be read as an option. */
  List<String> arguments() {
    List<String> arguments = new ArrayList<>();
    includeDirectories.forEach(directory -> arguments.add("-I" + directory.toAbsolutePath()));
    for (Path directory : libraryDirectories) {
      arguments.add("-L" + directory.toAbsolutePath());
      addRunPath(directory, arguments);
    }
    for (Path file : files) {
      Path absolute = file.toAbsolutePath();
      arguments.add(absolute.toString());
      if (!absolute.toString().matches(".*\\.[coa]")) {
        addRunPath(absolute.resolveSibling("."), arguments);
      }
    }
    libraries.forEach(library -> arguments.add("-l" + library));
    return arguments;
  }

  /** The program then finds a shared library where the linker did. */
  private static void addRunPath(Path directory, List<String> arguments) {
    arguments.addAll(
        List.of(
            "-Xlinker", "-rpath", "-Xlinker", directory.toAbsolutePath().normalize().toString()));
  }
}
