package dev.cajetac.cli.driver;

import dev.cajetac.cli.settings.Settings;
import dev.cajetac.contracts.dependency.Dependencies;
import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.ownership.Spellings;
import dev.cajetac.frontend.project.ParseCache;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.resolve.Lookups;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.lint.solve.Memo;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** What a driver keeps from one run of a project to the next: trees, symbols, bodies, analyses. */
public final class Reuse {
  private record Kept(
      Analysis analysis,
      List<String> libraryInputs,
      Memo memo,
      Map<SourceFile, Lookups.Derived<Spellings>> spellings) {}

  private final boolean isOn;
  private final ParseCache parses;
  private final Map<String, Kept> byProject = new HashMap<>();
  private final Map<String, Reuse> byPurpose = new HashMap<>();
  private final Map<String, ProgramVariant> variants = new HashMap<>();

  private Reuse(boolean isOn, ParseCache parses) {
    this.isOn = isOn;
    this.parses = parses;
  }

  /** For a single run, which parses no file twice. */
  public static Reuse none() {
    return new Reuse(false, new ParseCache());
  }

  public static Reuse all() {
    return new Reuse(true, new ParseCache());
  }

  /** For a driver that binds the same project in another way. Only the trees are shared. */
  public Reuse apart(String purpose) {
    return byPurpose.computeIfAbsent(purpose, unused -> new Reuse(isOn, parses));
  }

  ProgramVariant variant(String purpose) {
    return variants.computeIfAbsent(purpose, unused -> new ProgramVariant(isOn));
  }

  boolean isOn() {
    return isOn;
  }

  public ParseCache parses() {
    return parses;
  }

  /** The last analysis, brought up to date; null if the project must be bound afresh. */
  @Nullable Analysis revised(Project project, Settings settings, Dependencies dependencies) {
    Kept kept = isOn ? byProject.get(keyOf(project)) : null;
    if (kept == null
        || !kept.libraryInputs().equals(dependencies.libraryInputs())
        || !Binder.revise(kept.analysis().program(), dependencies.units())) {
      return null;
    }
    return new Analysis(
        project,
        settings,
        dependencies.units(),
        kept.analysis().contracts(),
        kept.analysis().program());
  }

  void keep(Analysis analysis, Dependencies dependencies) {
    if (isOn) {
      byProject.put(
          keyOf(analysis.project()),
          new Kept(analysis, dependencies.libraryInputs(), new Memo(), new WeakHashMap<>()));
    }
  }

  /** Keeps a project's trees and symbols, now that its bodies are those of other versions. */
  void replace(Analysis analysis) {
    Kept kept = byProject.get(keyOf(analysis.project()));
    if (kept != null) {
      byProject.put(
          keyOf(analysis.project()),
          new Kept(analysis, kept.libraryInputs(), new Memo(), kept.spellings()));
    }
  }

  /** What is known of how each file is spelled. An edit makes a new file. */
  Map<SourceFile, Lookups.Derived<Spellings>> spellingsOf(Analysis analysis) {
    Kept kept = byProject.get(keyOf(analysis.project()));
    return kept == null ? new HashMap<>() : kept.spellings();
  }

  @Nullable Memo memoOf(Analysis analysis) {
    Kept kept = isOn ? byProject.get(keyOf(analysis.project())) : null;
    return kept == null ? null : kept.memo();
  }

  /** For the end of a whole lint. */
  void forgetUnused(Analysis analysis) {
    Memo memo = memoOf(analysis);
    if (memo != null) {
      memo.forgetUnused();
    }
  }

  /** For after a failure, which may have left an update half done. */
  public void forgetAll() {
    keepOnly(List.of());
    byPurpose.clear();
    variants.clear();
  }

  void keepOnly(List<Project> projects) {
    Set<String> keys = new HashSet<>();
    projects.forEach(project -> keys.add(keyOf(project)));
    byProject.keySet().retainAll(keys);
    if (projects.isEmpty()) {
      parses.clear();
    }
  }

  // Files that stand alone share their directory.
  private static String keyOf(Project project) {
    return project.manifest() == null && project.units().size() == 1
        ? project.units().getFirst().unit().file().name()
        : project.directory().toString();
  }
}
