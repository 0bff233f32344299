package dev.cajetac.contracts.dependency;

import dev.cajetac.contracts.ContractSet;
import dev.cajetac.contracts.format.ClassContract;
import dev.cajetac.contracts.format.ContractReader;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.project.FileNames;
import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.project.ParseCache;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.project.Projects;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.project.TextReader;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.Member;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a project uses but does not hold. A type comes from the first of these that has it: the
 * project, the contract files, the class path in order, the store. Add them in that order.
 *
 * <p>Sources join the project's units, so that a virtual call sees the overrides in them.
 */
public final class Dependencies {
  /** The code of the note on a dependency that parses only in part. */
  public static final String PARTIAL = "partial-dependency";

  private final Project project;
  private final ParseCache parses;
  private final List<String> libraryInputs = new ArrayList<>();
  private final List<Diagnostic> faults;
  private final List<RootedUnit> units;
  private final List<ClassContract> contracts = new ArrayList<>();
  private final Set<String> declared = new HashSet<>();
  private @Nullable ExtractedLibrary extracted;

  public Dependencies(Project project, List<Diagnostic> faults) {
    this(project, new ParseCache(), faults);
  }

  public Dependencies(Project project, ParseCache parses, List<Diagnostic> faults) {
    this.parses = parses;
    this.project = project;
    this.faults = faults;
    this.units = new ArrayList<>(project.units());
    for (RootedUnit rooted : units) {
      declared.addAll(typeNames(rooted.unit()));
    }
  }

  /** The project's units, then those of its dependencies. */
  public List<RootedUnit> units() {
    return units;
  }

  public ContractSet contracts() {
    return ContractSet.with(contracts, extracted);
  }

  /** The contracts' texts and the standard library's files, for a later run to compare. */
  public List<String> libraryInputs() {
    return libraryInputs;
  }

  public void addContracts(Path file) {
    TextReader.Result text = TextReader.read(file, SourceFile.Origin.DEPENDENCY);
    if (text.fault() != null) {
      faults.add(text.fault());
      return;
    }
    libraryInputs.add(text.file().text());
    for (ClassContract type : ContractReader.read(text.file(), faults)) {
      contracts.add(type);
      declared.add(type.name());
    }
  }

  /** Adds an archive, a project's directory, or any other directory of sources. */
  public void addClassPath(Path entry) {
    if (Files.isDirectory(entry)) {
      Project dependency = new Projects(Path.of(""), Map.of(), parses, null).forDependency(entry);
      faults.addAll(dependency.diagnostics());
      add(entry, dependency.units());
    } else {
      List<RootedUnit> parsed = new ArrayList<>();
      for (SourceFile source : Archive.sources(entry, FileNames.of(entry), faults)) {
        parsed.add(new RootedUnit(parses.parse(source), entry.toAbsolutePath() + "/"));
      }
      add(entry, parsed);
    }
  }

  /** Adds the output of the official {@code cajeta stdlib extract}, after the core library. */
  public void addStandardLibrary(Path directory) {
    extracted = ExtractedLibrary.in(directory, faults);
    libraryInputs.addAll(extracted.stamps());
  }

  /** Adds those of the manifest's dependencies that are on this machine. */
  public void addStored(Store store) {
    Manifest manifest = project.manifest();
    if (manifest != null) {
      for (Path entry : Resolver.resolve(manifest, store, faults)) {
        if (!holdsSourcesOf(entry)) {
          addClassPath(entry);
        }
      }
    }
  }

  /** As a workspace does those of its members. */
  private boolean holdsSourcesOf(Path directory) {
    Manifest manifest = Projects.manifestIn(directory);
    for (RootedUnit rooted : units) {
      if (manifest != null && Path.of("/", rooted.root()).equals(manifest.sourceRoot())) {
        return true;
      }
    }
    return false;
  }

  private void add(Path entry, List<RootedUnit> found) {
    List<Diagnostic> unread = new ArrayList<>();
    for (RootedUnit rooted : found) {
      List<String> names = typeNames(rooted.unit());
      if (Collections.disjoint(declared, names) && !rooted.unit().isScript()) {
        declared.addAll(names);
        units.add(rooted);
        unread.addAll(rooted.unit().diagnostics());
      }
    }
    if (!unread.isEmpty()) {
      Diagnostic first = unread.getFirst();
      String message =
          "part of `"
              + FileNames.of(entry)
              + "` does not parse, so calls into that part are not checked; ";
      faults.add(Diagnostic.note(PARTIAL, null, message + first.span() + ": " + first.message()));
    }
  }

  private static List<String> typeNames(CompilationUnit unit) {
    String prefix = unit.packageName().isEmpty() ? "" : unit.packageName() + ".";
    List<String> names = new ArrayList<>();
    for (Member.TypeDeclaration type : unit.types()) {
      names.add(prefix + type.name().text());
    }
    return names;
  }
}
