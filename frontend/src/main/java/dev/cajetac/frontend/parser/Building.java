package dev.cajetac.frontend.parser;

import dev.cajetac.frontend.parser.CajetaParser.QualifiedNameContext;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Name;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** What the builders of one file's tree share, including one another. */
final class Building {
  final SourceFile file;
  final SyntaxErrors errors;
  final List<Span> retiredMarks = new ArrayList<>();
  final TypeBuilder types = new TypeBuilder(this);
  final MemberBuilder members = new MemberBuilder(this);
  final StatementBuilder statements = new StatementBuilder(this);
  final ExpressionBuilder expressions = new ExpressionBuilder(this);

  private final Words words = new Words();

  /** The links of all the chains around the node that is being built. */
  private int links;

  Building(SourceFile file, SyntaxErrors errors) {
    this.file = file;
    this.errors = errors;
  }

  /** Counts a chain's links towards the depth of the tree until {@link #leaveChain}. */
  void enterChain(int length, ParserRuleContext chain) {
    links += length;
    if (links > Limits.CHAIN) {
      throw new SyntaxError(span(chain.start), Limits.TOO_LONG);
    }
  }

  void leaveChain(int length) {
    links -= length;
  }

  /** Reports the error for which a body or declaration is left out. */
  void abandon(SyntaxError error) {
    errors.add(error);
    links = 0;
  }

  void noteRetired(@Nullable Token mark) {
    if (mark != null) {
      retiredMarks.add(span(mark));
    }
  }

  Span span(Token token) {
    return ((Lexeme) token).span();
  }

  Span span(ParserRuleContext context) {
    return span(context.start, context.stop);
  }

  Span span(Token first, Token last) {
    return new Span(file, ((Lexeme) first).start, ((Lexeme) last).end);
  }

  Span span(Span first, Token last) {
    return new Span(file, first.start(), ((Lexeme) last).end);
  }

  Name name(Token token) {
    return new Name(text(token), span(token));
  }

  String text(Token token) {
    return words.of((Lexeme) token);
  }

  Name name(QualifiedNameContext context) {
    if (context.parts.size() == 1) {
      return name(context.start);
    }
    StringBuilder text = new StringBuilder();
    for (Token part : context.parts) {
      text.append(text.isEmpty() ? "" : ".").append(part.getText());
    }
    return new Name(text.toString(), span(context));
  }
}
