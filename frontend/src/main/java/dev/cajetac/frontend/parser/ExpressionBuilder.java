package dev.cajetac.frontend.parser;

import dev.cajetac.frontend.parser.CajetaParser.*;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Argument;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Expression.Placement;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.Parameter;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.TypeSyntax;
import dev.cajetac.frontend.syntax.UnaryOperator;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds expressions. */
final class ExpressionBuilder {
  private final Building b;

  ExpressionBuilder(Building building) {
    this.b = building;
  }

  Expression expression(ExpressionContext context) {
    int length = context.links.size();
    if (length == 0) {
      return operand(context.first);
    }
    b.enterChain(length, context);
    Expression whole = new OperatorChain(b, context.links).build(operand(context.first));
    b.leaveChain(length);
    return whole;
  }

  List<Argument> arguments(List<ArgumentContext> contexts) {
    List<Argument> arguments = new ArrayList<>(contexts.size());
    for (int at = 0; at < contexts.size(); at++) {
      ArgumentContext argument = contexts.get(at);
      Name label = argument.label == null ? null : b.name(argument.label);
      arguments.add(new Argument(label, expression(argument.value)));
    }
    return arguments;
  }

  Expression operand(OperandContext context) {
    int prefixes = context.prefixes.size();
    int suffixes = context.suffixes.size();
    b.enterChain(prefixes + suffixes, context);
    Expression operand = context.head == null ? lambda(context.function) : primary(context.head);
    if (operand instanceof Expression.TypeName && suffixes == 0) {
      throw new SyntaxError(operand.span(), "expected a value but found a type");
    }
    if (prefixes > 0 && castsBeforeSuffixes(context.prefixes.getLast(), operand)) {
      operand = prefix(context.prefixes.get(--prefixes), operand);
    }
    for (int at = 0; at < suffixes; at++) {
      operand = suffix(operand, context.suffixes.get(at));
    }
    while (prefixes > 0) {
      operand = prefix(context.prefixes.get(--prefixes), operand);
    }
    b.leaveChain(context.prefixes.size() + suffixes);
    return operand;
  }

  /** The official compiler reads {@code (T)(x).f()} as {@code ((T) x).f()} if T is a lone name. */
  private static boolean castsBeforeSuffixes(PrefixContext prefix, Expression primary) {
    return primary instanceof Expression.Parenthesized
        && prefix.cast != null
        && prefix.cast.start.equals(prefix.cast.stop)
        && prefix.cast.start.getType() == CajetaParser.NAME;
  }

  private Expression prefix(PrefixContext context, Expression operand) {
    Span span = new Span(b.file, context.start.getStartIndex(), operand.span().end());
    if (context.cast != null) {
      return new Expression.Cast(b.types.type(context.cast), operand, span);
    }
    if (context.start.getType() == CajetaParser.SHARP) {
      return new Expression.Move(operand, span);
    }
    UnaryOperator operator =
        switch (context.start.getType()) {
          case CajetaParser.PLUS -> UnaryOperator.PLUS;
          case CajetaParser.MINUS -> UnaryOperator.NEGATE;
          case CajetaParser.BANG -> UnaryOperator.NOT;
          case CajetaParser.TILDE -> UnaryOperator.COMPLEMENT;
          case CajetaParser.INCREMENT -> UnaryOperator.PRE_INCREMENT;
          case CajetaParser.DECREMENT -> UnaryOperator.PRE_DECREMENT;
          case CajetaParser.AWAIT -> UnaryOperator.AWAIT;
          case CajetaParser.SPAWN -> UnaryOperator.SPAWN;
          default -> UnaryOperator.DETACH;
        };
    return new Expression.Unary(operator, operand, span);
  }

  private Expression suffix(Expression receiver, SuffixContext context) {
    Span span = b.span(receiver.span(), context.stop);
    return switch (context.start.getType()) {
      case CajetaParser.DOT ->
          context.call == null
              ? new Expression.FieldAccess(receiver, b.name(context.name), span)
              : call(receiver, context.name, context.call, span);
      case CajetaParser.LBRACKET ->
          context.limit == null
              ? new Expression.Index(receiver, expression(context.index), span)
              : new Expression.Slice(
                  receiver, expression(context.index), expression(context.limit), span);
      case CajetaParser.LPAREN ->
          new Expression.Invoke(receiver, arguments(context.args.list), span);
      case CajetaParser.COLONS ->
          new Expression.MethodReference(receiver, b.name(context.name), span);
      case CajetaParser.INCREMENT ->
          new Expression.Unary(UnaryOperator.POST_INCREMENT, receiver, span);
      case CajetaParser.DECREMENT ->
          new Expression.Unary(UnaryOperator.POST_DECREMENT, receiver, span);
      default -> {
        if (receiver instanceof Expression.TypeName name) {
          yield new Expression.ClassLiteral(name.type(), span);
        }
        throw new SyntaxError(receiver.span(), "expected a type before `.class`");
      }
    };
  }

