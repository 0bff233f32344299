package dev.cajetac.cli.suite;

import dev.cajetac.cli.input.Places;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which of the tests to run.
 *
 * @param under the file or directory in which they must lie, if any
 * @param wanted texts of which a name must hold one, if there are any
 * @param unwanted texts of which it may hold none
 */
public record TestFilter(@Nullable Path under, List<String> wanted, List<String> unwanted) {
  public boolean accepts(TestCase test) {
    String name = test.name();
    return (under == null || Places.of(test.method().span().file()).startsWith(under.normalize()))
        && (wanted.isEmpty() || wanted.stream().anyMatch(name::contains))
        && unwanted.stream().noneMatch(name::contains);
  }
}
