package dev.cajetac.sanitizer;

import dev.cajetac.frontend.ir.Program;
import dev.cajetac.sanitizer.backend.Llvm;
import dev.cajetac.sanitizer.cache.CacheDirectory;
import dev.cajetac.sanitizer.cache.ObjectCache;
import dev.cajetac.sanitizer.codegen.Generator;
import dev.cajetac.sanitizer.codegen.KeptParts;
import dev.cajetac.sanitizer.link.Linker;
import dev.cajetac.sanitizer.link.NativeInputs;
import dev.cajetac.sanitizer.link.Workspace;
import dev.cajetac.sanitizer.llvm.ModuleText;
import dev.cajetac.sanitizer.options.BuildException;
import dev.cajetac.sanitizer.options.BuildOptions;
import dev.cajetac.sanitizer.options.Optimisation;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The phases from a bound program to native code: reach, generate, compile, link. The program must
 * be bound against the core library. What stops a build is a {@link BuildException}.
 */
public record Build(Program program, BuildOptions options, KeptParts kept) {
  /** Chooses C code once the C functions that the program calls are known. */
  public interface NativeChoice {
    NativeInputs inputsFor(Set<String> functions) throws IOException;
  }

  /** One that owes nothing to an earlier build in this process. */
  public Build(Program program, BuildOptions options) {
    this(program, options, KeptParts.none());
  }

  /** Refuses a platform for which there is no code generator or runtime. */
  public static void requirePlatform(String system, String processor) {
    if (!system.equals("Linux") || !processor.equals("amd64")) {
      throw new BuildException(
          "builds need Linux on x86-64, and this is "
              + system
              + " on "
              + processor
              + "; --lint works anywhere");
    }
  }

  /** Starts to load LLVM, so that it is ready when the program has been read. */
  public static void prepare() {
    requirePlatform(System.getProperty("os.name"), System.getProperty("os.arch"));
    Optimisation.requireKnownNames();
    Llvm.loadInBackground();
  }

  /** The program as LLVM IR, after any optimisation. */
  public String ir() {
    return Llvm.optimise(modules(), options);
  }

  /** The program as it is handed to LLVM, which this does not load. */
  public List<ModuleText> modules() {
    List<ModuleText> modules = new ArrayList<>();
    Generator.generate(WholeProgram.of(program, options, Set.of()), options, kept, modules::add);
    return modules;
  }

  /** Makes an executable in the workspace. The environment chooses the C compiler and the cache. */
  public Linker.Linked executable(
      NativeInputs inputs, Map<String, String> environment, Workspace workspace)
      throws IOException {
    return executable(symbols -> inputs, environment, workspace);
  }

  /** The same, with C code that depends on what the program reaches. */
  public Linker.Linked executable(
      NativeChoice choice, Map<String, String> environment, Workspace workspace)
      throws IOException {
    Set<String> unlinked = new HashSet<>();
    WholeProgram reached = WholeProgram.of(program, options, unlinked);
    NativeInputs inputs = choice.inputsFor(reached.foreignSymbols());
    ObjectCache cache = new ObjectCache(CacheDirectory.of(environment).resolve("objects"));
    while (true) {
      Linker linker;
      List<Path> objects;
      try (Compilation compilation = new Compilation(options, cache, workspace.directory())) {
        Generator.generate(reached, options, kept, compilation::add);
        // It may have the runtime to compile, and need not wait for the parts.
        linker = new Linker(environment, options, workspace);
        objects = compilation.objects();
      }
      switch (linker.link(objects, reached.foreignSymbols(), reached.librarySymbols(), inputs)) {
        case Linker.Linked linked -> {
          return linked;
        }
        case Linker.Undefined(Set<String> symbols) -> {
          // Only the linker can tell. Each call of these is now an error with a place, or throws.
          unlinked.addAll(symbols);
          reached = WholeProgram.of(program, options, unlinked);
        }
      }
    }
  }
}
