package dev.cajetac.runtime;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * C code of the core library that only programs which reach it compile and link. The file {@code
 * modules/NAME.c} defines the functions {@code cj_NAME_...}, and uses {@code cajeta.h} alone. One
 * that rests on a C library says so in two comment lines, {@code Links: -lssl} and {@code Needs:
 * OpenSSL 3 (Debian: libssl-dev)}.
 */
public record NativeModule(String name, String source) {
  private static final Pattern SYMBOL = Pattern.compile("cj_([a-z0-9]+)_\\w+");

  /** The module that defines a C function, if one does. */
  public static @Nullable NativeModule defining(String symbol) {
    Matcher named = SYMBOL.matcher(symbol);
    String source = named.matches() ? Resources.text("c/modules/" + named.group(1) + ".c") : null;
    return source == null ? null : new NativeModule(named.group(1), source);
  }

  public List<String> linkerFlags() {
    String flags = header("Links");
    return flags == null ? List.of() : List.of(flags.split(" "));
  }

  /** What the user has to install, in words; null if the C library is enough. */
  public @Nullable String requirement() {
    return header("Needs");
  }

  private @Nullable String header(String key) {
    Matcher line = Pattern.compile("(?m)^ \\* " + key + ": (.+)$").matcher(source);
    return line.find() ? line.group(1) : null;
  }
}
