package dev.cajetac.runtime;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The build step that lists the core library's types, since a jar cannot be listed cheaply. */
public final class TypeIndex {
  static final String RESOURCE = "types.txt";
  private static final String EXTENSION = ".cajeta";

  private TypeIndex() {}

  /** Takes the root of the library's sources and the root of the compiled classes. */
  public static void main(String[] args) throws IOException {
    Path sources = Path.of(args[0]);
    try (Stream<Path> files = Files.walk(sources)) {
      Files.write(
          Path.of(args[1], TypeIndex.class.getPackageName().replace('.', '/'), RESOURCE),
          files
              .map(file -> sources.relativize(file).toString())
              .filter(name -> name.endsWith(EXTENSION))
              .map(name -> name.substring(0, name.length() - EXTENSION.length()).replace('/', '.'))
              .sorted()
              .toList());
    }
  }
}
