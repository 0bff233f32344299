package dev.cajetac.proof.generate;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The signature of a generated method.
 *
 * @param result null for {@code void}
 * @param recursive it then has a last formal, {@code depth}
 */
record Routine(
    String name,
    List<Formal> formals,
    @Nullable Kind result,
    boolean resultTitled,
    boolean mayThrow,
    boolean recursive) {

  /** The mark is empty, {@code #} or {@code ^}. */
  record Formal(String mark, Kind kind, String name) {}

  String header() {
    String list =
        formals.stream()
            .map(formal -> formal.mark() + formal.kind().type + " " + formal.name())
            .collect(Collectors.joining(", "));
    return (result == null ? "void" : (resultTitled ? "#" : "") + result.type)
        + (" " + name + "(" + list + (recursive ? ", int32 depth" : "") + ")");
  }
}
