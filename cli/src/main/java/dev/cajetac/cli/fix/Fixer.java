package dev.cajetac.cli.fix;

import dev.cajetac.cli.driver.Session;
import dev.cajetac.cli.edit.Change;
import dev.cajetac.cli.edit.Patch;
import dev.cajetac.cli.input.Places;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Applies the fixes that hold, in memory. A fix holds if the fixed text lints without its finding,
 * and with no new finding or error. Fixes are tried all at once, and sorted out only if that fails.
 */
public final class Fixer {
  private static final int MAX_FOLLOW_UPS = 3;

  /**
   * The end of a run.
   *
   * @param fixed how many of the findings are gone
   * @param withheld how many are left that have a fix which is unsafe, and so was not tried
   */
  public record Result(List<Change> changes, int fixed, int withheld) {}

  /** A fix in the current draft, and its finding as the original text had it. */
  private record Attempt(Diagnostic finding, Fix fix) {}

  private final Draft original;
  private final Set<Path> editable = new HashSet<>();

  /** The projects are those of the session's last run, on this unsaved text. */
  public Fixer(Session session, Map<Path, String> unsaved, List<Session.Checked> projects) {
    this(Draft.original(session, unsaved, projects));
  }

  /** The draft must be its session's last, and have no new problems. */
  public Fixer(Draft start) {
    original = start;
    for (Session.Checked project : start.projects()) {
      if (project.analysis() != null) {
        project.analysis().reportedFiles().forEach(file -> editable.add(Places.of(file)));
      }
    }
  }

  /** The changes that one fix of a finding comes to; none if it does not hold. */
  public List<Change> verify(Diagnostic finding, Fix fix) {
    Diagnostic known = asLinted(finding);
    if (known == null || !mayApply(fix, true)) {
      return List.of();
    }
    Draft draft = followUp(original.with(new Patch(fix.edits())), !fix.safe());
    return draft.stillHas(known) || !draft.newProblems().isEmpty() ? List.of() : draft.changes();
  }

  /** The draft without those of some problems that any of their fixes ends. */
  public Draft repair(List<Diagnostic> problems) {
    return fix(untried(problems), true);
  }

  /** For each finding as the original text had it, how many of its fixes have failed: none. */
  private IdentityHashMap<Diagnostic, Integer> untried(List<Diagnostic> findings) {
    IdentityHashMap<Diagnostic, Integer> failures = new IdentityHashMap<>();
    for (Diagnostic finding : findings) {
      Diagnostic known = asLinted(finding);
      if (known != null) {
        failures.put(original.originalOf(known), 0);
      }
    }
    return failures;
  }

  private Draft fix(IdentityHashMap<Diagnostic, Integer> failures, boolean unsafeToo) {
    Draft draft = original;
    for (Round round = new Round(draft, failures, unsafeToo);
        !round.attempts.isEmpty();
        round = new Round(draft, failures, unsafeToo)) {
      round.sift(round.attempts);
      draft = round.best;
    }
    return draft;
  }

  public Result fixAll(List<Diagnostic> findings, boolean unsafeToo) {
    IdentityHashMap<Diagnostic, Integer> failures = untried(findings);
    Draft draft = fix(failures, unsafeToo);
    int left = 0;
    int withheld = 0;
    for (Diagnostic problem : draft.problems()) {
      if (failures.containsKey(draft.originalOf(problem))) {
        left++;
        withheld += usable(problem, true).size() > usable(problem, unsafeToo).size() ? 1 : 0;
      }
    }
    return new Result(draft.changes(), failures.size() - left, withheld);
  }

  // What the user is shown may be a copy with another severity.
  private @Nullable Diagnostic asLinted(Diagnostic shown) {
    Span span = shown.span();
    for (Diagnostic problem : original.problems()) {
      if (span != null && span.equals(problem.span()) && problem.code().equals(shown.code())) {
        return problem;
      }
    }
    return null;
  }

  private List<Fix> usable(Diagnostic finding, boolean unsafeToo) {
    return finding.fixes().stream().filter(fix -> mayApply(fix, unsafeToo)).toList();
  }

