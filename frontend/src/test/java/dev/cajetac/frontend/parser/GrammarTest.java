package dev.cajetac.frontend.parser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.atn.DecisionInfo;
import org.antlr.v4.runtime.atn.DecisionState;
import org.antlr.v4.runtime.atn.LL1Analyzer;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.junit.jupiter.api.Test;

class GrammarTest {
  @Test
  void oneTokenSettlesEveryDecision() {
    LL1Analyzer analyzer = new LL1Analyzer(CajetaParser._ATN);
    for (DecisionState decision : CajetaParser._ATN.decisionToState) {
      IntervalSet taken = new IntervalSet();
      for (IntervalSet alternative : analyzer.getDecisionLookahead(decision)) {
        assertTrue(taken.and(alternative).isNil(), CajetaParser.ruleNames[decision.ruleIndex]);
        taken.addAll(alternative);
      }
    }
  }

  @Test
  void validCodeParsesInSllModeWithoutFallingBack() {
    SourceFile file = new SourceFile("Tour.cajeta", Trees.tour(), SourceFile.Origin.PROJECT);
    CajetaParser parser = new CajetaParser(Tokenizer.tokenize(file));
    parser.setErrorHandler(new BailErrorStrategy());
    parser.setProfile(true);
    parser.getInterpreter().setPredictionMode(PredictionMode.SLL);

    assertNull(parser.compilationUnit().exception);
    for (DecisionInfo decision : parser.getParseInfo().getDecisionInfo()) {
      assertEquals(0, decision.invocations + decision.LL_Fallback);
    }
  }

  @Test
  void theTourHoldsEveryKindOfNode() {
    CompilationUnit unit = Trees.parseValid(Trees.tour());
    Set<Class<?>> seen = new HashSet<>();
    collect(List.of(unit.types(), unit.scriptStatements()), seen);
    for (Class<?> kind :
        List.of(Expression.class, Statement.class, TypeSyntax.class, Member.class)) {
      for (Class<?> node : kind.getPermittedSubclasses()) {
        assertTrue(seen.contains(node), node.getName());
      }
    }
    assertFalse(unit.scriptMethods().isEmpty());
  }

  @Test
  void lineEndsAndAByteOrderMarkChangeNothing() {
    String expected = Trees.show(Trees.parseValid(Trees.tour()));
    for (String lineEnd : List.of("\r\n", "\r")) {
      String text = "\uFEFF" + Trees.tour().replace("\n", lineEnd);
      assertEquals(expected, Trees.show(Trees.parseValid(text)));
    }
  }

  private static void collect(Object node, Set<Class<?>> seen) {
    if (node instanceof List<?> list) {
      list.forEach(part -> collect(part, seen));
    } else if (node instanceof Record record) {
      seen.add(record.getClass());
      collect(Trees.parts(record), seen);
    }
  }
}
