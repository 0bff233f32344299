package dev.cajetac.frontend.syntax;

import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks the code of a body without recursion. The members of local classes are left out. */
public final class Nodes {
  private final List<Node> found = new ArrayList<>();

  private Nodes() {}

  /** The root, and every node below it that contains the span, outermost first. */
  public static List<Node> pathTo(Node root, Span span) {
    List<Node> path = new ArrayList<>(List.of(root));
    for (int at = 0; at < path.size(); at++) {
      for (Node child : children(path.get(at))) {
        if (child.span().contains(span)) {
          path.add(child);
          break;
        }
      }
    }
    return path;
  }

  /** The root and all that is below it. */
  public static List<Node> all(Node root) {
    List<Node> all = new ArrayList<>(List.of(root));
    for (int at = 0; at < all.size(); at++) {
      all.addAll(children(all.get(at)));
    }
    return all;
  }

  /** In source order. */
  public static List<Node> children(Node node) {
    Nodes children = new Nodes();
    return (node instanceof Statement statement
            ? children.of(statement)
            : children.of((Expression) node))
        .found;
  }

  private Nodes of(Statement statement) {
    return switch (statement) {
      case Statement.Block s -> add(s.statements());
      case Statement.Declaration s -> initializers(s.variables());
      case Statement.Evaluate s -> add(s.expression());
      case Statement.If s -> add(s.condition()).add(s.then()).add(s.otherwise());
      case Statement.While s -> add(s.condition()).add(s.body());
      case Statement.DoWhile s -> add(s.body()).add(s.condition());
      case Statement.For s ->
          add(s.initializers()).add(s.condition()).add(s.updates()).add(s.body());
      case Statement.ForEach s -> add(s.source()).add(s.body());
      case Statement.Switch s -> add(s.subject()).cases(s.cases());
      case Statement.Return s -> add(s.value());
      case Statement.Throw s -> add(s.value());
      case Statement.Yield s -> add(s.value());
      case Statement.Try s -> add(s.body()).catches(s.catches()).add(s.finalizer());
      case Statement.Scope s -> add(s.body());
      case Statement.Labeled s -> add(s.body());
      case Statement.LocalType s -> this;
      case Statement.Break s -> this;
      case Statement.Continue s -> this;
    };
  }

  private Nodes of(Expression expression) {
    return switch (expression) {
      case Expression.Parenthesized e -> add(e.inner());
      case Expression.FieldAccess e -> add(e.receiver());
      case Expression.Index e -> add(e.receiver()).add(e.index());
      case Expression.Slice e -> add(e.receiver()).add(e.from()).add(e.to());
      case Expression.Call e -> add(e.receiver()).arguments(e.arguments());
      case Expression.Invoke e -> add(e.callee()).arguments(e.arguments());
      case Expression.MethodReference e -> add(e.receiver());
      case Expression.Move e -> add(e.operand());
      case Expression.Unary e -> add(e.operand());
      case Expression.Binary e -> add(e.left()).add(e.right());
      case Expression.Assign e -> add(e.target()).add(e.value());
      case Expression.CompoundAssign e -> add(e.target()).add(e.value());
      case Expression.Conditional e -> add(e.condition()).add(e.ifTrue()).add(e.ifFalse());
      case Expression.Cast e -> add(e.operand());
      case Expression.InstanceOf e -> add(e.operand());
      case Expression.Lambda e -> add(e.body());
      case Expression.Switch e -> add(e.subject()).cases(e.cases());
      case Expression.NewObject e -> arguments(e.arguments());
      case Expression.NewArray e -> add(e.lengths());
      case Expression.Aggregate e -> arguments(e.members());
      case Expression.ListLiteral e -> add(e.elements());
      case Expression.MapLiteral e -> entries(e.entries());
      default -> this;
    };
  }

  private Nodes add(@Nullable Node node) {
    if (node != null) {
      found.add(node);
    }
    return this;
  }

  private Nodes add(List<? extends Node> nodes) {
    found.addAll(nodes);
    return this;
  }

  private Nodes initializers(List<Variable> variables) {
    for (Variable variable : variables) {
      Variable.Initializer initializer = variable.initializer();
      add(initializer == null ? null : initializer.value());
    }
    return this;
  }

  private Nodes arguments(List<Argument> arguments) {
    for (Argument argument : arguments) {
      add(argument.value());
    }
    return this;
  }

  private Nodes cases(List<SwitchCase> cases) {
    for (SwitchCase arm : cases) {
      add(arm.labels()).add(arm.body());
    }
    return this;
  }

  private Nodes catches(List<Statement.Catch> catches) {
    for (Statement.Catch clause : catches) {
      add(clause.body());
    }
    return this;
  }

  private Nodes entries(List<Expression.Entry> entries) {
    for (Expression.Entry entry : entries) {
      add(entry.key()).add(entry.value());
    }
    return this;
  }
}
