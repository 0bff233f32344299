package dev.cajetac.lint.solve;

import dev.cajetac.contracts.model.Contracts;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.flow.Callees;
import dev.cajetac.lint.flow.FlowAnalysis;
import dev.cajetac.lint.solve.Fixpoint.Unit;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.summary.Assumptions;
import dev.cajetac.lint.summary.Summary;
import dev.cajetac.lint.summary.SummaryBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The summary of every method of a program, computed when it is first asked for. A long chain of
 * calls nests as deeply here, so it needs a large stack. Not thread-safe.
 */
public final class Summaries implements Callees {
  private final Program program;
  private final Contracts contracts;
  private final @Nullable Memo memo;
  private final FieldTitles fieldTitles;
  private final Fixpoint fixpoint = new Fixpoint();
  private final Map<MethodSymbol, Unit> methods = new HashMap<>();
  private final Map<MethodSymbol, Unit> dispatches = new HashMap<>();
  private final Map<Body, Unit> lambdas = new HashMap<>();
  private final Map<MethodSymbol, Summary> exported = new HashMap<>();
  private final Map<ClassSymbol, List<MethodSymbol>> destructors = new HashMap<>();
  private final Map<Body, List<Fault>> faults = new LinkedHashMap<>();
  private final Map<Span, Diagnostic> failures = new LinkedHashMap<>();
  private final List<Boolean> askers = new ArrayList<>();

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
    this.fieldTitles = new FieldTitles(program);
  }

  /** The effects of this very method: inferred from its body, or else declared. */
  public Summary of(MethodSymbol method) {
    Unit unit = methods.get(method);
    if (unit == null) {
      unit = new Unit(() -> summarize(method));
      methods.put(method, unit);
    }
    return fixpoint.valueOf(unit);
  }

  @Override
  public Summary of(MethodSymbol method, boolean virtual) {
    if (virtual && !program.overriders(method).isEmpty()) {
      return fixpoint.valueOf(dispatches.computeIfAbsent(method, m -> new Unit(() -> dispatch(m))));
    }
    boolean crossesIntoLibrary =
        method.hasBody() && !isProject(method) && (askers.isEmpty() || askers.getLast());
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
  public Summary ofLambda(Body lambda) {
    return fixpoint.valueOf(lambdas.computeIfAbsent(lambda, body -> new Unit(() -> analyse(body))));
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
          all.removeAll(destructors(named.symbol()));
          all.addAll(destructors(named.symbol()));
        }
      }
      destructors.put(type, all);
    }
    return all;
  }

  /** What is wrong in each of the project's bodies that has been analysed. */
  public Map<Body, List<Fault>> faults() {
    return faults;
  }

  /** How many analyses of a body really ran, and were not taken from the memo. */
  public int analyses() {
    return memo == null ? faults.size() + reanalyses() : memo.analyses();
  }

  /** A diagnostic for each body on which the analysis failed or gave up. */
  public List<Diagnostic> failures() {
    return List.copyOf(failures.values());
  }

  /** How often a member of a cycle was analysed again. */
  public int reanalyses() {
    return fixpoint.reruns();
  }

  private static boolean isProject(MethodSymbol method) {
    return method.span().file().origin() == SourceFile.Origin.PROJECT;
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
    Summary inferred = analyse(body);
    return Assumptions.withAnnotations(
        method, isPlaceholder(body) ? returningToo(inferred) : inferred);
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
        faults.put(body, result.faults());
      }
      return result.summary();
    } catch (FlowAnalysis.TooComplex gaveUp) {
      Span span = body.isLambda() ? body.span() : body.method().span();
      String message =
          "`" + body.method().name() + "` was not checked: it has too many states; split it";
      failures.put(span, Diagnostic.note("too-complex", span, message));
      return Assumptions.ofDeclaration(body.method());
    } catch (RuntimeException failure) {
      return failed(body.method(), body.isLambda() ? body.span() : body.method().span(), failure);
    } finally {
      askers.removeLast();
    }
  }

  private Summary failed(MethodSymbol method, Span span, Throwable failure) {
    failures.put(span, Diagnostic.internal(span, method.name(), failure));
    return Assumptions.ofDeclaration(method);
  }

  private Summary dispatch(MethodSymbol method) {
    SummaryBuilder builder = new SummaryBuilder();
    askers.add(true);
    boolean hasOwnEffects = method.hasBody() || contracts.effectsOf(method) != null;
    if (hasOwnEffects) {
      builder.addAlternative(of(method, false));
    }
    for (MethodSymbol override : program.overriders(method)) {
      if (override.hasBody()) {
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
