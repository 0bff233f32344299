package dev.cajetac.cli.daemon;

import dev.cajetac.sanitizer.cache.CacheDirectory;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The directory in which a user's daemons listen. An idle daemon ends when its socket is gone. */
public record Sockets(Path directory) {
  private static final Set<PosixFilePermission> PRIVATE =
      PosixFilePermissions.fromString("rwx------");

  private record Used(File socket, long time) {}

  /** Null if there is none that only this user can enter: whoever connects can run commands. */
  public static @Nullable Sockets of(Map<String, String> environment) {
    try {
      Object user = Files.getAttribute(Path.of("/proc/self"), "unix:uid");
      Path directory = CacheDirectory.of(environment).resolve("daemons-" + user);
      if (!Files.exists(directory)) {
        Files.createDirectories(directory.resolveSibling(""));
        Files.createDirectories(directory, PosixFilePermissions.asFileAttribute(PRIVATE));
      }
      boolean isPrivate =
          user.equals(Files.getAttribute(directory, "unix:uid", LinkOption.NOFOLLOW_LINKS))
              && PRIVATE.equals(
                  Files.getPosixFilePermissions(directory, LinkOption.NOFOLLOW_LINKS));
      return isPrivate ? new Sockets(directory) : null;
    } catch (IOException unusable) {
      return null;
    }
  }

  /** Removes all but the sockets that were used last, and gives the number that it removed. */
  public int keepOnly(int count) {
    List<Used> all = new ArrayList<>();
    for (File socket : Objects.requireNonNullElse(directory.toFile().listFiles(), new File[0])) {
      all.add(new Used(socket, socket.lastModified()));
    }
    all.sort(Comparator.comparingLong(Used::time).reversed());
    int removed = 0;
    for (Used old : all.subList(Math.min(count, all.size()), all.size())) {
      removed += old.socket().delete() ? 1 : 0;
    }
    return removed;
  }
}
