package dev.cajetac.sanitizer.options;

import dev.cajetac.runtime.RuntimeMode;
import org.jspecify.annotations.Nullable;

/**
 * The choices that shape generated code.
 *
 * @param overflowChecks whether signed overflow and oversized shifts are faults; else they wrap
 * @param allowMissing whether unsupported and unlinked code throws, instead of failing the build
 * @param entry the entry method as {@code pkg.Class.method}; null for the only static {@code main}
 * @param recover whether optimised code can go on after a report, as any other always can
 * @param showsVariables whether a debugger must see variables, so that no code is optimised
 */
public record BuildOptions(
    boolean optimise,
    RuntimeMode mode,
    boolean debugInfo,
    boolean overflowChecks,
    boolean allowMissing,
    @Nullable String entry,
    boolean recover,
    boolean showsVariables) {

  public BuildOptions(
      boolean optimise,
      RuntimeMode mode,
      boolean debugInfo,
      boolean overflowChecks,
      boolean allowMissing,
      @Nullable String entry) {
    this(optimise, mode, debugInfo, overflowChecks, allowMissing, entry, false, false);
  }

  /** For the hot code of an unoptimised build, which has to go on after a report like the rest. */
  public BuildOptions forHotCode(boolean withLines) {
    return new BuildOptions(
        true, mode, debugInfo && withLines, overflowChecks, allowMissing, entry, true, false);
  }

  /** Whether a failed check never returns, so that the code after it may rely on it. */
  public boolean checksAreFatal() {
    return optimise && checksGenerations() && !recover;
  }

  public boolean applies(Optimisation optimisation) {
    return optimise && optimisation.isOn();
  }

  /** Whether references carry a generation. */
  public boolean checksGenerations() {
    return mode == RuntimeMode.BORROW || mode == RuntimeMode.REGISTRY;
  }
}
