package dev.cajetac.frontend.parser;

import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** The base of the grammar's contexts, which know how deeply they are nested. */
abstract class NestedContext extends ParserRuleContext {
  int nesting;

  NestedContext(@Nullable ParserRuleContext parent, int invokingState) {
    super(parent, invokingState);
    nesting = parent == null ? 0 : ((NestedContext) parent).nesting;
  }
}
