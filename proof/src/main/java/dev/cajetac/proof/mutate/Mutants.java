package dev.cajetac.proof.mutate;

import dev.cajetac.cli.input.Places;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Scores the lint on real code. A mutant whose tests give a report is a certain bug. */
@Command(
    name = "scripts/mutants",
    description = "Adds or removes one # at a time in a copy of a project, and runs its tests.",
    footer = "It prints a row for each mutant that gives a report: found, or missed by the lint.",
    showDefaultValues = true,
    sortOptions = false)
public final class Mutants implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();

  @Parameters(index = "0", paramLabel = "PROJECT", description = "One whose tests give no report.")
  Path project = Path.of("");

  @Parameters(index = "1..*", paramLabel = "OPTION", description = "After --, for `cajetac test`.")
  List<String> testOptions = new ArrayList<>();

  @Option(names = "--seed", description = "Orders the mutants.")
  long seed = 1;

  @Option(names = "--skip", description = "How many of them to pass over.")
  int skip;

  @Option(names = "--count", description = "How many to try.")
  int count = 100;

  @Option(names = "--rows", description = "Lint the mutants of an earlier output, and run no test.")
  @Nullable Path rows;

  @Option(names = "--help", usageHelp = true, description = "Print this help.")
  boolean help;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new Mutants()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException {
    Specimen specimen =
        new Specimen(
            project.toRealPath(),
            Files.createTempDirectory(
                Files.createDirectories(Path.of("target").toAbsolutePath()), "mutants-"));
    Set<String> known = new HashSet<>();
    specimen.findings().forEach(finding -> known.add(keyOf(finding)));
    Map<Mutant, @Nullable Set<String>> mutants = new LinkedHashMap<>();
    if (rows != null) {
      for (String row : Files.readAllLines(rows)) {
        mutants.put(
            Mutant.parse(row),
            new TreeSet<>(List.of(row.substring(row.lastIndexOf('\t') + 1).split(" "))));
      }
    } else if (Set.of().equals(specimen.reports(testOptions))) {
      List<Mutant> all = Mutant.allOf(specimen.tested());
      Collections.shuffle(all, new Random(seed));
      all.stream().skip(skip).limit(count).forEach(mutant -> mutants.put(mutant, null));
    } else {
      spec.commandLine()
          .getErr()
          .println("mutants: the tests must build, and give no report, as they are");
      return 1;
    }
    int built = 0;
    int certain = 0;
    int found = 0;
    for (Map.Entry<Mutant, @Nullable Set<String>> each : mutants.entrySet()) {
      Mutant mutant = each.getKey();
      Path file = specimen.resolve(mutant.file());
      String original = Files.readString(file);
      Files.writeString(file, mutant.applyTo(original));
      Set<String> reported =
          each.getValue() == null ? specimen.reports(testOptions) : each.getValue();
      built += reported == null ? 0 : 1;
      if (reported != null && !reported.isEmpty()) {
        boolean isFound = explains(specimen.findings(), known, mutant, reported);
        spec.commandLine()
            .getOut()
            .println(mutant + (isFound ? "\tfound\t" : "\tmissed\t") + String.join(" ", reported));
        certain++;
        found += isFound ? 1 : 0;
      }
      Files.writeString(file, original);
    }
    spec.commandLine()
        .getErr()
        .printf(
            "%d mutants, %d built, %d with a report, %d of those found%n",
            mutants.size(), built, certain, found);
    return 0;
  }

  /** Whether a new finding names the edited line, or one that a report names. */
  private static boolean explains(
      List<Diagnostic> findings, Set<String> known, Mutant mutant, Set<String> reported) {
    Set<String> story = new HashSet<>(reported);
    story.add(mutant.file().getFileName() + ":" + mutant.line());
    return findings.stream()
        .filter(finding -> !known.contains(keyOf(finding)))
        .flatMap(
            finding ->
                Stream.concat(
                    Stream.ofNullable(finding.span()),
                    finding.related().stream().map(Diagnostic.Related::span)))
        .anyMatch(span -> story.contains(lineOf(span)));
  }

  private static String keyOf(Diagnostic finding) {
    return finding.code() + " " + lineOf(Objects.requireNonNull(finding.span()));
  }

  private static String lineOf(Span span) {
    return Places.of(span.shown().file()).getFileName() + ":" + span.line();
  }
}