  private boolean mayApply(Fix fix, boolean unsafeToo) {
    for (Edit edit : fix.edits()) {
      SourceFile file = edit.span().file();
      if (file.origin() != SourceFile.Origin.PROJECT || !editable.contains(Places.of(file))) {
        return false;
      }
    }
    return unsafeToo || fix.safe();
  }

  /**
   * A fix may uncover the rest of its fault. This fixes what is new, as long as all of it can be.
   */
  private Draft followUp(Draft start, boolean unsafeToo) {
    Draft draft = start;
    for (int step = 0; step < MAX_FOLLOW_UPS && !draft.newProblems().isEmpty(); step++) {
      List<Edit> edits = new ArrayList<>();
      for (Diagnostic problem : draft.newProblems()) {
        List<Fix> fixes = usable(problem, unsafeToo);
        // An error means that the fix was wrong, and not that it was incomplete.
        if (fixes.isEmpty() || problem.severity() == Diagnostic.Severity.ERROR) {
          return draft;
        }
        Patch.join(edits, fixes.getFirst().edits());
      }
      draft = draft.with(new Patch(edits));
    }
    return draft;
  }

  /** One fix for each finding of a draft. Every round fixes a finding or rules out a fix. */
  private final class Round {
    private final Draft base;
    private final IdentityHashMap<Diagnostic, Integer> failures;
    private final boolean unsafeToo;
    private final List<Attempt> attempts = new ArrayList<>();
    private final List<Attempt> accepted = new ArrayList<>();
    private Draft best;
    private boolean isOver;

    Round(Draft base, IdentityHashMap<Diagnostic, Integer> failures, boolean unsafeToo) {
      this.base = base;
      this.failures = failures;
      this.unsafeToo = unsafeToo;
      best = base;
      List<Edit> edits = new ArrayList<>();
      for (Diagnostic problem : base.problems()) {
        Diagnostic finding = base.originalOf(problem);
        Integer failed = failures.get(finding);
        if (finding != null && failed != null) {
          List<Fix> fixes = usable(problem, unsafeToo);
          if (failed < fixes.size() && Patch.join(edits, fixes.get(failed).edits())) {
            attempts.add(new Attempt(finding, fixes.get(failed)));
          }
        }
      }
    }

    void sift(List<Attempt> batch) {
      if (isOver) {
        return;
      }
      List<Attempt> all = new ArrayList<>(accepted);
      all.addAll(batch);
      Draft draft =
          base.with(new Patch(all.stream().flatMap(each -> each.fix().edits().stream()).toList()));
      if (holds(draft, all)) {
        accepted.addAll(batch);
        best = draft;
      } else if (batch.size() == 1) {
        settle(batch.getFirst(), followUp(draft, unsafeToo), all);
      } else {
        divide(batch, draft).forEach(this::sift);
      }
    }

    private static boolean holds(Draft draft, List<Attempt> attempts) {
      return draft.newProblems().isEmpty()
          && attempts.stream().noneMatch(attempt -> draft.stillHas(attempt.finding()));
    }

    private void settle(Attempt attempt, Draft completed, List<Attempt> all) {
      if (holds(completed, all)) {
        // The other attempts were made for a text without the follow-ups.
        best = completed;
        isOver = true;
      } else {
        failures.merge(attempt.finding(), 1, Integer::sum);
      }
    }

    /** Those that look innocent together, then the others; or else in halves. */
    private static List<List<Attempt>> divide(List<Attempt> batch, Draft failed) {
      Set<String> troubled = new HashSet<>();
      for (Diagnostic problem : failed.newProblems()) {
        Span span = problem.span();
        troubled.add(span == null ? "" : span.file().name());
      }
      List<Attempt> innocent = new ArrayList<>();
      List<Attempt> suspect = new ArrayList<>();
      for (Attempt attempt : batch) {
        boolean isSuspect =
            failed.stillHas(attempt.finding())
                || attempt.fix().edits().stream()
                    .anyMatch(edit -> troubled.contains(edit.span().file().name()));
        (isSuspect ? suspect : innocent).add(attempt);
      }
      int half = batch.size() / 2;
      return innocent.isEmpty() || suspect.isEmpty()
          ? List.of(batch.subList(0, half), batch.subList(half, batch.size()))
          : List.of(innocent, suspect);
    }
  }
}
