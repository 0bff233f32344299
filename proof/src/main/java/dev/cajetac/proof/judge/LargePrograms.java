package dev.cajetac.proof.judge;

import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.proof.generate.Generator;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Makes programs of several hundred lines. Hardly any draft of that size is safe, so one grows by
 * steps that the model accepts. A faulty one then gets a single mistake.
 */
final class LargePrograms {
  private static final int MOST_REFUSALS = 25;
  private static final int MOST_MISTAKES = 200;

  /** A lost transfer, a needless one, and a forgotten statement. A task's gate always stays. */
  private static final List<Mistake> MISTAKES =
      List.of(
          new Mistake("(?<=[( ])#(?=[a-z]\\w*[,)])", ""),
          new Mistake("(?<!return) #= ", " = "),
          new Mistake("(?<=\\(|, )(?=[a-z]+\\d+[,)])", "#"),
          new Mistake("(?m)^ {8,}(?!gate|Log)\\w+\\.[^{\n]*;\n", ""));

  private record Mistake(Pattern right, String wrong) {
    Mistake(String right, String wrong) {
      this(Pattern.compile(right), wrong);
    }
  }

  private LargePrograms() {}

  static Subject generate(SplittableRandom random, boolean safe) {
    while (true) {
      Subject subject = grow(random, 250 + random.nextInt(250));
      if (subject != null && !safe) {
        subject = spoil(subject.own(), random);
      }
      if (subject != null) {
        return subject;
      }
    }
  }

  private static @Nullable Subject grow(SplittableRandom random, int lines) {
    List<Long> seeds = new ArrayList<>(List.of(random.nextLong()));
    for (int refusals = 0; refusals < MOST_REFUSALS; ) {
      seeds.add(random.nextLong());
      Subject longer = Subject.unchecked(Generator.largeProgram(seeds), true);
      if (longer == null) {
        seeds.removeLast();
        refusals++;
      } else if (longer.own().lines().count() >= lines) {
        return Subject.compiles(longer.whole()) ? longer : null;
      } else {
        refusals = 0;
      }
    }
    return null;
  }

  private static @Nullable Subject spoil(String own, SplittableRandom random) {
    for (int i = 0; i < MOST_MISTAKES; i++) {
      Mistake mistake = MISTAKES.get(random.nextInt(MISTAKES.size()));
      List<MatchResult> places = mistake.right().matcher(own).results().toList();
      if (!places.isEmpty()) {
        MatchResult place = places.get(random.nextInt(places.size()));
        String text =
            own.substring(0, place.start()) + mistake.wrong() + own.substring(place.end());
        // A lost line may have been part of a longer statement, which the model could not read.
        SourceFile file = new SourceFile("Main.cajeta", text, SourceFile.Origin.PROJECT);
        boolean parses = Parser.parse(file).diagnostics().isEmpty();
        Subject faulty = parses ? Subject.of(text, false) : null;
        if (faulty != null) {
          return faulty;
        }
      }
    }
    return null;
  }
}
