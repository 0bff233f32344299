package dev.cajetac.frontend.parser;

import static dev.cajetac.frontend.parser.CajetaParser.*;

import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.TokenStream;

/** The base of the generated parser: it supplies the look-ahead and bounds the recursion. */
abstract class GuidedParser extends org.antlr.v4.runtime.Parser {
  final Lookahead ahead;

  GuidedParser(TokenStream input) {
    super(input);
    ahead = new Lookahead((Tokens) input);
    _buildParseTrees = false;
  }

  @Override
  public void enterRule(ParserRuleContext context, int state, int rule) {
    // Every cycle of the grammar passes through one of these rules.
    switch (rule) {
      case RULE_expression,
          RULE_statement,
          RULE_type,
          RULE_typeDeclaration,
          RULE_annotationValue -> {
        if (++((NestedContext) context).nesting > Limits.NESTING) {
          throw new SyntaxError(((Lexeme) _input.LT(1)).span(), Limits.TOO_DEEP);
        }
      }
      default -> {}
    }
    super.enterRule(context, state, rule);
  }
}
