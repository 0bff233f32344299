package dev.cajetac.cli.driver;

import dev.cajetac.contracts.ContractSet;
import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.project.RootedUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An analysed project, bound once more for a build. It follows edits as the analysis does. */
final class ProgramVariant {
  private final boolean isEdited;
  private @Nullable ContractSet contracts;
  private @Nullable Program program;

  ProgramVariant(boolean isEdited) {
    this.isEdited = isEdited;
  }

  Program of(Analysis analysis, List<RootedUnit> units, boolean withStubs, String profile) {
    if (program == null || contracts != analysis.contracts() || !Binder.revise(program, units)) {
      contracts = analysis.contracts();
      program =
          Binder.bind(
              units,
              withStubs ? contracts : contracts.withoutStubs(),
              analysis.program().dialects(),
              isEdited);
    }
    program = program.under(analysis.program().dialects()).underProfile(profile);
    return program;
  }
}
