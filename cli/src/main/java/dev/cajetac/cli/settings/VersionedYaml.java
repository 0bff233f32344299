package dev.cajetac.cli.settings;

import dev.cajetac.cli.input.Spelling;
import dev.cajetac.contracts.yaml.YamlFile;
import dev.cajetac.contracts.yaml.YamlFile.Entry;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.project.TextReader;
import dev.cajetac.frontend.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;

/**
 * The top level of a settings file or a baseline.
 *
 * @param keys none if the file cannot be read, or is of another version
 */
public record VersionedYaml(YamlFile yaml, Map<String, Entry> keys) {
  public static final String VERSION_KEY = "version";
  public static final int VERSION = 1;

  /** Reads a file that may have these keys besides the version. Its faults go to {@code errors}. */
  public static VersionedYaml read(
      Path path, String code, List<String> known, List<Diagnostic> errors) {
    TextReader.Result text = TextReader.read(path, SourceFile.Origin.PROJECT);
    YamlFile yaml = new YamlFile(text.file(), code, errors);
    if (text.fault() != null) {
      errors.add(text.fault());
      return new VersionedYaml(yaml, Map.of());
    }
    Node root = yaml.root();
    Map<String, Entry> keys = root == null ? Map.of() : yaml.mapping(root, "keys with values");
    Entry version = keys.get(VERSION_KEY);
    if (version != null
        && !(version.value() instanceof ScalarNode number
            && number.getValue().equals("" + VERSION))) {
      yaml.error(version.value(), "this cajetac reads version " + VERSION + " of the format only");
      return new VersionedYaml(yaml, Map.of());
    }
    List<String> allowed = new ArrayList<>(known);
    allowed.addFirst(VERSION_KEY);
    rejectOthers(yaml, keys, allowed);
    return new VersionedYaml(yaml, keys);
  }

  static void rejectOthers(YamlFile yaml, Map<String, Entry> keys, List<String> allowed) {
    for (Entry entry : keys.values()) {
      if (!allowed.contains(entry.key().getValue())) {
        yaml.error(entry.key(), Spelling.unknown(entry.key().getValue(), allowed, "key"));
      }
    }
  }
}
