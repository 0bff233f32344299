package dev.cajetac.sanitizer.codegen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.runtime.CoreLibrary;
import dev.cajetac.runtime.NativeModule;
import dev.cajetac.runtime.NativeRuntime;
import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.Modules;
import dev.cajetac.sanitizer.options.BuildOptions;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the code generator and the core library against the C runtime, as clang reads it. */
class AbiTest {
  private static final Pattern FUNCTION =
      Pattern.compile("(?m)^(?:define|declare) ([^@\\n]*)@\"?(\\w+)\"?\\((.*)\\)[^()\\n]*$");

  /** The constants that are not simply CJ_ and their name, or the offset of a member. */
  private static final Map<String, String> IN_C =
      Map.ofEntries(
          Map.entry("ADDRESS_MASK", "(CJ_ADDRESS_MASK | 7)"),
          Map.entry("THROWN_INTEGER_SHIFT", "__builtin_ctzll(CJ_ADDRESS_MASK)"),
          Map.entry("HEADER_SIZE", "sizeof(cj_header)"),
          Map.entry("HEADER_GENERATION", "offsetof(cj_header, generation) - sizeof(cj_header)"),
          Map.entry("HEADER_TYPE", "offsetof(cj_header, type) - sizeof(cj_header)"),
          Map.entry("HEADER_HISTORY_SHIFT", "8 * offsetof(cj_header, history)"),
          Map.entry("HEADER_TYPE_SHIFT", "8 * offsetof(cj_header, type)"),
          Map.entry("ARRAY_DATA", "offsetof(cj_array, data)"),
          Map.entry("STRING_TYPE", "CJ_STRING"),
          Map.entry("TASK_TYPE", "CJ_TASK"),
          Map.entry("MAX_INDEX", "(1 << 8 * sizeof ((cj_header *)0)->type) - 1"),
          Map.entry("STRING_SIZE", "sizeof(cj_string)"),
          Map.entry("POISON", "CJ_POISON_BYTE"),
          Map.entry("CACHE_ENTRY_SIZE", "(sizeof(cj_free_list) | sizeof(cj_batch))"),
          Map.entry("BATCH_CURSOR", "offsetof(cj_batch, top)"),
          Map.entry("SITE_SIZE", "sizeof(cj_site)"),
          Map.entry("THREAD_SIZE", "sizeof(cj_thread)"),
          Map.entry("UNTRACKED", "(int32_t)CJ_UNTRACKED"),
          Map.entry("SHADOW_COUNTED", "(int32_t)CJ_SHADOW_COUNTED"));

  private static final Map<String, String> STRUCTS =
      Map.of("THREAD", "cj_thread", "LIST", "cj_free_list", "BATCH", "cj_batch", "SITE", "cj_site");

  @TempDir Path directory;

  @BeforeEach
  void unpack() throws Exception {
    assumeTrue(new ProcessBuilder("sh", "-c", "command -v clang").start().waitFor() == 0);
    for (Map.Entry<String, String> source : NativeRuntime.sources().entrySet()) {
      Files.writeString(directory.resolve(source.getKey()), source.getValue());
    }
  }

  @Test
  void everyConstantAgrees() throws Exception {
    Map<String, Object> expected = new TreeMap<>();
    for (Field field : Abi.class.getDeclaredFields()) {
      if (field.getType().isPrimitive()) {
        expected.put(inC(field.getName()), field.get(null));
      }
    }
    Stream.of(Abi.Fault.values()).forEach(each -> expected.put("CJ_FAULT_" + each, each.code));
    Stream.of(Abi.Access.values()).forEach(each -> expected.put("CJ_" + each, each.code));
    Stream.of(Abi.Part.values()).forEach(each -> expected.put("CJ_PART_" + each, each.code));
    compile(RuntimeMode.REGISTRY, assertions(expected));
  }

