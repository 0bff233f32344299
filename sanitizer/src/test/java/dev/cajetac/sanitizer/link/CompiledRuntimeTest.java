package dev.cajetac.sanitizer.link;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.runtime.RuntimeMode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompiledRuntimeTest {
  /** Stands in for the C compiler: it writes the last argument, and logs each compilation. */
  private static CCompiler compilerIn(Path directory) throws IOException {
    String script =
        """
        case $1 in -print*) exit ;; esac
        for last; do :; done
        echo object >"$last"
        echo compiled >>"$0.log"
        """;
    return new CCompiler(Map.of("CC", "sh " + Files.writeString(directory.resolve("cc"), script)));
  }

  @Test
  void isCompiledOnceForEachMode(@TempDir Path directory) throws IOException {
    CCompiler compiler = compilerIn(directory);
    Path cache = directory.resolve("cache");
    CompiledRuntime plain = CompiledRuntime.obtain(compiler, RuntimeMode.PLAIN, cache, directory);
    assertNotEquals(
        plain.object(),
        CompiledRuntime.obtain(compiler, RuntimeMode.BORROW, cache, directory).object());
    assertEquals(plain, CompiledRuntime.obtain(compiler, RuntimeMode.PLAIN, cache, directory));
    assertEquals(2, Files.readAllLines(directory.resolve("cc.log")).size());
  }

  @Test
  void buildsSideBySideLeaveOneWholeCopy(@TempDir Path directory) throws Exception {
    CCompiler compiler = compilerIn(directory);
    Path cache = directory.resolve("cache");
    Callable<String> build =
        () ->
            Files.readString(
                CompiledRuntime.obtain(compiler, RuntimeMode.PLAIN, cache, directory).object());
    try (ExecutorService pool = Executors.newFixedThreadPool(6)) {
      for (Future<String> object : pool.invokeAll(Collections.nCopies(6, build))) {
        assertEquals("object\n", object.get());
      }
    }
    try (Stream<Path> entries = Files.list(cache)) {
      assertEquals(1, entries.count());
    }
  }

  @Test
  void doesWithoutACacheThatCannotBeWritten(@TempDir Path directory) throws IOException {
    Path blocked = Files.createFile(directory.resolve("file")).resolve("cache");
    CompiledRuntime runtime =
        CompiledRuntime.obtain(compilerIn(directory), RuntimeMode.PLAIN, blocked, directory);
    assertEquals(List.of("object"), Files.readAllLines(runtime.object()));
    assertTrue(Files.exists(runtime.directory().resolve("cajeta.h")));
  }
}
