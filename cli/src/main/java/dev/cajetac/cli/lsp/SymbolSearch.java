package dev.cajetac.cli.lsp;

import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.WorkspaceSymbol;

/** Finds the declarations of the open projects whose names hold a query's letters, in order. */
final class SymbolSearch {
  private static final int MOST = 256;

  private record Match(Outlines.Entry entry, int rank) {}

  private SymbolSearch() {}

  /** The closest come first. {@code folders} are searched even if none of their files is open. */
  static List<WorkspaceSymbol> of(String query, Workspace workspace, List<Path> folders) {
    String sought = query.toLowerCase(Locale.ROOT);
    Set<String> seen = new HashSet<>();
    List<Match> matches = new ArrayList<>();
    for (Project project : workspace.view(folders).projects()) {
      for (RootedUnit rooted : project.units()) {
        SourceFile file = rooted.unit().file();
        if (file.origin() == SourceFile.Origin.PROJECT && seen.add(file.name())) {
          Outlines.flat(Outlines.of(rooted.unit()))
              .map(
                  entry ->
                      new Match(entry, rank(entry.name().text().toLowerCase(Locale.ROOT), sought)))
              .filter(match -> match.rank() >= 0)
              .forEach(matches::add);
        }
      }
    }
    matches.sort(Comparator.comparingInt(Match::rank));
    List<WorkspaceSymbol> found = new ArrayList<>();
    for (Match match : matches.subList(0, Math.min(MOST, matches.size()))) {
      Location place = Objects.requireNonNull(workspace.locate(match.entry().name().span()));
      found.add(Outlines.listed(match.entry(), place));
    }
    return found;
  }

  /** The lower the closer; negative for no match. */
  private static int rank(String name, String query) {
    if (name.contains(query)) {
      return name.equals(query) ? 0 : name.startsWith(query) ? 1 : 2;
    }
    int at = 0;
    for (int letter = 0; letter < query.length(); letter++) {
      at = name.indexOf(query.charAt(letter), at) + 1;
      if (at == 0) {
        return -1;
      }
    }
    return 3;
  }
}
