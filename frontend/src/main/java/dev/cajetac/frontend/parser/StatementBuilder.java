package dev.cajetac.frontend.parser;

import dev.cajetac.frontend.parser.CajetaParser.*;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.SwitchCase;
import dev.cajetac.frontend.syntax.TypeSyntax;
import dev.cajetac.frontend.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds statements. */
final class StatementBuilder {
  private final Building b;
  private int finalizers;

  StatementBuilder(Building building) {
    this.b = building;
  }

  Statement.Block block(BlockContext context) {
    return new Statement.Block(statements(context.body), b.span(context));
  }

  private List<Statement> statements(StatementsContext context) {
    List<Statement> statements = new ArrayList<>(context.list.size());
    for (BlockStatementContext statement : context.list) {
      statements.add(statement.plain != null ? statement(statement.plain) : declaration(statement));
    }
    return statements;
  }

  private Statement declaration(BlockStatementContext context) {
    Modifiers modifiers = b.members.modifiers(context.mods);
    Span span = b.span(context);
    if (context.nested != null) {
      return new Statement.LocalType(b.members.type(modifiers, context.nested, span), span);
    }
    return variables(modifiers, context.variables, span);
  }

  private Statement variables(Modifiers modifiers, LocalVariablesContext context, Span span) {
    b.noteRetired(context.retired);
    TypeSyntax type = b.types.type(context.declared);
    return new Statement.Declaration(modifiers, b.members.variables(type, context.names), span);
  }

  Statement statement(StatementContext context) {
    Span span = b.span(context);
    return switch (context.start.getType()) {
      case CajetaParser.LBRACE -> block(context.body);
      case CajetaParser.IF -> choice(context.choice);
      case CajetaParser.FOR -> loop(context.loop);
      case CajetaParser.TRY -> attempt(context.attempt);
      case CajetaParser.SWITCH ->
          new Statement.Switch(
              expression(context.selection.subject), cases(context.selection), span);
      case CajetaParser.WHILE ->
          new Statement.While(expression(context.value), statement(context.inner), span);
      case CajetaParser.DO ->
          new Statement.DoWhile(statement(context.inner), expression(context.value), span);
      case CajetaParser.RETURN ->
          new Statement.Return(
              context.value == null ? null : expression(context.value),
              context.transfer == null ? null : b.span(context.transfer),
              span);
      case CajetaParser.THROW -> new Statement.Throw(expression(context.value), span);
      case CajetaParser.YIELD -> new Statement.Yield(expression(context.value), span);
      case CajetaParser.BREAK -> new Statement.Break(label(context), span);
      case CajetaParser.CONTINUE -> new Statement.Continue(label(context), span);
      case CajetaParser.SCOPE -> new Statement.Scope(block(context.body), span);
      case CajetaParser.SEMICOLON -> new Statement.Block(List.of(), span);
      default ->
          context.label == null
              ? new Statement.Evaluate(expression(context.value), span)
              : new Statement.Labeled(b.name(context.label), statement(context.inner), span);
    };
  }

  private @Nullable Name label(StatementContext context) {
    return context.label == null ? null : b.name(context.label);
  }

  private Statement choice(IfStatementContext context) {
    int count = context.branches.size();
    b.enterChain(count, context);
    Expression[] conditions = new Expression[count];
    Statement[] arms = new Statement[count];
    for (int at = 0; at < count; at++) {
      conditions[at] = expression(context.branches.get(at).condition);
      arms[at] = statement(context.branches.get(at).then);
    }
    Statement rest = context.otherwise == null ? null : statement(context.otherwise);
    b.leaveChain(count);
    for (int at = count - 1; at > 0; at--) {
      Span span = b.span(context.branches.get(at).start, context.stop);
      rest = new Statement.If(conditions[at], arms[at], rest, span);
    }
    return new Statement.If(conditions[0], arms[0], rest, b.span(context));
  }

  private Statement loop(ForStatementContext context) {
    if (context.source != null) {
      return new Statement.ForEach(
          context.bound.size() == 2 ? variable(context.bound.getFirst()) : null,
          variable(context.bound.getLast()),
          expression(context.source),
          statement(context.body),
          b.span(context));
    }
    List<Statement> initializers = new ArrayList<>();
    if (context.variables != null) {
      Span span = b.span(context.mods.start, context.variables.stop);
      initializers.add(variables(b.members.modifiers(context.mods), context.variables, span));
    }
    for (Expression initializer : expressions(context.initializers)) {
      initializers.add(new Statement.Evaluate(initializer, initializer.span()));
    }
    return new Statement.For(
        initializers,
        context.condition == null ? null : expression(context.condition),
        expressions(context.updates),
        statement(context.body),
        b.span(context));
  }

  private Variable variable(LoopVariableContext context) {
    b.noteRetired(context.retired);
    Name name = b.name(context.name);
    return new Variable(b.types.type(context.declared), name, null, name.span());
  }

  private Statement.Block finalizer(BlockContext context) {
    try {
      if (++finalizers > Limits.FINALIZERS) {
        throw new SyntaxError(b.span(context.start), Limits.TOO_MANY_FINALIZERS);
      }
      return block(context);
    } finally {
      finalizers--;
    }
  }

  private Statement attempt(TryStatementContext context) {
    if (context.catches.isEmpty() && context.finalizer == null) {
      throw new SyntaxError(b.span(context.start), "this `try` needs a `catch` or a `finally`");
    }
    Statement.Block body = block(context.body);
    List<Statement.Catch> catches = new ArrayList<>(context.catches.size());
    for (CatchClauseContext clause : context.catches) {
      catches.add(
          new Statement.Catch(
              b.types.types(clause.caught),
              b.name(clause.name),
              block(clause.body),
              b.span(clause)));
    }
    Statement.Block finalizer = context.finalizer == null ? null : finalizer(context.finalizer);
    return new Statement.Try(body, catches, finalizer, b.span(context));
  }

  List<SwitchCase> cases(SwitchBlockContext context) {
    List<SwitchCase> cases = new ArrayList<>(context.cases.size());
    for (SwitchCaseContext each : context.cases) {
      boolean isArrow = each.arm != null;
      cases.add(
          new SwitchCase(
              expressions(each.labels),
              isArrow,
              isArrow ? List.of(statement(each.arm)) : statements(each.body),
              b.span(each)));
    }
    return cases;
  }

  private List<Expression> expressions(@Nullable ExpressionsContext context) {
    if (context == null) {
      return List.of();
    }
    List<Expression> expressions = new ArrayList<>(context.list.size());
    for (ExpressionContext expression : context.list) {
      expressions.add(expression(expression));
    }
    return expressions;
  }

  private Expression expression(ExpressionContext context) {
    return b.expressions.expression(context);
  }
}
