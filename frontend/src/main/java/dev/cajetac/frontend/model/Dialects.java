package dev.cajetac.frontend.model;

import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.util.Map;

/**
 * The version of each file in a program.
 *
 * @param dependencies by file name; a dependency's file that is not listed has the project's
 */
public record Dialects(Dialect project, Map<String, Dialect> dependencies) {
  /** Whether a rule holds for the code at a place. The standard library is today's code. */
  public boolean has(LanguageRule rule, Span place) {
    SourceFile file = place.file();
    return switch (file.origin()) {
      case PROJECT -> project.has(rule);
      case DEPENDENCY -> dependencies.getOrDefault(file.name(), project).has(rule);
      case STDLIB -> rule.kind() != LanguageRule.Kind.MEANING_IN_LIBRARY_TOO || project.has(rule);
    };
  }
}
