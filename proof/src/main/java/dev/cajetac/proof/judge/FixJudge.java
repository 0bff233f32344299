package dev.cajetac.proof.judge;

import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.driver.Findings;
import dev.cajetac.cli.driver.Progress;
import dev.cajetac.cli.driver.Session;
import dev.cajetac.cli.edit.Change;
import dev.cajetac.cli.edit.Patch;
import dev.cajetac.cli.fix.Fixer;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.proof.generate.Library;
import dev.cajetac.proof.model.Prediction;
import dev.cajetac.proof.model.Trace;
import dev.cajetac.proof.model.Unfit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Judges the safe fixes by the model: each input that ran clean must print the same afterwards. It
 * tries {@code --fix}, and also each safe fix alone, which no second lint has filtered.
 */
public final class FixJudge {
  private static final Path FILE = Path.of("/unsaved/Main.cajeta");
  private static final Pattern DESTRUCTOR =
      Pattern.compile("(?m)^ {4}(?:public )?~\\w+\\(\\) \\{(?:.*}\n|\n(?: {5}.*\n)* {4}}\n)");
  private static final Pattern SHARED =
      Pattern.compile("(?ms)^public class (?:Launcher|Input) .*?^}\n");

  private final List<Subject> fixed = new ArrayList<>();
  private boolean hasSuggestions;

  public static Ruling judge(Subject subject) {
    return new FixJudge().rule(subject);
  }

  /** What {@code --fix} has made so far, each with the clean runs of its original. */
  public List<Subject> fixed() {
    return fixed;
  }

  /** Most values have a destructor, which rules a fix out. So it is also tried without them. */
  public Ruling rule(Subject subject) {
    int earlier = fixed.size();
    hasSuggestions = false;
    String quiet = DESTRUCTOR.matcher(subject.whole()).replaceAll("");
    for (String text : List.of(subject.whole(), quiet)) {
      Ruling harm = harmTo(text);
      if (harm != null) {
        return harm;
      }
    }
    return new Ruling(
        fixed.size() > earlier
            ? Verdict.FIXED
            : hasSuggestions ? Verdict.SUGGESTED : Verdict.UNFIXED,
        "",
        "");
  }

  private @Nullable Ruling harmTo(String text) {
    Session session =
        new Session(Driver.incremental(Settings.NONE, Progress.SILENT), List.of(FILE), false);
    Map<Path, String> unsaved = Map.of(FILE, text);
    List<Session.Checked> projects = session.check(unsaved);
    List<Diagnostic> findings =
        Objects.requireNonNull(projects.getFirst().lint()).diagnostics().stream()
            .filter(Findings::isFinding)
            .toList();
    List<Fix> safe =
        findings.stream().flatMap(it -> it.fixes().stream()).filter(Fix::safe).toList();
    List<Trace> clean = safe.isEmpty() ? List.of() : cleanRuns(text);
    if (clean.isEmpty()) {
      return null;
    }
    hasSuggestions = true;
    Set<String> tried = new HashSet<>();
    for (Fix fix : safe) {
      String after = new Patch(fix.edits()).changes().getFirst().after();
      Ruling harm = tried.add(after) ? compare("alone", clean, text, after) : null;
      // A suggestion that the compiler rejects never runs.
      if (harm != null && Subject.compiles(after)) {
        return harm;
      }
    }
    List<Change> changes = new Fixer(session, unsaved, projects).fixAll(findings, false).changes();
    if (changes.isEmpty()) {
      return null;
    }
    String after = changes.getFirst().after();
    // A build takes these two classes from the library that its programs share.
    String own = SHARED.matcher(after.substring(Library.IMPORTS.length())).replaceAll("");
    fixed.add(new Subject(own, after, new Prediction(clean, List.of(), false, Set.of())));
    return compare("together", clean, text, after);
  }

  private static List<Trace> cleanRuns(String text) {
    try {
      return Prediction.of(text).traces().stream().filter(trace -> !trace.isStale()).toList();
    } catch (Unfit unfit) {
      return List.of();
    }
  }

  static @Nullable Ruling compare(String kind, List<Trace> clean, String before, String after) {
    String harm = null;
    try {
      List<Trace> now = Prediction.of(after, clean.stream().map(Trace::input).toList()).traces();
      for (int i = 0; i < clean.size(); i++) {
        if (now.get(i).isStale() || !clean.get(i).allows(now.get(i).output())) {
          harm = "%s became %s".formatted(clean.get(i), now.get(i));
        }
      }
    } catch (Unfit unfit) {
      harm = unfit.getMessage();
    }
    return harm == null
        ? null
        : new Ruling(
            Verdict.HARMFUL_FIX, kind, harm + "\n" + new Change(FILE, before, after).unifiedDiff());
  }
}
