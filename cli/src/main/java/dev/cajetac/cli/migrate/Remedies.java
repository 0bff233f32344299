package dev.cajetac.cli.migrate;

import dev.cajetac.cli.driver.Findings;
import dev.cajetac.cli.driver.Session;
import dev.cajetac.frontend.bind.MethodCode;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.ownership.OwnershipError;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.Symbol;
import dev.cajetac.frontend.syntax.Argument;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.MarkedType;
import dev.cajetac.frontend.syntax.Node;
import dev.cajetac.frontend.syntax.Parameter;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.Variable;
import dev.cajetac.lint.fix.Edits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The edits that may end one problem of a migration, those that change least first. None is
 * verified here.
 */
final class Remedies {
  private static final String STACK = "stack";

  private final Diagnostic problem;
  private final MethodCode code;
  private final List<Node> path;
  private final Rewrites rewrites;
  private final List<Fix> fixes = new ArrayList<>();

  private Remedies(Diagnostic problem, Span span, MethodCode code, Rewrites rewrites) {
    this.problem = problem;
    this.code = code;
    this.rewrites = rewrites;
    path = code.pathTo(span);
  }

  /** All the problems of a project, each with its remedies as its fixes. */
  static List<Diagnostic> addTo(Session.Checked project) {
    List<Diagnostic> problems = project.everything();
    if (project.analysis() == null) {
      return problems;
    }
    Program program = project.analysis().program();
    Rewrites rewrites = new Rewrites();
    List<Diagnostic> findings = problems.stream().filter(Findings::isFinding).toList();
    List<Diagnostic> all = new ArrayList<>();
    for (Diagnostic problem : problems) {
      Span span = problem.span();
      OwnershipError error = OwnershipError.withId(problem.code());
      boolean needsMore = error != null ? !isExact(problem) : Findings.isFinding(problem);
      MethodCode code = span != null && needsMore ? MethodCode.around(program, span) : null;
      if (span == null || code == null || code.syntax().body() == null) {
        all.add(problem);
        continue;
      }
      Remedies remedies = new Remedies(problem, span, code, rewrites);
      if (error == null) {
        remedies.ofFinding();
      } else {
        remedies.ofError(error, findings);
      }
      all.add(problem.withFixes(remedies.fixes));
    }
    return all;
  }

  /** Whether it is an ownership error whose fix says just what the older text meant. */
  static boolean isExact(Diagnostic problem) {
    OwnershipError error = OwnershipError.withId(problem.code());
    return error != null
        && !problem.fixes().isEmpty()
        && (problem.fixes().getFirst().safe() || error == OwnershipError.TYPE_TRANSFER_RETIRED);
  }

  private void ofFinding() {
    List<Fix> offered = problem.fixes();
    offered.stream().filter(Fix::safe).forEach(fixes::add);
    Span made = related("made");
    if (made != null && isInSameStatement(made)) {
      nameTemporary(made);
    }
    copyBoundString();
    // The lint's own copy of a String would fault on null.
    offered.stream().filter(fix -> !fix.safe() && !clones(fix)).forEach(fixes::add);
  }

  private static boolean clones(Fix fix) {
    return fix.edits().stream().anyMatch(edit -> edit.replacement().equals(".clone()"));
  }

  private void ofError(OwnershipError error, List<Diagnostic> findings) {
    boolean dangles = false;
    for (Diagnostic finding : findings) {
      if (isInSameStatement(finding.span())) {
        dangles = true;
        finding.fixes().stream().filter(fix -> !clones(fix)).forEach(fixes::add);
      }
    }
    Expression value = path.getLast() instanceof Expression expression ? expression : null;
    if (value == null) {
      fixes.addAll(problem.fixes());
      return;
    }
    switch (error) {
      case KEEP_NEEDS_SHARP_STORE, INTERIOR_KEEP_NEEDS_BORROW_PARAM -> {
        // To spell a dangling store as a borrow would only hide it.
        if (!dangles && value instanceof Expression.Assign store) {
          // Only the alias gives a template's String the copy that it had.
          if (!(code.resolution().typeOf(store.value()) instanceof Type.Variable)) {
            markFormalBorrowed();
          }
          add(rewrites.storeThroughAlias(code, store));
        }
        fixes.addAll(problem.fixes());
      }
      case BORROW_OF_TEMPORARY -> {
        // A name alone would make a dangling borrow compile, but a String can then be copied.
        if (!dangles || code.resolution().typeOf(value).isString()) {
          nameTemporary(related("dropped"));
        }
      }
      case MOVE_OF_BORROW -> stopMoving(value);
      case TRANSFER_REQUIRED -> {
        fixes.addAll(problem.fixes());
        if (code.resolution().typeOf(value).isString()) {
          add(rewrites.copy(code, value));
        }
        add(unmarkFormalOf(value));
      }
      case STACK_TRANSFER -> moveToHeap(value);
      case OWNED_RETURN_OF_BORROWED_THIS -> unmarkResult(value);
      default -> fixes.addAll(problem.fixes());
    }
  }

