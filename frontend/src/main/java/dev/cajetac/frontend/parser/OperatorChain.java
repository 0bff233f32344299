package dev.cajetac.frontend.parser;

import static dev.cajetac.frontend.parser.CajetaParser.*;

import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.BinaryOperator;
import dev.cajetac.frontend.syntax.Expression;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Gives a flat list of operators its precedence. A long list takes no more stack than a short. */
final class OperatorChain {
  private final Building b;
  private final List<LinkContext> links;
  private int next;

  OperatorChain(Building building, List<LinkContext> links) {
    this.b = building;
    this.links = links;
  }

  /** Assignments and conditionals are the loosest operators, and group to the right. */
  Expression build(Expression first) {
    Expression last = binary(first, 0);
    if (next == links.size()) {
      return last;
    }
    LinkContext[] loose = new LinkContext[links.size() - next];
    Expression[] lefts = new Expression[loose.length];
    int count = 0;
    while (next < links.size()) {
      LinkContext link = links.get(next++);
      loose[count] = link;
      lefts[count++] = last;
      last = binary(b.expressions.operand(link.right), 0);
    }
    while (count-- > 0) {
      last = loose(lefts[count], loose[count], last);
    }
    return last;
  }

  private Expression loose(Expression left, LinkContext link, Expression right) {
    Span span = cover(left, right);
    if (link.ifTrue != null) {
      return new Expression.Conditional(left, b.expressions.expression(link.ifTrue), right, span);
    }
    Expression target = left.unparenthesized();
    if (!(target instanceof Expression.Identifier
        || target instanceof Expression.FieldAccess
        || target instanceof Expression.Index)) {
      throw new SyntaxError(left.span(), "only a variable, a field or an element can be assigned");
    }
    Span operator = b.span(link.assignment);
    if (link.assignment.getType() != COMPOUND_ASSIGN) {
      boolean transfers = link.assignment.getType() == SHARP_ASSIGN;
      return new Expression.Assign(left, transfers, operator, right, span);
    }
    return new Expression.CompoundAssign(compound(operator.text()), left, right, span);
  }

  /** Takes the binary operators that bind tighter than the given precedence. */
  private Expression binary(Expression first, int floor) {
    Expression left = first;
    while (next < links.size()) {
      LinkContext link = links.get(next);
      if (link.tested != null && BinaryOperator.LESS.precedence() > floor) {
        next++;
        left =
            new Expression.InstanceOf(
                left,
                b.types.type(link.tested),
                link.binding == null ? null : b.name(link.binding),
                b.span(left.span(), link.stop));
        continue;
      }
      BinaryOperator operator = link.operator == null ? null : operator(link.operator);
      if (operator == null || operator.precedence() <= floor) {
        break;
      }
      next++;
      Expression right = binary(b.expressions.operand(link.right), operator.precedence());
      left = new Expression.Binary(operator, left, right, cover(left, right));
    }
    return left;
  }

  private Span cover(Expression left, Expression right) {
    return new Span(b.file, left.span().start(), right.span().end());
  }

  private BinaryOperator operator(BinaryOperatorContext context) {
    Token first = context.start;
    if (context.second != null) {
      return shift(context);
    }
    return switch (first.getType()) {
      case STAR -> BinaryOperator.MULTIPLY;
      case SLASH -> BinaryOperator.DIVIDE;
      case PERCENT -> BinaryOperator.REMAINDER;
      case PLUS -> BinaryOperator.ADD;
      case MINUS -> BinaryOperator.SUBTRACT;
      case LESS -> BinaryOperator.LESS;
      case LESS_EQUAL -> BinaryOperator.LESS_EQUAL;
      case GREATER -> BinaryOperator.GREATER;
      case GREATER_EQUAL -> BinaryOperator.GREATER_EQUAL;
      case EQUAL -> BinaryOperator.EQUAL;
      case NOT_EQUAL -> BinaryOperator.NOT_EQUAL;
      case AMPERSAND -> BinaryOperator.AND;
      case CARET -> BinaryOperator.XOR;
      case BAR -> BinaryOperator.OR;
      case AND_AND -> BinaryOperator.LOGICAL_AND;
      case BAR_BAR -> BinaryOperator.LOGICAL_OR;
      default -> throw new IllegalStateException(first.getText());
    };
  }

  private BinaryOperator shift(BinaryOperatorContext context) {
    Span span = b.span(context);
    if (span.end() - span.start() != (context.third == null ? 2 : 3)) {
      throw new SyntaxError(span, "a shift operator is written without spaces");
    }
    return bySymbol(span.text());
  }

  private static BinaryOperator compound(String assignment) {
    return bySymbol(assignment.substring(0, assignment.length() - 1));
  }

  private static BinaryOperator bySymbol(String symbol) {
    for (BinaryOperator operator : BinaryOperator.values()) {
      if (operator.symbol().equals(symbol)) {
        return operator;
      }
    }
    throw new IllegalStateException(symbol);
  }
}
