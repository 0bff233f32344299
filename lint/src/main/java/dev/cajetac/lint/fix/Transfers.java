package dev.cajetac.lint.fix;

import dev.cajetac.frontend.bind.MethodCode;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.MarkedType;
import dev.cajetac.frontend.syntax.Node;
import dev.cajetac.frontend.syntax.Parameter;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.Variable;
import dev.cajetac.lint.safety.Safety;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Trail;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Fixes that change who has the title. */
final class Transfers {
  private final Program program;
  private final Safety safety;

  /** A fix in the making. */
  private static final class Draft {
    final List<Edit> edits = new ArrayList<>();
    final StringBuilder besides = new StringBuilder();
    final List<Operand> handedOn = new ArrayList<>();
    boolean isSafe = true;
  }

  Transfers(Program program, Safety safety) {
    this.program = program;
    this.safety = safety;
  }

  @Nullable Fix suggest(Fault.Dangling fault, List<Trail> chain) {
    Trail first = chain.getFirst();
    Operand value = first.operand();
    if (value == null) {
      return null;
    }
    Draft draft = new Draft();
    if (value instanceof Operand.Move) {
      if (fault.death().cause() != Death.Cause.CALL || !lendInstead(value, draft)) {
        return null;
      }
    } else if (!handOn(chain, draft)) {
      return null;
    }
    boolean safe = draft.isSafe && safety.mayHandOn(draft.handedOn);
    return new Fix(message(first) + draft.besides, draft.edits, safe);
  }

  private static String message(Trail first) {
    if (first.operand() instanceof Operand.Move) {
      return "keep the title, and only lend the value";
    }
    return switch (first.kind()) {
      case CAPTURE -> "move `" + first.name() + "` into the closure with `#`";
      case ALIAS -> "take the title with `#=`";
      case STORE -> "hand the title on with `#=`";
      default -> "hand the title on with `#`";
    };
  }

  /** Every step from the owner down to the store must pass the title. */
  private boolean handOn(List<Trail> chain, Draft draft) {
    int steps = 0;
    for (Trail hop : chain) {
      Operand operand = hop.operand();
      Local source = operand == null ? null : operand.source();
      if (source != null && source.mark() == Mark.BORROWED && !acceptTitle(source, draft)) {
        return false;
      }
      if (operand instanceof Operand.Move || hop.kind() == Trail.Kind.DECLARED) {
        continue;
      }
      Edit edit = operand != null && lendsOwner(hop) ? passTitle(hop, operand) : null;
      if (edit == null || source == null) {
        return false;
      }
      draft.edits.add(edit);
      draft.handedOn.add(Objects.requireNonNull(operand));
      if (++steps == 2) {
        draft.besides.append(", and keep it with `#=`");
      }
      MethodCode code = MethodCode.around(program, hop.span());
      if (code != null && source.kind() == Local.Kind.VARIABLE) {
        leaveTheStack(source, code, draft);
        moveElements(hop, source, code, draft);
      }
    }
    // A callee without source that takes a `^` formal cannot be made to take a title.
    return steps > 0 && chain.getLast().kind() != Trail.Kind.KEEP_BORROW;
  }

  /** Whether the hop reads the value straight from a name or a slot that may have its title. */
  private static boolean lendsOwner(Trail hop) {
    if (hop.previous() != null || !(hop.operand() instanceof Operand.Lend lend)) {
      return false;
    }
    return switch (lend.local().kind()) {
      case VARIABLE, FORMAL -> true;
      case TEMPORARY -> !lend.span().text().endsWith(")") && !lend.type().isString();
      case RECEIVER, CAPTURE -> false;
    };
  }

  private static @Nullable Edit passTitle(Trail hop, Operand operand) {
    Edit sharp = Edits.before(operand.span(), "#");
    return switch (hop.kind()) {
      case STORE, ALIAS -> hop.span().equals(operand.span()) ? sharp : Edits.sharpStore(hop);
      case KEEP, KEEP_BORROW, SPAWN -> sharp;
      case CAPTURE -> isNameInLambda(hop, operand.span()) ? sharp : null;
      default -> null;
    };
  }

  // A method reference has no body to put the `#` in.
  private static boolean isNameInLambda(Trail capture, Span name) {
    return name.text().equals(capture.name())
        && capture.span().contains(name)
        && capture.span().start() < name.start();
  }

