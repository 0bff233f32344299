package dev.cajetac.frontend.model;

import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The version of each file in a program.
 *
 * @param others by name, the files whose version is not the project's
 */
public record Dialects(Dialect project, Map<String, Dialect> others) {
  public static final Dialects TODAY = new Dialects(Dialect.TODAY, Map.of());

  /** The standard library is today's code. */
  public Dialect of(SourceFile file) {
    return file.origin() == SourceFile.Origin.STDLIB
        ? Dialect.TODAY
        : others.getOrDefault(file.name(), project);
  }

  /** Whether a rule holds for the code at a place. */
  public boolean has(LanguageRule rule, Span place) {
    boolean followsProject =
        rule.kind() == LanguageRule.Kind.MEANING_IN_LIBRARY_TOO
            && place.file().origin() == SourceFile.Origin.STDLIB;
    return (followsProject ? project : of(place.file())).has(rule);
  }

  // Written out, since the generated ones are slow to link on a cold JVM.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Dialects that
        && project.equals(that.project)
        && others.equals(that.others);
  }

  @Override
  public int hashCode() {
    return project.hashCode() * 31 + others.hashCode();
  }
}