  private static String inC(String name) {
    String[] words = name.split("_", 2);
    String struct = STRUCTS.get(words[0]);
    return IN_C.getOrDefault(
        name,
        struct == null
            ? "CJ_" + name
            : "offsetof(" + struct + ", " + words[1].toLowerCase(Locale.ROOT) + ")");
  }

  private static String assertions(Map<String, Object> expected) {
    StringBuilder text = new StringBuilder("#include \"cajeta_inline.h\"\n");
    expected.forEach(
        (expression, value) ->
            text.append(
                "_Static_assert((int64_t)(%s) == %s, \"\");\n".formatted(expression, value)));
    return text.toString();
  }

  @Test
  void everyRowAgrees() throws Exception {
    String ir =
        compile(
            RuntimeMode.PLAIN,
            "#include \"cajeta.h\"\ncj_site a; cj_step b; cj_type c; cj_program_info d;");
    Map.of(
            "cj_site",
            "{" + String.join(", ", Collections.nCopies(Abi.SITE_SIZE / 4, "i32")) + "}",
            "cj_step",
            Abi.STEP_ROW,
            "cj_type",
            Abi.TYPE_ROW,
            "cj_program_info",
            "{ptr, ptr, ptr, i64}")
        .forEach(
            (name, row) -> {
              String members =
                  matches("%struct\\." + name + " = type \\{(.*)}", ir).getFirst().group(1);
              assertEquals(row, "{" + String.join(", ", types(members)) + "}", name);
            });
  }

  @Test
  void generatedCodeCallsEachFunctionAsItIsDefined() throws Exception {
    String text = Files.readString(Path.of("src/test/resources/abi.cajeta"));
    Program program = bind(new SourceFile("abi.cajeta", text, SourceFile.Origin.PROJECT));
    // Apart, since a program that counts its drops is optimised less.
    String counts =
        "class Main { static void main() { Main m = heap Main(); Cajeta.dropCount(); } }";
    Program counting = bind(new SourceFile("counts.cajeta", counts, SourceFile.Origin.PROJECT));
    Set<String> unseen = namedByTheGenerator();
    for (RuntimeMode mode : List.of(RuntimeMode.PLAIN, RuntimeMode.REGISTRY)) {
      Map<String, String> defined = runtimeFunctions(mode);
      unseen.removeIf(name -> name.equals("cj_program") || name.equals("cj_test_needs"));
      for (boolean optimise : List.of(false, true)) {
        BuildOptions options = new BuildOptions(optimise, mode, false, true, true, null);
        functionsIn(Modules.textOf(program, options) + Modules.textOf(counting, options))
            .forEach(
                (name, signature) -> {
                  if (name.startsWith("cj_") && NativeModule.defining(name) == null) {
                    assertEquals(defined.get(name), signature, name);
                    unseen.remove(name);
                  }
                });
      }
    }
    assertEquals(Set.of(), unseen, "abi.cajeta has to reach these");
  }

  private static Set<String> namedByTheGenerator() throws IOException {
    Set<String> names = new TreeSet<>();
    try (Stream<Path> files = Files.list(Path.of("src/main/java/dev/cajetac/sanitizer/codegen"))) {
      for (Path file : files.toList()) {
        matches("\"(cj_\\w+)\"", Files.readString(file)).forEach(name -> names.add(name.group(1)));
      }
    }
    return names;
  }

  @Test
  void everyNativeOfTheCoreLibraryIsDeclaredAsItIsDefined() throws Exception {
    Program program = bind(new SourceFile("Empty.cajeta", "", SourceFile.Origin.PROJECT));
    Map<String, String> defined = runtimeFunctions(RuntimeMode.BORROW);
    List<String> faults = new ArrayList<>();
    int checked = 0;
    for (String type : CoreLibrary.typeNames()) {
      for (MethodSymbol method : requireNonNull(program.findClass(type), type).methods()) {
        String symbol = symbolOf(method);
        if (!symbol.startsWith("cj_")) {
          continue;
        }
        NativeModule module = NativeModule.defining(symbol);
        if (module != null && !defined.containsKey(symbol)) {
          defined.putAll(functionsIn(compile(RuntimeMode.BORROW, module.source())));
        }
        checked++;
        if (!signatureOf(method).equals(defined.get(symbol))) {
          faults.add(
              type
                  + "."
                  + method.name()
                  + " is "
                  + signatureOf(method)
                  + ", and "
                  + symbol
                  + " is "
                  + defined.get(symbol));
        }
      }
    }
    assertEquals(List.of(), faults);
    assertTrue(checked > 50);
  }

