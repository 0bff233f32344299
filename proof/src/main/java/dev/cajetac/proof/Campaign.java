package dev.cajetac.proof;

import dev.cajetac.proof.generate.Feature;
import dev.cajetac.proof.generate.Library;
import dev.cajetac.proof.judge.BuildJudge;
import dev.cajetac.proof.judge.FixJudge;
import dev.cajetac.proof.judge.LintJudge;
import dev.cajetac.proof.judge.Mode;
import dev.cajetac.proof.judge.RewriteJudge;
import dev.cajetac.proof.judge.Ruling;
import dev.cajetac.proof.judge.Shrinker;
import dev.cajetac.proof.judge.Subject;
import dev.cajetac.proof.rewrite.Rewrite;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Judges the programs of a range of seeds, and writes out each disagreement.
 *
 * @param features those to keep to; all, in their usual shares, if it is empty
 * @param modes the builds to run
 * @param mostShrunk how many programs of each verdict and feature to shrink and write
 */
record Campaign(
    Set<Part> parts,
    Set<Feature> features,
    Set<Mode> modes,
    Path directory,
    int mostShrunk,
    Tally tally) {
  /** What is judged besides the builds. With the fixes, those are of the fixed programs. */
  enum Part {
    LINT,
    /** The lint without its path search, as on code that no entry point reaches. */
    FLOW,
    REWRITES,
    FIXES
  }

  Subject subjectOf(long seed) {
    return parts.contains(Part.FIXES)
        ? Subject.generateAny(seed)
        : Subject.generate(seed, featureOf(seed));
  }

  private Feature featureOf(long seed) {
    SplittableRandom random = new SplittableRandom(seed).split();
    Feature feature = Feature.draw(random);
    while (!features.isEmpty() && !features.contains(feature)) {
      feature = Feature.draw(random);
    }
    return parts.contains(Part.FIXES) ? Feature.BASICS : feature;
  }

  /** One executable per mode holds all these programs. */
  void judge(long firstSeed, int count) {
    boolean fixes = parts.contains(Part.FIXES);
    List<Subject> subjects = new ArrayList<>();
    FixJudge fixJudge = new FixJudge();
    for (int i = 0; i < count; i++) {
      Subject subject = subjectOf(firstSeed + i);
      subjects.add(subject);
      tally.add(subject);
      if (parts.contains(Part.LINT)) {
        enter(firstSeed + i, subject, LintJudge.judge(subject), LintJudge::judge);
      }
      if (parts.contains(Part.FLOW)) {
        enter(firstSeed + i, subject, LintJudge.judgeFlow(subject), LintJudge::judgeFlow);
      }
      if (parts.contains(Part.REWRITES)) {
        for (Rewrite rewrite : Rewrite.values()) {
          Function<Subject, Ruling> judge = one -> RewriteJudge.judge(one, rewrite);
          enter(firstSeed + i, subject, judge.apply(subject), judge);
        }
      }
      if (fixes) {
        enter(firstSeed + i, subject, fixJudge.rule(subject), FixJudge::judge);
      }
    }
    if (fixes) {
      buildFixed(firstSeed, fixJudge.fixed());
      return;
    }
    for (Mode mode : modes) {
      Function<Subject, Ruling> alone = one -> BuildJudge.judge(List.of(one), mode).getFirst();
      List<Ruling> rulings = BuildJudge.judge(subjects, mode);
      for (int i = 0; i < count; i++) {
        enter(firstSeed + i, subjects.get(i), rulings.get(i), alone);
      }
    }
  }

  // A fixed program is no longer one that the shrinker can read, so it is written whole.
  private void buildFixed(long firstSeed, List<Subject> fixed) {
    for (Mode mode : fixed.isEmpty() ? Set.<Mode>of() : modes) {
      List<Ruling> rulings = BuildJudge.judge(fixed, mode);
      for (int i = 0; i < fixed.size(); i++) {
        if (isToBeWritten(Feature.BASICS, rulings.get(i))) {
          write(
              Feature.BASICS,
              firstSeed + "-fixed-" + i,
              new Shrinker.Shrunk(fixed.get(i), rulings.get(i)));
        }
      }
    }
  }

  /** Counts a ruling, too. */
  private boolean isToBeWritten(Feature feature, Ruling ruling) {
    return tally.add(feature, ruling) <= mostShrunk && ruling.verdict().disagrees;
  }

  private void enter(long seed, Subject subject, Ruling ruling, Function<Subject, Ruling> judge) {
    Feature feature = featureOf(seed);
    if (isToBeWritten(feature, ruling)) {
      write(feature, Long.toString(seed), Shrinker.shrink(subject, ruling, judge));
    }
  }

  private void write(Feature feature, String stem, Shrinker.Shrunk shrunk) {
    Ruling ruling = shrunk.ruling();
    List<String> name = new ArrayList<>(List.of(feature.label(), ruling.kind()));
    if (feature == Feature.BASICS) {
      name.addAll(Library.holdersIn(shrunk.subject().own()));
    }
    Path group =
        directory
            .resolve(ruling.verdict().name().toLowerCase(Locale.ROOT).replace('_', '-'))
            .resolve(String.join("-", name));
    String detail = shrunk.ruling().detail();
    String comment = detail.lines().map(line -> "// " + line + "\n").collect(Collectors.joining());
    try {
      Files.createDirectories(group);
      Files.writeString(group.resolve(stem + ".cajeta"), shrunk.subject().whole() + comment);
      if (!ruling.variant().isEmpty()) {
        Files.writeString(group.resolve(stem + "-rewritten.cajeta"), ruling.variant());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
