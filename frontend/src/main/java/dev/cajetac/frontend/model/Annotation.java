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
}
