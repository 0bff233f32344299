package dev.cajetac.sanitizer.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cajetac.runtime.NativeModule;
import dev.cajetac.runtime.RuntimeMode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;

/**
 * The {@link NativeModule}s that a program reaches, compiled on first use beside the runtime.
 *
 * @param arguments their objects and libraries, for the linker
 * @param unavailable the reached functions of those whose C library is not installed
 */
record NativeModules(List<String> arguments, Set<String> unavailable) {

  static NativeModules compile(
      Set<String> symbols,
      CCompiler compiler,
      RuntimeMode mode,
      CompiledRuntime runtime,
      Workspace workspace)
      throws IOException {
    Map<NativeModule, List<String>> reached = new LinkedHashMap<>();
    for (String symbol : symbols) {
      NativeModule module = NativeModule.defining(symbol);
      if (module != null) {
        reached.computeIfAbsent(module, key -> new ArrayList<>()).add(symbol);
      }
    }
    NativeModules modules = new NativeModules(new ArrayList<>(), new TreeSet<>());
    Path home = Files.isWritable(runtime.directory()) ? runtime.directory() : workspace.directory();
    for (Map.Entry<NativeModule, List<String>> entry : reached.entrySet()) {
      NativeModule module = entry.getKey();
      UUID digest = UUID.nameUUIDFromBytes(module.source().getBytes(UTF_8));
      Path object = home.resolve(module.name() + "-" + digest + ".o");
      List<String> flags = new ArrayList<>(mode.compilerFlags());
      flags.add("-I" + runtime.directory());
      if (Files.exists(object) || compile(module, compiler, flags, object)) {
        modules.arguments.add(object.toString());
        modules.arguments.addAll(module.linkerFlags());
      } else {
        modules.unavailable.addAll(entry.getValue());
      }
    }
    return modules;
  }

  /** False if the module's C library is missing. */
  private static boolean compile(
      NativeModule module, CCompiler compiler, List<String> flags, Path object) throws IOException {
    try (Workspace draft = Workspace.createIn(object.resolveSibling("."))) {
      Path source = Files.writeString(draft.resolve(module.name() + ".c"), module.source());
      Path compiled = draft.resolve("module.o");
      List<String> arguments = new ArrayList<>(flags);
      arguments.addAll(List.of("-c", source.toString(), "-o", compiled.toString()));
      CCompiler.Result result = compiler.run(arguments);
      if (result.succeeded()) {
        Files.move(compiled, object, StandardCopyOption.ATOMIC_MOVE);
      } else if (module.requirement() == null) {
        throw result.asFailure("`" + compiler + "` cannot compile the runtime");
      }
      return result.succeeded();
    }
  }
}
