package dev.cajetac.sanitizer.codegen;

import java.util.List;

/** A value, and the place to name if it turns out to be null or stale. */
record Argument(Datum datum, Site site) {
  static List<Datum> data(List<Argument> arguments) {
    return arguments.stream().map(Argument::datum).toList();
  }
}
