package dev.cajetac.lint.fix;

import dev.cajetac.frontend.bind.MethodCode;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Node;
import dev.cajetac.frontend.syntax.StackResults;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.Variable;
import dev.cajetac.lint.safety.Safety;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Trail;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fix that declares an owner before the holder of its borrow, so that it is dropped after it.
 * The initializer stays where it is, as an assignment.
 */
final class Lifetimes {
  private final Safety safety;

  Lifetimes(Safety safety) {
    this.safety = safety;
  }

  @Nullable Fix extend(MethodCode code, Fault.Dangling fault) {
    Death death = fault.death();
    boolean endsWithScope =
        death.cause() == Death.Cause.END_OF_SCOPE || death.cause() == Death.Cause.END_OF_METHOD;
    boolean staysInMethod =
        fault.ending() == Fault.Ending.USED || fault.ending() == Fault.Ending.OUTLIVED;
    if (!endsWithScope || !staysInMethod) {
      return null;
    }
    Statement.Declaration owner = visibleAt(code, death.span(), death.owner());
    Statement.Declaration holder =
        owner == null ? null : visibleAt(code, owner.span(), holderName(fault));
    if (owner == null || holder == null || !canSplit(owner) || !canMove(owner, holder, code)) {
      return null;
    }
    Variable variable = owner.variables().getFirst();
    Local local = code.resolution().localOf(variable.name());
    Span type = variable.type().span();
    String name = variable.name().text();
    Edit declare =
        Edits.before(
            holder.span(), type.text() + " " + name + " = null;" + Edits.separator(holder.span()));
    Edit assign = Edits.replace(type.file(), type.start(), variable.name().span().start(), "");
    return new Fix(
        "declare `" + name + "` before `" + holderName(fault) + "`, so that it is dropped later",
        List.of(declare, assign),
        local != null && safety.mayHoist(local));
  }

  /** The variable at the root of the path that holds the borrow. */
  private static String holderName(Fault.Dangling fault) {
    String path = fault.holder().isEmpty() ? fault.death().holder() : fault.holder();
    Trail trail = fault.trail();
    if (path.isEmpty() && trail != null) {
      path = trail.culprit().name();
    }
    int end = 0;
    while (end < path.length() && Character.isJavaIdentifierPart(path.charAt(end))) {
      end++;
    }
    return path.substring(0, end);
  }

  private static Statement.@Nullable Declaration visibleAt(
      MethodCode code, Span place, String name) {
    for (Node node : code.pathTo(place).reversed()) {
      if (node instanceof Statement.Block block) {
        for (Statement statement : block.statements()) {
          if (statement.span().end() <= place.start()
              && statement instanceof Statement.Declaration declaration
              && declares(declaration, name)) {
            return declaration;
          }
        }
      }
    }
    return null;
  }

  private static boolean declares(Statement.Declaration declaration, String name) {
    for (Variable variable : declaration.variables()) {
      if (variable.name().text().equals(name)) {
        return true;
      }
    }
    return false;
  }

  private static boolean canSplit(Statement.Declaration declaration) {
    Variable variable = declaration.variables().getFirst();
    Variable.Initializer initializer = variable.initializer();
    Modifiers modifiers = declaration.modifiers();
    return declaration.variables().size() == 1
        && modifiers.keywords() == 0
        && modifiers.annotations().isEmpty()
        && variable.type().span().end() <= variable.name().span().start()
        && !variable.type().span().text().equals("var")
        && initializer != null
        && !(initializer.value() instanceof Expression.Aggregate)
        && !isOnStack(initializer.value());
  }

  static boolean isOnStack(Expression value) {
    return StackResults.isStackObject(value.unparenthesized());
  }

  /**
   * In a loop the next assignment would drop the value, a lambda cannot assign to a capture, and
   * the name must mean nothing else in its wider scope.
   */
  private static boolean canMove(
      Statement.Declaration owner, Statement.Declaration holder, MethodCode code) {
    Span wide = owner.span();
    Span narrow = owner.span();
    for (Node node : code.pathTo(owner.span())) {
      if (node.span().equals(owner.span())) {
        break;
      }
      narrow = node.span();
      if (narrow.contains(holder.span())) {
        wide = narrow;
      } else if (node instanceof Expression || repeats(node)) {
        return false;
      }
    }
    String name = owner.variables().getFirst().name().text();
    return !FreshNames.mentions(
            new Span(wide.file(), holder.span().start(), owner.span().start()), name)
        && !FreshNames.mentions(new Span(wide.file(), narrow.end(), wide.end()), name);
  }

  private static boolean repeats(Node node) {
    return node instanceof Statement.While
        || node instanceof Statement.DoWhile
        || node instanceof Statement.For
        || node instanceof Statement.ForEach;
  }
}
