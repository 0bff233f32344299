package dev.cajetac.proof.generate;

import java.util.List;
import java.util.SplittableRandom;

/**
 * Writes the class {@code Main} of a program, and the classes made for it. Each statement has a
 * line of its own. The text needs {@link Library}.
 */
public final class Generator {
  /** The line before the classes that were drawn from designs. */
  public static final String DESIGNED = "// Not all of the following has to run.\n";

  private final Draft draft;
  private final Context context;
  private final Statements statements;

  private Generator(Draft draft) {
    this.draft = draft;
    context = new Context(draft);
    statements = new Statements(draft, context, 0);
  }

  /** Whether the program is safe is for the model to say. */
  public static String program(SplittableRandom random, Feature feature, boolean meantSafe) {
    Generator generator = new Generator(new Draft(random, feature, meantSafe));
    if (feature == Feature.BASICS) {
      generator.basics();
      return generator.text();
    }
    generator.designed();
    // Otherwise many faults would have nothing to do with the feature.
    boolean isApt = meantSafe || generator.draft.hasSlipInDesign;
    return isApt ? generator.text() : program(random, feature, false);
  }

  /** Each seed after the first adds statements, and leaves those before them as they were. */
  public static String largeProgram(List<Long> seeds) {
    Draft draft = new Draft(new SplittableRandom(seeds.getFirst()), Feature.LARGE, true);
    Generator generator = new Generator(draft);
    for (long seed : seeds.subList(1, seeds.size())) {
      draft.resume(seed);
      generator.step();
    }
    generator.statements.review(0);
    return generator.text();
  }

  private void basics() {
    Variable registry = null;
    if (draft.chance(8)) {
      registry = context.declare("Registry", Kind.REGISTRY, 0, Variable.Role.FIELD);
    }
    context.mayReturn = registry == null;
    statements.write(4 + draft.below(8));
    if (registry != null) {
      statements.use(registry);
      context.line("Registry.forget();");
    }
  }

  private void designed() {
    context.mayReturn = true;
    statements.values().declare(Kind.CELL);
    statements.exercise(draft.pick(draft.designedKinds));
    for (int i = draft.below(4); i > 0; i--) {
      step();
    }
    statements.review(0);
  }

  private void step() {
    int roll = draft.below(100);
    if (roll < 30) {
      statements.exercise(draft.pick(draft.designedKinds));
    } else if (roll < 55) {
      statements.methods().call();
    } else {
      statements.statement();
    }
  }

  private String text() {
    String own =
        "public class Main {\n"
            + Methods.member("public static void run()", context)
            + String.join("", draft.staticMethods)
            + "}\n"
            + String.join("", draft.classes);
    String designed = new Classes(draft.designed.toString()).reachedFrom(own);
    return designed.isEmpty() ? own : own + DESIGNED + designed;
  }
}
