package dev.cajetac.proof.judge;

/** How a tool did on one program. */
public enum Verdict {
  CAUGHT("faulty, and the lint reports it", false),
  MISS("faulty, and the lint misses it", true),
  SILENT("safe, and the lint is silent or sees only a drop order", false),
  UNUSED_ESCAPE("safe, but a method does leave a dropped value behind, as the lint says", false),
  FALSE_ALARM("safe, and the lint reports a use or an escape that no input performs", true),
  LINT_FAILURE("the lint fails with an error, or hangs", true),
  STABLE("a rewrite changes no finding", false),
  UNSTABLE("a rewrite that keeps the meaning changes a finding", true),
  NOT_REWRITTEN("a rewrite has no place at which it keeps the meaning", false),
  FIXED("--fix changes it, and every clean input prints the same", false),
  SUGGESTED("--fix leaves it, and each safe fix alone changes no clean input", false),
  UNFIXED("it has no safe fix, or no clean input", false),
  HARMFUL_FIX("an input that ran clean fails or prints otherwise after a safe fix", true),
  AGREES("a build does what the model predicts, or for the registry what -O0 does", false),
  BUILD_FAILURE("a build fails", true),
  WRONG_OUTPUT("a build's output or drop order is not the model's", true),
  FALSE_REPORT("a sanitizer or a crash stops a clean run", true),
  MISSED_ACCESS("a stale access is not reported, or at another place", true),
  OTHER_REPORT("the registry ends a run at -O2 otherwise than at -O0", true),
  LEAK("a clean run leaks", true);

  public final String meaning;
  public final boolean disagrees;

  Verdict(String meaning, boolean disagrees) {
    this.meaning = meaning;
    this.disagrees = disagrees;
  }
}
