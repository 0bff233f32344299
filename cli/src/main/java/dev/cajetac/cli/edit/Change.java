package dev.cajetac.cli.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.AbstractDelta;
import dev.cajetac.frontend.project.FileNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A file's text before and after some edits. The path is absolute. */
public record Change(Path path, String before, String after) {
  private static final int CONTEXT_LINES = 3;

  /** Whole lines of the earlier text, by their offsets, and what stands in their place. */
  public record Hunk(int start, int end, String replacement) {}

  public List<Hunk> hunks() {
    List<String> old = lines(before);
    int[] starts = new int[old.size() + 1];
    for (int i = 0; i < old.size(); i++) {
      starts[i + 1] = starts[i] + old.get(i).length();
    }
    List<Hunk> hunks = new ArrayList<>();
    for (AbstractDelta<String> delta : DiffUtils.diff(old, lines(after)).getDeltas()) {
      int first = delta.getSource().getPosition();
      hunks.add(
          new Hunk(
              starts[first],
              starts[first + delta.getSource().size()],
              String.join("", delta.getTarget().getLines())));
    }
    return hunks;
  }

  /** In the form that {@code patch -p0} applies. */
  public String unifiedDiff() {
    List<String> old = lines(before);
    // The tab ends a name that has spaces.
    String name = quoted(FileNames.of(path)) + "\t";
    List<String> diff =
        UnifiedDiffUtils.generateUnifiedDiff(
            name, name, old, DiffUtils.diff(old, lines(after)), CONTEXT_LINES);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < diff.size(); i++) {
      String line = diff.get(i);
      text.append(line);
      if (!line.endsWith("\n")) {
        text.append(i < 2 || line.startsWith("@") ? "\n" : "\n\\ No newline at end of file\n");
      }
    }
    return text.toString();
  }

  /** A name that a patch cannot hold as it is goes in quotes, with the escapes of C. */
  private static String quoted(String name) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (Character.isISOControl(c)) {
        for (byte part : String.valueOf(c).getBytes(UTF_8)) {
          escaped.append("\\%03o".formatted(part & 0xFF));
        }
      } else {
        escaped.append(c == '"' || c == '\\' ? "\\" : "").append(c);
      }
    }
    return escaped.length() == name.length() && name.equals(name.strip())
        ? name
        : "\"" + escaped + "\"";
  }

  /** Each with its line end, so that nothing is lost. */
  private static List<String> lines(String text) {
    return List.of(text.split("(?<=\n)", 0));
  }
}
