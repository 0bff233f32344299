package dev.cajetac.proof.judge;

import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.options.BuildOptions;

/** The builds that each program runs in. */
public enum Mode {
  BORROW_O0(RuntimeMode.BORROW, false),
  BORROW_O2(RuntimeMode.BORROW, true),
  ADDRESS_O0(RuntimeMode.ADDRESS, false),
  REGISTRY_O2(RuntimeMode.REGISTRY, true);

  private final RuntimeMode runtime;
  private final boolean optimise;

  Mode(RuntimeMode runtime, boolean optimise) {
    this.runtime = runtime;
    this.optimise = optimise;
  }

  BuildOptions options() {
    return options(optimise);
  }

  BuildOptions options(boolean optimised) {
    return new BuildOptions(optimised, runtime, true, true, false, Executable.ENTRY);
  }
}
