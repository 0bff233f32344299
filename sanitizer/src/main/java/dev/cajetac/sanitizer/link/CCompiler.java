package dev.cajetac.sanitizer.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.sanitizer.options.BuildException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The system's C compiler: the command in {@code CC}, else {@code cc}. */
final class CCompiler {
  /** How a run ended, with all that it printed. */
  record Result(boolean succeeded, String output) {
    Diagnostic asDiagnostic(Diagnostic.Severity severity, String message) {
      return Diagnostic.of(severity, BuildException.CODE, null, message)
          .withNotes(output.lines().toList());
    }

    BuildException asFailure(String message) {
      return new BuildException(List.of(asDiagnostic(Diagnostic.Severity.ERROR, message)));
    }
  }

  private final List<String> command;
  private final Map<String, String> environment;

  CCompiler(Map<String, String> environment) {
    this.environment = environment;
    String named = environment.getOrDefault("CC", "").strip();
    command = named.isEmpty() ? List.of("cc") : List.of(named.split("\\s+"));
  }

  Result run(List<String> arguments) throws IOException {
    List<String> line = new ArrayList<>(command);
    line.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(line).redirectErrorStream(true);
    // This process may have been started for an earlier build, with other variables.
    builder.environment().keySet().retainAll(List.of("PATH"));
    builder.environment().putAll(environment);
    // The names of undefined symbols are read from the linker's messages.
    builder.environment().put("LC_ALL", "C");
    Process process;
    try {
      process = builder.start();
    } catch (IOException e) {
      throw new BuildException(
          "a build needs a C compiler, and `"
              + this
              + "` cannot be run; install gcc or clang, or set CC",
          e);
    }
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    try {
      return new Result(process.waitFor() == 0, output);
    } catch (InterruptedException e) {
      process.destroy();
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the build was interrupted");
    }
  }

  @Override
  public String toString() {
    return String.join(" ", command);
  }
}