  private boolean isInSameStatement(@Nullable Span other) {
    for (Node node : path.reversed()) {
      if (node instanceof Statement) {
        return other != null && node.span().contains(other);
      }
    }
    return false;
  }

  private void add(List<Edit> edits) {
    if (!edits.isEmpty()) {
      fixes.add(new Fix("", edits, false));
    }
  }

  private @Nullable Span related(String role) {
    for (Diagnostic.Related related : problem.related()) {
      if (related.role().equals(role)) {
        return related.span();
      }
    }
    return null;
  }

  /** A String that is bound or returned outlives its owner, as a message may outlive its catch. */
  private void copyBoundString() {
    Node node = path.getLast();
    node = node instanceof Statement.Evaluate statement ? statement.expression() : node;
    if (node instanceof Expression.Assign assign) {
      copyString(assign.operator(), assign.value());
    } else if (node instanceof Statement.Declaration declaration) {
      Variable.Initializer initializer = declaration.variables().getFirst().initializer();
      if (initializer != null && declaration.variables().size() == 1) {
        copyString(initializer.operator(), initializer.value());
      }
    } else if (node instanceof Statement.Return result && result.value() != null) {
      copyString(null, result.value());
    }
  }

  private void copyString(@Nullable Span operator, Expression value) {
    if (code.resolution().typeOf(value).isString() && !(value instanceof Expression.Move)) {
      List<Edit> copy = rewrites.copy(code, value);
      add(operator == null ? copy : Rewrites.withSharp(operator, copy));
    }
  }

  private void markFormalBorrowed() {
    for (Parameter formal : code.syntax().parameters()) {
      MarkedType type = formal.type();
      if (type != null
          && type.mark() == Mark.PLAIN
          && formal.name().span().equals(related("made"))) {
        add(List.of(Edits.before(type.span(), "^")));
      }
    }
  }

  private void nameTemporary(@Nullable Span temporary) {
    if (temporary != null && code.pathTo(temporary).getLast() instanceof Expression made) {
      add(rewrites.nameTemporary(code, made));
    }
  }

  /** Older compilers passed a borrow on. Failing that, the title is taken out where it lies. */
  private void stopMoving(Expression value) {
    if (!(value instanceof Expression.Move move)) {
      return;
    }
    Edit lend = new Edit(move.span().prefix(1), "");
    add(List.of(lend));
    for (Edit unmark : unmarkFormalOf(move)) {
      add(List.of(lend, unmark));
    }
    Variable.Initializer initializer = initializerOf(move.operand());
    if (initializer != null) {
      add(List.of(new Edit(initializer.operator(), "#=")));
    }
  }

  /** A plain formal takes a title or a borrow, whichever comes. */
  private List<Edit> unmarkFormalOf(Expression argument) {
    if (path.size() < 2 || !(path.get(path.size() - 2) instanceof Expression call)) {
      return List.of();
    }
    List<Argument> arguments =
        switch (call) {
          case Expression.Call made -> made.arguments();
          case Expression.NewObject made -> made.arguments();
          case Expression.Invoke made -> made.arguments();
          default -> List.of();
        };
    Callee.Method callee = code.resolution().calleeOf(call);
    if (callee == null || !(callee.symbol() instanceof SourceMethod method)) {
      return List.of();
    }
    List<MethodSymbol.Formal> formals = method.formals();
    for (int at = 0; at < Math.min(arguments.size(), formals.size()); at++) {
      Argument given = arguments.get(at);
      if (given.label() == null && given.value().span().equals(argument.span())) {
        return unmark(method.syntax().parameters().get(at).type());
      }
    }
    return List.of();
  }

  private static List<Edit> unmark(@Nullable MarkedType type) {
    return type == null || type.mark() != Mark.OWNED || type.span().isGenerated()
        ? List.of()
        : List.of(new Edit(type.span().prefix(1), ""));
  }

  private void unmarkResult(Expression self) {
    List<Edit> edits = new ArrayList<>(unmark(code.syntax().result()));
    if (self instanceof Expression.Move) {
      edits.add(new Edit(self.span().prefix(1), ""));
    }
    add(edits);
  }

  private void moveToHeap(Expression value) {
    Expression moved = value instanceof Expression.Move move ? move.operand() : value;
    Variable.Initializer initializer = initializerOf(moved);
    Span made = (initializer == null ? moved : initializer.value()).unparenthesized().span();
    if (made.text().startsWith(STACK + " ")) {
      add(List.of(new Edit(made.prefix(STACK.length()), "heap")));
    }
  }

  private Variable.@Nullable Initializer initializerOf(Expression name) {
    if (code.resolution().symbolOf(name) instanceof Symbol.Variable variable
        && code.pathTo(variable.declaration()).getLast()
            instanceof Statement.Declaration declaration) {
      for (Variable declared : declaration.variables()) {
        if (declared.name().span().equals(variable.declaration())) {
          return declared.initializer();
        }
      }
    }
    return null;
  }
}
