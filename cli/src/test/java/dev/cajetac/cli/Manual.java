package dev.cajetac.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The pages of the manual, named by their paths in the checkout. */
final class Manual {
  static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();

  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)\n(.*?)^```$");

  private Manual() {}

  static List<String> pages() throws IOException {
    List<String> pages = new ArrayList<>(List.of("README.md", "examples/README.md"));
    try (Stream<Path> files = Files.walk(CHECKOUT.resolve("docs"))) {
      files
          .map(file -> CHECKOUT.relativize(file).toString())
          .filter(name -> name.endsWith(".md"))
          .sorted()
          .forEach(pages::add);
    }
    return pages;
  }

  static String text(String page) throws IOException {
    return Files.readString(CHECKOUT.resolve(page));
  }

  static String prose(String page) throws IOException {
    return BLOCK.matcher(text(page)).replaceAll("");
  }

  /** The content of the fenced blocks of one language, which is empty for a transcript. */
  static List<String> blocks(String page, String language) throws IOException {
    return BLOCK
        .matcher(text(page))
        .results()
        .filter(block -> block.group(1).equals(language))
        .map(block -> block.group(2))
        .toList();
  }
}
