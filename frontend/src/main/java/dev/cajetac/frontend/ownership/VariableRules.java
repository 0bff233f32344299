package dev.cajetac.frontend.ownership;

import static dev.cajetac.frontend.ownership.Findings.quote;
import static dev.cajetac.frontend.ownership.OwnershipError.MOVE_OF_BORROW;
import static dev.cajetac.frontend.ownership.OwnershipError.SESSION_BORROW_ESCAPE;
import static dev.cajetac.frontend.ownership.OwnershipError.SESSION_STACK_BINDING;
import static dev.cajetac.frontend.ownership.OwnershipError.VARIABLE_NOT_ASSIGNED;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.Variable;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** The rules on binding, reading and moving a variable. */
final class VariableRules {
  private final Context context;
  private final Findings findings;
  private final Body body;

  VariableRules(Context context, Body body) {
    this.context = context;
    this.findings = context.findings;
    this.body = body;
  }

  void check(Events events) {
    Set<Local> unassigned = new HashSet<>();
    for (Value use : events.uses) {
      Local name = Objects.requireNonNull(use.name());
      // A type without source may be a record, which starts as zeros.
      if (use.binding().may(Binding.UNASSIGNED) && !(name.type() instanceof Type.Opaque)) {
        if (unassigned.add(name)) {
          reportUnassigned(name, use);
        }
      } else if (use.isSharp() && context.titles.has(name.type())) {
        checkMove(name, use);
      }
    }
    Set<Span> scriptBindings = scriptBindings();
    for (Events.Bound bound : events.bindings) {
      checkBinding(bound);
      if (scriptBindings.contains(bound.variable().span())) {
        checkScriptBinding(bound);
      }
    }
    for (Local local : body.locals()) {
      if (local.kind() == Local.Kind.VARIABLE) {
        SignatureRules.checkFunctionType(local.type(), local.span(), findings);
      } else if (local.kind() == Local.Kind.FORMAL && body.isLambda()) {
        SignatureRules.checkBorrowMark(local.mark(), local.type(), local.span(), findings);
      }
    }
  }

  private void reportUnassigned(Local name, Value use) {
    findings
        .add(
            VARIABLE_NOT_ASSIGNED,
            use.span(),
            "`"
                + name.name()
                + "` may be read before it is assigned; give it a value on every path")
        .related("made", name.span(), "declared here without a value");
  }

  private void checkMove(Local name, Value use) {
    Binding binding = use.binding();
    Span cause = binding.cause();
    // In a lambda `#c.next()` captures `c` by a move, but asserts nothing about it.
    if (cause == null || !use.span().text().endsWith(name.name())) {
      return;
    }
    // The official compiler reads straight down, so a move on a loop's earlier pass is none to it.
    boolean isMoved = binding.may(Binding.MOVED) && cause.end() <= use.span().start();
    if (isMoved || binding.isBorrow()) {
      String state = isMoved ? "was already moved" : "is only a borrow";
      findings
          .add(
              MOVE_OF_BORROW,
              !isMoved && binding.may(Binding.FROM_SLOT) ? LanguageRule.NO_MOVE_OF_PART : null,
              use.span(),
              "`"
                  + name.name()
                  + "` "
                  + state
                  + ", so it has no title to move; lend it without `#`, or take the title from its"
                  + " owner with `#=`")
          .related(isMoved ? "moved" : "lent", cause, isMoved ? "moved here" : "it borrows here");
    }
  }

  private void checkBinding(Events.Bound bound) {
    Span operator = bound.operator();
    if (operator == null) {
      return;
    }
    for (Value value : bound.values()) {
      ValueRules.checkTransfer(value, operator, findings);
      ValueRules.checkKept(value, "bound to a variable", findings);
    }
    ValueRules.checkReceipt(
        bound.values(), operator, "`" + bound.variable().name() + "`", findings);
  }

  private void checkScriptBinding(Events.Bound bound) {
    String binding = "the top-level binding `" + bound.variable().name() + "` cannot hold ";
    for (Value value : bound.values()) {
      if (value.livesInFrame()) {
        findings.add(
            SESSION_STACK_BINDING,
            value.span(),
            binding + "a `stack` value; make it with `heap`, or declare it inside a block");
      } else if (value.isLent()) {
        findings.add(
            SESSION_BORROW_ESCAPE,
            value.span(),
            binding
                + "a borrow of "
                + quote(value.span())
                + "; take the title with `#=`, or declare it inside a block");
      }
    }
  }

  /** The names that a script declares outside any block. */
  private Set<Span> scriptBindings() {
    Set<Span> names = new HashSet<>();
    if (!body.isLambda() && body.method() instanceof SourceMethod entry && entry.isScriptEntry()) {
      for (Statement statement : Objects.requireNonNull(entry.syntax().body()).statements()) {
        if (statement instanceof Statement.Declaration declaration) {
          for (Variable variable : declaration.variables()) {
            names.add(variable.name().span());
          }
        }
      }
    }
    return names;
  }
}
