package dev.cajetac.runtime;

import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The C runtime as source, for the user's C compiler. Its contract is {@code cajeta.h}. */
public final class NativeRuntime {
  /** The one file to compile; it includes the others. */
  public static final String MAIN_SOURCE = "runtime.c";

  /** GCC's unwinder and DWARF reader. Reports have a stack only where it is linked in. */
  public static final String BACKTRACE_ARCHIVE = "libbacktrace.a";

  /** The compiler flag that goes with {@link #BACKTRACE_ARCHIVE}. */
  public static final String BACKTRACE_FLAG = "-DCJ_HAVE_BACKTRACE";

  private static final String INCLUDE = "#include \"";

  private NativeRuntime() {}

  /** The text of every file, in the order of their names. They belong in one directory. */
  public static Map<String, String> sources() {
    Map<String, String> sources = new TreeMap<>();
    addWithIncludes(MAIN_SOURCE, sources);
    return Collections.unmodifiableMap(sources);
  }

  private static void addWithIncludes(String name, Map<String, String> sources) {
    if (sources.containsKey(name)) {
      return;
    }
    String text = Objects.requireNonNull(Resources.text("c/" + name), name);
    sources.put(name, text);
    for (int at = text.indexOf(INCLUDE); at >= 0; at = text.indexOf(INCLUDE, at + 1)) {
      int start = at + INCLUDE.length();
      addWithIncludes(text.substring(start, text.indexOf('"', start)), sources);
    }
  }
}
