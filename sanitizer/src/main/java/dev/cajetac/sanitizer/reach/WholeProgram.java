package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.bind.Subtyping;
import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.options.BuildException;
import dev.cajetac.sanitizer.options.BuildOptions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a program can run and make, with templates expanded and calls resolved. */
public final class WholeProgram {
  private final Reachability reached;
  private final Routine entry;
  private final @Nullable TestInitializers tests;
  private final List<HeapType> heapTypes = new ArrayList<>();
  private final Map<Type, List<HeapType>> instances = new ConcurrentHashMap<>();
  private final Map<ClassSymbol, List<HeapType>> arraysByAncestor = new HashMap<>();
  private final Map<Body, List<Block>> liveBlocks = new ConcurrentHashMap<>();

  /** Whether it is known which routines throw. */
  private boolean isSolved;

  private WholeProgram(Reachability reached, Routine entry, @Nullable TestInitializers tests) {
    this.tests = tests;
    this.reached = reached;
    this.entry = entry;
    heapTypes.addAll(reached.types.values());
    heapTypes.addAll(reached.closures.values());
    for (HeapType type : heapTypes) {
      if (type.type() instanceof Type.Array(Type element)
          && boundOf(element) instanceof Type.Named named) {
        subtyping().lineage(named).stream()
            .map(Type.Named::symbol)
            .distinct()
            .forEach(
                part -> arraysByAncestor.computeIfAbsent(part, key -> new ArrayList<>()).add(type));
      }
    }
  }

  private static Type boundOf(Type type) {
    return type instanceof Type.Wildcard(Type bound) ? boundOf(bound) : type;
  }

  /**
   * Follows the program from its entry method.
   *
   * @param unlinked the C functions that are known to have no definition
   * @throws BuildException with every reachable place that cannot be built, unless that is allowed
   */
  public static WholeProgram of(Program program, BuildOptions options, Set<String> unlinked) {
    Reachability reached = new Reachability(program, options.allowMissing(), unlinked);
    Routine entry = reached.addRoot(EntryPoint.find(program, options.entry()));
    boolean isHarness = TestInitializers.isHarness(entry);
    Set<Routine> common = new HashSet<>();
    for (ClassSymbol type : program.classes()) {
      MethodSymbol initializer = type.staticInitializer();
      if (initializer != null
          && (isHarness || !reached.initializers.containsKey(type))
          && mattersUnused(program, initializer, unlinked)) {
        common.add(reached.addRoot(initializer));
      }
    }
    if (!options.allowMissing() && !reached.gaps.isEmpty()) {
      throw new BuildException(reached.gaps.errors());
    }
    WholeProgram whole =
        new WholeProgram(
            reached, entry, isHarness ? new TestInitializers(reached, entry, common) : null);
    Throwing.solve(whole);
    whole.isSolved = true;
    return whole;
  }

  /** A class that nothing uses may still act as it is initialized, but must not fail the build. */
  private static boolean mattersUnused(
      Program program, MethodSymbol initializer, Set<String> unlinked) {
    Reachability trial = new Reachability(program, false, unlinked);
    trial.addRoot(initializer);
    return !trial.targets.isEmpty() && trial.gaps.isEmpty();
  }

  public Routine entry() {
    return entry;
  }

  /** The static initializers, in the order in which they run. */
  public List<Routine> initializers() {
    return InitializerOrder.of(reached.initializers);
  }

  /** In a test harness, a 1 or a 0 for each test in turn; null if the initializer always runs. */
  public @Nullable String testsNeeding(Routine initializer) {
    return tests == null || initializer.isLibrary() ? null : tests.users(initializer);
  }

  /** Those of the project and its dependencies, reached or not. */
  public List<ClassSymbol> classes() {
    return reached.program.classes();
  }

  public List<Routine> routines() {
    return reached.routines.all();
  }

  /** The C functions that the user has to supply. */
  public Set<String> foreignSymbols() {
    return nativeSymbols(false);
  }

  /** The C functions that the core library calls. */
  public Set<String> librarySymbols() {
    return nativeSymbols(true);
  }

