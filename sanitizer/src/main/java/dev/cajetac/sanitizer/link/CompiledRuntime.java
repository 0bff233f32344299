package dev.cajetac.sanitizer.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cajetac.runtime.NativeRuntime;
import dev.cajetac.runtime.RuntimeMode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/**
 * The C runtime, compiled on first use. The cache has a directory for each mode, compiler and
 * version of the sources. It appears whole, by a rename, so builds can run side by side.
 *
 * @param directory holds the object, and the headers that a program's C code may include
 * @param libraries what follows the objects when a program is linked
 */
record CompiledRuntime(Path directory, List<String> libraries) {
  private static final String OBJECT = "runtime.o";

  Path object() {
    return directory.resolve(OBJECT);
  }

  /** Without a cache that can be written, the runtime is compiled into {@code fallback}. */
  static CompiledRuntime obtain(CCompiler compiler, RuntimeMode mode, Path cache, Path fallback)
      throws IOException {
    List<String> flags = new ArrayList<>(mode.compilerFlags());
    List<String> libraries = new ArrayList<>(mode.linkerFlags());
    // The answer names the compiler's version and target too.
    String backtrace =
        compiler
            .run(List.of("-print-file-name=" + NativeRuntime.BACKTRACE_ARCHIVE))
            .output()
            .strip();
    if (backtrace.startsWith("/")) {
      flags.add(NativeRuntime.BACKTRACE_FLAG);
      libraries.addFirst(backtrace);
    }
    Map<String, String> sources = NativeRuntime.sources();
    UUID digest =
        UUID.nameUUIDFromBytes(
            List.of(compiler, backtrace, flags, sources).toString().getBytes(UTF_8));
    String name = mode.name().toLowerCase(Locale.ROOT) + "-" + digest;
    CompiledRuntime cached = new CompiledRuntime(cache.resolve(name), libraries);
    if (Files.exists(cached.object())) {
      return cached;
    }
    CompiledRuntime fresh =
        isWritable(cache) ? cached : new CompiledRuntime(fallback.resolve(name), libraries);
    try (Workspace draft = Workspace.createIn(fresh.directory().resolveSibling("."))) {
      compile(compiler, flags, sources, draft);
      fresh.publish(draft);
    }
    return fresh;
  }

  private static boolean isWritable(Path cache) {
    try {
      return Files.isWritable(Files.createDirectories(cache));
    } catch (IOException e) {
      return false;
    }
  }

  private static void compile(
      CCompiler compiler, List<String> flags, Map<String, String> sources, Workspace draft)
      throws IOException {
    for (Map.Entry<String, String> source : sources.entrySet()) {
      Files.writeString(draft.resolve(source.getKey()), source.getValue());
    }
    List<String> arguments = new ArrayList<>(flags);
    arguments.addAll(
        List.of(
            "-c",
            draft.resolve(NativeRuntime.MAIN_SOURCE).toString(),
            "-o",
            draft.resolve(OBJECT).toString()));
    CCompiler.Result result = compiler.run(arguments);
    if (!result.succeeded()) {
      throw result.asFailure("`" + compiler + "` cannot compile the runtime");
    }
  }

  private void publish(Workspace draft) throws IOException {
    try {
      Files.move(draft.directory(), directory, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      // Another build was quicker, or a cleaner of old files took the object and left the rest.
      Files.move(draft.resolve(OBJECT), object(), StandardCopyOption.ATOMIC_MOVE);
    }
  }
}
