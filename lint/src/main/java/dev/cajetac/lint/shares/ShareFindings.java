package dev.cajetac.lint.shares;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Related;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.rules.Rule;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Words misuses as findings, one for each statement that is to blame. */
final class ShareFindings {
  private ShareFindings() {}

  static List<Diagnostic> of(List<Misuse> misuses) {
    Map<Span, Diagnostic> findings = new TreeMap<>();
    for (Misuse misuse : misuses) {
      Diagnostic finding = describe(misuse);
      findings.merge(Objects.requireNonNull(finding.span()), finding, ShareFindings::merge);
    }
    return new ArrayList<>(findings.values());
  }

  private static Diagnostic merge(Diagnostic first, Diagnostic next) {
    if (!first.code().equals(next.code())) {
      return first;
    }
    Set<Related> related = new LinkedHashSet<>(first.related());
    related.addAll(next.related());
    List<Related> story = related.stream().sorted((a, b) -> a.span().compareTo(b.span())).toList();
    return first.withRelated(story);
  }

  private static Diagnostic describe(Misuse misuse) {
    return switch (misuse) {
      case Misuse.UseAfterRelease use ->
          warning(
              Rule.USE_AFTER_RELEASE,
              quote(use.name()) + " is used after its share was released",
              use.span(),
              "used here",
              List.of(released(use.release(), use.name(), "its share is released here")),
              List.of(
                  "a name is dead once its own share is released, whatever the count; release it"
                      + " later, or use a name that still holds a share"));
      case Misuse.DoubleRelease twice ->
          warning(
              Rule.DOUBLE_RELEASE,
              "the share of " + quote(twice.second().name()) + " is released twice",
              twice.second().span(),
              "released again here",
              List.of(
                  released(
                      twice.first(),
                      twice.second().name(),
                      twice.first().span().equals(twice.second().span())
                          ? "released in an earlier round of the loop"
                          : "first released here")),
              List.of(
                  "the second release takes a share from another holder; remove one, or take a"
                      + " share for each"));
      case Misuse.WrongFamily wrong ->
          warning(
              Rule.LEAKED_SHARE,
              quote(wrong.release().name())
                  + " is a share of "
                  + quote(wrong.family())
                  + ", but is released to "
                  + quote(wrong.used()),
              wrong.release().span(),
              "released to the wrong family",
              List.of(new Related("retained", wrong.share().span(), "the share is taken here")),
              List.of("only a method of the family " + quote(wrong.family()) + " gives it back"));
      case Misuse.Leak leak -> describe(leak);
    };
  }

  private static Diagnostic describe(Misuse.Leak leak) {
    Share share = leak.share();
    List<String> notes = new ArrayList<>();
    notes.add(
        leak.isThrow()
            ? "release it in a `finally`"
            : "release it on every path, or store or return it");
    if (leak.wrapper() != null) {
      notes.add("if the share is meant for the caller, declare the formal `@retains`");
    }
    String end =
        leak.isThrow()
            ? "an exception from here leaves the method with the share"
            : "the share is still held here";
    return warning(
        Rule.LEAKED_SHARE,
        "a share of " + quote(share.name()) + " is not released",
        share.span(),
        share.isInitial() ? "it starts with a share" : "the share is taken here",
        List.of(new Related("leaked", leak.end(), end)),
        notes);
  }

  private static Related released(Claim.Release release, String name, String message) {
    String through = release.name().equals(name) ? "" : ", through " + quote(release.name());
    return new Related("released", release.span(), message + through);
  }

  private static String quote(String text) {
    return "`" + String.join(" ", text.lines().map(String::strip).toList()) + "`";
  }

  static Diagnostic warning(
      Rule rule,
      String message,
      Span span,
      String label,
      List<Related> related,
      List<String> notes) {
    return new Diagnostic(
        Diagnostic.Severity.WARNING, rule.id(), message, span, label, related, notes, List.of());
  }
}
