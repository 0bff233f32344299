package dev.cajetac.proof;

import dev.cajetac.proof.generate.Feature;
import dev.cajetac.proof.judge.Ruling;
import dev.cajetac.proof.judge.Subject;
import dev.cajetac.proof.judge.Verdict;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The counts of a campaign. Safe to use from several threads. */
final class Tally {
  private static final double MOST_MISSES = 1;
  private static final double MOST_FALSE_ALARMS = 2;

  private final Map<Verdict, Map<String, Integer>> counts = new EnumMap<>(Verdict.class);
  private final Map<Feature, Map<Verdict, Integer>> byFeature = new EnumMap<>(Feature.class);
  private int safe;
  private int faulty;
  private long inputs;
  private long lines;

  synchronized void add(Subject subject) {
    if (subject.prediction().isSafe()) {
      safe++;
    } else {
      faulty++;
    }
    inputs += subject.prediction().traces().size();
    lines += subject.own().lines().count();
  }

  /** Returns how many rulings have this verdict and feature now. */
  synchronized int add(Feature feature, Ruling ruling) {
    counts
        .computeIfAbsent(ruling.verdict(), unused -> new TreeMap<>())
        .merge(ruling.kind(), 1, Integer::sum);
    return byFeature
        .computeIfAbsent(feature, unused -> new EnumMap<>(Verdict.class))
        .merge(ruling.verdict(), 1, Integer::sum);
  }

  synchronized int count(Verdict verdict) {
    return counts.getOrDefault(verdict, Map.of()).values().stream().mapToInt(n -> n).sum();
  }

  synchronized int programs() {
    return safe + faulty;
  }

  synchronized double missPercent() {
    return 100.0 * count(Verdict.MISS) / Math.max(1, faulty);
  }

  synchronized double falseAlarmPercent() {
    return 100.0 * count(Verdict.FALSE_ALARM) / Math.max(1, safe);
  }

  /** The disagreements that are no matter of the lint's precision. */
  int defects() {
    return EnumSet.complementOf(EnumSet.of(Verdict.MISS, Verdict.FALSE_ALARM, Verdict.UNSTABLE))
        .stream()
        .filter(verdict -> verdict.disagrees)
        .mapToInt(this::count)
        .sum();
  }

  boolean meetsTargets() {
    return defects() == 0
        && count(Verdict.UNSTABLE) == 0
        && missPercent() <= MOST_MISSES
        && falseAlarmPercent() <= MOST_FALSE_ALARMS;
  }

  private static String row(Feature feature, Map<Verdict, Integer> verdicts) {
    String shares =
        share(verdicts, "missed", Verdict.MISS, Verdict.CAUGHT)
            + share(
                verdicts,
                "false alarms",
                Verdict.FALSE_ALARM,
                Verdict.SILENT,
                Verdict.UNUSED_ESCAPE)
            + share(verdicts, "unstable", Verdict.UNSTABLE, Verdict.STABLE);
    return shares.isEmpty() ? "" : "  %-26s%s\n".formatted(feature.meaning, shares);
  }

  /** The share of the first verdict among all these. */
  private static String share(Map<Verdict, Integer> verdicts, String label, Verdict... among) {
    int part = verdicts.getOrDefault(among[0], 0);
    int all = Stream.of(among).mapToInt(verdict -> verdicts.getOrDefault(verdict, 0)).sum();
    return all == 0
        ? ""
        : String.format(
            Locale.ROOT, "  %s %4d of %5d %5.1f%%", label, part, all, 100.0 * part / all);
  }

  @Override
  public synchronized String toString() {
    StringBuilder text = new StringBuilder();
    text.append(
        "%d programs, %d faulty and %d safe; %d generated lines; %d inputs\n"
            .formatted(programs(), faulty, safe, lines, inputs));
    counts.forEach(
        (verdict, kinds) ->
            text.append(
                "%7d %s%s\n"
                    .formatted(
                        count(verdict),
                        verdict.meaning,
                        verdict.disagrees || verdict == Verdict.AGREES || verdict == Verdict.STABLE
                            ? " " + kinds
                            : "")));
    byFeature.forEach((feature, verdicts) -> text.append(row(feature, verdicts)));
    if (count(Verdict.CAUGHT) + count(Verdict.SILENT) == 0) {
      return text + "defects " + defects() + "\n";
    }
    return text
        + String.format(
            Locale.ROOT,
            "misses %.2f%% (at most %.0f%%), false alarms %.2f%% (at most %.0f%%), defects %d\n",
            missPercent(),
            MOST_MISSES,
            falseAlarmPercent(),
            MOST_FALSE_ALARMS,
            defects());
  }
}
