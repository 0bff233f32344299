package dev.cajetac.proof.judge;

import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.proof.generate.Library;
import dev.cajetac.runtime.CoreLibrary;
import dev.cajetac.sanitizer.Build;
import dev.cajetac.sanitizer.link.NativeInputs;
import dev.cajetac.sanitizer.link.Workspace;
import dev.cajetac.sanitizer.options.BuildOptions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Many programs in one executable, each in a package of its own, over one copy of the library. */
record Executable(Path file) {
  /** Printed after each program's run. */
  static final String END = "-- end";

  static final String ENTRY = "driver.Driver.main";
  static final String LIBRARY_FILE = "Library.cajeta";
  static final String LIBRARY =
      "package library; "
          + Library.IMPORTS
          + Library.TEXT.substring(Library.TEXT.indexOf("public class Input"));

  private static final int PATIENCE_SECONDS = 120;

  /** One run of one of the programs. */
  record Request(int program, int input) {}

  record Exit(int status, List<String> out, String err) {
    /** Only the first line of a report counts, as its history depends on the reuse of memory. */
    boolean agreesWith(Exit other) {
      return status == other.status
          && out.equals(other.out)
          && err.lines().findFirst().equals(other.err.lines().findFirst());
    }
  }

  static String fileOf(int program) {
    return "Program" + program + ".cajeta";
  }

  static Executable build(List<Subject> subjects, BuildOptions options, Workspace workspace)
      throws IOException {
    List<RootedUnit> units = new ArrayList<>(List.of(Subject.parse(LIBRARY_FILE, LIBRARY)));
    StringBuilder table = new StringBuilder();
    for (int i = 0; i < subjects.size(); i++) {
      // On the first line, so that lines are numbered as in the program alone.
      String header = "package p" + i + "; import library.*; ";
      units.add(Subject.parse(fileOf(i), header + Library.IMPORTS + subjects.get(i).own()));
      table.append("programs[%d] = () -> { p%d.Main.run(); };\n".formatted(i, i));
    }
    units.add(Subject.parse("Driver.cajeta", driver(subjects.size(), table.toString())));
    Build build = new Build(Binder.bind(units, new CoreLibrary(), Dialect.TODAY), options);
    return new Executable(
        build.executable(NativeInputs.NONE, System.getenv(), workspace).executable());
  }

  private static String driver(int count, String table) {
    return """
    package driver;
    import library.Input;
    public class Driver {
        public static int32 main(String[] args) {
            // Through closures, or -O2 would inline every program into this method.
            (() -> void)[] programs = heap (() -> void)[%d];
            %s
            for (int32 i = 0; i < args.count(); i = i + 2) {
                Input.bits = (int32) args[i + 1].count();
                () -> void program = programs[args[i].count()];
                program();
                System.stdout.println("%s");
            }
            return 0;
        }
    }
    """
        .formatted(count, table, END);
  }

  /** Runs the requests in one process. A number is passed as the length of an argument. */
  Exit run(List<Request> requests, int stackDepth) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(file.toString()));
    for (Request request : requests) {
      command.add("x".repeat(request.program()));
      command.add("x".repeat(request.input()));
    }
    Path out = file.resolveSibling("out");
    Path err = file.resolveSibling("err");
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
    builder.environment().put("CAJETA_BORROW_OPTIONS", "detect_leaks=1:stack_depth=" + stackDepth);
    builder.environment().put("ASAN_OPTIONS", "detect_leaks=1:symbolize=0");
    Process process = builder.start();
    if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
      process.destroyForcibly();
    }
    return new Exit(process.waitFor(), lines(out), String.join("\n", lines(err)));
  }

  /** A faulty build may print any bytes. */
  private static List<String> lines(Path file) throws IOException {
    return Files.readAllLines(file, StandardCharsets.ISO_8859_1);
  }
}
