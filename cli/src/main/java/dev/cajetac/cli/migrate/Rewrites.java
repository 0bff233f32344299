package dev.cajetac.cli.migrate;

import dev.cajetac.frontend.bind.MethodCode;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.BinaryOperator;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Node;
import dev.cajetac.frontend.syntax.Nodes;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.UnaryOperator;
import dev.cajetac.lint.fix.Edits;
import dev.cajetac.lint.fix.FreshNames;
import dev.cajetac.lint.fix.TypeNames;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Edits of one statement that keep its order of evaluation. Each is empty where none would. */
final class Rewrites {
  private static final Set<UnaryOperator> STEPS =
      EnumSet.range(UnaryOperator.PRE_INCREMENT, UnaryOperator.POST_DECREMENT);

  /** The statement that an expression can be moved in front of, and the node around that. */
  private record Front(Statement statement, Node around) {}

  private final FreshNames names = new FreshNames();

  /** {@code T part = a.part; this.f #= part;}, which keeps a borrow, or a copy of a String. */
  List<Edit> storeThroughAlias(MethodCode code, Expression.Assign store) {
    return withSharp(store.operator(), hoist(code, store.value(), "=", "%s"));
  }

  /** {@code T made #= make(); made.part()} */
  List<Edit> nameTemporary(MethodCode code, Expression temporary) {
    return hoist(code, temporary, "#=", "%s");
  }

  /** Replaces a String by a copy. Null stays null. */
  List<Edit> copy(MethodCode code, Expression text) {
    String copy = "%1$s == null ? null : %1$s.clone()";
    Expression bare = text.unparenthesized();
    boolean isName =
        bare instanceof Expression.Identifier
            || bare instanceof Expression.FieldAccess
            || bare instanceof Expression.Index;
    return isName && !hasEffect(bare)
        ? List.of(new Edit(text.span(), copy.formatted(bare.span().text())))
        : hoist(code, text, "=", copy);
  }

  /** The edits with an {@code =} turned into {@code #=}; none if there were none. */
  static List<Edit> withSharp(Span operator, List<Edit> edits) {
    List<Edit> all = new ArrayList<>(edits);
    if (!edits.isEmpty()) {
      all.add(new Edit(operator, "#="));
    }
    return all;
  }

  /** Declares a variable for a value before its statement. {@code use} formats the new name. */
  private List<Edit> hoist(MethodCode code, Expression value, String operator, String use) {
    Front front = frontOf(code, value);
    Type type = code.resolution().typeOf(value);
    String spelled = TypeNames.spell(type, code.unit());
    if (front == null || spelled == null) {
      return List.of();
    }
    Span statement = front.statement().span();
    boolean isInList =
        front.around() instanceof Statement.Block
            || front.statement() instanceof Statement.Declaration;
    Span scope =
        new Span(
            statement.file(),
            statement.start(),
            (isInList ? front.around().span() : statement).end());
    String name = nameFor(value, type, code.method().extent(), scope);
    String declaration = "%s %s %s %s;".formatted(spelled, name, operator, value.span().text());
    Edit replacement = new Edit(value.span(), use.formatted(name));
    return isInList
        ? List.of(Edits.before(statement, declaration + Edits.separator(statement)), replacement)
        : List.of(
            Edits.before(statement, "{ " + declaration + " "),
            replacement,
            Edits.after(statement, " }"));
  }

  private String nameFor(Expression value, Type type, Span method, Span scope) {
    if (value.unparenthesized() instanceof Expression.FieldAccess access) {
      return names.like(access.name().text(), method, scope);
    }
    return type instanceof Type.Named named && !type.isString()
        ? names.forType(named.symbol().simpleName(), method, scope)
        : names.like(
            type.isString() ? "text" : type instanceof Type.Array ? "array" : "value",
            method,
            scope);
  }

  private static @Nullable Front frontOf(MethodCode code, Expression value) {
    List<Node> path = code.pathTo(value.span());
    int at = path.size() - 1;
    while (at > 0 && path.get(at) instanceof Expression) {
      if (!runsFirst(path.get(at), path.get(--at))) {
        return null;
      }
    }
    if (at < 1 || !(path.get(at) instanceof Statement statement)) {
      return null;
    }
    Node around = path.get(at - 1);
    boolean isInHeader =
        around instanceof Statement.For loop && !loop.body().span().equals(statement.span());
    // The expression of a lambda or of a switch's arm is no statement of its own.
    return isInHeader || around instanceof Expression ? null : new Front(statement, around);
  }

  /** Whether a part is evaluated just once, and after nothing that has an effect. */
  private static boolean runsFirst(Node part, Node whole) {
    List<Node> parts = Nodes.children(whole);
    boolean isFirst = parts.getFirst().span().equals(part.span());
    boolean isUnconditional =
        switch (whole) {
          case Expression.Binary binary ->
              isFirst
                  || (binary.operator() != BinaryOperator.LOGICAL_AND
                      && binary.operator() != BinaryOperator.LOGICAL_OR);
          case Expression.Conditional choice -> isFirst;
          case Expression.Switch choice -> isFirst;
          case Expression.Invoke call -> !isConstructor(call.callee());
          case Expression other -> true;
          case Statement.Declaration declaration -> declaration.variables().size() == 1;
          default ->
              whole instanceof Statement.Evaluate
                  || whole instanceof Statement.Return
                  || whole instanceof Statement.Throw;
        };
    return isUnconditional
        && parts.stream()
            .noneMatch(other -> other.span().start() < part.span().start() && hasEffect(other));
  }

  private static boolean isConstructor(Expression callee) {
    return callee instanceof Expression.This || callee instanceof Expression.Super;
  }

  private static boolean hasEffect(Node node) {
    return Nodes.all(node).stream()
        .anyMatch(
            part ->
                part instanceof Expression.Call
                    || part instanceof Expression.Invoke
                    || part instanceof Expression.NewObject
                    || part instanceof Expression.Assign
                    || part instanceof Expression.CompoundAssign
                    || part instanceof Expression.Move
                    || (part instanceof Expression.Unary unary
                        && STEPS.contains(unary.operator())));
  }
}
