package dev.cajetac.runtime;

import java.util.ArrayList;
import java.util.List;

/** The four builds of the C runtime. */
public enum RuntimeMode {
  /** The slab allocator, and no sanitizer code. */
  PLAIN,
  /** Generations, poison and quarantine. */
  BORROW,
  /** As {@link #BORROW}, with the borrow registry. */
  REGISTRY,
  /** {@code malloc} and {@code free}, for AddressSanitizer. */
  ADDRESS;

  private static final String FRAME_POINTERS = "-fno-omit-frame-pointer";

  /**
   * The flags for compiling {@link NativeRuntime#MAIN_SOURCE}. There is no {@code -g}: the lack of
   * debug information is what keeps the runtime's frames out of reports.
   */
  public List<String> compilerFlags() {
    List<String> flags =
        new ArrayList<>(
            List.of(
                "-std=c11",
                "-D_GNU_SOURCE=",
                "-Werror=implicit-function-declaration",
                "-O2",
                "-fPIE",
                "-pthread",
                "-fno-strict-aliasing",
                "-fasynchronous-unwind-tables",
                "-ffunction-sections"));
    flags.addAll(
        switch (this) {
          case PLAIN -> List.of();
          case BORROW -> List.of("-DCJ_SANITIZE", FRAME_POINTERS);
          case REGISTRY -> List.of("-DCJ_SANITIZE", "-DCJ_REGISTRY", FRAME_POINTERS);
          case ADDRESS -> List.of("-DCJ_ADDRESS", "-fsanitize=address", FRAME_POINTERS);
        });
    return List.copyOf(flags);
  }

  /** The flags that follow the objects when a program is linked. */
  public List<String> linkerFlags() {
    List<String> flags = new ArrayList<>(List.of("-pthread", "-lm", "-Wl,--gc-sections"));
    if (this == ADDRESS) {
      flags.add("-fsanitize=address");
    }
    return List.copyOf(flags);
  }
}
