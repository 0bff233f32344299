package dev.cajetac.cli.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.input.Places;
import dev.cajetac.cli.settings.NativeCode;
import dev.cajetac.cli.settings.SettingsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The C code that projects keep under {@code native/}, for their {@code @Native} methods. */
public final class Shims {
  private static final String DIRECTORY = "native";
  private static final String PREBUILT = "linux-x64";
  private static final Pattern OUTLINE =
      Pattern.compile("(?m)^(?:[ \t]*#[ \t]*|int\\s+)(if|endif|main(?=\\s*\\())");

  private Shims() {}

  /**
   * The C code of a project and of its dependencies' directories, as far as it may define one of
   * the functions. A dependency's settings can name its code, as the project's can.
   *
   * @param named the files that the build has anyway
   */
  public static NativeCode of(Analysis analysis, Set<String> functions, List<Path> named)
      throws IOException {
    if (functions.isEmpty()) {
      return NativeCode.NONE;
    }
    NativeCode all = foundIn(analysis.project().directory(), functions, named);
    for (Path dependency : Dependency.allOf(analysis).stream().map(Dependency::path).toList()) {
      Path settings = dependency.resolve(SettingsFile.NAME);
      NativeCode declared =
          Files.exists(settings)
              ? SettingsFile.read(settings, new ArrayList<>()).nativeCode()
              : NativeCode.NONE;
      all =
          all.and(
                  declared.sources().isEmpty()
                      ? foundIn(dependency, functions, named)
                      : NativeCode.NONE)
              .and(declared);
    }
    return all;
  }

  /** Its C sources, or else the archives that it has built; nothing if the user named some. */
  private static NativeCode foundIn(Path project, Set<String> functions, List<Path> named)
      throws IOException {
    Path shim = Places.absolute(project.resolve(DIRECTORY));
    if (named.stream().anyMatch(file -> file.startsWith(shim))) {
      return NativeCode.NONE;
    }
    List<Path> sources = ifAnyMentions(filesIn(shim, ".c"), functions);
    if (sources.isEmpty()) {
      return NativeCode.of(ifAnyMentions(filesIn(shim.resolve(PREBUILT), ".a"), functions));
    }
    List<Path> includes = new ArrayList<>(List.of(shim));
    filesIn(shim, ".h").forEach(header -> includes.add(header.resolveSibling("")));
    return new NativeCode(sources, List.of(), List.of(), includes);
  }

  /** The files that are no programs of their own, or none if no file names a function. */
  private static List<Path> ifAnyMentions(List<Path> files, Set<String> functions)
      throws IOException {
    List<Path> parts = new ArrayList<>();
    boolean mentioned = false;
    for (Path file : files) {
      String text = Files.readString(file, ISO_8859_1);
      if (!isProgram(text)) {
        parts.add(file);
        mentioned |= functions.stream().anyMatch(text::contains);
      }
    }
    return mentioned ? parts : List.of();
  }

  /** A {@code main} under an {@code #if} is for some other use of the file. */
  private static boolean isProgram(String source) {
    int depth = 0;
    for (Matcher mark = OUTLINE.matcher(source); mark.find(); ) {
      if (!mark.group(1).equals("main")) {
        depth += mark.group(1).equals("if") ? 1 : -1;
      } else if (depth == 0) {
        return true;
      }
    }
    return false;
  }

  private static List<Path> filesIn(Path directory, String extension) throws IOException {
    if (!Files.isDirectory(directory)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(directory.toRealPath())) {
      return files
          .filter(file -> file.toString().endsWith(extension) && Files.isRegularFile(file))
          .sorted()
          .toList();
    }
  }
}
