package dev.cajetac.cli.runner;

import dev.cajetac.cli.suite.TestCase;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs tests side by side. Those of a class that names scratch files run one after another. */
public final class Scheduler {
  private Scheduler() {}

  /** The tests that need a process, in the order of their indices in the harness. */
  public static List<TestCase> runnable(List<TestCase> tests) {
    return tests.stream().filter(test -> withoutRunning(test) == null).toList();
  }

  private static @Nullable Result withoutRunning(TestCase test) {
    String skipped = test.skipReason();
    if (skipped != null) {
      return Result.unrun(test, Verdict.SKIPPED, skipped);
    }
    String obstacle = test.obstacle();
    return obstacle == null ? null : Result.unrun(test, Verdict.UNSUPPORTED, obstacle);
  }

  /**
   * Gives the results in the order of the tests.
   *
   * @param listener hears of each as it ends, from any thread
   */
  public static List<Result> run(
      List<TestCase> tests, Launcher launcher, int jobs, Consumer<Result> listener)
      throws IOException {
    List<TestCase> runnable = runnable(tests);
    Map<Object, List<TestCase>> queues = new LinkedHashMap<>();
    for (TestCase test : tests) {
      queues
          .computeIfAbsent(test.sharesFiles() ? test.className() : test, key -> new ArrayList<>())
          .add(test);
    }
    Map<TestCase, Result> results = Collections.synchronizedMap(new HashMap<>());
    List<Callable<Object>> work = new ArrayList<>();
    for (List<TestCase> queue : queues.values()) {
      work.add(
          () -> {
            for (TestCase test : queue) {
              Result result = withoutRunning(test);
              result = result != null ? result : launcher.run(test, runnable.indexOf(test));
              results.put(test, result);
              listener.accept(result);
            }
            return queue;
          });
    }
    try (ExecutorService pool = Executors.newFixedThreadPool(jobs)) {
      for (Future<Object> done : pool.invokeAll(work)) {
        done.get();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the tests were interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      throw new IllegalStateException(e);
    }
    return tests.stream().map(test -> Objects.requireNonNull(results.get(test))).toList();
  }
}
