package dev.cajetac.cli.fix;

import dev.cajetac.cli.driver.Session;
import dev.cajetac.cli.edit.Change;
import dev.cajetac.cli.edit.Patch;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The projects after some patches, linted, with each problem traced back to the original text. */
final class Draft {
  private final Session session;
  private final Map<Path, String> unsaved;
  private final Map<Path, Change> changes;
  private final List<Diagnostic> problems = new ArrayList<>();
  private final IdentityHashMap<Diagnostic, Diagnostic> originals = new IdentityHashMap<>();

  private Draft(
      Session session,
      Map<Path, String> unsaved,
      Map<Path, Change> changes,
      List<Session.Checked> projects) {
    this.session = session;
    this.unsaved = unsaved;
    this.changes = changes;
    for (Session.Checked project : projects) {
      problems.addAll(project.everything());
    }
    problems.removeIf(problem -> problem.severity() == Diagnostic.Severity.NOTE);
  }

  /** The projects are those of the session's last run, on this unsaved text. */
  static Draft original(
      Session session, Map<Path, String> unsaved, List<Session.Checked> projects) {
    Draft draft = new Draft(session, unsaved, Map.of(), projects);
    draft.problems.forEach(problem -> draft.originals.put(problem, problem));
    return draft;
  }

  Draft with(Patch patch) {
    Map<Path, String> texts = new HashMap<>(unsaved);
    Map<Path, Change> all = new TreeMap<>(changes);
    for (Change change : patch.changes()) {
      texts.put(change.path(), change.after());
      all.merge(
          change.path(), change, (old, late) -> new Change(old.path(), old.before(), late.after()));
    }
    Draft next = new Draft(session, texts, all, session.check(texts));
    next.inherit(this, patch);
    return next;
  }

  /** A problem is an old one if it has that one's code, and starts where that one went. */
  private void inherit(Draft earlier, Patch patch) {
    Map<String, List<Diagnostic>> unmatched = new HashMap<>();
    for (Diagnostic old : earlier.problems) {
      if (earlier.originals.containsKey(old)) {
        unmatched.computeIfAbsent(kindOf(old), kind -> new ArrayList<>()).add(old);
      }
    }
    for (Diagnostic problem : problems) {
      List<Diagnostic> candidates = unmatched.getOrDefault(kindOf(problem), List.of());
      for (int i = 0; i < candidates.size(); i++) {
        if (wentTo(candidates.get(i).span(), problem.span(), patch)) {
          originals.put(problem, earlier.originals.get(candidates.remove(i)));
          break;
        }
      }
    }
  }

  private static String kindOf(Diagnostic problem) {
    Span span = problem.span();
    return problem.code() + " " + (span == null ? problem.message() : span.file().name());
  }

  private static boolean wentTo(@Nullable Span old, @Nullable Span now, Patch patch) {
    if (old == null || now == null) {
      return true;
    }
    String file = old.file().name();
    return patch.follow(file, old.start(), false) <= now.start()
        && now.start() <= patch.follow(file, old.start(), true);
  }

  /** The findings and the errors. */
  List<Diagnostic> problems() {
    return problems;
  }

  /** What a problem was in the original text; null if a patch brought it. */
  @Nullable Diagnostic originalOf(Diagnostic problem) {
    return originals.get(problem);
  }

  boolean stillHas(Diagnostic original) {
    return originals.containsValue(original);
  }

  List<Diagnostic> newProblems() {
    return problems.stream().filter(problem -> !originals.containsKey(problem)).toList();
  }

  /** From the original text to this one. */
  List<Change> changes() {
    return List.copyOf(changes.values());
  }
}
