package dev.cajetac.frontend.project;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a {@code cajeta.json}. A faulty one gives its error, and defaults for what it left out. */
final class ManifestReader {
  private static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .build();

  /** Ends a property that is defined in terms of itself. */
  private static final int MOST_SUBSTITUTIONS = 100;

  /** A JSON value: a scalar has a text, an object has members, an array has elements. */
  private record Value(
      @Nullable String text, Map<String, Value> members, List<Value> elements, Span span) {}

  private final Path directory;
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private final Map<String, Value> document = new LinkedHashMap<>();

  private ManifestReader(Path directory) {
    this.directory = directory;
  }

  static Manifest read(Path directory, TextReader.Result text) {
    ManifestReader reader = new ManifestReader(directory);
    if (text.fault() != null) {
      reader.diagnostics.add(text.fault());
    } else {
      reader.parse(text.file());
    }
    return reader.manifest();
  }

  private Manifest manifest() {
    String name = text(find("details", "name"));
    String version = text(find("details", "version"));
    return new Manifest(
        directory,
        name == null ? "" : name,
        version == null ? "" : version,
        root("source-root", "src/main/cajeta"),
        root("test-source-root", "src/test/cajeta"),
        methodName(find("settings", "build", "entry-method")),
        testEntry(),
        versions(find("settings", "dependencies")),
        versions(find("settings", "dev-dependencies")),
        sourcing(),
        toolchain(),
        diagnostics);
  }

  /** Only a hint, so one that is no string is no fault. */
  private String toolchain() {
    Value version = find("settings", "toolchain", "version");
    String text = version == null || version.text() == null ? null : text(version);
    return text == null ? "" : text;
  }

  private @Nullable String methodName(@Nullable Value value) {
    String name = text(value);
    return name == null ? null : name.replace("::", ".");
  }

  private @Nullable String testEntry() {
    Value actions = find("tasks", "test", "actions");
    if (actions != null) {
      for (Value action : actions.elements()) {
        Value parameters = action.members().getOrDefault("params", action);
        Value entry = parameters.members().get("entry-method");
        if (entry != null && entry.text() != null) {
          return methodName(entry);
        }
      }
    }
    return null;
  }

