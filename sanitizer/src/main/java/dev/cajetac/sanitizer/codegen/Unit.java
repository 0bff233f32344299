package dev.cajetac.sanitizer.codegen;

import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.ModuleWriter;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.optimise.Plan;
import dev.cajetac.sanitizer.options.BuildOptions;
import dev.cajetac.sanitizer.options.Optimisation;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What all functions of the module share. A function is written once something refers to it. */
final class Unit {
  private record Copy(Object original) {}

  final WholeProgram program;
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

  private final Map<Object, Value> globals = new HashMap<>();
  private final Deque<Runnable> unwritten = new ArrayDeque<>();

  /** The key of the function that is being written. */
  private @Nullable Object writing;

  Unit(WholeProgram program, BuildOptions options) {
    this.program = program;
    this.options = options;
    module = new ModuleWriter(functionAttributes(options));
    layouts = new Layouts(program.subtyping(), program.object());
    typeNumbers = new TypeNumbers(module, program);
    sites = new Sites(module, checksGenerations());
    debugInfo = new DebugInfo(module, layouts, options, program.entry().span().file());
    module.add(Abi.THREAD_DECLARATION);
    if (hasRegistry()) {
      module.add(Abi.SHADOW_DECLARATION);
    }
    poisons = !options.applies(Optimisation.NO_POISON) || !program.foreignSymbols().isEmpty();
    checksDrops = checksGenerations() && (poisons || options.recover() || program.spawnsTasks());
    plan = new Plan(program, options.optimise());
    typeFacts = new TypeFacts(this);
    plan.complete(program, options, typeFacts);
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

  /** The global that a key stands for, which the first use defines. */
  Value global(Object key, Supplier<Value> define) {
    Value known = globals.get(key);
    if (known == null) {
      known = define.get();
      globals.put(key, known);
    }
    return known;
  }

  /** The function that a key stands for. Its body is written later, and once. */
  Value function(Object key, String name, String result, Consumer<Emitter> body) {
    return global(
        key,
        () -> {
          Value symbol = module.freshName(name);
          unwritten.add(
              () -> {
                writing = key;
                FunctionWriter out = FunctionWriter.internal(module, result, symbol);
                if (key instanceof Copy) {
                  out.alwaysInline();
                }
                write(out, body);
              });
          return symbol;
        });
  }

  /**
   * As {@link #function}, for a direct call. LLVM inlines no function into itself, so one that
   * {@code unrolls} calls a copy of itself, which calls the original.
   */
  Value callee(
      Object key, String name, String result, BooleanSupplier unrolls, Consumer<Emitter> body) {
    boolean callsCopy = key.equals(writing) && unrolls.getAsBoolean();
    return function(callsCopy ? new Copy(key) : key, name, result, body);
  }

  void write(FunctionWriter out, Consumer<Emitter> body) {
    debugInfo.describeAsGenerated(out);
    body.accept(new Emitter(this, out));
    out.finish();
  }

  /** Writes every function that is referred to, and those that they refer to. */
  void writeFunctions() {
    while (!unwritten.isEmpty()) {
      unwritten.remove().run();
    }
  }
}
