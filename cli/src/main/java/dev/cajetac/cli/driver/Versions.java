package dev.cajetac.cli.driver;

import dev.cajetac.cli.settings.SettingsFile;
import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.ir.SecondThread;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.model.Dialects;
import dev.cajetac.frontend.ownership.Spellings;
import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.project.TestLayout;
import dev.cajetac.frontend.resolve.Lookups;
import dev.cajetac.frontend.source.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Works out the version of a project and of each dependency. It asks what is cheap first, and a
 * project that turns out to be today's keeps the bodies that were lowered for the survey.
 */
final class Versions {
  /** Binds a project with its tests, for a command that left them out. */
  interface Tests {
    @Nullable Analysis bind(Manifest project);
  }

  private record Found(Dialect version, String reason) {}

  private static final Found TODAY = new Found(Dialect.TODAY, "");

  private final Analysis analysis;
  private final Map<SourceFile, Lookups.Derived<Spellings>> surveyed;
  private final Tests tests;

  /** {@code surveyed} has the files that need no second look, and receives the others. */
  Versions(Analysis analysis, Map<SourceFile, Lookups.Derived<Spellings>> surveyed, Tests tests) {
    this.analysis = analysis;
    this.surveyed = surveyed;
    this.tests = tests;
  }

  /** {@code said} receives one note, if the user chose no version and some code is older. */
  Dialects find(boolean hasNoSlips, List<Diagnostic> said) {
    Dialect chosen = analysis.settings().std();
    Dialect own = null;
    Map<String, Dialect> others = new HashMap<>();
    List<String> older = new ArrayList<>();
    for (Part part : Part.allOf(analysis)) {
      Found found =
          chosen != null && !part.isDependency()
              ? new Found(chosen, "")
              : own == null ? ofProject(part, hasNoSlips) : ofOther(part, own);
      if (found.version().equals(own)) {
        continue;
      }
      if (own == null) {
        own = found.version();
      } else {
        for (SourceFile file : part.files().keySet()) {
          others.put(file.name(), found.version());
        }
      }
      if (!found.version().isToday()) {
        String version =
            older.isEmpty()
                ? "Cajeta " + found.version() + found.reason()
                : found.version().toString();
        older.add("`" + part.name() + "` as " + version);
      }
    }
    if (chosen == null && !older.isEmpty()) {
      String message = "reading " + String.join(", ", older) + "; --std chooses the version";
      String advice = Dialect.TODAY.equals(own) ? "" : Driver.MIGRATION_ADVICE;
      said.add(Diagnostic.note(Driver.VERSION_NOTE, null, message + advice));
    }
    return new Dialects(own == null ? Dialect.TODAY : own, others);
  }

  private Found ofProject(Part part, boolean hasNoSlips) {
    boolean isLoneFile = part.manifest() == null && part.files().size() == 1;
    return isLoneFile && !hasNoSlips ? TODAY : date(part, hasNoSlips);
  }

  /** An archive has been compiled, and so has what an older project uses: neither has slips. */
  private Found ofOther(Part part, Dialect project) {
    Path settings = part.place().resolve(SettingsFile.NAME);
    Dialect chosen =
        Files.isRegularFile(settings) ? SettingsFile.read(settings, new ArrayList<>()).std() : null;
    return chosen != null
        ? new Found(chosen, " (by its " + SettingsFile.NAME + ")")
        : date(part, !project.isToday() || Files.isRegularFile(part.place()));
  }

  /** The product decides if it can, and else the product and its tests together. */
  private Found date(Part part, boolean hasNoSlips) {
    Manifest manifest = part.manifest();
    Pin pin = manifest == null ? null : Pin.of(manifest);
    List<SourceFile> product = part.product();
    if (Dating.isRecent(pin) || part.marksBorrowedFormal(product)) {
      return TODAY;
    }
    Dating dating = new Dating(new Spellings());
    survey(part, product, dating.spellings());
    boolean isOlder = hasNoSlips ? dating.hasOlderSpelling() : dating.isOlder(pin);
    if (!isOlder && manifest != null && !part.isDependency()) {
      isOlder =
          surveyTests(part, manifest, product, dating.spellings())
              && (hasNoSlips ? dating.hasOlderSpelling() : dating.isOlder(pin));
    }
    if (!isOlder) {
      return TODAY;
    }
    pin = manifest == null ? null : Pin.newer(pin, Pin.ofWorkflows(manifest));
    return pin != null && dating.agreesWith(pin)
        ? new Found(pin.release(), " (by its spellings and " + pin.file() + ")")
        : new Found(dating.lastRelease(), " (by its spellings)");
  }

  /** False if there are no more files, or they prove today's language. */
  private boolean surveyTests(
      Part part, Manifest manifest, List<SourceFile> product, Spellings total) {
    Path root = TestLayout.testRoot(manifest);
    if (root == null) {
      return false;
    }
    Versions reader = this;
    Part whole = part;
    if (part.filesUnder(root).isEmpty()) {
      Analysis withTests = tests.bind(manifest);
      if (withTests == null) {
        return false;
      }
      reader = new Versions(withTests, new HashMap<>(), tests);
      whole = Part.allOf(withTests).getFirst();
    }
    List<SourceFile> files = whole.filesUnder(root);
    files.removeAll(new HashSet<>(product));
    if (whole.marksBorrowedFormal(files)) {
      return false;
    }
    reader.survey(whole, files, total);
    return true;
  }

  private void survey(Part part, List<SourceFile> files, Spellings total) {
    List<SourceFile> unknown = new ArrayList<>();
    for (SourceFile file : files) {
      Lookups.Derived<Spellings> known = surveyed.get(file);
      if (known == null || !known.isCurrent()) {
        unknown.add(file);
      }
    }
    Program today = analysis.program().under(Dialects.TODAY);
    Spellings.Survey own = new Spellings.Survey(today);
    Spellings.Survey other = new Spellings.Survey(today);
    Map<SourceFile, Lookups.Derived<Spellings>> ahead = new ConcurrentHashMap<>();
    SecondThread helper =
        new SecondThread(unknown, file -> ahead.put(file, count(other, part.classesOf(file))));
    try (helper) {
      for (SourceFile file : unknown) {
        Lookups.Derived<Spellings> done = ahead.get(file);
        surveyed.put(file, done != null ? done : count(own, part.classesOf(file)));
      }
    }
    for (SourceFile file : files) {
      total.add(Objects.requireNonNull(surveyed.get(file)).value());
    }
  }

  private Lookups.Derived<Spellings> count(Spellings.Survey survey, List<ClassSymbol> classes) {
    return Binder.lookups(analysis.program()).derive(() -> survey.of(classes));
  }
}
