package dev.cajetac.sanitizer.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the globals, functions and metadata of one LLVM module as text. */
public final class ModuleWriter {
  private final StringBuilder globals = new StringBuilder();
  private final StringBuilder functions = new StringBuilder();
  private final List<String> metadata = new ArrayList<>();
  private final Map<String, String> sharedMetadata = new HashMap<>();
  private final Map<String, Value> strings = new HashMap<>();
  private final Map<Value, Value> sharedConstants = new HashMap<>();
  private final Map<String, String> aliasTags = new HashMap<>();
  private final Set<Value> exported = new HashSet<>();
  private final Effort effort;
  private final Names names;

  /** The declarations of other modules' functions. */
  private final Map<Value, String> imports = new LinkedHashMap<>();

  private final Map<Value, String> importedConstants = new LinkedHashMap<>();
  private final Map<String, Value> externals = new HashMap<>();
  private final List<Value> kept = new ArrayList<>();
  private final String functionAttributes;

  /** Starts a module whose functions all have these attributes. It leaves shared names alone. */
  public ModuleWriter(Effort effort, String functionAttributes, Names shared) {
    this.effort = effort;
    this.functionAttributes = functionAttributes;
    names = shared.forModule();
  }

  /** A global name that nothing else has, as close to the wish as possible. */
  public Value freshName(String wish) {
    return names.fresh(wish);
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

  /** As {@link #constant}; equal ones are defined once. */
  public Value sharedConstant(String wish, Value content) {
    return sharedConstants.computeIfAbsent(content, key -> constant(wish, content));
  }

  /** Defines a constant that the program's other modules can name. */
  public void share(Value name, Value content) {
    exported.add(name);
    add(name.text() + " = hidden constant " + content + ", align 8");
  }

  /** The same for one that this module knows by another name. */
  public void share(Value name, Value ownName, Value content) {
    add(ownName.text() + " = private constant " + content + ", align 8");
    add(name.text() + " = hidden alias i8, " + ownName);
  }

  /** Declares a constant that another module shares. */
  public Value importConstant(Value name, String type) {
    importedConstants.put(name, type);
    return name;
  }

  /** Defines data that other modules may define too, alike. The linker keeps one. */
  public Value defineOnce(Value name, boolean isConstant, Value content) {
    String kind = isConstant ? "constant " : "global ";
    add(name.text() + " = weak_odr hidden " + kind + content + (isConstant ? ", align 8" : ""));
    return name;
  }

  /** Declares a function of another module. It gets its type from its first call. */
  public Value importFunction(Value name) {
    imports.put(name, "");
    return name;
  }

  void noteCall(String result, Value callee, List<Value> arguments) {
    if ("".equals(imports.get(callee))) {
      imports.put(
          callee, result + " " + callee.text() + "(" + Text.commas(Text.types(arguments)) + ")");
    }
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
      add(known.text() + " = private unnamed_addr constant " + Text.bytes(bytes));
      strings.put(text, known);
    }
    return known;
  }

  /** Declares a function that is defined elsewhere, unless it is declared already. */
  public Value declare(String symbol, String result, List<String> parameters, String attributes) {
    Value name = externals.get(symbol);
    if (name == null) {
      name = Value.pointer("@" + Text.quote(symbol));
      externals.put(symbol, name);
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

  @Nullable Value declared(String symbol) {
    return externals.get(symbol);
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
    return aliasTags.computeIfAbsent(kind, this::describeAliasKind);
  }

  private String describeAliasKind(String kind) {
    String type = node("!{!\"cajeta\"}");
    for (String name : kind.split("/", 2)) {
      type = node("!{!" + Text.quote(name) + ", " + type + ", i64 0}");
    }
    return node("!{" + type + ", " + type + ", i64 0}");
  }

  Effort effort() {
    return effort;
  }

  /** Where the text of functions goes. */
  StringBuilder functions() {
    return functions;
  }

  public ModuleText text() {
    StringBuilder text = new StringBuilder(globals.length() + 2 * functions.length());
    text.append(globals).append(functions);
    importedConstants.keySet().removeAll(exported);
    importedConstants.forEach(
        (name, type) -> text.append(name.text() + " = external hidden constant " + type + "\n"));
    imports.forEach(
        (name, known) ->
            text.append("declare hidden ")
                .append(known.isEmpty() ? "void " + name.text() + "()" : known)
                .append(" nounwind\n"));
    if (!kept.isEmpty()) {
      text.append("@llvm.compiler.used = appending global ").append(Text.array("ptr", kept));
      text.append(", section \"llvm.metadata\"\n");
    }
    text.append("\nattributes #0 = { ").append(functionAttributes).append(" }\n\n");
    for (int index = 0; index < metadata.size(); index++) {
      text.append('!').append(index).append(" = ").append(metadata.get(index)).append('\n');
    }
    return new ModuleText(text.toString(), effort);
  }
}