  private Set<String> nativeSymbols(boolean ofLibrary) {
    Set<String> symbols = new TreeSet<>();
    for (Routine routine : routines()) {
      if (routine.code() instanceof Routine.Native(String symbol)
          && routine.isLibrary() == ofLibrary) {
        symbols.add(symbol);
      }
    }
    return symbols;
  }

  public Subtyping subtyping() {
    return reached.subtyping;
  }

  public Type.Named object() {
    return reached.object;
  }

  public Type.Named string() {
    return reached.string;
  }

  public List<HeapType> heapTypes() {
    return heapTypes;
  }

  /** The type of an object that the program makes; null for a type without source. */
  public @Nullable HeapType heapType(Type type) {
    return reached.types.get(type);
  }

  public HeapType closureType(Body lambda) {
    return Objects.requireNonNull(reached.closures.get(lambda));
  }

  /** The exact types that a reference of a static type can point to. */
  public List<HeapType> instancesOf(Type type) {
    return instances.computeIfAbsent(
        type,
        key -> candidates(key).filter(made -> subtyping().conforms(made.type(), key)).toList());
  }

  /** Spares most types a look at all others. */
  private Stream<HeapType> candidates(Type type) {
    if (type instanceof Type.Array(Type element) && !element.isReference()) {
      return Stream.ofNullable(heapType(type));
    }
    if (type instanceof Type.Array(Type.Named element) && !element.isObject()) {
      return arraysByAncestor.getOrDefault(element.symbol(), List.of()).stream();
    }
    if (!(type instanceof Type.Named named) || type.isObject()) {
      return heapTypes.stream();
    }
    return reached.descendants.getOrDefault(named.symbol(), List.of()).stream();
  }

  /** What a call or a spawn runs. */
  public Target target(Instruction call) {
    return Objects.requireNonNull(reached.targets.get(call));
  }

  /** Why an instruction other than a call cannot run, if it cannot. */
  public @Nullable String refusal(Instruction instruction) {
    return reached.refusals.get(instruction);
  }

  public Routine constructorOf(Failure failure) {
    return Objects.requireNonNull(reached.failureConstructors.get(failure));
  }

  public Collection<Routine> failureConstructors() {
    return reached.failureConstructors.values();
  }

  /** Whether some {@code throw} has an integer in place of an exception. */
  public boolean throwsIntegers() {
    return reached.throwsIntegers;
  }

  public boolean spawnsTasks() {
    return reached.spawnsTasks;
  }

  /** Whether the program could tell that a value is not on the heap. */
  public boolean inspectsHeap() {
    return reached.inspectsHeap;
  }

  public boolean countsDrops() {
    return reached.countsDrops;
  }

  /** Whether this exit is a {@code return #x} that throws if {@code x} turns out to be lent. */
  public boolean mayMissTitle(Exit exit) {
    return reached.doubtfulReturns.contains(exit);
  }

  /** The block at which an exception from this instruction goes on; -1 if it throws none. */
  public int unwindOf(Instruction instruction) {
    return switch (instruction) {
      case Instruction.Call call -> target(call).canThrow() ? call.unwind() : -1;
      case Instruction.Cast cast -> subtyping().mayThrow(cast) ? cast.unwind() : -1;
      case Instruction.Await await -> await.unwind();
      case Instruction.Unsupported unsupported -> unsupported.unwind();
      default -> -1;
    };
  }

  /** The blocks that control can reach, by rising index. */
  public List<Block> liveBlocks(Body body) {
    return isSolved ? liveBlocks.computeIfAbsent(body, this::findLiveBlocks) : findLiveBlocks(body);
  }

  private List<Block> findLiveBlocks(Body body) {
    BitSet live = new BitSet();
    Deque<Integer> waiting = new ArrayDeque<>(List.of(0));
    while (!waiting.isEmpty()) {
      int index = waiting.pop();
      if (index >= 0 && !live.get(index)) {
        live.set(index);
        Block block = body.blocks().get(index);
        block.instructions().forEach(instruction -> waiting.push(unwindOf(instruction)));
        block.exit().successors().forEach(waiting::push);
      }
    }
    return live.stream().mapToObj(body.blocks()::get).toList();
  }
}
