package dev.cajetac.cli.migrate;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Findings;
import dev.cajetac.cli.driver.Session;
import dev.cajetac.cli.edit.Change;
import dev.cajetac.cli.edit.Patch;
import dev.cajetac.cli.fix.Draft;
import dev.cajetac.cli.fix.Fixer;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.model.Dialects;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.ownership.OwnershipError;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Moves projects to today's language, in memory. It first makes the edits that say just what the
 * older text meant. The fixer then tries remedies for the errors that are left, and for the
 * findings that the code did not have under its own version.
 */
public final class Migration {
  /** Edits that overlap take a pass each. The bound ends two remedies that undo each other. */
  private static final int MAX_PASSES = 8;

  /**
   * The end of a migration.
   *
   * @param errors how many ownership errors today's language found before any edit
   * @param left the errors and the new findings that remain, each with its reason as its note
   * @param olderFindings how many findings remain that the code had under its own version too
   */
  public record Result(
      List<Change> changes, int errors, List<Diagnostic> left, int olderFindings) {}

  /** By name, the version of each file that may be edited. */
  private final Map<String, Dialect> versions = new HashMap<>();

  private final Set<Diagnostic> olderFindings = Collections.newSetFromMap(new IdentityHashMap<>());
  private Draft draft;

  /**
   * @param older the last run of a session that reads the projects under their own versions
   * @param today a session on the same paths that reads them as today's language
   */
  public Migration(List<Session.Checked> older, Session today) {
    for (Session.Checked project : older) {
      Analysis analysis = project.analysis();
      if (analysis != null) {
        for (SourceFile file : analysis.reportedFiles()) {
          versions.put(file.name(), analysis.program().dialects().of(file));
        }
      }
    }
    Draft original = Draft.original(today, Map.of(), older);
    original.problems().stream().filter(Findings::isFinding).forEach(olderFindings::add);
    draft = original.advised(Remedies::addTo);
  }

  public Result run() {
    int errors = (int) open().stream().filter(Migration::isOwnershipError).count();
    for (int pass = 0; pass < MAX_PASSES; pass++) {
      List<Edit> edits = exactEdits();
      Draft next = edits.isEmpty() ? repaired() : draft.with(new Patch(edits));
      boolean isDone = next.changes().equals(draft.changes());
      draft = next;
      if (isDone) {
        break;
      }
    }
    List<Diagnostic> left = open().stream().map(this::withReason).toList();
    long older = draft.problems().stream().filter(this::isEditable).filter(this::isOlder).count();
    List<Change> changes =
        draft.changes().stream().filter(change -> !change.before().equals(change.after())).toList();
    return new Result(changes, errors, left, (int) older);
  }

  private List<Edit> exactEdits() {
    List<Edit> edits = new ArrayList<>();
    for (Session.Checked project : draft.projects()) {
      Analysis analysis = project.analysis();
      if (analysis != null) {
        respell(analysis.program(), edits);
      }
    }
    for (Diagnostic problem : open()) {
      if (Remedies.isExact(problem)) {
        Patch.join(edits, problem.fixes().getFirst().edits());
      }
    }
    return edits;
  }

  private void respell(Program today, List<Edit> edits) {
    Program older = today.under(new Dialects(Dialect.TODAY, versions));
    for (ClassSymbol type : today.ownClasses()) {
      if (!versions.containsKey(type.span().file().name())) {
        continue;
      }
      for (MethodSymbol method : type.executables()) {
        if (!((SourceMethod) method).isGenerated()) {
          new Respelling(today, older, method).edits().forEach(some -> Patch.join(edits, some));
        }
      }
    }
  }

  private Draft repaired() {
    draft.adoptNewProblems();
    // The fixer's last try may have failed, and the analyses must be those of the result.
    return new Fixer(draft).repair(open()).with(new Patch(List.of()));
  }

  /** The errors, and the findings that come from today's rules or from an edit. */
  private List<Diagnostic> open() {
    return draft.problems().stream()
        .filter(problem -> isEditable(problem) && !isOlder(problem))
        .filter(problem -> Findings.isFinding(problem) || Findings.isError(problem))
        .toList();
  }

  private boolean isOlder(Diagnostic problem) {
    return olderFindings.contains(draft.originalOf(problem));
  }

  private boolean isEditable(Diagnostic problem) {
    Span span = problem.span();
    return span != null && versions.containsKey(span.file().name());
  }

  private static boolean isOwnershipError(Diagnostic problem) {
    return OwnershipError.withId(problem.code()) != null;
  }

  private Diagnostic withReason(Diagnostic problem) {
    boolean isWithinReach =
        problem.fixes().stream()
            .anyMatch(
                fix ->
                    fix.edits().stream()
                        .allMatch(edit -> versions.containsKey(edit.span().file().name())));
    String reason =
        isWithinReach || problem.fixes().isEmpty()
            ? Reasons.of(problem)
            : "the edit lies in a file that is not being migrated";
    return problem.withFixes(List.of()).withNotes(List.of("left to you: " + reason));
  }
}