  private void parse(SourceFile file) {
    // A space for the byte order mark keeps every offset.
    String json = file.text().startsWith("\uFEFF") ? " " + file.text().substring(1) : file.text();
    try (JsonParser parser = JSON.createParser(json.toCharArray())) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        fault(at(file, parser.currentTokenLocation()), "a manifest is one JSON object");
        return;
      }
      readMembers(parser, file, document);
      if (parser.nextToken() != null) {
        fault(at(file, parser.currentTokenLocation()), "text follows the manifest's closing `}`");
      }
    } catch (JsonProcessingException error) {
      fault(at(file, error.getLocation()), "invalid JSON: " + reason(error));
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /** Jackson's message without its advice on configuring Jackson. */
  private static String reason(JsonProcessingException error) {
    String message = error.getOriginalMessage();
    for (String advice : List.of(" (start marker", " (for Object", " (for Array", ": enable `")) {
      int start = message.indexOf(advice);
      message = start < 0 ? message : message.substring(0, start);
    }
    return message;
  }

  private static void readMembers(JsonParser parser, SourceFile file, Map<String, Value> members)
      throws IOException {
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      if (parser.nextToken() != JsonToken.VALUE_NULL) {
        Value value = valueAt(parser, file);
        members.put(key, value);
        readParts(parser, file, value);
      }
    }
  }

  private static Value valueAt(JsonParser parser, SourceFile file) throws IOException {
    Span span = at(file, parser.currentTokenLocation());
    String text = parser.currentToken().isScalarValue() ? parser.getText() : null;
    return new Value(text, new LinkedHashMap<>(), new ArrayList<>(), span);
  }

  private static void readParts(JsonParser parser, SourceFile file, Value value)
      throws IOException {
    if (parser.currentToken() == JsonToken.START_OBJECT) {
      readMembers(parser, file, value.members());
    } else if (parser.currentToken() == JsonToken.START_ARRAY) {
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        Value element = valueAt(parser, file);
        value.elements().add(element);
        readParts(parser, file, element);
      }
    }
  }

  private static Span at(SourceFile file, @Nullable JsonLocation location) {
    int offset =
        Math.clamp(location == null ? 0 : location.getCharOffset(), 0, file.text().length());
    return new Span(file, offset, offset);
  }

  private @Nullable Value find(String... keys) {
    Map<String, Value> members = document;
    Value value = null;
    for (String key : keys) {
      value = members.get(key);
      if (value == null) {
        break;
      }
      members = value.members();
    }
    return value;
  }

  /** A string with each {@code ${name}} replaced. A name that only a task defines is left as is. */
  private @Nullable String text(@Nullable Value value) {
    if (value == null) {
      return null;
    }
    if (value.text() == null) {
      fault(value.span(), "expected a string");
      return null;
    }
    StringBuilder text = new StringBuilder(value.text());
    int substitutions = 0;
    for (int start = text.indexOf("${"); start >= 0; start = text.indexOf("${", start)) {
      int end = text.indexOf("}", start);
      if (end < 0) {
        break;
      }
      String replacement = property(text.substring(start + 2, end));
      if (replacement == null) {
        start = end;
      } else if (++substitutions > MOST_SUBSTITUTIONS) {
        fault(value.span(), "the properties in this string refer to one another without end");
        return null;
      } else {
        text.replace(start, end + 1, replacement);
      }
    }
    return text.toString();
  }

  private @Nullable String property(String name) {
    Value value = find("properties", name);
    if (value == null && name.startsWith("details.")) {
      value = find("details", name.substring("details.".length()));
    }
    return value == null ? null : value.text();
  }

  private Path root(String key, String fallback) {
    Path root = directory(find("settings", "build", key), key);
    return root != null ? root : directory.resolve(fallback);
  }

  /** Null, with a fault, for a value that names no directory. */
  private @Nullable Path directory(@Nullable Value value, String what) {
    Path path = path(value, what);
    if (value != null && path != null && !Files.isDirectory(path)) {
      fault(value.span(), "the " + what + " `" + text(value) + "` is not a directory");
      return null;
    }
    return path;
  }

  private @Nullable Path path(@Nullable Value value, String what) {
    String written = text(value);
    if (value != null && written != null) {
      try {
        return directory.resolve(written).normalize();
      } catch (InvalidPathException error) {
        fault(value.span(), "the " + what + " is not a path: " + error.getReason());
      }
    }
    return null;
  }

  private Map<String, String> versions(@Nullable Value block) {
    Map<String, String> versions = new LinkedHashMap<>();
    for (Map.Entry<String, Value> entry : entries(block)) {
      versions.put(entry.getKey(), version(entry.getValue()));
    }
    return versions;
  }

  private static Set<Map.Entry<String, Value>> entries(@Nullable Value block) {
    return block == null ? Set.of() : block.members().entrySet();
  }

  private String version(Value dependency) {
    String version =
        text(dependency.text() != null ? dependency : dependency.members().get("version"));
    return version == null ? "*" : version;
  }

  /** Null also where it is not checked out, so that it counts as missing like any other. */
  private @Nullable Path checkout(Value dependency) {
    Path path = path(dependency.members().get("path"), "path");
    return path != null && Files.isDirectory(path) ? path : null;
  }

  private Manifest.Sourcing sourcing() {
    Map<String, Path> paths = new LinkedHashMap<>();
    for (String block : List.of("dependencies", "dev-dependencies")) {
      for (Map.Entry<String, Value> entry : entries(find("settings", block))) {
        Path path = checkout(entry.getValue());
        if (path != null) {
          paths.put(entry.getKey(), path);
        }
      }
    }
    Map<String, Manifest.Replacement> overrides = new LinkedHashMap<>();
    for (Map.Entry<String, Value> entry : entries(find("settings", "overrides"))) {
      Value value = entry.getValue();
      overrides.put(entry.getKey(), new Manifest.Replacement(version(value), checkout(value)));
    }
    List<Path> members = new ArrayList<>();
    Value listed = find("workspace", "members");
    for (Value member : listed == null ? List.<Value>of() : listed.elements()) {
      Path path = directory(member, "member");
      if (path != null) {
        members.add(path);
      }
    }
    return new Manifest.Sourcing(
        paths, overrides, members, versions(find("workspace", "shared-dependencies")));
  }

  private void fault(Span span, String message) {
    diagnostics.add(Diagnostic.error(Project.MANIFEST, span, message));
  }
}
