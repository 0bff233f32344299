package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.model.Dialects;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;

/** What a lowered body rests on, besides its own text and the members that it looks up. */
public final class Basis {
  private final Dialects dialects;
  private final Span method;
  private final Set<LanguageRule> asked = EnumSet.noneOf(LanguageRule.class);
  private Set<SourceFile> quoted = Set.of();

  Basis(Dialects dialects, SourceMethod method) {
    this.dialects = dialects;
    this.method = method.span();
    // The span of a generated method is its anchor's.
    if (method.extent().file() != this.method.file()) {
      quote(method.extent().file());
    }
  }

  /** Ask only where the answer matters, or versions that differ in it cannot share the body. */
  boolean has(LanguageRule rule) {
    asked.add(rule);
    return dialects.has(rule, method);
  }

  /** Notes that the body holds code of another declaration, such as a default value. */
  void quote(SourceFile file) {
    if (quoted.isEmpty()) {
      quoted = new HashSet<>();
    }
    quoted.add(file);
  }

  /** Whether the body is the same under other versions. */
  public boolean holdsUnder(Dialects others) {
    for (LanguageRule rule : asked) {
      if (others.has(rule, method) != dialects.has(rule, method)) {
        return false;
      }
    }
    return true;
  }

  /** Whether the body holds code from one of some files. */
  public boolean hasCodeFromAny(Set<SourceFile> files) {
    return files.contains(method.file()) || !Collections.disjoint(files, quoted);
  }
}
