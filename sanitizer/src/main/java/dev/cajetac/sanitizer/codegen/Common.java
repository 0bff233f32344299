package dev.cajetac.sanitizer.codegen;

import dev.cajetac.sanitizer.optimise.Plan;
import dev.cajetac.sanitizer.options.BuildOptions;
import dev.cajetac.sanitizer.reach.WholeProgram;
import dev.cajetac.sanitizer.split.Partition;

/** What all parts of a program agree on. Where the plan is empty, threads may share it. */
final class Common {
  final WholeProgram program;
  final BuildOptions options;
  final Partition partition;

  /** Those of routines and types. Any other is among the {@link Claims}. */
  final Symbols symbols = new Symbols();

  final Layouts layouts;
  final TypeNumbers typeNumbers;
  final Plan plan;
  final TypeFacts typeFacts;
  final boolean hasForeignCode;

  Common(WholeProgram program, BuildOptions options) {
    this.program = program;
    this.options = options;
    partition = new Partition(program, options);
    if (isSplit()) {
      partition.routines().forEach(routine -> symbols.of(routine, routine::name));
    }
    hasForeignCode = !program.foreignSymbols().isEmpty();
    layouts = new Layouts(program.subtyping(), program.object());
    typeNumbers = new TypeNumbers(program, symbols, options.optimise());
    plan = new Plan(program, options.optimise());
    typeFacts = new TypeFacts(this);
    if (partition.affordsFrames()) {
      plan.findFrameObjects(program, options, typeFacts);
    } else {
      plan.complete(program, options, typeFacts);
    }
  }

  boolean isSplit() {
    return !partition.parts().isEmpty();
  }
}
