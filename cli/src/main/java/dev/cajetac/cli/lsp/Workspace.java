package dev.cajetac.cli.lsp;

import dev.cajetac.cli.driver.Baselines;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.driver.Progress;
import dev.cajetac.cli.driver.Session;
import dev.cajetac.cli.fix.Fixer;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.lint.LintResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The projects of the open documents, as last linted. For one thread. */
final class Workspace {
  private final Settings flags;
  private Driver driver;
  private Map<Path, Document> documents = Map.of();
  private List<Diagnostic> shown = List.of();
  private @Nullable List<Session.Checked> projects;

  Workspace(Settings flags) {
    this.flags = flags;
    driver = Driver.incremental(flags, Progress.SILENT);
  }

  /** Forgets all that was kept, since a failure may have left it half updated. */
  void startOver() {
    driver = Driver.incremental(flags, Progress.SILENT);
    projects = null;
  }

  void update(Map<Path, Document> open) {
    documents = open;
    projects = null;
    projects();
  }

  List<Session.Checked> projects() {
    List<Session.Checked> checked = projects;
    if (checked == null) {
      checked = session().check(texts());
      Baselines baselines = new Baselines(Baselines.Mode.APPLY, List.of());
      List<Diagnostic> all = new ArrayList<>();
      checked.forEach(project -> all.addAll(project.shown(baselines)));
      shown = all;
      projects = checked;
    }
    return checked;
  }

  /** What the command line would report. */
  List<Diagnostic> diagnostics() {
    projects();
    return shown;
  }

  /** A fixer lints other text with the same driver, so the projects are linted again after it. */
  Fixer fixer() {
    Fixer fixer = new Fixer(session(), texts(), projects());
    projects = null;
    return fixer;
  }

  int analyses() {
    int count = 0;
    for (Session.Checked project : projects()) {
      LintResult lint = project.lint();
      count += lint == null ? 0 : lint.summaries().analyses();
    }
    return count;
  }

  String uriOf(Path file) {
    Document document = documents.get(file);
    return document == null ? file.toUri().toString() : document.uri();
  }

  Map<Path, Document> documents() {
    return documents;
  }

  private Session session() {
    return new Session(driver, documents.keySet().stream().sorted().toList(), true);
  }

  private Map<Path, String> texts() {
    Map<Path, String> texts = new HashMap<>();
    documents.forEach((path, document) -> texts.put(path, document.text()));
    return texts;
  }
}
