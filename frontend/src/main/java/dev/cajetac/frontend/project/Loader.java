package dev.cajetac.frontend.project;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.Member;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Reads and parses the chosen files on all processors. The result does not depend on timing. */
final class Loader {
  private record Loaded(SourceFile file, @Nullable CompilationUnit unit, List<Diagnostic> faults) {}

  private record Load(Disk disk, Selection.Chosen chosen) implements Callable<Loaded> {
    @Override
    public Loaded call() {
      TextReader.Result text = disk.read(chosen.path(), chosen.origin());
      if (text.fault() != null) {
        return new Loaded(text.file(), null, List.of(text.fault()));
      }
      CompilationUnit unit = disk.parses().parse(text.file());
      return new Loaded(unit.file(), unit, unit.diagnostics());
    }
  }

  /** Runs every task that no other thread has started. */
  private record Worker(
      List<FutureTask<Loaded>> tasks, AtomicInteger next, Projects.@Nullable Progress progress)
      implements Runnable {
    @Override
    public void run() {
      for (int at = next.getAndIncrement(); at < tasks.size(); at = next.getAndIncrement()) {
        tasks.get(at).run();
        if (progress != null) {
          progress.parsed(at + 1, tasks.size());
        }
      }
    }
  }

  private static final int FILES_PER_THREAD = 8;

  private Loader() {}

  /** {@code isLoose} says that no manifest or build makes the files one program. */
  static Project load(
      Path directory,
      Disk disk,
      Selection selection,
      boolean isLoose,
      Projects.@Nullable Progress progress) {
    List<Selection.Chosen> files = selection.files();
    List<FutureTask<Loaded>> tasks = runAll(disk, files, progress);
    List<RootedUnit> units = new ArrayList<>();
    Set<SourceFile> reported = new LinkedHashSet<>();
    List<Diagnostic> diagnostics = new ArrayList<>(selection.diagnostics);
    for (int at = 0; at < files.size(); at++) {
      Selection.Chosen chosen = files.get(at);
      Loaded loaded = await(tasks.get(at));
      Path root = rootOf(chosen.path(), loaded.unit() == null ? "" : loaded.unit().packageName());
      if (chosen.suspect() != null && root.startsWith(chosen.suspect())) {
        continue;
      }
      if (loaded.unit() != null) {
        units.add(new RootedUnit(loaded.unit(), spell(root)));
      }
      if (chosen.isReported()) {
        reported.add(loaded.file());
        diagnostics.addAll(loaded.faults());
      }
    }
    return new Project(
        directory,
        selection.manifest,
        isLoose ? separatePrograms(units) : units,
        reported,
        diagnostics);
  }

  private static List<FutureTask<Loaded>> runAll(
      Disk disk, List<Selection.Chosen> files, Projects.@Nullable Progress progress) {
    List<FutureTask<Loaded>> tasks = new ArrayList<>(files.size());
    for (Selection.Chosen file : files) {
      tasks.add(new FutureTask<>(new Load(disk, file)));
    }
    Worker worker = new Worker(tasks, new AtomicInteger(), progress);
    int threads =
        Math.min(Runtime.getRuntime().availableProcessors(), files.size() / FILES_PER_THREAD);
    for (int started = 1; started < threads; started++) {
      Thread thread = new Thread(worker, "parser");
      thread.setDaemon(true);
      thread.start();
    }
    worker.run();
    return tasks;
  }

  private static Loaded await(FutureTask<Loaded> task) {
    try {
      return task.get();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(interrupted);
    } catch (ExecutionException failed) {
      if (failed.getCause() instanceof Error error) {
        throw error;
      }
      throw new IllegalStateException(failed);
    }
  }

  /** A file's directory, less as much of its package as the path repeats. */
  private static Path rootOf(Path file, String packageName) {
    Path root = file.resolveSibling("");
    int end = packageName.length();
    while (end > 0) {
      int start = packageName.lastIndexOf('.', end - 1) + 1;
      Path parent = root.getParent();
      if (parent == null
          || !root.getFileName().toString().equals(packageName.substring(start, end))) {
        break;
      }
      root = parent;
      end = start - 1;
    }
    return root;
  }

  private static String spell(Path root) {
    StringBuilder spelled = new StringBuilder("/");
    for (Path part : root) {
      spelled.append(part).append('/');
    }
    return spelled.toString();
  }

  /**
   * A directory of examples may declare one name, such as {@code Main}, in many files. Each such
   * file becomes a root of its own, next to the files that they all share.
   */
  private static List<RootedUnit> separatePrograms(List<RootedUnit> units) {
    Map<String, Integer> declarers = new HashMap<>();
    Set<Integer> clashing = new HashSet<>();
    for (int at = 0; at < units.size(); at++) {
      RootedUnit rooted = units.get(at);
      for (Member.TypeDeclaration type : rooted.unit().types()) {
        String key = rooted.root() + rooted.unit().packageName() + "/" + type.name().text();
        Integer other = declarers.put(key, at);
        if (other != null && other != at) {
          clashing.add(other);
          clashing.add(at);
        }
      }
    }
    List<RootedUnit> separated = new ArrayList<>(units);
    for (int at : clashing) {
      RootedUnit rooted = units.get(at);
      separated.set(at, new RootedUnit(rooted.unit(), rooted.root() + "#" + at + "/"));
    }
    return separated;
  }
}
