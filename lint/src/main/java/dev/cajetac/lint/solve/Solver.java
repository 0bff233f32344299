package dev.cajetac.lint.solve;

import dev.cajetac.lint.summary.Summary;

/** Decides when the units that one thread asks for are computed. */
interface Solver {
  Summary valueOf(Unit unit, Summaries asker);
}
