package dev.cajetac.contracts.format;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * Writes contracts as YAML, one fact a line. Classes and methods are sorted, so moving code about
 * changes nothing.
 */
public final class ContractWriter {
  /** YAML's own limit for a key on one line. */
  private static final int LONGEST_KEY = 1024;

  private ContractWriter() {}

  public static String write(List<ClassContract> classes) {
    List<NodeTuple> entries =
        classes.stream()
            .sorted(Comparator.comparing(ClassContract::name))
            .map(type -> entry(type.name(), describe(type)))
            .toList();
    Node version =
        new ScalarNode(Tag.INT, Integer.toString(Keys.VERSION), null, null, ScalarStyle.PLAIN);
    Node root =
        mapping(List.of(entry(Keys.FORMAT, version), entry(Keys.CLASSES, mapping(entries))));

    DumperOptions options = new DumperOptions();
    options.setSplitLines(false);
    options.setMaxSimpleKeyLength(LONGEST_KEY / 2);
    options.setIndicatorIndent(2);
    options.setIndentWithIndicator(true);
    StringWriter text = new StringWriter();
    new Yaml(options).serialize(root, text);
    return text.toString();
  }

  private static Node describe(ClassContract type) {
    List<NodeTuple> keys = new ArrayList<>();
    keys.add(entry(Keys.DECLARATION, plain(type.declaration())));
    if (!type.commit().isEmpty()) {
      keys.add(entry(Keys.COMMIT, plain(type.commit())));
    }
    if (!type.constants().isEmpty()) {
      keys.add(entry(Keys.CONSTANTS, list(type.constants())));
    }
    if (!type.fields().isEmpty()) {
      keys.add(entry(Keys.FIELDS, list(type.fields())));
    }
    if (!type.methods().isEmpty()) {
      List<NodeTuple> methods =
          type.methods().stream()
              .sorted(Comparator.comparing(method -> method.signature().key()))
              .map(ContractWriter::describe)
              .toList();
      keys.add(entry(Keys.METHODS, mapping(methods)));
    }
    return mapping(keys);
  }

  private static NodeTuple describe(MethodContract method) {
    Node signature =
        new ScalarNode(Tag.STR, method.signature().text(), null, null, ScalarStyle.DOUBLE_QUOTED);
    return new NodeTuple(signature, list(new EffectPrinter(method).lines()));
  }

  private static NodeTuple entry(String key, Node value) {
    return new NodeTuple(plain(key), value);
  }

  private static Node mapping(List<NodeTuple> entries) {
    return new MappingNode(Tag.MAP, entries, FlowStyle.BLOCK);
  }

  private static Node list(List<String> items) {
    return new SequenceNode(
        Tag.SEQ, items.stream().map(ContractWriter::plain).toList(), FlowStyle.BLOCK);
  }

  /** The emitter adds quotes where the text needs them. */
  private static Node plain(String text) {
    return new ScalarNode(Tag.STR, text, null, null, ScalarStyle.PLAIN);
  }
}
