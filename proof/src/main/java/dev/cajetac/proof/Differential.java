package dev.cajetac.proof;

import dev.cajetac.proof.generate.Feature;
import dev.cajetac.proof.judge.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command for a long run. */
@Command(
    name = "scripts/differential",
    description = "Judges the lint and the builds by a model, on generated programs.",
    footer = "The status is 1 if a target is missed.",
    showDefaultValues = true,
    sortOptions = false)
public final class Differential implements Callable<Integer> {

  @Option(names = "--seed", description = "The first program's seed; the others count up.")
  long seed = 1;

  @Option(names = "--count", description = "How many programs.")
  int count = 1000;

  @Option(names = "--lint-only", description = "Build nothing.")
  boolean lintOnly;

  @Option(names = "--no-paths", description = "Judge the lint without its path search.")
  boolean noPaths;

  @Option(names = "--no-lint", description = "Judge the builds alone.")
  boolean noLint;

  @Option(names = "--fixes", description = "Judge the safe fixes, and build the fixed programs.")
  boolean fixes;

  @Option(
      names = "--rewrites",
      description = "Judge whether rewrites change findings, and no more.")
  boolean rewrites;

  @Option(names = "--builds", split = ",", description = "Some of ${COMPLETION-CANDIDATES}.")
  Set<Mode> builds = EnumSet.allOf(Mode.class);

  @Option(
      names = "--together",
      description = "How many programs share an executable. With 1, -O2 proves the most.")
  int together = 250;

  @Option(
      names = "--features",
      split = ",",
      description = "Only some of ${COMPLETION-CANDIDATES}.",
      showDefaultValue = CommandLine.Help.Visibility.NEVER)
  Set<Feature> features = EnumSet.noneOf(Feature.class);

  @Option(names = "--out", description = "Where disagreements go, in a directory for each run.")
  Path out = Path.of("target/differential");

  @Option(names = "--shrink", description = "How many of each verdict and feature to shrink.")
  int mostShrunk = 10;

  @Option(names = "--jobs", description = "How many threads.")
  int jobs = Runtime.getRuntime().availableProcessors();

  @Option(names = "--print", description = "Print the first seed's program, and stop.")
  boolean print;

  @Option(names = "--help", usageHelp = true, description = "Print this help.")
  boolean help;

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Differential())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  private Campaign campaign(Path directory) {
    Set<Mode> modes = lintOnly || rewrites ? Set.of() : builds;
    return new Campaign(parts(), features, modes, directory, mostShrunk, new Tally());
  }

  private Set<Campaign.Part> parts() {
    if (fixes) {
      return Set.of(Campaign.Part.FIXES);
    } else if (rewrites) {
      return Set.of(Campaign.Part.REWRITES);
    }
    return noLint ? Set.of() : Set.of(noPaths ? Campaign.Part.FLOW : Campaign.Part.LINT);
  }

  @Override
  public Integer call() throws InterruptedException, ExecutionException, IOException {
    if (print) {
      System.out.print(campaign(out).subjectOf(seed).whole());
      return 0;
    }
    Path directory = Files.createTempDirectory(Files.createDirectories(out), "seed-" + seed + "-");
    Campaign campaign = campaign(directory);
    ExecutorService pool = Executors.newFixedThreadPool(jobs);
    List<Future<?>> batches = new ArrayList<>();
    for (int done = 0; done < count; done += together) {
      long first = seed + done;
      int size = Math.min(together, count - done);
      batches.add(pool.submit(() -> campaign.judge(first, size)));
    }
    for (int i = 0; i < batches.size(); i++) {
      batches.get(i).get();
      if (i % 2 == 1) {
        System.err.printf(
            "%d of %d, %d defects%n",
            Math.min(count, (i + 1) * together), count, campaign.tally().defects());
      }
    }
    System.out.println(campaign.tally() + "Shrunk disagreements are in " + directory);
    return campaign.tally().meetsTargets() ? 0 : 1;
  }
}
