package dev.cajetac.sanitizer.cache;

import java.nio.file.Path;
import java.util.Map;

/** Where builds keep what they have compiled: the same place as the launcher's. */
public final class CacheDirectory {
  private CacheDirectory() {}

  public static Path of(Map<String, String> environment) {
    String own = environment.getOrDefault("CAJETAC_CACHE_DIR", "");
    if (!own.isEmpty()) {
      return Path.of(own).toAbsolutePath();
    }
    String shared = environment.getOrDefault("XDG_CACHE_HOME", "");
    String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
    Path caches = shared.isEmpty() ? Path.of(home, ".cache") : Path.of(shared);
    return caches.resolve("cajetac").toAbsolutePath();
  }
}
