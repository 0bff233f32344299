package dev.cajetac.lint.sweep;

import dev.cajetac.contracts.format.ClassContract;
import dev.cajetac.contracts.format.MethodContract;
import dev.cajetac.contracts.format.Signature;
import dev.cajetac.contracts.model.Contracts;
import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.lint.BorrowLint;
import dev.cajetac.lint.checks.MissingDependencies;
import dev.cajetac.lint.checks.Unchecked;
import dev.cajetac.lint.report.Suppressions;
import dev.cajetac.lint.shares.Shares;
import dev.cajetac.lint.solve.Summaries;
import dev.cajetac.lint.summary.Summary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The inferred effects of all that a library's users can call. */
public final class Sweep {
  /** The code of the errors about a type or an overload that is declared twice. */
  private static final String DUPLICATE = "duplicate-declaration";

  private final Program program;
  private final Shares shares;
  private final List<Diagnostic> unchecked;
  private final Map<String, ClassSymbol> types = new TreeMap<>();
  private final Map<MethodSymbol, Summary> summaries = new LinkedHashMap<>();
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private final List<Diagnostic> duplicates = new ArrayList<>();

  /** Sweeps the types that the files declare. The thread needs the stack that the lint does. */
  public Sweep(
      Program program, Contracts contracts, Set<SourceFile> files, BorrowLint.Progress progress) {
    this.program = program;
    Summaries solver = new Summaries(program, contracts);
    List<ClassSymbol> all = program.classes();
    for (int at = 0; at < all.size(); at++) {
      if (files.contains(all.get(at).span().file())) {
        add(all.get(at), solver);
      }
      progress.analysed(at + 1, all.size());
    }
    diagnostics.addAll(MissingDependencies.notes(solver.faults().keySet()));
    diagnostics.addAll(solver.failures());
    shares = new Shares(solver);
    unchecked = new Suppressions(program).shown(Unchecked.warnings(solver, shares, body -> false));
  }

  private void add(ClassSymbol type, Summaries solver) {
    ClassSymbol twin = types.putIfAbsent(type.name(), type);
    if (twin != null) {
      String message = "`" + type.name() + "` is also declared at " + twin.span();
      duplicates.add(Diagnostic.error(DUPLICATE, type.span(), message + "; sweep one source root"));
    }
    Map<String, MethodSymbol> overloads = new HashMap<>();
    for (MethodSymbol method : offered(type)) {
      summaries.put(method, solver.of(method, isVirtual(method)));
      String key = Signature.parse(method.signature()).key();
      if (overloads.putIfAbsent(key, method) != null) {
        duplicates.add(
            Diagnostic.error(DUPLICATE, method.span(), "`" + key + "` is declared twice"));
      }
    }
  }

  /** A caller cannot tell which override it gets, so the contract is the join of them all. */
  private static boolean isVirtual(MethodSymbol method) {
    return method.kind() == MethodSymbol.Kind.METHOD && !method.isStatic();
  }

  /** Cajeta lets any code call a method that is not private. */
  static List<MethodSymbol> offered(ClassSymbol type) {
    List<MethodSymbol> methods = new ArrayList<>();
    if (type.kind() != ClassSymbol.Kind.ANNOTATION) {
      type.methods().stream().filter(method -> !method.isPrivate()).forEach(methods::add);
    }
    MethodSymbol destructor = type.destructor();
    if (destructor != null) {
      methods.add(destructor);
    }
    return methods;
  }

  /** Notes on missing dependencies, and errors where the analysis failed. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** Warnings of the methods whose effects may be incomplete. */
  public List<Diagnostic> unchecked() {
    return unchecked;
  }

  /** The errors that keep the types from being one contract file. */
  public List<Diagnostic> duplicates() {
    return duplicates;
  }

  public int methodCount() {
    return summaries.size();
  }

  /**
   * The contracts, in the order of their names.
   *
   * @param commit recorded for each class unless empty
   */
  public List<ClassContract> contracts(String commit) {
    List<ClassContract> contracts = new ArrayList<>();
    for (ClassSymbol type : types.values()) {
      contracts.add(
          new ClassContract(
              type.name(),
              Declarations.header(type),
              commit,
              type.enumConstants(),
              Declarations.fields(type),
              offered(type).stream().map(this::contractOf).toList()));
    }
    return contracts;
  }

  MethodContract contractOf(MethodSymbol method) {
    Effects ofBodies = Objects.requireNonNull(summaries.get(method)).effects();
    Effects inferred = shares.addTo(ofBodies, method, isVirtual(method));
    Map<Effect, Integer> when = new LinkedHashMap<>();
    inferred
        .when()
        .forEach(
            (effect, outcomes) -> {
              if ((outcomes & inferred.outcomes()) != 0) {
                when.merge(recorded(effect), outcomes & inferred.outcomes(), (a, b) -> a | b);
              }
            });
    return new MethodContract(
        Signature.parse(method.signature()), new Effects(inferred.outcomes(), when));
  }

  /** An effect as a contract has it: fields go by name, so two effects may become one. */
  static Effect recorded(Effect effect) {
    return effect.map(Sweep::byName);
  }

  private static Path byName(Path path) {
    Path parent = path.parent();
    Step step = path.last();
    return parent == null || step == null
        ? path
        : byName(parent).then(new Step(step.kind(), step.name(), step.traits()));
  }

  Program program() {
    return program;
  }

  /** In source order. */
  Map<MethodSymbol, Summary> summaries() {
    return summaries;
  }

  @Nullable ClassSymbol type(String name) {
    return types.get(name);
  }
}
