package dev.cajetac.contracts.yaml;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** The nodes of a YAML file. A node of the wrong shape is reported, and then counts as empty. */
public final class YamlFile {
  public record Entry(ScalarNode key, Node value) {}

  private final SourceFile file;
  private final String code;
  private final List<Diagnostic> errors;

  /** Faults go to {@code errors} under {@code code}. */
  public YamlFile(SourceFile file, String code, List<Diagnostic> errors) {
    this.code = code;
    this.file = file;
    this.errors = errors;
  }

  /** Null if the file is not YAML, which has then been reported. An empty file is an empty node. */
  public @Nullable Node root() {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    StreamReader reader = new StreamReader(new StringReader(file.text()));
    try {
      Node root =
          new Composer(new ParserImpl(reader, options), new Resolver(), options).getSingleNode();
      Mark start = new Mark(file.name(), 0, 0, 0, new int[0], 0);
      return root != null ? root : new ScalarNode(Tag.NULL, "", start, start, ScalarStyle.PLAIN);
    } catch (MarkedYAMLException e) {
      Mark mark = e.getProblemMark() == null ? reader.getMark() : e.getProblemMark();
      report(offset(mark), offset(mark), "not valid YAML: " + e.getProblem());
    } catch (ReaderException e) {
      int at = Math.max(0, file.text().indexOf(e.getCodePoint()));
      report(at, at, "not valid YAML: " + e.getMessage());
    } catch (YAMLException | IllegalArgumentException e) {
      // The scanner lets a bad number in an escape out as it is.
      int at = offset(reader.getMark());
      report(at, at, "not valid YAML: " + e.getMessage());
    }
    return null;
  }

  public Map<String, Entry> mapping(Node node, String what) {
    Map<String, Entry> entries = new LinkedHashMap<>();
    if (node instanceof MappingNode mapping) {
      for (NodeTuple tuple : mapping.getValue()) {
        ScalarNode key = text(tuple.getKeyNode(), "a name");
        if (key != null
            && entries.putIfAbsent(key.getValue(), new Entry(key, tuple.getValueNode())) != null) {
          error(key, "`" + key.getValue() + "` is given twice");
        }
      }
    } else if (!isAbsent(node)) {
      error(node, "expected " + what);
    }
    return entries;
  }

  public List<ScalarNode> texts(Node node, String what) {
    List<ScalarNode> texts = new ArrayList<>();
    if (node instanceof SequenceNode sequence) {
      for (Node item : sequence.getValue()) {
        ScalarNode text = text(item, what);
        if (text != null) {
          texts.add(text);
        }
      }
    } else if (!isAbsent(node)) {
      error(node, "expected a list, each item " + what);
    }
    return texts;
  }

  public @Nullable ScalarNode text(Node node, String what) {
    if (node instanceof ScalarNode scalar && !scalar.getValue().isBlank()) {
      return scalar;
    }
    error(node, "expected " + what);
    return null;
  }

  /** Reports each key that is not among the known ones. */
  public void rejectOthers(Map<String, Entry> keys, List<String> known) {
    for (Entry entry : keys.values()) {
      String key = entry.key().getValue();
      if (!known.contains(key)) {
        error(
            entry.key(), "unknown key `" + key + "`; expected one of " + String.join(", ", known));
      }
    }
  }

  private static boolean isAbsent(Node node) {
    return node instanceof ScalarNode scalar && scalar.getValue().isEmpty();
  }

  public void error(Node node, String message) {
    int start = offset(node.getStartMark());
    report(start, node instanceof ScalarNode ? offset(node.getEndMark()) : start, message);
  }

  /** Reports a fault at an offset within a scalar's value. */
  public void error(ScalarNode node, int within, String message) {
    int start = offset(node.getStartMark()) + (node.isPlain() ? 0 : 1);
    if (file.text().startsWith(node.getValue(), start)) {
      report(start + within, start + node.getValue().length(), message);
    } else {
      error(node, message);
    }
  }

  public Span span(Node node) {
    return new Span(file, offset(node.getStartMark()), offset(node.getEndMark()));
  }

  private int offset(Mark mark) {
    return file.text().offsetByCodePoints(0, mark.getIndex());
  }

  private void report(int start, int end, String message) {
    errors.add(Diagnostic.error(code, new Span(file, start, end), message));
  }
}
