package dev.cajetac.cli.settings;

import dev.cajetac.cli.input.Places;
import dev.cajetac.cli.input.Spelling;
import dev.cajetac.contracts.yaml.YamlFile;
import dev.cajetac.contracts.yaml.YamlFile.Entry;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.rules.Rule;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.ScalarNode;

/** Reads {@code cajetac.yaml}. Its paths start from its own directory. */
public final class SettingsFile {
  public static final String NAME = "cajetac.yaml";
  private static final List<String> KEYS =
      List.of(
          "std",
          "werror",
          "disable",
          "exclude",
          "contracts",
          "classpath",
          "stdlib",
          "baseline",
          "c",
          "test");
  private static final List<String> C_KEYS =
      List.of("sources", "libraries", "library-path", "include-path");
  private static final List<String> TEST_KEYS = List.of("environment", "timeout", "skip");

  /** A pattern that excludes a file if it matches the file or a directory above it. */
  private record Exclusion(Path base, PathMatcher glob) implements PathMatcher {
    @Override
    public boolean matches(Path file) {
      for (Path path = base.relativize(file); path != null; path = path.getParent()) {
        if (glob.matches(path)) {
          return true;
        }
      }
      return false;
    }
  }

  private final Path directory;
  private final YamlFile yaml;
  private final Map<String, Entry> keys;

  private SettingsFile(Path directory, YamlFile yaml, Map<String, Entry> keys) {
    this.directory = directory;
    this.yaml = yaml;
    this.keys = keys;
  }

  public static Settings read(Path path, List<Diagnostic> errors) {
    VersionedYaml file = VersionedYaml.read(path, "settings", KEYS, errors);
    return new SettingsFile(Places.directoryOf(path), file.yaml(), file.keys()).settings();
  }

  /** The place of the value of {@code std}, unless the file has none or today's. */
  public static @Nullable Span olderStdIn(Path path) {
    VersionedYaml file = VersionedYaml.read(path, "settings", KEYS, new ArrayList<>());
    ScalarNode text = new SettingsFile(path, file.yaml(), file.keys()).text("std");
    return text == null || Dialect.TODAY.equals(Dialect.parse(text.getValue()))
        ? null
        : file.yaml().span(text);
  }

  private Settings settings() {
    Dialect std = std();
    String werror = choice("werror", List.of("true", "false"));
    return new Settings(
        std,
        disabledRules(),
        werror == null ? null : Boolean.valueOf(werror),
        paths("contracts"),
        paths("classpath"),
        optionalPath("stdlib"),
        exclusions(),
        optionalPath("baseline"),
        section("c", C_KEYS).nativeCode(),
        section("test", TEST_KEYS).test());
  }

  private @Nullable Dialect std() {
    ScalarNode text = text("std");
    Dialect version = text == null ? null : Dialect.parse(text.getValue());
    if (text != null && version == null) {
      yaml.error(text, Settings.noVersion(text.getValue(), "std"));
    }
    return version;
  }

  private SettingsFile section(String key, List<String> known) {
    Map<String, Entry> inner = mapping(key);
    VersionedYaml.rejectOthers(yaml, inner, known);
    return new SettingsFile(directory, yaml, inner);
  }

  private Map<String, Entry> mapping(String key) {
    Entry entry = keys.get(key);
    return entry == null ? Map.of() : yaml.mapping(entry.value(), "keys with values");
  }

  private NativeCode nativeCode() {
    return new NativeCode(
        paths("sources"),
        words("libraries", "a library's name"),
        paths("library-path"),
        paths("include-path"));
  }

  private TestSettings test() {
    Map<String, String> environment = new TreeMap<>();
    for (Entry variable : mapping("environment").values()) {
      String name = variable.key().getValue();
      if (variable.value() instanceof ScalarNode value
          && name.indexOf('=') < 0
          && (name + value.getValue()).indexOf(0) < 0) {
        environment.put(name, value.getValue());
      } else {
        yaml.error(variable.key(), "expected a variable's name and one value");
      }
    }
    ScalarNode seconds = text("timeout");
    Duration timeout = seconds == null ? null : TestSettings.timeoutOf(seconds.getValue());
    if (seconds != null && timeout == null) {
      yaml.error(seconds, "expected a number of seconds above 0");
    }
    return new TestSettings(environment, timeout, words("skip", "part of a test's name"));
  }

  private List<String> words(String key, String what) {
    List<String> words = new ArrayList<>();
    for (ScalarNode word : texts(key, what)) {
      words.add(word.getValue());
    }
    return words;
  }

  private Map<Rule, Boolean> disabledRules() {
    Map<Rule, Boolean> rules = new EnumMap<>(Rule.class);
    for (ScalarNode id : texts("disable", "a rule")) {
      Rule rule = Rule.withId(id.getValue());
      if (rule != null) {
        rules.put(rule, false);
      } else {
        yaml.error(
            id,
            Spelling.unknown(
                id.getValue(), List.of(Rule.values()).stream().map(Rule::id).toList(), "rule"));
      }
    }
    return rules;
  }

  private List<PathMatcher> exclusions() {
    List<PathMatcher> exclusions = new ArrayList<>();
    for (ScalarNode pattern : texts("exclude", "a path or pattern")) {
      // As in .gitignore, a leading **/ also matches no directory at all.
      String glob =
          pattern.getValue().replaceAll("^\\.?/|/$", "").replaceFirst("^\\*\\*/", "{,**/}");
      try {
        exclusions.add(
            new Exclusion(directory, directory.getFileSystem().getPathMatcher("glob:" + glob)));
      } catch (PatternSyntaxException e) {
        yaml.error(pattern, "not a valid pattern: " + e.getDescription());
      }
    }
    return exclusions;
  }

  private List<Path> paths(String key) {
    List<Path> paths = new ArrayList<>();
    for (ScalarNode text : texts(key, "a path")) {
      paths.add(path(text));
    }
    return paths;
  }

  private @Nullable Path optionalPath(String key) {
    ScalarNode text = text(key);
    return text == null ? null : path(text);
  }

  private Path path(ScalarNode text) {
    try {
      return directory.resolve(text.getValue());
    } catch (InvalidPathException e) {
      yaml.error(text, "not a valid path: " + e.getReason());
      return directory;
    }
  }

  private @Nullable String choice(String key, List<String> choices) {
    ScalarNode text = text(key);
    if (text != null && !choices.contains(text.getValue())) {
      yaml.error(text, Spelling.unknown(text.getValue(), choices, "value for " + key));
      return null;
    }
    return text == null ? null : text.getValue();
  }

  private @Nullable ScalarNode text(String key) {
    Entry entry = keys.get(key);
    return entry == null ? null : yaml.text(entry.value(), "one value");
  }

  private List<ScalarNode> texts(String key, String what) {
    Entry entry = keys.get(key);
    return entry == null ? List.of() : yaml.texts(entry.value(), what);
  }
}