  private Expression call(
      @Nullable Expression receiver, Token name, CallRestContext rest, Span span) {
    return new Expression.Call(
        receiver, b.name(name), b.types.arguments(rest.generics), arguments(rest.args.list), span);
  }

  private Expression primary(PrimaryContext context) {
    Span span = b.span(context);
    if (context.name != null) {
      return context.call == null
          ? new Expression.Identifier(b.text(context.name), span)
          : call(null, context.name, context.call, span);
    }
    if (context.literal != null) {
      return Literals.literal(context.literal.getType(), span);
    }
    if (context.self != null) {
      TypeSyntax parent = context.selected == null ? null : b.types.type(context.selected);
      return context.self.getType() == CajetaParser.THIS
          ? new Expression.This(parent, span)
          : new Expression.Super(parent, span);
    }
    if (context.inner != null) {
      return new Expression.Parenthesized(expression(context.inner), span);
    }
    if (context.created != null) {
      return creation(placement(context), context.created, span);
    }
    if (context.list != null) {
      return brackets(placement(context), context.list, span);
    }
    if (context.selection != null) {
      return new Expression.Switch(
          expression(context.selection.subject), b.statements.cases(context.selection), span);
    }
    if (context.named == null && context.keyword == null) {
      return new Expression.Aggregate(
          placement(context), null, arguments(context.aggregate.list), span);
    }
    TypeSyntax type =
        context.named == null ? b.types.primitive(context.keyword) : b.types.type(context.named);
    return context.aggregate == null
        ? new Expression.TypeName(type, span)
        : new Expression.Aggregate(Placement.NONE, type, arguments(context.aggregate.list), span);
  }

  private static Placement placement(PrimaryContext context) {
    return switch (context.start.getType()) {
      case CajetaParser.HEAP -> Placement.HEAP;
      case CajetaParser.STACK -> Placement.STACK;
      case CajetaParser.SHARED -> Placement.SHARED;
      default -> Placement.NONE;
    };
  }

  private Expression creation(Placement placement, CreationContext context, Span span) {
    TypeSyntax type = b.types.created(b.types.element(context.element), context.dimensions);
    if (context.args != null) {
      return new Expression.NewObject(
          placement,
          type,
          arguments(context.args.list),
          context.body == null ? null : b.members.members(context.body),
          span);
    }
    List<Expression> lengths = new ArrayList<>(1);
    for (int at = 0; at < context.dimensions.size(); at++) {
      ExpressionContext size = context.dimensions.get(at).size;
      if (size != null && (lengths.size() < at || context.aggregate != null)) {
        throw new SyntaxError(b.span(size), "no length may be given here");
      } else if (size != null) {
        lengths.add(expression(size));
      }
    }
    if (context.aggregate != null) {
      return new Expression.Aggregate(placement, type, arguments(context.aggregate.list), span);
    }
    if (lengths.isEmpty()) {
      throw new SyntaxError(span, "a new array needs a length, or its elements in braces");
    }
    return new Expression.NewArray(placement, type, lengths, span);
  }

  private Expression brackets(Placement placement, BracketsContext context, Span span) {
    boolean isMap =
        context.list.isEmpty() ? context.emptyMap != null : context.list.getFirst().value != null;
    List<Expression> elements = new ArrayList<>();
    List<Expression.Entry> entries = new ArrayList<>();
    for (EntryContext entry : context.list) {
      if (isMap != (entry.value != null)) {
        throw new SyntaxError(b.span(entry), "either every element has a key or none has");
      } else if (isMap) {
        entries.add(new Expression.Entry(expression(entry.key), expression(entry.value)));
      } else {
        elements.add(expression(entry.key));
      }
    }
    return isMap
        ? new Expression.MapLiteral(placement, entries, span)
        : new Expression.ListLiteral(placement, elements, span);
  }

  private Expression lambda(LambdaContext context) {
    List<Expression.Capture> captures = new ArrayList<>();
    for (CaptureContext capture : context.captures) {
      captures.add(
          new Expression.Capture(b.name(capture.name), capture.moves != null, b.span(capture)));
    }
    List<Parameter> parameters = new ArrayList<>();
    if (context.only != null) {
      parameters.add(untyped(context.only));
    }
    for (LambdaParameterContext formal : context.formals) {
      parameters.add(
          formal.typed == null ? untyped(formal.name) : b.members.parameter(formal.typed));
    }
    Statement body =
        context.body == null
            ? new Statement.Evaluate(expression(context.value), b.span(context.value))
            : b.statements.block(context.body);
    return new Expression.Lambda(captures, parameters, body, b.span(context));
  }

  private Parameter untyped(Token token) {
    Name name = b.name(token);
    return new Parameter(Modifiers.NONE, null, false, name, null, name.span());
  }
}
