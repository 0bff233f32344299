package dev.cajetac.cli.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cajetac.sanitizer.link.NativeInputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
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
   * The code of those projects that mention one of the functions: their C sources, or else the
   * archives that they have built.
   */
  public static NativeInputs defining(Set<String> functions, List<Path> projects)
      throws IOException {
    List<Path> files = new ArrayList<>();
    Set<Path> includes = new LinkedHashSet<>();
    for (Path project : projects) {
      Path shim = project.resolve(DIRECTORY);
      if (functions.isEmpty() || !Files.isDirectory(shim)) {
        continue;
      }
      List<Path> chosen = ifAnyMentions(filesIn(shim, ".c"), functions);
      files.addAll(
          chosen.isEmpty()
              ? ifAnyMentions(filesIn(shim.resolve(PREBUILT), ".a"), functions)
              : chosen);
      if (!chosen.isEmpty()) {
        includes.add(shim);
        filesIn(shim, ".h").forEach(header -> includes.add(header.resolveSibling("")));
      }
    }
    return new NativeInputs(files, List.of(), List.of(), List.copyOf(includes));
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
