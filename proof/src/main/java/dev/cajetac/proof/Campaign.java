package dev.cajetac.proof;

import dev.cajetac.proof.generate.Library;
import dev.cajetac.proof.judge.BuildJudge;
import dev.cajetac.proof.judge.LintJudge;
import dev.cajetac.proof.judge.Mode;
import dev.cajetac.proof.judge.Ruling;
import dev.cajetac.proof.judge.Shrinker;
import dev.cajetac.proof.judge.Subject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Judges the programs of a range of seeds, and writes out each disagreement.
 *
 * @param modes the builds to run
 * @param mostShrunk how many programs of each verdict to shrink and write
 */
record Campaign(boolean lints, Set<Mode> modes, Path directory, int mostShrunk, Tally tally) {
  /** One executable per mode holds all these programs. */
  void judge(long firstSeed, int count) {
    List<Subject> subjects = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Subject subject = Subject.generate(firstSeed + i);
      subjects.add(subject);
      tally.add(subject);
      if (lints) {
        enter(firstSeed + i, subject, LintJudge.judge(subject), LintJudge::judge);
      }
    }
    for (Mode mode : modes) {
      Function<Subject, Ruling> alone = one -> BuildJudge.judge(List.of(one), mode).getFirst();
      List<Ruling> rulings = BuildJudge.judge(subjects, mode);
      for (int i = 0; i < count; i++) {
        enter(firstSeed + i, subjects.get(i), rulings.get(i), alone);
      }
    }
  }

  private void enter(long seed, Subject subject, Ruling ruling, Function<Subject, Ruling> judge) {
    int nth = tally.add(ruling);
    if (!ruling.verdict().disagrees || nth > mostShrunk) {
      return;
    }
    Shrinker.Shrunk shrunk = Shrinker.shrink(subject, ruling, judge);
    List<String> name = new ArrayList<>(List.of(ruling.kind()));
    name.addAll(Library.holdersIn(shrunk.subject().own()));
    Path group =
        directory
            .resolve(ruling.verdict().name().toLowerCase(Locale.ROOT).replace('_', '-'))
            .resolve(String.join("-", name));
    String detail = shrunk.ruling().detail();
    String comment = detail.lines().map(line -> "// " + line + "\n").collect(Collectors.joining());
    try {
      Files.createDirectories(group);
      Files.writeString(group.resolve(seed + ".cajeta"), shrunk.subject().whole() + comment);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