  private static String symbolOf(MethodSymbol method) {
    Annotation binding = method.annotation("Native");
    List<String> names =
        binding == null ? List.of() : binding.arguments().getOrDefault("symbol", binding.values());
    return names.isEmpty() ? "" : names.getFirst();
  }

  private static String signatureOf(MethodSymbol method) {
    List<String> parameters = new ArrayList<>(method.isStatic() ? List.of() : List.of("ptr"));
    method.formals().forEach(formal -> parameters.add(typeOf(formal.type(), "ptr")));
    if (symbolOf(method).startsWith("cj_string_") && method.result().isString()) {
      parameters.add("i32");
    }
    return signature(typeOf(method.result(), Abi.REFERENCE), parameters);
  }

  private static String typeOf(Type type, String ifReference) {
    Type.Primitive scalar = Types.scalar(type);
    if (type == Type.Primitive.POINTER) {
      return "ptr";
    }
    return type == Type.Primitive.VOID
        ? "void"
        : scalar == null ? ifReference : Layouts.llvmType(scalar);
  }

  private static Program bind(SourceFile file) {
    return Binder.bind(
        List.of(new RootedUnit(Parser.parse(file), "")), new CoreLibrary(), Dialect.TODAY);
  }

  private Map<String, String> runtimeFunctions(RuntimeMode mode) throws Exception {
    String ir = compile(mode, "#include \"" + NativeRuntime.MAIN_SOURCE + "\"\n");
    return functionsIn(ir.replaceAll("(?m)^declare .*", ""));
  }

  private static Map<String, String> functionsIn(String ir) {
    Map<String, String> functions = new HashMap<>();
    FUNCTION
        .matcher(ir.replaceAll(" memory\\(.*\\)", ""))
        .results()
        .filter(found -> found.group(2).startsWith("cj_"))
        .forEach(
            found ->
                functions.put(
                    found.group(2),
                    signature(types(found.group(1)).getFirst(), types(found.group(3)))));
    return functions;
  }

  /** A caller widens small arguments. An address and a 64-bit word travel alike. */
  private static String signature(String result, List<String> parameters) {
    String widened = String.join(", ", parameters).replaceAll("\\bi(1|8|16)\\b", "i32");
    return (result.replaceAll("i1$", "i8") + " (" + widened + ")").replace("ptr", "i64");
  }

  /** The types in a list of LLVM's, without attributes. Old versions write pointers with a star. */
  private static List<String> types(String list) {
    String flat = list;
    while (flat.contains("(")) {
      flat = flat.replaceAll("\\([^()]*\\)", "");
    }
    return Stream.of(flat.split(",", -1))
        .filter(item -> !item.isBlank())
        .map(
            item ->
                item.contains("*")
                    ? "ptr"
                    : matches("\\b(void|ptr|i\\d+|half|float|double|fp128)\\b", item)
                        .getFirst()
                        .group())
        .toList();
  }

  private static List<MatchResult> matches(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().toList();
  }

  /** To LLVM's text form. */
  private String compile(RuntimeMode mode, String source) throws Exception {
    Files.writeString(directory.resolve("checked.c"), source);
    List<String> command = new ArrayList<>(List.of("clang"));
    command.addAll(mode.compilerFlags());
    command.addAll(List.of("-O0", "-I.", "-S", "-emit-llvm", "checked.c", "-o", "checked.ll"));
    Process clang =
        new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true).start();
    String output = new String(clang.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, clang.waitFor(), output);
    return Files.readString(directory.resolve("checked.ll"));
  }
}
