package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.runtime.CoreLibrary;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.ModuleWriter;
import dev.cajetac.sanitizer.llvm.Text;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.options.BuildOptions;
import dev.cajetac.sanitizer.reach.Routine;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** DWARF: lines for stacks and debuggers, and without optimisation also variables. */
final class DebugInfo {
  /** The debug information of one function. */
  interface Scope {
    default void moveTo(Span span) {}

    default void declareVariables(Function<Local, Value> slots) {}
  }

  private final ModuleWriter module;
  private final BuildOptions options;
  private final DebugTypes types;
  private final SourceFile mainFile;
  private final Map<SourceFile, String> files = new HashMap<>();
  private @Nullable String compileUnit;

  DebugInfo(ModuleWriter module, Layouts layouts, BuildOptions options, SourceFile mainFile) {
    this.module = module;
    this.mainFile = mainFile;
    this.options = options;
    types = new DebugTypes(module, layouts);
  }

  Scope scopeOf(Routine routine, Body body, FunctionWriter out) {
    return options.debugInfo() ? new FunctionScope(routine, body, out) : new Scope() {};
  }

  /**
   * Gives a function line 0, which stacks leave out, until it gets a scope. LLVM would discard the
   * lines of whatever it inlines into a function that has none.
   */
  void describeAsGenerated(FunctionWriter out) {
    if (options.debugInfo() && options.optimise()) {
      String subprogram = subprogram("generated", mainFile, 0);
      out.describe(subprogram);
      out.locate(module.node("!DILocation(line: 0, scope: " + subprogram + ")"));
    }
  }

  private String subprogram(String name, SourceFile source, int line) {
    return module.distinctNode(
        "distinct !DISubprogram(name: "
            + Text.quote(name)
            + ", file: "
            + file(source)
            + ", line: "
            + line
            + ", scopeLine: "
            + line
            + ", type: "
            + module.node("!DISubroutineType(types: !{})")
            + ", spFlags: DISPFlagDefinition, unit: "
            + compileUnit()
            + ")");
  }

  private String file(SourceFile file) {
    return files.computeIfAbsent(file, this::describeFile);
  }

  private String describeFile(SourceFile file) {
    // The core library lies in no directory, and its parts serve builds in any.
    String directory = CoreLibrary.contains(file) ? "" : Path.of("").toAbsolutePath().toString();
    return module.node(
        "!DIFile(filename: "
            + Text.quote(file.name())
            + ", directory: "
            + Text.quote(directory)
            + ")");
  }

  private String compileUnit() {
    if (compileUnit == null) {
      compileUnit =
          module.distinctNode(
              "distinct !DICompileUnit(language: DW_LANG_C11, producer: \"cajetac\", file: "
                  + file(mainFile)
                  + ", isOptimized: "
                  + options.optimise()
                  + ", emissionKind: FullDebug, nameTableKind: None)");
      module.add("!llvm.dbg.cu = !{" + compileUnit + "}");
      String version = module.node("!{i32 2, !\"Debug Info Version\", i32 3}");
      module.add(
          "!llvm.module.flags = !{"
              + version
              + ", "
              + module.node("!{i32 7, !\"Dwarf Version\", i32 4}")
              + "}");
    }
    return compileUnit;
  }

  private final class FunctionScope implements Scope {
    private final Body body;
    private final FunctionWriter out;
    private final SourceFile source;
    private final String subprogram;
    private final boolean hasVariables;

    /** Of the current location, if that lies in {@link #source}. */
    private int line;

    /**
     * Each variable opens a scope from its declaration on, inside that of the one before, so that a
     * name that is used again means its latest declaration.
     */
    private final TreeMap<Integer, String> scopes = new TreeMap<>();

    FunctionScope(Routine routine, Body body, FunctionWriter out) {
      this.body = body;
      this.out = out;
      source = routine.span().file();
      hasVariables = options.showsVariables() && !routine.isLibrary();
      subprogram = subprogram(routine.name(), source, routine.span().line());
      out.describe(subprogram);
      out.locate(null);
    }

    @Override
    public void declareVariables(Function<Local, Value> slots) {
      if (!hasVariables) {
        return;
      }
      List<Local> named =
          body.locals().stream()
              .filter(local -> !local.name().isEmpty() && local.type() != Type.Primitive.VOID)
              .sorted(Comparator.comparing(Local::span))
              .toList();
      for (Local local : named) {
        Span span = local.span();
        String scope = subprogram;
        if (local.kind() == Local.Kind.VARIABLE && span.file() == source) {
          scope =
              module.distinctNode(
                  "distinct !DILexicalBlock(scope: "
                      + scopeAt(span)
                      + ", file: "
                      + file(source)
                      + ", line: "
                      + span.line()
                      + ")");
          scopes.put(span.start(), scope);
        }
        int position = body.parameters().indexOf(local) + 1;
        String variable =
            module.node(
                "!DILocalVariable(name: %s, arg: %s, scope: %s, file: %s, line: %s, type: %s)"
                    .formatted(
                        Text.quote(local.name()),
                        position,
                        scope,
                        file(source),
                        span.line(),
                        types.ofVariable(local.type())));
        // A reference is shown as the object that it points to, once its generation is masked off.
        String steps =
            local.type().isReference()
                ? "DW_OP_deref, DW_OP_constu, " + Abi.ADDRESS_MASK + ", DW_OP_and"
                : "";
        out.record(
            "#dbg_declare("
                + slots.apply(local)
                + ", "
                + variable
                + ", !DIExpression("
                + steps
                + "), "
                + location(span, scope)
                + ")");
      }
    }

    private String scopeAt(Span span) {
      Map.Entry<Integer, String> latest = scopes.floorEntry(span.start());
      return latest == null ? subprogram : latest.getValue();
    }

    @Override
    public void moveTo(Span span) {
      if (!hasVariables && span.file() == source && span.line() == line) {
        return;
      }
      line = span.file() == source ? span.line() : 0;
      // A default argument's code comes from the file of the method that declares it.
      String scope =
          span.file() == source
              ? scopeAt(span)
              : module.node(
                  "!DILexicalBlockFile(scope: "
                      + subprogram
                      + ", file: "
                      + file(span.file())
                      + ", discriminator: 0)");
      out.locate(location(span, scope));
    }

    private String location(Span span, String scope) {
      return module.node("!DILocation(line: " + span.line() + ", scope: " + scope + ")");
    }
  }
}
