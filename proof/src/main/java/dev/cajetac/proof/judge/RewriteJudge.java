package dev.cajetac.proof.judge;

import dev.cajetac.cli.edit.Change;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.proof.model.Prediction;
import dev.cajetac.proof.model.Trace;
import dev.cajetac.proof.model.Unfit;
import dev.cajetac.proof.rewrite.Listing;
import dev.cajetac.proof.rewrite.Rewrite;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Judges the lint by itself: edits that keep a program's meaning must change no finding. */
public final class RewriteJudge {
  private static final int MOST_EDITS = 4;

  private RewriteJudge() {}

  public static Ruling judge(Subject subject, Rewrite rewrite) {
    Listing original = Listing.of(subject.whole());
    Listing edited = rewritten(subject, rewrite);
    if (edited.equals(original)) {
      return new Ruling(Verdict.NOT_REWRITTEN, rewrite.label(), "");
    }
    return compare(rewrite, original, edited);
  }

  static Ruling compare(Rewrite rewrite, Listing original, Listing edited) {
    Set<String> before = findings(original, rewrite);
    Set<String> after = findings(edited, rewrite);
    if (before.equals(after)) {
      return new Ruling(Verdict.STABLE, rewrite.label(), "");
    }
    String change =
        before.containsAll(after) ? "-loses" : after.containsAll(before) ? "-gains" : "-alters";
    String diff = new Change(Path.of("Main.cajeta"), original.text(), edited.text()).unifiedDiff();
    return new Ruling(
        Verdict.UNSTABLE,
        rewrite.label() + change,
        "The findings %s become %s.\n%s".formatted(before, after, diff),
        edited.text());
  }

  /** A few edits. Their places depend on the text of a line alone, and so outlast shrinking. */
  static Listing rewritten(Subject subject, Rewrite rewrite) {
    Listing original = Listing.of(subject.whole());
    List<Listing.Line> places =
        original.lines().stream()
            .sorted(Comparator.comparingInt(line -> diceOf(line).nextInt()))
            .toList();
    Listing edited = original;
    int tried = 0;
    for (int i = 0; i < places.size() && tried < MOST_EDITS; i++) {
      int index = edited.lines().indexOf(places.get(i));
      List<Listing> ways = index < 0 ? List.of() : rewrite.at(edited, index);
      if (!ways.isEmpty()) {
        tried++;
        Listing way = ways.get(diceOf(places.get(i)).nextInt(ways.size()));
        edited = keepsMeaning(subject.prediction(), way) ? way : edited;
      }
    }
    return edited;
  }

  private static SplittableRandom diceOf(Listing.Line line) {
    return new SplittableRandom(line.text().strip().hashCode());
  }

  /** A helper that leaves a dropped value behind is a new fault by the lint's rules. */
  static boolean keepsMeaning(Prediction before, Listing edited) {
    Prediction after;
    try {
      after = Prediction.of(edited.text(), before.traces().stream().map(Trace::input).toList());
    } catch (Unfit unfit) {
      return false;
    }
    return after.leftBehind().size() == before.leftBehind().size()
        && IntStream.range(0, before.traces().size())
            .allMatch(i -> isSame(before.traces().get(i), after.traces().get(i), edited))
        && Subject.compiles(edited.text());
  }

  private static boolean isSame(Trace before, Trace after, Listing edited) {
    return before.output().equals(after.output())
        && before.staleLine() == edited.originOf(after.staleLine());
  }

  /** Rules differ by the method in which a value dies, so a helper may change the rule. */
  private static Set<String> findings(Listing listing, Rewrite rewrite) {
    Set<String> findings = new TreeSet<>();
    for (Diagnostic finding : Linter.findings(listing.text())) {
      Span primary = finding.span();
      if (finding.severity() != Diagnostic.Severity.NOTE) {
        findings.add(
            (rewrite == Rewrite.HELPER ? "one" : finding.code())
                + " at line "
                + listing.originOf(primary == null ? 0 : primary.line()));
      }
    }
    return findings;
  }
}
