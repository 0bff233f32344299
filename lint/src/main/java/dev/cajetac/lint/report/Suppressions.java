package dev.cajetac.lint.report;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Annotated;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.rules.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Applies {@code @SuppressLint}, and notices one that no longer does anything. */
public final class Suppressions {
  private record Suppression(Rule rule, Span extent, Span annotation) {}

  private final List<Suppression> suppressions = new ArrayList<>();

  public Suppressions(Program program) {
    for (ClassSymbol type : program.classes()) {
      collect(type, type.extent());
      for (MethodSymbol method : type.executables()) {
        collect(method, method.extent());
      }
    }
  }

  private void collect(Annotated declaration, Span extent) {
    for (Annotation annotation : declaration.annotations()) {
      if (annotation.name().equals("SuppressLint")) {
        for (String id : annotation.values()) {
          // The official compiler has rules of its own, so an unknown id is not ours to judge.
          Rule rule = Rule.withId(id);
          if (rule != null) {
            suppressions.add(new Suppression(rule, extent, annotation.span()));
          }
        }
      }
    }
  }

  /** The findings that are not suppressed. */
  public List<Diagnostic> shown(List<Diagnostic> findings) {
    List<Diagnostic> shown = apply(findings, Set.of());
    shown.retainAll(findings);
    return shown;
  }

  /**
   * The findings that are neither silenced nor suppressed, and a note for each idle suppression.
   */
  public List<Diagnostic> apply(List<Diagnostic> findings, Set<Rule> silenced) {
    List<Diagnostic> shown = new ArrayList<>();
    Set<Integer> used = new HashSet<>();
    for (Diagnostic finding : findings) {
      Rule rule = Rule.withId(finding.code());
      Span span = finding.span();
      boolean hidden = rule != null && silenced.contains(rule);
      for (int i = 0; i < suppressions.size() && span != null; i++) {
        if (suppressions.get(i).rule() == rule && suppressions.get(i).extent().contains(span)) {
          used.add(i);
          hidden = true;
        }
      }
      if (!hidden) {
        shown.add(finding);
      }
    }
    for (int i = 0; i < suppressions.size(); i++) {
      Suppression idle = suppressions.get(i);
      if (!used.contains(i)) {
        String message = "there is no `" + idle.rule().id() + "` finding here to suppress";
        shown.add(Diagnostic.note("unused-suppression", idle.annotation(), message));
      }
    }
    return shown;
  }
}
