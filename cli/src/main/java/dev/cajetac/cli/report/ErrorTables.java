package dev.cajetac.cli.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes a page for each error out of its row in the manual's tables. */
final class ErrorTables {
  static final String OFFICIAL_PREFIX = "CAJETA_ERROR_";

  private static final Map<String, String> INTRODUCTIONS =
      Map.of(
          "ownership-errors", "The official compiler refuses this way of spelling ownership.",
          "type-errors", "A declaration or a type is at fault.");

  private ErrorTables() {}

  /** Markdown, by the code that a diagnostic has. */
  static Map<String, String> pages() throws IOException {
    Map<String, String> pages = new LinkedHashMap<>();
    for (String name : INTRODUCTIONS.keySet().stream().sorted().toList()) {
      List<String> headings = List.of();
      for (String line : RulePage.resource("errors/" + name + ".md").lines().toList()) {
        List<String> cells = line.startsWith("| ") ? cellsOf(line) : List.of();
        if (!cells.isEmpty() && !cells.getFirst().startsWith("`")) {
          headings = cells;
        } else if (!cells.isEmpty()) {
          for (String id : cells.getFirst().replace("`", "").split(", ", -1)) {
            String code =
                Character.isUpperCase(id.charAt(0)) && !id.startsWith("CAJETA_")
                    ? OFFICIAL_PREFIX + id
                    : id;
            pages.merge(
                code,
                "# " + code + "\n\n" + INTRODUCTIONS.get(name) + "\n" + body(headings, cells),
                (first, later) -> first);
          }
        }
      }
    }
    return pages;
  }

  private static String body(List<String> headings, List<String> cells) {
    StringBuilder body = new StringBuilder();
    for (int i = 1; i < Math.min(cells.size(), headings.size()); i++) {
      String cell = cells.get(i);
      if (!cell.isEmpty()) {
        body.append(headings.get(i))
            .append(": ")
            .append(cell)
            .append(cell.endsWith(".") ? "\n" : ".\n");
      }
    }
    return body.toString();
  }

  private static List<String> cellsOf(String row) {
    List<String> cells = new ArrayList<>();
    for (String cell : row.substring(1, row.lastIndexOf('|')).split("(?<!\\\\)\\|", -1)) {
      cells.add(cell.strip().replace("\\|", "|"));
    }
    return cells;
  }
}
