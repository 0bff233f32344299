package dev.cajetac.sanitizer.codegen;

import dev.cajetac.sanitizer.llvm.ModuleText;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.split.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes modules on all cores, with a result that does not depend on which is done first. */
final class Drafts {
  private static final long STACK_BYTES = 256L << 20;

  /** A module to be written. */
  record Job(Part part, Value siteTable, Function<Claims, ModuleText> writer) {}

  private Drafts() {}

  /** Hands the modules on in order, and adds to the claims what each has made. */
  static void write(
      Common common, List<Job> jobs, KeptParts kept, Claims claims, Consumer<ModuleText> modules) {
    KeptParts.Source source = kept.begin(common);
    List<CompletableFuture<@Nullable Draft>> drafts = new ArrayList<>();
    try (ExecutorService workers =
        Executors.newFixedThreadPool(
            Runtime.getRuntime().availableProcessors(),
            work -> new Thread(null, work, "write", STACK_BYTES))) {
      try {
        for (Job job : jobs) {
          drafts.add(CompletableFuture.supplyAsync(() -> draft(common, job, source), workers));
        }
        for (int at = 0; at < jobs.size(); at++) {
          // A fault shows again when the module is written here.
          Draft draft = drafts.get(at).exceptionally(fault -> null).join();
          modules.accept(
              draft != null && claims.admit(draft)
                  ? draft.text()
                  : jobs.get(at).writer().apply(claims));
        }
      } finally {
        drafts.forEach(draft -> draft.cancel(false));
      }
    }
  }

  private static Draft draft(Common common, Job job, KeptParts.Source source) {
    Supplier<Draft> write =
        () -> {
          Claims own = new Claims(common);
          return own.draft(job.writer().apply(own));
        };
    // The root describes the whole program.
    return job.part().routines().isEmpty()
        ? write.get()
        : source.draftOf(job.part(), job.siteTable(), write);
  }
}
