package dev.cajetac.sanitizer.codegen;

import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.llvm.Effort;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.ModuleText;
import dev.cajetac.sanitizer.llvm.ModuleWriter;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.optimise.Plan;
import dev.cajetac.sanitizer.options.BuildOptions;
import dev.cajetac.sanitizer.options.Optimisation;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.WholeProgram;
import dev.cajetac.sanitizer.split.Part;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The module of one part of the program, and what its functions share. A function is written once
 * something refers to it. So that it outlasts edits, the text depends on other parts only in which
 * of them defines a {@link Variant}.
 */
final class Unit {
  private record Copy(Object original) {}

  final Common common;
  final Claims claims;
  final WholeProgram program;
  final Effort effort;

  /** For hot code of the default level, those of an optimised build. */
  final BuildOptions options;

  final ModuleWriter module;
  final Layouts layouts;
  final TypeNumbers typeNumbers;
  final Sites sites;
  final DebugInfo debugInfo;
  final Plan plan;
  final TypeFacts typeFacts;

  /** Poison (R3) is for raw pointers, which only C code and debuggers have. */
  final boolean poisons;

  /** Only C code, or tasks that race, can give one object two owners. */
  final boolean checksDrops;

  private final Set<Routine> routines;
  private final Map<Object, Value> globals = new HashMap<>();
  private final Deque<Runnable> unwritten = new ArrayDeque<>();

  /** The key of the function that is being written. */
  private @Nullable Object writing;

  Unit(Common common, Claims claims, Value siteTable, Part part, BuildOptions options) {
    this.claims = claims;
    this.common = common;
    program = common.program;
    layouts = common.layouts;
    typeNumbers = common.typeNumbers;
    plan = common.plan;
    typeFacts = common.typeFacts;
    effort = part.effort();
    routines = new HashSet<>(part.routines());
    this.options = options;
    module = new ModuleWriter(effort, functionAttributes(options), claims.symbols.names);
    sites = new Sites(siteTable, checksGenerations() ? claims.marks : null);
    Routine first = routines.isEmpty() ? program.entry() : part.routines().getFirst();
    debugInfo = new DebugInfo(module, layouts, options, first.span().file());
    module.add(Abi.THREAD_DECLARATION);
    if (hasRegistry()) {
      module.add(Abi.SHADOW_DECLARATION);
    }
    poisons = !common.options.applies(Optimisation.NO_POISON) || common.hasForeignCode;
    checksDrops = checksGenerations() && (poisons || options.recover() || program.spawnsTasks());
  }

  private static String functionAttributes(BuildOptions options) {
    boolean isAddress = options.mode() == RuntimeMode.ADDRESS;
    return "nounwind uwtable \"probe-stack\"=\"inline-asm\""
        + (isAddress ? " sanitize_address" : "")
        + (options.mode() != RuntimeMode.PLAIN ? " \"disable-tail-calls\"=\"true\"" : "")
        + (Throws.keepsFramePointers(options) ? " \"frame-pointer\"=\"all\"" : "");
  }

  boolean checksGenerations() {
    return options.checksGenerations();
  }

  boolean hasRegistry() {
    return options.mode() == RuntimeMode.REGISTRY;
  }

  /** Whether it is the part that describes the program to the runtime. */
  boolean isRoot() {
    return routines.isEmpty() && effort != Effort.QUICK;
  }

  /** Whether the routine's one public function lies in this part. */
  boolean defines(Routine routine) {
    return routines.contains(routine);
  }

  /** Notes that this part holds the routine's code or place, and is outdated by its edit. */
  void quote(Routine routine) {
    if (common.isSplit() && routine.code() instanceof Routine.Source) {
      claims.routines.add(common.symbols.of(routine, routine::name));
    }
  }

  /** The global that a key stands for, which the first use defines. */
  Value global(Object key, Supplier<Value> define) {
    Value known = globals.get(key);
    if (known == null) {
      known = define.get();
      globals.put(key, known);
    }
    return known;
  }

  /** The function that a key stands for in this part. Its body is written later, and once. */
  Value function(Object key, String name, String result, Consumer<Emitter> body) {
    return global(key, () -> define(key, "internal", module.freshName(name), result, body));
  }

  /** The same under a name that all parts know. Unless it {@code isHere}, another defines it. */
  Value sharedFunction(
      Object key, Value symbol, boolean isHere, String result, Consumer<Emitter> body) {
    return global(
        key,
        () -> isHere ? define(key, "hidden", symbol, result, body) : module.importFunction(symbol));
  }

  /** As {@link #function}, for one that is always inlined. */
  Value copy(Object key, String name, String result, Consumer<Emitter> body) {
    return function(new Copy(key), name, result, body);
  }

  /**
   * As {@link #function}, for a direct call. LLVM inlines no function into itself, so one that
   * {@code unrolls} calls a copy of itself, which calls the original.
   */
  Value callee(
      Object key, String name, String result, BooleanSupplier unrolls, Consumer<Emitter> body) {
    return isWriting(key) && unrolls.getAsBoolean()
        ? copy(key, name, result, body)
        : function(key, name, result, body);
  }

  boolean isWriting(Object key) {
    return key.equals(writing);
  }

  private Value define(
      Object key, String linkage, Value symbol, String result, Consumer<Emitter> body) {
    unwritten.add(
        () -> {
          writing = key;
          FunctionWriter out =
              new FunctionWriter(module, linkage + " " + result + " " + symbol.text());
          if (key instanceof Copy) {
            out.alwaysInline();
          }
          write(out, body);
        });
    return symbol;
  }

  void write(FunctionWriter out, Consumer<Emitter> body) {
    if (common.plan.isEmpty()) {
      // Else the plan says which locals name an object in a frame, and a value must not.
      out.forwardValues();
    }
    debugInfo.describeAsGenerated(out);
    body.accept(new Emitter(this, out));
    out.finish();
  }

  /** Writes every function that is referred to, and those that they refer to. */
  ModuleText finish() {
    while (!unwritten.isEmpty()) {
      unwritten.remove().run();
    }
    sites.addTo(module);
    return module.text();
  }
}
