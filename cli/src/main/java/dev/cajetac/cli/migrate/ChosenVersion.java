package dev.cajetac.cli.migrate;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.edit.Change;
import dev.cajetac.cli.edit.Patch;
import dev.cajetac.cli.input.Places;
import dev.cajetac.cli.settings.SettingsFile;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.source.Span;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Brings the {@code std} of a settings file up to date, if all the code under it is migrated. */
public final class ChosenVersion {
  private final Map<Path, Edit> edits = new HashMap<>();

  public void add(Analysis analysis, List<Path> migrated) {
    Path file = Places.nearest(SettingsFile.NAME, analysis.project().directory());
    if (file != null
        && migrated.stream().anyMatch(path -> file.startsWith(Places.absolute(path)))) {
      Span older = SettingsFile.olderStdIn(file);
      if (older != null) {
        edits.put(file, new Edit(older, Dialect.TODAY.toString()));
      }
    }
  }

  public List<Change> changes() {
    return new Patch(edits.values()).changes();
  }
}
