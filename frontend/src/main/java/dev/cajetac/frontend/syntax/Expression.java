package dev.cajetac.frontend.syntax;

import dev.cajetac.frontend.source.Span;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. A dotted name is a chain of field accesses, whatever its parts turn out to be. */
public sealed interface Expression extends Node {

  /** The expression inside any parentheses. */
  default Expression unparenthesized() {
    Expression inner = this;
    while (inner instanceof Parenthesized parenthesized) {
      inner = parenthesized.inner();
    }
    return inner;
  }

  /** The keyword of a creation. */
  enum Placement {
    NONE,
    HEAP,
    STACK,
    SHARED
  }

  /** The value is never negative and has at most 128 bits. */
  record IntegerLiteral(BigInteger value, boolean isLong, Span span) implements Expression {}

  record FloatLiteral(double value, boolean isFloat32, Span span) implements Expression {}

  record CharLiteral(int codePoint, Span span) implements Expression {}

  /** A string or a text block, with its escapes decoded. */
  record StringLiteral(String value, Span span) implements Expression {}

  record BooleanLiteral(boolean value, Span span) implements Expression {}

  record NullLiteral(Span span) implements Expression {}

  record Identifier(String name, Span span) implements Expression {}

  /** {@code this} or {@code this<Parent>}. */
  record This(@Nullable TypeSyntax parent, Span span) implements Expression {}

  /** {@code super} or {@code super<Parent>}. */
  record Super(@Nullable TypeSyntax parent, Span span) implements Expression {}

  record Parenthesized(Expression inner, Span span) implements Expression {}

  record FieldAccess(Expression receiver, Name name, Span span) implements Expression {}

  record Index(Expression receiver, Expression index, Span span) implements Expression {}

  record Slice(Expression receiver, Expression from, Expression to, Span span)
      implements Expression {}

  /**
   * {@code m<T>(a)} or {@code receiver.m<T>(a)}. The name may also be that of a closure or a view.
   */
  record Call(
      @Nullable Expression receiver,
      Name name,
      List<TypeSyntax> typeArguments,
      List<Argument> arguments,
      Span span)
      implements Expression {}

  /** A call of anything but a name: {@code table[i](x)}, {@code this(x)}, {@code super(x)}. */
  record Invoke(Expression callee, List<Argument> arguments, Span span) implements Expression {}

  /**
   * A type where an expression could not spell it: before {@code .class}, or before {@code ::} or
   * {@code .} if it is a keyword or has arguments or brackets, as in {@code Box<int32>.of(1)}.
   */
  record TypeName(TypeSyntax type, Span span) implements Expression {}

  /** {@code receiver::name}. The name of a constructor reference is {@code heap}. */
  record MethodReference(Expression receiver, Name name, Span span) implements Expression {}

  record ClassLiteral(TypeSyntax type, Span span) implements Expression {}

  /** {@code #operand}. */
  record Move(Expression operand, Span span) implements Expression {}

  record Unary(UnaryOperator operator, Expression operand, Span span) implements Expression {}

  record Binary(BinaryOperator operator, Expression left, Expression right, Span span)
      implements Expression {}

  /** {@code target = value}, or {@code target #= value} if it transfers. */
  record Assign(Expression target, boolean transfers, Span operator, Expression value, Span span)
      implements Expression {}

  /** {@code target += value} and the like. */
  record CompoundAssign(BinaryOperator operator, Expression target, Expression value, Span span)
      implements Expression {}

  record Conditional(Expression condition, Expression ifTrue, Expression ifFalse, Span span)
      implements Expression {}

  /** {@code (f)(x)} is read as a cast too; it is a call if {@code f} names a variable. */
  record Cast(TypeSyntax type, Expression operand, Span span) implements Expression {}

  record InstanceOf(Expression operand, TypeSyntax type, @Nullable Name binding, Span span)
      implements Expression {}

  /**
   * {@code [#a, b] (x) -> body}. A body that is an expression is a {@link Statement.Evaluate},
   * whose value is the result; any other is a block.
   */
  record Lambda(List<Capture> captures, List<Parameter> parameters, Statement body, Span span)
      implements Expression {}

  /** An entry of a capture list; {@code #name} moves. */
  record Capture(Name name, boolean moves, Span span) {}

  record Switch(Expression subject, List<SwitchCase> cases, Span span) implements Expression {}

  /** {@code heap T(arguments)}, with the members of an anonymous class if it has a body. */
  record NewObject(
      Placement placement,
      TypeSyntax type,
      List<Argument> arguments,
      @Nullable List<Member> body,
      Span span)
      implements Expression {}

  /** {@code heap T[a][b][]}: the type is that of the whole array, here {@code T[][][]}. */
  record NewArray(Placement placement, TypeSyntax type, List<Expression> lengths, Span span)
      implements Expression {}

  /**
   * Values in braces: {@code P { x: 1 }}, {@code heap P { 1, 2 }}, {@code heap T[] { a, b }}, or
   * bare braces. It makes an array where its type, or else the context's, is an array.
   */
  record Aggregate(
      Placement placement, @Nullable TypeSyntax type, List<Argument> members, Span span)
      implements Expression {}

  /** {@code [a, b]}. */
  record ListLiteral(Placement placement, List<Expression> elements, Span span)
      implements Expression {}

  /** {@code [k: v]} or {@code [:]}. */
  record MapLiteral(Placement placement, List<Entry> entries, Span span) implements Expression {}

  record Entry(Expression key, Expression value) {}
}
