package dev.cajetac.frontend.syntax;

import java.util.ArrayDeque;
import java.util.List;

/** Finds a {@code return stack ...}, which makes its whole method return by value. */
public final class StackResults {
  private StackResults() {}

  /** An arm of a returned conditional counts. What a lambda returns does not. */
  public static boolean occurIn(Statement body) {
    ArrayDeque<Node> pending = new ArrayDeque<>(List.of(body));
    while (!pending.isEmpty()) {
      Node node = pending.pop();
      if (isStackObject(node)) {
        return true;
      }
      for (Node child : leadsToResult(node) ? Nodes.children(node) : List.<Node>of()) {
        if (node instanceof Expression.Switch && child instanceof Statement.Evaluate arm) {
          pending.push(arm.expression());
        } else if (child instanceof Statement || givesItsOperands(node)) {
          pending.push(child);
        }
      }
    }
    return false;
  }

  public static boolean isStackObject(Node node) {
    return (node instanceof Expression.NewObject made
            && made.placement() == Expression.Placement.STACK)
        || (node instanceof Expression.Aggregate braces
            && braces.placement() == Expression.Placement.STACK);
  }

  private static boolean leadsToResult(Node node) {
    return node instanceof Statement || node instanceof Expression.Switch || givesItsOperands(node);
  }

  private static boolean givesItsOperands(Node node) {
    return node instanceof Statement.Return
        || node instanceof Statement.Yield
        || node instanceof Expression.Parenthesized
        || node instanceof Expression.Conditional
        || node instanceof Expression.Cast
        || node instanceof Expression.Move;
  }
}
