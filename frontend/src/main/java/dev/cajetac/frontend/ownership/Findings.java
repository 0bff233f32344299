package dev.cajetac.frontend.ownership;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.frontend.diag.Diagnostic.Related;
import dev.cajetac.frontend.model.Dialects;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The errors found so far, one to a place. A field's initializer is part of every constructor and a
 * {@code finally} block of every way out, so one fault may be met many times.
 */
final class Findings {
  /** An error, to which its reporter may still add. */
  record Draft(
      OwnershipError error,
      @Nullable LanguageRule since,
      String message,
      List<Related> related,
      List<Fix> fixes) {
    Draft related(String role, Span span, String text) {
      related.add(new Related(role, span, text));
      return this;
    }

    /** An edit that changes neither a signature nor when a live value drops. */
    Draft safeFix(String text, Span span, String replacement) {
      fixes.add(new Fix(text, List.of(new Edit(span, replacement)), true));
      return this;
    }

    Draft fix(String text, Span span, String replacement) {
      fixes.add(new Fix(text, List.of(new Edit(span, replacement)), false));
      return this;
    }
  }

  private static final int LONGEST_QUOTE = 40;

  private final Dialects dialects;
  private final TreeMap<Span, Draft> drafts = new TreeMap<>();

  Findings(Dialects dialects) {
    this.dialects = dialects;
  }

  Draft add(OwnershipError error, Span span, String message) {
    return add(error, error.since(), span, message);
  }

  /** Adds a case of an error that compilers accepted before a rule; with null, none did. */
  Draft add(OwnershipError error, @Nullable LanguageRule since, Span span, String message) {
    Draft draft = new Draft(error, since, message, new ArrayList<>(), new ArrayList<>());
    if ((since == null || dialects.has(since, span))
        && span.file().origin() != SourceFile.Origin.STDLIB) {
      drafts.putIfAbsent(span, draft);
    }
    return draft;
  }

  /** Forgets the errors, and gives the rule behind each that older compilers accepted. */
  List<LanguageRule> takeRules() {
    List<LanguageRule> rules = new ArrayList<>();
    for (Draft draft : drafts.values()) {
      LanguageRule since = draft.since();
      if (since != null) {
        rules.add(since);
      }
    }
    drafts.clear();
    return rules;
  }

  /** Those in the project's own files. */
  List<Diagnostic> sorted() {
    List<Diagnostic> diagnostics = new ArrayList<>();
    for (Span span : drafts.keySet()) {
      if (span.file().origin() != SourceFile.Origin.PROJECT) {
        continue;
      }
      Draft draft = drafts.get(span);
      LanguageRule since = draft.since();
      List<String> notes =
          since == null
              ? List.of()
              : List.of(
                  "older compilers accepted this, and so does --std="
                      + since.since().previous()
                      + "; `cajetac migrate` respells older code");
      diagnostics.add(
          Diagnostic.error(draft.error().id(), span, draft.message())
              .withRelated(draft.related())
              .withNotes(notes)
              .withFixes(draft.fixes()));
    }
    return diagnostics;
  }

  /** Source text for a message, unless it is too long for one. */
  static String quote(Span span) {
    String text = span.end() - span.start() > LONGEST_QUOTE ? "\n" : span.text();
    return text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0 ? "this value" : "`" + text + "`";
  }
}
