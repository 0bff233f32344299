package dev.cajetac.cli.daemon;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.dynatrace.hash4j.hashing.Hashing;
import dev.cajetac.contracts.dependency.Store;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * All that a process inherits and a command cannot carry. A daemon serves only the processes whose
 * context is the one that it was started in, so it can do just what they could.
 */
final class Context {
  private static final Path SELF = Path.of("/proc/self");

  /** The lines of a process's status that its children inherit. */
  private static final List<String> RIGHTS =
      List.of("Umask", "Uid", "Gid", "Groups", "Cap", "NoNewPrivs", "Seccomp", "Cpus_allowed");

  /** Parts of the names of the variables that the JVM and the loader read. */
  private static final List<String> VARIABLES =
      List.of("PATH", "JAVA_", "LANG", "LC_", "LD_", "MALLOC_");

  private Context() {}

  /** The words that start a JVM like this one, up to the main class. */
  static List<String> jvm() throws IOException {
    String line =
        new String(
            Files.readAllBytes(SELF.resolve("cmdline")),
            Charset.forName(System.getProperty("native.encoding")));
    List<String> words = new ArrayList<>(List.of(line.split("\0", -1)));
    int classPath = words.indexOf(System.getProperty("java.class.path"));
    if (classPath < 0) {
      throw new IOException("the launcher did not start this process");
    }
    words.subList(classPath + 1, words.size()).clear();
    words.removeIf(word -> word.startsWith("-Dcajetac.terminal="));
    return words;
  }

  /** A short name for this process's context and a project in it. */
  static String name(Path project, Map<String, String> environment) throws IOException {
    List<Object> parts = new ArrayList<>(List.of(project, jvm(), Runtime.version()));
    for (String jar : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      parts.add(List.of(new File(jar).length(), new File(jar).lastModified()));
    }
    for (Map.Entry<String, String> variable : new TreeMap<>(environment).entrySet()) {
      if (Store.VARIABLES.contains(variable.getKey()) || mentions(variable.getKey(), VARIABLES)) {
        parts.add(variable);
      }
    }
    parts.add(System.getProperty("user.dir"));
    // A directory that was removed and made again has the same name.
    for (String directory : List.of("cwd", "root")) {
      parts.add(Files.readAttributes(SELF.resolve(directory), "fileKey"));
    }
    for (String line : Files.readAllLines(SELF.resolve("status"), ISO_8859_1)) {
      if (mentions(line, RIGHTS)) {
        parts.add(line);
      }
    }
    for (String file : List.of("limits", "cgroup", "../sys/kernel/random/boot_id")) {
      parts.add(Files.readString(SELF.resolve(file), ISO_8859_1));
    }
    parts.add(namespaces());
    long hash = Hashing.xxh3_64().hashCharsToLong(parts.toString());
    return Long.toUnsignedString(hash, Character.MAX_RADIX);
  }

  private static boolean mentions(String text, List<String> words) {
    for (String word : words) {
      if (text.contains(word)) {
        return true;
      }
    }
    return false;
  }

  private static Set<Path> namespaces() throws IOException {
    Set<Path> all = new TreeSet<>();
    try (DirectoryStream<Path> links = Files.newDirectoryStream(SELF.resolve("ns"))) {
      for (Path link : links) {
        all.add(Files.readSymbolicLink(link));
      }
    }
    return all;
  }
}
