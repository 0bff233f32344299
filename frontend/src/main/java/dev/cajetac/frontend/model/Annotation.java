package dev.cajetac.frontend.model;

import dev.cajetac.frontend.source.Span;
import java.util.List;
import java.util.Map;

/**
 * An annotation as written. An unnamed argument has the key {@code value}. Each argument is the
 * list of its elements: a string literal's content, or else the source text.
 */
public record Annotation(String name, Map<String, List<String>> arguments, Span span) {
  public List<String> values() {
    return arguments.getOrDefault("value", List.of());
  }

  /** The first element of an argument; empty without one. */
  public String argument(String key) {
    List<String> elements = arguments.getOrDefault(key, List.of());
    return elements.isEmpty() ? "" : elements.getFirst();
  }
}
