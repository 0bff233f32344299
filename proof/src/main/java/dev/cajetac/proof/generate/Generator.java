package dev.cajetac.proof.generate;

import java.util.SplittableRandom;

/** Writes the class {@code Main} of a program, and the classes made for it. */
public final class Generator {
  private Generator() {}

  /** Each statement has a line of its own. The text needs {@link Library}. */
  public static String program(SplittableRandom random) {
    Draft draft = new Draft(random);
    Context context = new Context(draft);
    Statements statements = new Statements(draft, context, 0);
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
    return "public class Main {\n"
        + Methods.member("public static void run()", context)
        + String.join("", draft.staticMethods)
        + "}\n"
        + String.join("", draft.classes);
  }
}
