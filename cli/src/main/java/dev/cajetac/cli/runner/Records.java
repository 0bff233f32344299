package dev.cajetac.cli.runner;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.cajetac.cli.runner.Incident.Category;
import dev.cajetac.cli.runner.Incident.Place;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the file in which the runtime writes one line of JSON for each incident. */
final class Records {
  private static final JsonFactory JSON = new JsonFactory();
  private static final int MOST_BYTES = 16 << 20;

  /** A JSON object; a member that is an object counts as a list of one. */
  private record Fields(Map<String, String> texts, Map<String, List<Fields>> lists) {
    String text(String key) {
      return texts.getOrDefault(key, "");
    }

    List<Place> places(String... keys) {
      return Stream.of(keys)
          .flatMap(key -> lists.getOrDefault(key, List.of()).stream())
          .map(place -> new Place(place.text("file"), place.number("line"), place.number("column")))
          .toList();
    }

    int number(String key) {
      return Integer.parseInt(texts.getOrDefault(key, "0"));
    }
  }

  private Records() {}

  static List<Incident> read(Path file) throws IOException {
    List<Incident> incidents = new ArrayList<>();
    if (!Files.exists(file)) {
      return incidents;
    }
    try (InputStream stream = Files.newInputStream(file);
        JsonParser json = JSON.createParser(stream.readNBytes(MOST_BYTES))) {
      while (json.nextToken() == JsonToken.START_OBJECT) {
        incidents.add(incident(fields(json)));
      }
    } catch (JsonProcessingException cutOff) {
      // The test was killed as it wrote, or wrote too much. The whole records stand.
    }
    return incidents;
  }

  private static Incident incident(Fields record) {
    return new Incident(
        Category.valueOf(record.text("category").toUpperCase(Locale.ROOT)),
        record.text("type"),
        record.text("message"),
        record.places("at", "stack"),
        record.places("allocated"),
        record.places("allocation_stack"),
        record.places("dropped"),
        record.places("drop_stack"),
        record.places("stored"),
        record.text("text"));
  }

  private static Fields fields(JsonParser json) throws IOException {
    Fields fields = new Fields(new HashMap<>(), new HashMap<>());
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      JsonToken token = json.nextToken();
      if (token == JsonToken.START_OBJECT) {
        fields.lists.put(key, List.of(fields(json)));
      } else if (token == JsonToken.START_ARRAY) {
        List<Fields> elements = new ArrayList<>();
        while (json.nextToken() == JsonToken.START_OBJECT) {
          elements.add(fields(json));
        }
        fields.lists.put(key, elements);
      } else {
        fields.texts.put(key, json.getText());
      }
    }
    return fields;
  }
}
