package dev.cajetac.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Small projects for tests of the commands. */
final class Sources {
  private Sources() {}

  static Path write(Path directory, String name, String text) throws IOException {
    Path file = directory.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** A class with one method for each name. Each has an escaping borrow, the first on line 5. */
  static String faulty(String className, String... methods) {
    StringBuilder text =
        new StringBuilder("public class " + className + " {\n  " + className + " next;\n");
    for (String method : methods) {
      text.append(
          "  void "
              + method
              + "() {\n    "
              + className
              + " n = heap "
              + className
              + "();\n    this.next = n;\n  }\n");
    }
    return text + "}\n";
  }
}
