package dev.cajetac.cli.lsp;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.input.Places;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.frontend.index.FileIndex;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.lint.shares.Shares;
import dev.cajetac.lint.solve.Summaries;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Some projects under one state of the text, each bound when it is first asked about. */
final class View {
  /** A bound project, with what has been worked out about it so far. */
  final class Bound {
    private final Analysis analysis;
    private final Map<SourceFile, FileIndex> indexes = new HashMap<>();
    private @Nullable Summaries summaries;
    private @Nullable Shares shares;

    private Bound(Analysis analysis) {
      this.analysis = analysis;
    }

    Program program() {
      return analysis.program();
    }

    FileIndex index(SourceFile file) {
      return indexes.computeIfAbsent(file, unused -> new FileIndex(program(), file));
    }

    Summaries summaries() {
      if (summaries == null) {
        summaries = driver.summaries(analysis);
      }
      return summaries;
    }

    Effects effectsOf(MethodSymbol method, boolean virtual) {
      if (shares == null) {
        shares = new Shares(summaries());
      }
      return shares.addTo(summaries().of(method, virtual).effects(), method, virtual);
    }
  }

  /** A file in its project. */
  record Page(Bound project, SourceFile file) {
    FileIndex index() {
      return project.index(file);
    }
  }

  private final Driver driver;
  private final Set<Path> paths;
  private final Map<Path, String> texts;
  private final List<Project> projects;
  private final IdentityHashMap<Project, Optional<Bound>> bound = new IdentityHashMap<>();

  View(Driver driver, Set<Path> paths, Map<Path, String> texts) {
    this.driver = driver;
    this.paths = paths;
    this.texts = texts;
    projects = paths.isEmpty() ? List.of() : driver.loadForLint(List.copyOf(paths), texts);
  }

  boolean isOf(Set<Path> otherPaths, Map<Path, String> otherTexts) {
    return paths.equals(otherPaths) && texts.equals(otherTexts);
  }

  List<Project> projects() {
    return projects;
  }

  /** Null if the file cannot be read, or its project's settings are faulty. */
  @Nullable Page page(Path path) {
    for (Project project : projects) {
      for (SourceFile file : project.reported()) {
        if (Places.of(file).equals(path)) {
          return bound
              .computeIfAbsent(project, this::bind)
              .map(it -> new Page(it, file))
              .orElse(null);
        }
      }
    }
    return null;
  }

  private Optional<Bound> bind(Project project) {
    return Optional.ofNullable(driver.bind(project, new ArrayList<>())).map(Bound::new);
  }
}
