package dev.cajetac.contracts.format;

import dev.cajetac.contracts.yaml.YamlFile;
import dev.cajetac.contracts.yaml.YamlFile.Entry;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.SourceFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;

/** Reads a contract file, and reports all its faults at once. */
public final class ContractReader {
  /** The code of the errors. */
  public static final String CODE = "malformed-contract";

  private static final List<String> FILE_KEYS = List.of(Keys.FORMAT, Keys.CLASSES);
  private static final List<String> CLASS_KEYS =
      List.of(Keys.DECLARATION, Keys.COMMIT, Keys.CONSTANTS, Keys.FIELDS, Keys.METHODS);

  private final YamlFile yaml;
  private final List<Diagnostic> errors;

  /** The nodes that the current class's declarations were read from, in order. */
  private final List<ScalarNode> stubLines = new ArrayList<>();

  private ContractReader(SourceFile file, List<Diagnostic> errors) {
    this.yaml = new YamlFile(file, CODE, errors);
    this.errors = errors;
  }

  /** The file's classes; none if it has a fault, since half a contract would mislead. */
  public static List<ClassContract> read(SourceFile file, List<Diagnostic> errors) {
    int before = errors.size();
    List<ClassContract> classes = new ContractReader(file, errors).readFile();
    return errors.size() == before ? classes : List.of();
  }

  private List<ClassContract> readFile() {
    List<ClassContract> classes = new ArrayList<>();
    Node root = yaml.root();
    if (root == null) {
      return classes;
    }
    Map<String, Entry> keys = yaml.mapping(root, "the keys `format` and `classes`");
    if (!isKnownVersion(root, keys.get(Keys.FORMAT))) {
      return classes;
    }
    yaml.rejectOthers(keys, FILE_KEYS);
    Entry listed = keys.get(Keys.CLASSES);
    if (listed != null) {
      for (Entry entry : yaml.mapping(listed.value(), "classes by qualified name").values()) {
        classes.add(readClass(entry));
      }
    }
    return classes;
  }

  private boolean isKnownVersion(Node root, @Nullable Entry format) {
    if (format == null) {
      yaml.error(root, "a contract file starts with `format: " + Keys.VERSION + "`");
      return false;
    }
    String version = format.value() instanceof ScalarNode scalar ? scalar.getValue() : "";
    if (version.equals(Integer.toString(Keys.VERSION))) {
      return true;
    }
    boolean newer = Words.isInteger(version) && version.charAt(0) > '0';
    yaml.error(
        format.value(),
        newer
            ? "format " + version + " needs a newer cajetac; this one reads format " + Keys.VERSION
            : "expected the number of a format, such as " + Keys.VERSION);
    return false;
  }

  private ClassContract readClass(Entry entry) {
    int earlierErrors = errors.size();
    Map<String, Entry> keys = yaml.mapping(entry.value(), "the keys of a class");
    yaml.rejectOthers(keys, CLASS_KEYS);
    if (!keys.containsKey(Keys.DECLARATION) && errors.size() == earlierErrors) {
      yaml.error(entry.key(), "this class has no `declaration`");
    }
    String commit = text(keys.get(Keys.COMMIT), "the name of a commit");
    stubLines.clear();
    stubLines.add(entry.key());
    ClassContract type =
        new ClassContract(
            entry.key().getValue(),
            text(keys.get(Keys.DECLARATION), "a header such as `class Box<T>`"),
            commit,
            texts(keys.get(Keys.CONSTANTS), "the name of a constant"),
            texts(keys.get(Keys.FIELDS), "a field such as `int32 size`"),
            readMethods(keys.get(Keys.METHODS)));
    if (errors.size() == earlierErrors) {
      new DeclarationCheck(yaml, type, stubLines).run();
    }
    return type;
  }

  private List<MethodContract> readMethods(@Nullable Entry listed) {
    List<MethodContract> methods = new ArrayList<>();
    if (listed == null) {
      return methods;
    }
    Set<String> overloads = new HashSet<>();
    for (Entry entry : yaml.mapping(listed.value(), "quoted signatures as keys").values()) {
      stubLines.add(entry.key());
      try {
        Signature signature = Signature.parse(entry.key().getValue());
        if (!overloads.add(signature.key())) {
          yaml.error(entry.key(), "`" + signature.key() + "` is given twice");
        }
        methods.add(readMethod(signature, entry.value()));
      } catch (NotationException e) {
        yaml.error(entry.key(), e.offset(), e.problem());
      }
    }
    return methods;
  }

  private MethodContract readMethod(Signature signature, Node effects) {
    EffectParser parser = new EffectParser(signature);
    for (ScalarNode line : yaml.texts(effects, "an effect such as `moves v to this.items[?]`")) {
      try {
        parser.add(line.getValue());
      } catch (NotationException e) {
        yaml.error(line, e.offset(), e.problem());
      }
    }
    return new MethodContract(signature, parser.finish());
  }

  private String text(@Nullable Entry entry, String what) {
    ScalarNode text = entry == null ? null : yaml.text(entry.value(), what);
    return text == null ? "" : take(text);
  }

  private List<String> texts(@Nullable Entry entry, String what) {
    List<String> values = new ArrayList<>();
    if (entry != null) {
      for (ScalarNode text : yaml.texts(entry.value(), what)) {
        values.add(take(text));
      }
    }
    return values;
  }

  private String take(ScalarNode text) {
    stubLines.add(text);
    return text.getValue();
  }
}
