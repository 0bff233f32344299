package dev.cajetac.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cajetac.lint.rules.Rule;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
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

  /** A page for a terminal: headings are underlined, and examples indented. */
  public static String plainText(String rule) throws IOException {
    StringBuilder text = new StringBuilder();
    boolean inExample = false;
    for (String line : markdown(rule).lines().toList()) {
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

  private static String markdown(String rule) throws IOException {
    String name = "/dev/cajetac/cli/rules/" + rule + ".md";
    try (InputStream page = RulePage.class.getResourceAsStream(name)) {
      return new String(Objects.requireNonNull(page, name).readAllBytes(), UTF_8);
    }
  }
}
