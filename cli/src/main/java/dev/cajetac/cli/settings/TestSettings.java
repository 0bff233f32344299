package dev.cajetac.cli.settings;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a settings file says about {@code cajetac test}.
 *
 * @param skipped texts of which a test's name may hold none
 */
public record TestSettings(
    Map<String, String> environment, @Nullable Duration timeout, List<String> skipped) {
  public static final TestSettings NONE = new TestSettings(Map.of(), null, List.of());

  /** A time limit in seconds; null if the text is none. */
  public static @Nullable Duration timeoutOf(String text) {
    long millis =
        text.matches("\\d{1,9}(\\.\\d+)?") ? Math.round(Double.parseDouble(text) * 1000) : 0;
    return millis == 0 ? null : Duration.ofMillis(millis);
  }
}
