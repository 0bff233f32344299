package dev.cajetac.sanitizer.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects the globals, functions and metadata of one LLVM module as text. */
public final class ModuleWriter {
  private final StringBuilder globals = new StringBuilder();
  private final StringBuilder functions = new StringBuilder();
  private final List<String> metadata = new ArrayList<>();
  private final Map<String, String> sharedMetadata = new HashMap<>();
  private final Map<String, Value> strings = new HashMap<>();
  private final Map<String, Integer> nameUses = new HashMap<>();
  private final Set<String> declared = new HashSet<>();
  private final List<Value> kept = new ArrayList<>();
  private final String functionAttributes;

  /** Starts a module whose functions all have these attributes. */
  public ModuleWriter(String functionAttributes) {
    this.functionAttributes = functionAttributes;
  }

  /** A global name that nothing else has, as close to the wish as possible. */
  public Value freshName(String wish) {
    // A linker reads what follows an @ as a symbol version.
    String name = wish.replace('@', '_');
    int uses = nameUses.merge(name, 1, Integer::sum);
    return Value.pointer("@" + Text.quote(uses == 1 ? name : name + " " + uses));
  }

  /** Adds a line outside any function. */
  public void add(String line) {
    globals.append(line).append('\n');
  }

  public Value constant(String wish, Value content) {
    Value name = freshName(wish);
    add(name.text() + " = private constant " + content + ", align 8");
    return name;
  }

  public Value variable(String wish, Value initial) {
    Value name = freshName(wish);
    add(name.text() + " = internal global " + initial);
    return name;
  }

  /** Keeps a variable and the stores to it, also if nothing reads it: leak checks look there. */
  public void keep(Value variable) {
    kept.add(variable);
  }

  /** Defines a constant that C code can name. */
  public void export(String symbol, Value content) {
    add("@" + symbol + " = dso_local constant " + content + ", align 8");
  }

  /** A string that ends with a zero byte. */
  public Value cString(String text) {
    Value known = strings.get(text);
    if (known == null) {
      byte[] bytes = (text + '\0').getBytes(UTF_8);
      known = Value.pointer("@.text." + strings.size());
      add(
          known.text()
              + " = private unnamed_addr constant ["
              + bytes.length
              + " x i8] c"
              + Text.quote(bytes));
      strings.put(text, known);
    }
    return known;
  }

  /** Declares a function that is defined elsewhere, unless it is declared already. */
  public Value declare(String symbol, String result, List<String> parameters, String attributes) {
    Value name = Value.pointer("@" + Text.quote(symbol));
    if (declared.add(symbol)) {
      add(
          "declare "
              + result
              + " "
              + name.text()
              + "("
              + Text.commas(parameters)
              + ") "
              + attributes);
    }
    return name;
  }

  /** A metadata node; equal nodes are shared. */
  public String node(String content) {
    String known = sharedMetadata.get(content);
    if (known == null) {
      known = distinctNode(content);
      sharedMetadata.put(content, known);
    }
    return known;
  }

  public String distinctNode(String content) {
    metadata.add(content);
    return "!" + (metadata.size() - 1);
  }

  /**
   * The alias tag of a kind of memory. Accesses with different kinds never overlap, except that
   * {@code a/b} is a part of {@code a}.
   */
  public String aliasTag(String kind) {
    String type = node("!{!\"cajeta\"}");
    for (String name : kind.split("/", 2)) {
      type = node("!{!" + Text.quote(name) + ", " + type + ", i64 0}");
    }
    return node("!{" + type + ", " + type + ", i64 0}");
  }

  void addFunction(CharSequence text) {
    functions.append('\n').append(text);
  }

  public String text() {
    StringBuilder text = new StringBuilder(globals).append(functions);
    if (!kept.isEmpty()) {
      text.append("@llvm.compiler.used = appending global ").append(Text.array("ptr", kept));
      text.append(", section \"llvm.metadata\"\n");
    }
    text.append("\nattributes #0 = { ").append(functionAttributes).append(" }\n\n");
    for (int index = 0; index < metadata.size(); index++) {
      text.append('!').append(index).append(" = ").append(metadata.get(index)).append('\n');
    }
    return text.toString();
  }
}