  /** Turns {@code ^T} into {@code T}. */
  private boolean acceptTitle(Local formal, Draft draft) {
    MethodCode code = MethodCode.around(program, formal.span());
    if (code == null || !formal.span().isInProject()) {
      return false;
    }
    for (Parameter parameter : code.syntax().parameters()) {
      MarkedType type = parameter.type();
      if (type != null && parameter.name().span().equals(formal.span())) {
        draft.edits.add(firstCharacterGone(type.span()));
        draft.besides.append(", take the `^` off `").append(formal.name()).append('`');
        draft.isSafe = false;
        return true;
      }
    }
    return false;
  }

  private static Edit firstCharacterGone(Span span) {
    return Edits.replace(span.prefix(1), "");
  }

  // A stack object ends with its frame, whoever has its title.
  private static void leaveTheStack(Local variable, MethodCode code, Draft draft) {
    for (Node node : code.pathTo(variable.span())) {
      if (node instanceof Statement.Declaration declaration) {
        for (Variable declared : declaration.variables()) {
          Variable.Initializer initializer = declared.initializer();
          if (initializer != null
              && declared.name().span().equals(variable.span())
              && Lifetimes.isOnStack(initializer.value())) {
            Span value = initializer.value().unparenthesized().span();
            draft.edits.add(Edits.replace(value.prefix("stack".length()), "heap"));
            draft.besides.append(", and make it on the heap");
          }
        }
      }
    }
  }

  /** An array that replaces the one it was filled from needs the titles of those elements too. */
  private void moveElements(Trail store, Local grown, MethodCode code, Draft draft) {
    if (!(grown.type() instanceof Type.Array array) || !array.element().isReference()) {
      return;
    }
    String replaced = Edits.textBeforeOperator(store);
    int before = draft.edits.size();
    for (Node node : code.nodes()) {
      if (node instanceof Expression.Assign copy
          && !copy.transfers()
          && copy.span().start() > grown.span().start()
          && copy.span().end() < store.span().start()
          && copy.target() instanceof Expression.Index to
          && copy.value() instanceof Expression.Index from
          && to.receiver().span().text().equals(grown.name())
          && Edits.isSamePlace(from.receiver().span().text(), replaced)) {
        draft.edits.add(Edits.replace(copy.operator(), "#="));
        Operand replacement = store.operand();
        draft.isSafe &= replacement != null && safety.mayMoveElements(replacement, copy.span());
      }
    }
    draft.besides.append(draft.edits.size() > before ? ", and move the elements too" : "");
  }

  /** Takes the {@code #} off an argument whose formal does not demand a title. */
  private boolean lendInstead(Operand argument, Draft draft) {
    MethodCode code = MethodCode.around(program, argument.span());
    if (code == null) {
      return false;
    }
    for (Instruction instruction : code.instructions()) {
      if (instruction instanceof Instruction.Call call
          && call.callee() instanceof Callee.Method callee) {
        List<MethodSymbol.Formal> formals = callee.symbol().formals();
        int at = call.arguments().indexOf(argument) - (call.arguments().size() - formals.size());
        if (call.arguments().contains(argument)
            && at >= 0
            && formals.get(at).mark() == Mark.PLAIN) {
          Local moved = argument.source();
          draft.isSafe =
              moved != null
                  && moved.kind() != Local.Kind.TEMPORARY
                  && safety.mayLend(call, call.arguments().indexOf(argument), moved);
          return unmark(code, argument.span(), draft);
        }
      }
    }
    return false;
  }

  private static boolean unmark(MethodCode code, Span argument, Draft draft) {
    for (Node node : code.pathTo(argument).reversed()) {
      if (node instanceof Expression.Move move && move.span().end() == argument.end()) {
        return draft.edits.add(firstCharacterGone(move.span()));
      }
    }
    return false;
  }

  /** Whether the variable that a hop lends is also stored or passed somewhere else. */
  static boolean isPassedOnElsewhere(Trail hop, MethodCode code) {
    Operand lent = hop.operand();
    Local variable = lent == null ? null : lent.source();
    if (lent == null || variable == null) {
      return false;
    }
    for (Instruction instruction : code.instructions()) {
      List<Operand> passed = List.of();
      if (instruction instanceof Instruction.Store store) {
        passed = List.of(store.value());
      } else if (instruction instanceof Instruction.Call call
          && call.callee() instanceof Callee.Method callee) {
        int receivers = call.arguments().size() - callee.symbol().formals().size();
        passed = call.arguments().subList(Math.max(0, receivers), call.arguments().size());
      }
      for (Operand operand : passed) {
        if (variable.equals(operand.source()) && !operand.span().equals(lent.span())) {
          return true;
        }
      }
    }
    return false;
  }
}
