package dev.cajetac.lint.solve;

import dev.cajetac.contracts.model.Contracts;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.ir.SecondThread;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.flow.Callees;
import dev.cajetac.lint.flow.FlowAnalysis;
import dev.cajetac.lint.graph.Graph;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Limit;
import dev.cajetac.lint.summary.Assumptions;
import dev.cajetac.lint.summary.Summary;
import dev.cajetac.lint.summary.SummaryBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The summary of every method of a program, computed when it is first asked for. A long chain of
 * calls nests as deeply here, so it needs a large stack. Not thread-safe.
 */
public final class Summaries implements Callees {
  // A body is analysed again soon or never: in a cycle, or in its callers' states.
  private static final int RECENT_GRAPHS = 64;

  private final Program program;
  private final Contracts contracts;
  private final @Nullable Memo memo;
  private final FieldTitles fieldTitles;
  private final Fixpoint solver;
  private final Shared shared;
  private final Map<MethodSymbol, Summary> exported = new HashMap<>();
  private final Map<ClassSymbol, List<MethodSymbol>> destructors = new HashMap<>();
  private final SequencedMap<Body, Graph> recentGraphs = new LinkedHashMap<>();
  private final List<Boolean> askers = new ArrayList<>();

  /** A template's method, compared by its arguments. */
  private record Instance(Callee.Method callee) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Instance that
          && callee.symbol().equals(that.callee.symbol())
          && callee.owner().equals(that.callee.owner())
          && callee.typeArguments().equals(that.callee.typeArguments());
    }

    @Override
    public int hashCode() {
      return callee.symbol().hashCode();
    }
  }

  /** What a scout has in common with the main thread. */
  private static final class Shared {
    final Map<MethodSymbol, Unit> methods = new ConcurrentHashMap<>();
    final Map<MethodSymbol, Unit> dispatches = new ConcurrentHashMap<>();
    final Map<Instance, Unit> instances = new ConcurrentHashMap<>();
    final Map<Body, Unit> lambdas = new ConcurrentHashMap<>();
    final Map<Body, List<Fault>> faults = new ConcurrentHashMap<>();
    final Map<Body, Limit> limits = new ConcurrentHashMap<>();
    final Map<Span, Diagnostic> failures = new ConcurrentHashMap<>();
  }

  public Summaries(Program program, Contracts contracts) {
    this(program, contracts, null);
  }

  public Summaries(Program program, Contracts contracts, @Nullable Memo memo) {
    this.memo = memo;
    if (memo != null) {
      memo.beginRun();
    }
    this.program = program;
    this.contracts = contracts;
    this.fieldTitles = new FieldTitles(program, contracts);
    this.solver = new Fixpoint();
    this.shared = new Shared();
  }

  private Summaries(Summaries main) {
    this.memo = null;
    this.program = main.program;
    this.contracts = main.contracts;
    this.fieldTitles = main.fieldTitles;
    this.solver = new Scout();
    this.shared = main.shared;
  }

  /** Analyses every body of some classes, and says after each class how many are done. */
  public void analyseAll(List<ClassSymbol> classes, IntConsumer progress) {
    Summaries scout = new Summaries(this);
    SecondThread ahead = new SecondThread(memo == null ? classes : List.of(), scout::analyseAll);
    try (ahead) {
      for (int i = 0; i < classes.size(); i++) {
        analyseAll(classes.get(i));
        progress.accept(i + 1);
      }
    }
  }

  private void analyseAll(ClassSymbol type) {
    for (MethodSymbol method : type.executables()) {
      attempt(() -> of(method));
    }
    for (Body body : Bodies.of(program, type)) {
      if (body.isLambda()) {
        attempt(() -> ofLambda(body));
      }
    }
  }

  private void attempt(Runnable request) {
    try {
      request.run();
    } catch (Scout.BackOff leftToTheMainThread) {
      askers.clear();
      solver.abandon();
    }
  }

  /** The effects of this very method: inferred from its body, or else declared. */
  public Summary of(MethodSymbol method) {
    return solver.valueOf(
        shared.methods.computeIfAbsent(method, m -> new Unit(asker -> asker.summarize(m))), this);
  }

  @Override
  public Summary of(MethodSymbol method, boolean virtual) {
    if (virtual && !program.overriders(method).isEmpty()) {
      return solver.valueOf(
          shared.dispatches.computeIfAbsent(method, m -> new Unit(asker -> asker.dispatch(m))),
          this);
    }
    boolean crossesIntoLibrary =
        method.showsBody() && !isProject(method) && (askers.isEmpty() || askers.getLast());
    if (!crossesIntoLibrary) {
      return of(method);
    }
    // The project sees a library through its contract alone, whether or not there is source.
    Summary summary = exported.get(method);
    if (summary == null) {
      summary = asContract(method, of(method).effects());
      exported.put(method, summary);
    }
    return summary;
  }

  @Override
  public Summary ofNumeric(Callee.Method callee) {
    Unit unit =
        shared.instances.computeIfAbsent(
            new Instance(callee), key -> new Unit(asker -> asker.instance(key.callee())));
    return solver.valueOf(unit, this);
  }

  /** The generic body reports the faults, and this one only tells the callers what it does. */
  private Summary instance(Callee.Method callee) {
    MethodSymbol method = callee.symbol();
    if (!isProject(method) || bodyOf(method) == null) {
      return Assumptions.withoutElements(of(method, false));
    }
    Body body =
        Objects.requireNonNull(program.instantiate(method, callee.owner(), callee.typeArguments()));
    askers.add(true);
    try {
      return Assumptions.withAnnotations(method, FlowAnalysis.analyse(body, this).summary());
    } finally {
      askers.removeLast();
    }
  }

  @Override
  public @Nullable Body bodyOf(MethodSymbol method) {
    Body body = isProject(method) ? Bodies.of(program, method) : null;
    if (body == null || isPlaceholder(body)) {
      return null;
    }
    of(method);
    // In a cycle, a body that runs in its caller's state could keep the summaries from settling.
    boolean isUnfit =
        Objects.requireNonNull(shared.methods.get(method)).settled == null
            || shared.failures.containsKey(method.span())
            || shared.limits.get(body) == Limit.STATES;
    return isUnfit ? null : body;
  }

  @Override
  public Set<Span> faultyDrops(Body body) {
    Set<Span> drops = new HashSet<>();
    for (Fault fault : shared.faults.getOrDefault(body, List.of())) {
      if (fault instanceof Fault.Dangling dangling
          && dangling.callers().isEmpty()
          && dangling.ending() != Fault.Ending.OUTLIVED) {
        drops.add(dangling.death().span());
      }
    }
    return drops;
  }

  @Override
  public Summary ofLambda(Body lambda) {
    return solver.valueOf(
        shared.lambdas.computeIfAbsent(lambda, body -> new Unit(asker -> asker.analyse(body))),
        this);
  }

  @Override
  public Graph graphOf(Body body) {
    Graph graph = recentGraphs.remove(body);
    if (graph == null) {
      graph = Graph.of(body);
    }
    recentGraphs.put(body, graph);
    if (recentGraphs.size() > RECENT_GRAPHS) {
      recentGraphs.pollFirstEntry();
    }
    return graph;
  }

  @Override
  public Program program() {
    return program;
  }

  @Override
  public Step step(FieldSymbol field) {
    return fieldTitles.step(field);
  }

  @Override
  public List<MethodSymbol> destructors(ClassSymbol type) {
    List<MethodSymbol> all = destructors.get(type);
    if (all == null) {
      all = new ArrayList<>(0);
      if (type.destructor() != null) {
        all.add(type.destructor());
      }
      for (Type parent : type.supertypes().reversed()) {
        if (parent instanceof Type.Named named) {
          List<MethodSymbol> inherited = new ArrayList<>(destructors(named.symbol()));
          inherited.removeAll(all);
          all.addAll(inherited);
        }
      }
      destructors.put(type, all);
    }
    return all;
  }

  /** What is wrong in each of the project's bodies that has been analysed, in source order. */
  public Map<Body, List<Fault>> faults() {
    List<Body> bodies = new ArrayList<>(shared.faults.keySet());
    bodies.sort((a, b) -> a.span().compareTo(b.span()));
    Map<Body, List<Fault>> sorted = new LinkedHashMap<>();
    NumericTemplates templates = null;
    for (Body body : bodies) {
      List<Fault> faults = new ArrayList<>(shared.faults.getOrDefault(body, List.of()));
      if (!faults.isEmpty()) {
        templates = templates == null ? new NumericTemplates(bodies) : templates;
        faults.removeIf(templates::excuses);
      }
      sorted.put(body, faults);
    }
    return sorted;
  }

  /** How many analyses of a body really ran, and were not taken from the memo. */
  public int analyses() {
    return memo == null ? shared.faults.size() + reanalyses() : memo.analyses();
  }

  /** A diagnostic for each body on which the analysis failed. */
  public List<Diagnostic> failures() {
    return List.copyOf(shared.failures.values());
  }

  /** The bodies whose analysis left something out, each with a reason. */
  public Map<Body, Limit> limits() {
    Map<Body, Limit> limits = new HashMap<>();
    for (Map.Entry<MethodSymbol, Unit> method : shared.methods.entrySet()) {
      Limit limit = limitOf(method.getValue());
      Body body = limit == null ? null : program.body(method.getKey());
      if (limit != null && body != null) {
        limits.put(body, limit);
      }
    }
    for (Map.Entry<Body, Unit> lambda : shared.lambdas.entrySet()) {
      Limit limit = limitOf(lambda.getValue());
      if (limit != null) {
        limits.put(lambda.getKey(), limit);
      }
    }
    limits.putAll(shared.limits);
    return limits;
  }

  /** The limit that the solver reached, which no single analysis of the body sees. */
  private static @Nullable Limit limitOf(Unit unit) {
    Summary settled = unit.settled;
    if (unit.isUnsettled) {
      return Limit.ROUNDS;
    }
    return settled != null && settled.lacks(Limit.CHANGES) ? Limit.CHANGES : null;
  }

  /** The methods whose overrides, taken together, change more than a summary holds. */
  public List<MethodSymbol> crowdedDispatches() {
    List<MethodSymbol> crowded = new ArrayList<>();
    for (Map.Entry<MethodSymbol, Unit> dispatch : shared.dispatches.entrySet()) {
      Summary joined = dispatch.getValue().settled;
      if (joined != null && joined.lacks(Limit.CHANGES)) {
        crowded.add(dispatch.getKey());
      }
    }
    return crowded;
  }

  /** How often a member of a cycle was analysed again. */
  public int reanalyses() {
    int reruns = 0;
    for (Map<?, Unit> units :
        List.of(shared.methods, shared.dispatches, shared.instances, shared.lambdas)) {
      for (Unit unit : units.values()) {
        reruns += unit.reruns;
      }
    }
    return reruns;
  }

  private static boolean isProject(MethodSymbol method) {
    return method.span().isInProject();
  }

  private static Summary asContract(MethodSymbol method, Effects effects) {
    return Summary.of(effects, method.span().file().origin() == SourceFile.Origin.DEPENDENCY);
  }

  private Summary summarize(MethodSymbol method) {
    Body body;
    try {
      body = program.body(method);
    } catch (RuntimeException | StackOverflowError failure) {
      return failed(method, method.span(), failure);
    }
    if (body == null) {
      Effects effects = contracts.effectsOf(method);
      return effects == null ? Assumptions.ofDeclaration(method) : asContract(method, effects);
    }
    if (solver instanceof Scout) {
      settleCallees(body);
    }
    Summary inferred = analyse(body);
    return Assumptions.withAnnotations(
        method, isPlaceholder(body) ? returningToo(inferred) : inferred);
  }

  /** A scout that has to back off does so before it has put any work into the body. */
  private void settleCallees(Body body) {
    for (Instruction.Call call : body.calls()) {
      if (call.callee() instanceof Callee.Method callee
          && isProject(callee.symbol())
          && isWritten(callee.symbol())
          && !callee.symbol().equals(body.method())) {
        of(callee.symbol());
      }
    }
  }

  /** The others may be called only in code that never runs, and then nothing would analyse them. */
  private static boolean isWritten(MethodSymbol method) {
    return method.kind() == MethodSymbol.Kind.METHOD && !method.extent().isGenerated();
  }

  // A method that promises a result and only throws stands in for code that a compiler generates.
  private static boolean isPlaceholder(Body body) {
    for (Block block : body.blocks()) {
      if (block.exit() instanceof Exit.Return || block.exit() instanceof Exit.Branch) {
        return false;
      }
    }
    return body.result() != Type.Primitive.VOID;
  }

  private static Summary returningToo(Summary summary) {
    SummaryBuilder builder = new SummaryBuilder();
    builder.addAlternative(summary);
    builder.addAlternative(Outcomes.RETURNED, List.of());
    return builder.build();
  }

  private Summary analyse(Body body) {
    boolean isProject = isProject(body.method());
    askers.add(isProject);
    try {
      FlowAnalysis.Result result =
          memo == null ? FlowAnalysis.analyse(body, this) : memo.analyse(body, this);
      if (isProject) {
        solver.report(() -> shared.faults.put(body, result.faults()));
      }
      note(shared.limits, body, result.limit());
      return result.summary();
    } catch (Scout.BackOff backOff) {
      throw backOff;
    } catch (RuntimeException failure) {
      return failed(body.method(), body.isLambda() ? body.span() : body.method().span(), failure);
    } finally {
      askers.removeLast();
    }
  }

  // The least of several reasons is kept, so that the order of the analyses does not show.
  private static void note(Map<Body, Limit> limits, Body body, @Nullable Limit limit) {
    if (limit != null) {
      limits.merge(body, limit, (a, b) -> a.compareTo(b) <= 0 ? a : b);
    }
  }

  private Summary failed(MethodSymbol method, Span span, Throwable failure) {
    shared.failures.put(span, Diagnostic.internal(span, method.name(), failure));
    return Assumptions.ofDeclaration(method);
  }

  private Summary dispatch(MethodSymbol method) {
    SummaryBuilder builder = new SummaryBuilder();
    askers.add(true);
    boolean hasOwnEffects = method.showsBody() || contracts.effectsOf(method) != null;
    if (hasOwnEffects) {
      builder.addAlternative(of(method, false));
    }
    for (MethodSymbol override : program.overriders(method)) {
      if (override.showsBody()) {
        builder.addAlternative(of(override, false));
        hasOwnEffects = true;
      }
    }
    askers.removeLast();
    if (!hasOwnEffects) {
      return of(method);
    }
    // If all the overrides in sight only delegate or throw, the one that returns is the user's.
    builder.reconcileOverrides();
    Summary joined = builder.build();
    return Assumptions.withAnnotations(
        method, joined.cases().isEmpty() ? returningToo(joined) : joined);
  }
}
