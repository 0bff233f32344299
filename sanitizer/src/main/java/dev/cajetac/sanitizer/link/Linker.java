package dev.cajetac.sanitizer.link;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.sanitizer.cache.CacheDirectory;
import dev.cajetac.sanitizer.options.BuildOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Links a program's objects with the runtime and with its C code. */
public final class Linker {
  /** How GNU ld, gold, lld and mold name an undefined symbol. */
  private static final Pattern UNDEFINED =
      Pattern.compile("undefined (?:reference to [`']|symbol: )([^'\\s]+)");

  /** How an attempt to link ended, unless with an exception. */
  public sealed interface Outcome {}

  /** The executable is written. The notes hold what the C compiler had to say. */
  public record Linked(Path executable, List<Diagnostic> notes) implements Outcome {}

  /** Nothing defines these C functions of the program. */
  public record Undefined(Set<String> symbols) implements Outcome {}

  private final CCompiler compiler;
  private final BuildOptions options;
  private final Workspace workspace;
  private final CompiledRuntime runtime;

  /** Finds the C compiler, and compiles the runtime unless the cache has it. */
  public Linker(Map<String, String> environment, BuildOptions options, Workspace workspace)
      throws IOException {
    this.options = options;
    this.workspace = workspace;
    compiler = new CCompiler(environment);
    Path cache = CacheDirectory.of(environment).resolve("runtime");
    runtime = CompiledRuntime.obtain(compiler, options.mode(), cache, workspace.directory());
  }

  /**
   * Links the objects of a program, given the C functions that its own code and the core library's
   * call.
   */
  public Outcome link(
      List<Path> objects,
      Set<String> foreignSymbols,
      Set<String> librarySymbols,
      NativeInputs inputs)
      throws IOException {
    NativeModules modules =
        NativeModules.compile(librarySymbols, compiler, options.mode(), runtime, workspace);
    if (!modules.unavailable().isEmpty()) {
      return new Undefined(modules.unavailable());
    }
    Path executable = workspace.resolve("program");
    List<String> arguments =
        new ArrayList<>(List.of("-o", executable.toString(), options.optimise() ? "-O2" : "-O0"));
    if (options.debugInfo()) {
      arguments.add("-g");
    }
    objects.forEach(object -> arguments.add(object.toString()));
    arguments.add(runtime.object().toString());
    arguments.addAll(inputs.arguments());
    arguments.addAll(modules.arguments());
    arguments.addAll(List.of("-idirafter", runtime.directory().toString()));
    arguments.addAll(runtime.libraries());
    CCompiler.Result result = compiler.run(arguments);
    if (result.succeeded()) {
      Diagnostic note = result.asDiagnostic(Diagnostic.Severity.NOTE, "`" + compiler + "` says:");
      return new Linked(executable, result.output().isBlank() ? List.of() : List.of(note));
    }
    Set<String> undefined = new TreeSet<>();
    for (Matcher mention = UNDEFINED.matcher(result.output()); mention.find(); ) {
      undefined.add(mention.group(1));
    }
    undefined.retainAll(foreignSymbols);
    if (undefined.isEmpty()) {
      throw result.asFailure("`" + compiler + "` cannot compile the C code or link the program");
    }
    return new Undefined(undefined);
  }
}
