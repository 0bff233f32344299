package dev.cajetac.cli.suite;

import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.project.TextReader;
import dev.cajetac.frontend.source.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a project's {@code run-tests.sh} says in plain words. It is read, and never run. Only lines
 * at the left margin count, since an indented one depends on a condition.
 */
public final class TestScript {
  public static final String NAME = "run-tests.sh";

  private static final String RELATIVE_PATH = "(\\w[\\w-]*(?:/\\w[\\w.-]*)*)";
  private static final Pattern PROJECT_VARIABLE =
      Pattern.compile("(?m)^(\\w+)=\"?\\$\\(cd \"?\\$\\(dirname [^)]*\\)\"? && pwd\\)\"?$");
  private static final Pattern EXPORT =
      Pattern.compile("(?m)^export (\\w+)=\"?\\$\\{?(\\w+)}?/" + RELATIVE_PATH + "\"?$");
  private static final Pattern MKDIR =
      Pattern.compile("(?m)^mkdir -p \"?(?:\\$\\{?(\\w+)}?/)?" + RELATIVE_PATH + "\"?$");

  private final Path directory;
  private final String text;
  private final Set<String> projectVariables = new HashSet<>(Set.of("PWD"));

  public TestScript(Path directory) {
    this.directory = directory;
    text =
        TextReader.read(directory.resolve(NAME), SourceFile.Origin.PROJECT)
            .file()
            .text()
            .replace("\r\n", "\n")
            .replaceAll("(?m)^[ \t]*#.*", "")
            .replace("\\\n", " ");
    PROJECT_VARIABLE.matcher(text).results().forEach(found -> projectVariables.add(found.group(1)));
  }

  /** Whether one of its commands makes an executable that starts at this method. */
  boolean buildsExecutableOf(MethodSymbol method) {
    String name = method.owner().name() + "." + method.name();
    return text.lines()
        .filter(line -> line.contains("--emit=exe") && line.contains(method.owner().name()))
        .anyMatch(line -> List.of(line.replace("::", ".").split("[\\s\"']+")).contains(name));
  }

  /** The variables that it sets to files of the project, other than the official compiler's. */
  public Map<String, String> fixtureVariables() {
    Map<String, String> variables = new TreeMap<>();
    for (Matcher export = EXPORT.matcher(text); export.find(); ) {
      Path fixture = directory.resolve(export.group(3));
      if (projectVariables.contains(export.group(2))
          && !export.group(1).equals("CAJETA_NATIVE_PATH")
          && Files.exists(fixture)) {
        variables.put(export.group(1), fixture.toString());
      }
    }
    return variables;
  }

  /** The directories that it makes among the project's build output, for tests to write to. */
  public List<Path> scratchDirectories() {
    List<Path> directories = new ArrayList<>();
    for (Matcher made = MKDIR.matcher(text); made.find(); ) {
      Path path = Path.of(made.group(2));
      if ((made.group(1) == null || projectVariables.contains(made.group(1)))
          && (path.startsWith("build") || path.startsWith("tmp"))) {
        directories.add(directory.resolve(path));
      }
    }
    return directories;
  }
}
