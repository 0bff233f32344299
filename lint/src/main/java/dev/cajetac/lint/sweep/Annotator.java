package dev.cajetac.lint.sweep;

import static dev.cajetac.lint.rules.AnnotationNames.CALLS;
import static dev.cajetac.lint.rules.AnnotationNames.STORES;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.frontend.diag.Diagnostic.Related;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.MethodSymbol.Formal;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Assumptions;
import dev.cajetac.lint.summary.Summary;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares the {@code @stores} and {@code @calls} of a library with what its bodies do. */
public final class Annotator {
  public static final String MISSING = "missing-annotation";
  public static final String STALE = "stale-annotation";

  /** The formals that a body speaks for. An annotation on one of them is no evidence. */
  private final Set<Span> judged = new HashSet<>();

  private final List<Diagnostic> differences = new ArrayList<>();

  private Annotator() {}

  /** An error for each annotation that is missing or wrong, with the one edit that mends it. */
  public static List<Diagnostic> differences(Sweep sweep) {
    Annotator annotator = new Annotator();
    List<MethodSymbol> methods =
        sweep.summaries().keySet().stream().filter(method -> hasCode(sweep, method)).toList();
    for (MethodSymbol method : methods) {
      method.formals().forEach(formal -> annotator.judged.add(formal.extent()));
    }
    sweep
        .summaries()
        .forEach(
            (method, summary) -> {
              for (int at = 0; at < method.formals().size(); at++) {
                annotator.judge(method, at, summary);
              }
            });
    return annotator.differences;
  }

  /** Without a body here or in an override, the annotations are all that is known. */
  private static boolean hasCode(Sweep sweep, MethodSymbol method) {
    return (method.showsBody() && method.annotation("Native") == null)
        || sweep.program().overriders(method).stream().anyMatch(MethodSymbol::showsBody);
  }

  private void judge(MethodSymbol method, int index, Summary summary) {
    Formal formal = method.formals().get(index);
    if (!judged.contains(formal.extent())) {
      return;
    }
    Path parameter = Path.parameter(Assumptions.parameterOf(method, index));
    Use use = useOf(formal, parameter, summary);
    String name = "`" + method.name() + "` ";
    String value = " `" + formal.name() + "`";

    Annotation stores = formal.annotation(STORES);
    if (stores == null && use.kept != null && formal.mark() == Mark.PLAIN) {
      missing(formal, STORES, name + "keeps" + value, summary.evidence(use.kept));
    } else if (stores != null && !use.mayBeKept && !summary.callsUnknownCode()) {
      // Code that is out of sight may keep what it is lent, so there the author knows best.
      stale(stores, name + "does not keep" + value, List.of());
    }

    Annotation calls = formal.annotation(CALLS);
    if (calls == null && use.called != null && !use.escapes) {
      missing(formal, CALLS, name + "only calls" + value, summary.evidence(use.called));
    } else if (calls != null && use.kept != null) {
      stale(calls, name + "keeps" + value, summary.evidence(use.kept));
    }
  }

  /** What a method does with one argument. */
  private static final class Use {
    /** A store after which a borrow of the argument outlasts the call. */
    @Nullable Effect kept;

    @Nullable Effect called;

    /** Whether a copy or a part of it is stored, or code that is out of sight gets it. */
    boolean mayBeKept;

    /** Whether it goes anywhere at all, the result included. */
    boolean escapes;
  }

  private Use useOf(Formal formal, Path parameter, Summary summary) {
    Use use = new Use();
    for (Summary.Entry entry : summary.entries(Verb.CALLS)) {
      if (entry.effect().subject().equals(parameter) && formal.type() instanceof Type.Function) {
        use.called = entry.effect();
      }
    }
    for (Summary.Entry entry : summary.stores()) {
      Effect store = entry.effect();
      Path subject = store.subject();
      Path target = store.target();
      boolean isOfArgument =
          subject.root() == Path.Root.PARAMETER && subject.index() == parameter.index();
      if (target == null || !isOfArgument || restsOnAnAnnotation(summary.evidence(store))) {
        continue;
      }
      boolean isSlot = target.last() != null;
      boolean isCopy = store.verb() == Verb.MOVES && formal.type().isString();
      use.escapes = true;
      use.mayBeKept |= isSlot || target.equals(Path.ELSEWHERE);
      if (use.kept == null && isSlot && subject.isParameter() && !isCopy) {
        use.kept = store;
      }
    }
    return use;
  }

  private boolean restsOnAnAnnotation(List<Trail> evidence) {
    return !evidence.isEmpty()
        && evidence.getLast().kind() == Trail.Kind.DECLARED
        && judged.contains(evidence.getLast().span());
  }

  private void missing(Formal formal, String annotation, String fact, List<Trail> evidence) {
    Edit insertion = new Edit(formal.extent().prefix(0), "@" + annotation + " ");
    report(
        MISSING,
        formal.span(),
        fact + ", which lacks `@" + annotation + "`",
        evidence,
        new Fix("add `@" + annotation + "`", List.of(insertion), true));
  }

  private void stale(Annotation annotation, String fact, List<Trail> evidence) {
    Span span = annotation.span();
    int end = span.end() + (span.file().text().startsWith(" ", span.end()) ? 1 : 0);
    Edit removal = new Edit(new Span(span.file(), span.start(), end), "");
    report(
        STALE,
        span,
        fact + ", in spite of its `@" + annotation.name() + "`",
        evidence,
        new Fix("remove `@" + annotation.name() + "`", List.of(removal), true));
  }

  private void report(String code, Span span, String message, List<Trail> evidence, Fix fix) {
    List<Related> related = new ArrayList<>();
    for (Trail hop : evidence) {
      related.add(
          hop.inner() != null
              ? new Related("lent", hop.span(), "passed on here")
              : hop.kind().keeps()
                  ? new Related("stored", hop.span(), "kept here")
                  : new Related("used", hop.span(), "used here"));
    }
    differences.add(
        Diagnostic.error(code, span, message).withRelated(related).withFixes(List.of(fix)));
  }
}
