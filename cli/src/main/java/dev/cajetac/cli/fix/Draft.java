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
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The projects after some patches, linted, with each problem traced back to the original text. */
public final class Draft {
  private final Session session;
  private final Function<Session.Checked, List<Diagnostic>> problemsOf;
  private final List<Session.Checked> projects;
  private final Map<Path, String> unsaved;
  private final Map<Path, Change> changes;
  private final List<Diagnostic> problems = new ArrayList<>();
  private final IdentityHashMap<Diagnostic, Diagnostic> originals = new IdentityHashMap<>();

  private Draft(
      Session session,
      Function<Session.Checked, List<Diagnostic>> problemsOf,
      Map<Path, String> unsaved,
      Map<Path, Change> changes,
      List<Session.Checked> projects) {
    this.session = session;
    this.problemsOf = problemsOf;
    this.projects = projects;
    this.unsaved = unsaved;
    this.changes = changes;
    for (Session.Checked project : projects) {
      problems.addAll(problemsOf.apply(project));
    }
    problems.removeIf(problem -> problem.severity() == Diagnostic.Severity.NOTE);
  }

  /** The projects are those of the session's last run, on this unsaved text. */
  public static Draft original(
      Session session, Map<Path, String> unsaved, List<Session.Checked> projects) {
    Draft draft = new Draft(session, Session.Checked::everything, unsaved, Map.of(), projects);
    draft.adoptNewProblems();
    return draft;
  }

  /** The same text linted anew. From now on the problems and their fixes are the adviser's. */
  public Draft advised(Function<Session.Checked, List<Diagnostic>> adviser) {
    return with(new Patch(List.of()), adviser);
  }

  public Draft with(Patch patch) {
    return with(patch, problemsOf);
  }

  private Draft with(Patch patch, Function<Session.Checked, List<Diagnostic>> adviser) {
    Map<Path, String> texts = new HashMap<>(unsaved);
    Map<Path, Change> all = new TreeMap<>(changes);
    for (Change change : patch.changes()) {
      texts.put(change.path(), change.after());
      all.merge(
          change.path(), change, (old, late) -> new Change(old.path(), old.before(), late.after()));
    }
    Draft next = new Draft(session, adviser, texts, all, session.check(texts));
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

  /** Counts the problems that patches brought as original from now on. */
  public void adoptNewProblems() {
    problems.forEach(problem -> originals.putIfAbsent(problem, problem));
  }

  /** Their analyses hold until the session's next run. */
  public List<Session.Checked> projects() {
    return projects;
  }

  /** The findings and the errors. */
  public List<Diagnostic> problems() {
    return problems;
  }

  /** What a problem was in the original text; null if a patch brought it. */
  public @Nullable Diagnostic originalOf(Diagnostic problem) {
    return originals.get(problem);
  }

  boolean stillHas(Diagnostic original) {
    return originals.containsValue(original);
  }

  List<Diagnostic> newProblems() {
    return problems.stream().filter(problem -> !originals.containsKey(problem)).toList();
  }

  /** From the original text to this one. */
  public List<Change> changes() {
    return List.copyOf(changes.values());
  }
}
