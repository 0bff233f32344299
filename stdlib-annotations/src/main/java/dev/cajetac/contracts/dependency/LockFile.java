package dev.cajetac.contracts.dependency;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.project.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads {@code cajeta.lock}, in which the official tool records the archives that it chose. */
public final class LockFile {
  public static final String NAME = "cajeta.lock";

  /**
   * One chosen archive.
   *
   * @param checksum the SHA-256 in hexadecimal, which names it in the project's cache
   * @param member the workspace's member that it was chosen for; empty outside a workspace
   */
  record Entry(String name, String version, String checksum, String member) {}

  private record Content(String generator, List<Entry> entries) {}

  private LockFile() {}

  /**
   * Empty if there is no such file. A damaged one is a note, since the official tool replaces it.
   */
  static List<Entry> in(Path directory, List<Diagnostic> notes) {
    return read(directory, notes).entries();
  }

  /** The version of the tool that wrote it; empty if that is unknown. */
  public static String generatorIn(Path directory) {
    return read(directory, new ArrayList<>()).generator();
  }

  private static Content read(Path directory, List<Diagnostic> notes) {
    Path file = directory.resolve(NAME);
    List<Entry> entries = new ArrayList<>();
    String generator = "";
    if (!Files.isRegularFile(file)) {
      return new Content(generator, entries);
    }
    try (JsonParser json = new JsonFactory().createParser(file.toFile())) {
      json.nextToken();
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        JsonToken value = json.nextToken();
        if (value == JsonToken.START_OBJECT && key.equals("generator")) {
          generator = scalars(json).getOrDefault("version", "");
        } else if (value == JsonToken.START_ARRAY && key.equals("packages")) {
          while (json.nextToken() == JsonToken.START_OBJECT) {
            Map<String, String> values = scalars(json);
            entries.add(
                new Entry(
                    values.getOrDefault("name", ""),
                    values.getOrDefault("version", ""),
                    values.getOrDefault("checksum", "").replace("sha256:", ""),
                    values.getOrDefault("member", "")));
          }
        }
        json.skipChildren();
      }
      return new Content(generator, entries);
    } catch (IOException e) {
      String message = "`" + FileNames.of(file) + "` cannot be read as JSON, and is left aside";
      notes.add(Diagnostic.note(Resolver.CODE, null, message));
      return new Content("", List.of());
    }
  }

  /** The members of the object that the parser has just entered, without their parts. */
  static Map<String, String> scalars(JsonParser json) throws IOException {
    Map<String, String> values = new HashMap<>();
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      json.nextToken();
      values.put(key, json.getText());
      json.skipChildren();
    }
    return values;
  }
}
