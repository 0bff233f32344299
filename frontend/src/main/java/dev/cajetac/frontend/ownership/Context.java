package dev.cajetac.frontend.ownership;

import dev.cajetac.frontend.ir.Program;

/** What the rules of one run share. */
final class Context {
  final Program program;
  final Titles titles;
  final Callees callees;
  final Findings findings;

  Context(Program program) {
    this.program = program;
    titles = new Titles(program);
    callees = new Callees(program, titles);
    findings = new Findings(program.dialects());
  }
}
