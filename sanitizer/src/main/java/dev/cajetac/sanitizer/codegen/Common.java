package dev.cajetac.sanitizer.codegen;

import dev.cajetac.sanitizer.optimise.Plan;
import dev.cajetac.sanitizer.options.BuildOptions;
import dev.cajetac.sanitizer.reach.WholeProgram;
import dev.cajetac.sanitizer.split.Partition;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** What all parts of a program agree on. */
final class Common {
  final WholeProgram program;
  final BuildOptions options;
  final Partition partition;
  final Symbols symbols = new Symbols();
  final Marks marks;
  final Layouts layouts;
  final TypeNumbers typeNumbers;
  final Plan plan;
  final TypeFacts typeFacts;
  final boolean hasForeignCode;

  /** The variants of routines that some part defines. */
  final Set<Object> variants = new HashSet<>();

  /** By name, what defines each sequence that unoptimised code calls. */
  final SortedMap<String, Consumer<Unit>> sequences = new TreeMap<>();

  Common(WholeProgram program, BuildOptions options) {
    this.program = program;
    this.options = options;
    partition = new Partition(program, options);
    if (isSplit()) {
      partition.routines().forEach(routine -> symbols.of(routine, routine::name));
    }
    marks = new Marks(isSplit());
    hasForeignCode = !program.foreignSymbols().isEmpty();
    layouts = new Layouts(program.subtyping(), program.object());
    typeNumbers = new TypeNumbers(program, symbols, options.optimise());
    plan = new Plan(program, options.optimise());
    typeFacts = new TypeFacts(this);
    plan.complete(program, options, typeFacts);
  }

  boolean isSplit() {
    return !partition.parts().isEmpty();
  }
}
