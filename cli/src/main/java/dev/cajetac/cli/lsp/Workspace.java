package dev.cajetac.cli.lsp;

import dev.cajetac.cli.driver.Baselines;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.driver.Lint;
import dev.cajetac.cli.driver.Session;
import dev.cajetac.cli.fix.Fixer;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.eclipse.lsp4j.Location;
import org.jspecify.annotations.Nullable;

/**
 * The open documents and their projects. One driver serves both the lint, which reads the text as
 * it is, and the {@link View}s, which read it mended. For one thread.
 */
final class Workspace {
  private final Settings flags;
  private final LibraryCopies copies;
  private final Runnable pause;
  private final Map<Path, Document> documents = new TreeMap<>();
  private Driver driver;
  private @Nullable List<Diagnostic> shown;
  private int analyses;

  // The driver's programs are those of at most one of these two.
  private @Nullable List<Session.Checked> projects;
  private @Nullable View view;

  /** {@code pause} runs wherever a lint can be left by an exception, and be started again. */
  Workspace(Settings flags, LibraryCopies copies, Runnable pause) {
    this.flags = flags;
    this.copies = copies;
    this.pause = pause;
    driver = newDriver();
  }

  private Driver newDriver() {
    return Driver.incremental(
        flags,
        (activity, done, total) -> {
          // Parsing is spread over several threads.
          if (!activity.equals("parsing")) {
            pause.run();
          }
        });
  }

  /** Forgets all that was kept, since a failure may have left it half updated. */
  void startOver() {
    driver = newDriver();
    noteChange();
  }

  void put(Path path, Document document) {
    documents.put(path, document);
    noteChange();
  }

  void close(Path path) {
    documents.remove(path);
    noteChange();
  }

  void noteChange() {
    shown = null;
    projects = null;
    view = null;
  }

  /** What the command line would report with every lint on. */
  List<Diagnostic> diagnostics() {
    if (shown == null) {
      lint();
    }
    return Objects.requireNonNull(shown);
  }

  private List<Session.Checked> lint() {
    view = null;
    shown = null;
    List<Session.Checked> checked = projects == null ? session().check(texts()) : projects;
    projects = checked;
    Baselines baselines = new Baselines(Baselines.Mode.APPLY, List.of());
    List<Diagnostic> all = new ArrayList<>();
    analyses = 0;
    for (Session.Checked project : checked) {
      all.addAll(project.shown(baselines));
      if (project.analysis() != null && project.lint() != null) {
        analyses += project.lint().summaries().analyses();
        for (Lint errors : List.of(Lint.TYPES, Lint.OWNERSHIP)) {
          pause.run();
          all.addAll(driver.check(project.analysis(), Set.of(errors), baselines));
        }
      }
    }
    shown = all;
    return checked;
  }

  /** How many bodies the last lint analysed. */
  int analyses() {
    return analyses;
  }

  /** Its problems are those that {@link #diagnostics} gives from now on. */
  Fixer fixer() {
    Fixer fixer =
        new Fixer(session(), texts(), projects == null || shown == null ? lint() : projects);
    // It lints other text with the same driver.
    projects = null;
    return fixer;
  }

  /** The projects of the open documents and of some more paths, with all the text mended. */
  View view(List<Path> more) {
    return view(more, Map.of());
  }

  /** The same, with other text for some documents. It holds until this workspace is used again. */
  View view(List<Path> more, Map<Path, String> replaced) {
    Map<Path, String> texts = new HashMap<>(replaced);
    documents.forEach((path, document) -> texts.computeIfAbsent(path, it -> document.mended()));
    Set<Path> paths = new TreeSet<>(linted());
    paths.addAll(more);
    View current = view;
    if (current == null || !current.isOf(paths, texts)) {
      projects = null;
      view = null;
      current = new View(driver, paths, texts);
      view = current;
    }
    return current;
  }

  /**
   * Where the editor finds a place; null if it is in a library whose text cannot be written out.
   */
  @Nullable Location locate(Span span) {
    Path path = copies.pathOf(span.file());
    return path == null ? null : new Location(uriOf(path), Positions.of(span));
  }

  String uriOf(Path file) {
    Document document = documents.get(file);
    return document == null ? file.toUri().toString() : document.uri();
  }

  Map<Path, Document> documents() {
    return documents;
  }

  private List<Path> linted() {
    return documents.keySet().stream().filter(path -> !copies.contains(path)).toList();
  }

  private Session session() {
    return new Session(driver, linted(), true);
  }

  private Map<Path, String> texts() {
    Map<Path, String> texts = new HashMap<>();
    documents.forEach((path, document) -> texts.put(path, document.text()));
    return texts;
  }
}
