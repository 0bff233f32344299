package dev.cajetac.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cajetac.cli.input.Spelling;
import dev.cajetac.lint.rules.Rule;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The pages of {@code docs/rules}, which the build packs into the jar. */
public final class RulePage {
  private static final int NAME_WIDTH = 21;

  private RulePage() {}

  /** A line for each rule. */
  public static List<String> index() {
    List<String> lines = new ArrayList<>();
    for (Rule rule : Rule.values()) {
      String gap = " ".repeat(Math.max(1, NAME_WIDTH - rule.id().length()));
      lines.add(rule.id() + gap + rule.description());
    }
    return lines;
  }

  /** For a rule, or for an error with or without its official prefix. */
  public static String explain(String id) throws IOException {
    Map<String, String> pages = new LinkedHashMap<>();
    for (Rule rule : Rule.values()) {
      pages.put(rule.id(), markdown(rule));
    }
    List<String> rules = List.copyOf(pages.keySet());
    pages.putAll(ErrorTables.pages());
    String page = pages.getOrDefault(id, pages.get(ErrorTables.OFFICIAL_PREFIX + id));
    return plainText(
        page != null ? page : Objects.requireNonNull(pages.get(Spelling.oneOf(id, rules, "rule"))));
  }

  /** A page for a terminal: headings are underlined, and examples indented. */
  static String plainText(String markdown) {
    StringBuilder text = new StringBuilder();
    boolean inExample = false;
    for (String line : markdown.lines().toList()) {
      if (line.startsWith("```")) {
        inExample = !inExample;
      } else if (inExample) {
        text.append(line.isEmpty() ? "" : "    ").append(line).append('\n');
      } else if (line.startsWith("#")) {
        String title = line.substring(line.indexOf(' ') + 1);
        String underline = (line.startsWith("##") ? "-" : "=").repeat(title.length());
        text.append(title).append('\n').append(underline).append('\n');
      } else {
        text.append(line).append('\n');
      }
    }
    return text.toString();
  }

  static String markdown(Rule rule) throws IOException {
    return resource("rules/" + rule.id() + ".md");
  }

  static String resource(String path) throws IOException {
    String name = "/dev/cajetac/cli/" + path;
    try (InputStream page = RulePage.class.getResourceAsStream(name)) {
      return new String(Objects.requireNonNull(page, name).readAllBytes(), UTF_8);
    }
  }
}
