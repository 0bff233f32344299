package dev.cajetac.sanitizer;

import dev.cajetac.sanitizer.backend.Llvm;
import dev.cajetac.sanitizer.cache.ObjectCache;
import dev.cajetac.sanitizer.llvm.ModuleText;
import dev.cajetac.sanitizer.options.BuildOptions;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Turns modules into object files, on all cores and while more are being written. */
final class Compilation implements AutoCloseable {
  private final BuildOptions options;
  private final ObjectCache cache;
  private final Path directory;
  private final List<Future<Path>> objects = new ArrayList<>();
  private final ExecutorService workers =
      Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());

  Compilation(BuildOptions options, ObjectCache cache, Path directory) {
    this.options = options;
    this.cache = cache;
    this.directory = directory;
  }

  void add(ModuleText module) {
    // The linker gets a file of this build's own, which no other build can evict.
    Path file = directory.resolve("part" + objects.size() + ".o");
    objects.add(workers.submit(() -> Files.write(file, objectOf(module))));
  }

  private byte[] objectOf(ModuleText module) {
    return cache.obtain(
        Llvm.settings(module.effort(), options),
        module.text(),
        () -> Llvm.compile(module, options));
  }

  /** Waits for them. They come in the order of their modules. */
  List<Path> objects() throws IOException {
    List<Path> files = new ArrayList<>();
    try {
      for (Future<Path> object : objects) {
        files.add(object.get());
      }
    } catch (ExecutionException e) {
      switch (e.getCause()) {
        case IOException cause -> throw cause;
        case RuntimeException cause -> throw cause;
        case Error cause -> throw cause;
        case null, default -> throw new IllegalStateException(e);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the build was interrupted");
    }
    return files;
  }

  /** Gives up the modules that are waiting, and waits for those that LLVM has begun. */
  @Override
  public void close() {
    objects.forEach(object -> object.cancel(false));
    workers.close();
  }
}
