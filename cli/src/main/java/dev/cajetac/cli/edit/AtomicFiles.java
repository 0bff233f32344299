package dev.cajetac.cli.edit;

import dev.cajetac.cli.input.Failure;
import dev.cajetac.frontend.project.FileNames;
import dev.cajetac.frontend.project.TextReader;
import dev.cajetac.frontend.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes users' files so that a failure changes as little as can be, and says what it changed. */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Replaces source files, or none of them if one is no longer as it was read. */
  public static void replace(List<Change> changes) {
    Map<Path, String> texts = new LinkedHashMap<>();
    for (Change change : changes) {
      String name = FileNames.of(change.path());
      TextReader.Result now = TextReader.read(change.path(), SourceFile.Origin.PROJECT);
      if (now.fault() != null || !now.file().text().equals(change.before())) {
        throw new Failure(name + " changed during the run, so nothing was written; run it again");
      }
      if (!Files.isWritable(change.path())) {
        throw new Failure(name + " is read-only, so nothing was written");
      }
      texts.put(change.path(), change.after());
    }
    write(texts, Replacement::commit);
  }

  /** Creates or replaces a file. It keeps its owner, its permissions and the links to it. */
  public static void write(Path file, String text) {
    write(Map.of(file, text), Replacement::commit);
  }

  /** The last step for one file. */
  interface Commit {
    void of(Replacement replacement) throws IOException;
  }

  /** All the texts are on disk before the first file changes, so a full disk changes none. */
  static void write(Map<Path, String> texts, Commit commit) {
    Map<String, Replacement> drafts = new LinkedHashMap<>();
    List<String> changed = new ArrayList<>();
    String current = "";
    try {
      for (Map.Entry<Path, String> file : texts.entrySet()) {
        current = FileNames.of(file.getKey());
        Replacement replacement = new Replacement(file.getKey());
        drafts.put(current, replacement);
        replacement.prepare(file.getValue());
      }
      for (Map.Entry<String, Replacement> draft : drafts.entrySet()) {
        current = draft.getKey();
        commit.of(draft.getValue());
        changed.add(current);
      }
    } catch (IOException e) {
      Replacement failed = drafts.get(current);
      String damage = failed == null ? "" : failed.damage();
      String others =
          changed.isEmpty()
              ? (texts.size() > 1 ? "; no other file was changed" : "")
              : "; already changed: " + String.join(", ", changed);
      throw new Failure(
          "cannot write " + current + ": " + TextReader.reason(e) + damage + others, e);
    } finally {
      drafts.values().forEach(Replacement::discard);
    }
  }
}
