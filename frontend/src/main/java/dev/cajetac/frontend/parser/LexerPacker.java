package dev.cajetac.frontend.parser;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.atn.LexerATNSimulator;
import org.antlr.v4.runtime.atn.PredictionContextCache;
import org.antlr.v4.runtime.dfa.DFA;
import org.antlr.v4.runtime.dfa.DFAState;

/**
 * The build step that has ANTLR work out the lexer's whole automaton, for {@link TokenMatcher}.
 * Left to itself, ANTLR would find the states anew in each run.
 */
public final class LexerPacker extends LexerATNSimulator {
  private LexerPacker() {
    super(
        CajetaLexer._ATN,
        new DFA[] {new DFA(CajetaLexer._ATN.getDecisionState(0))},
        new PredictionContextCache());
  }

  /** Takes the root of the compiled classes. */
  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0], LexerPacker.class.getPackageName().replace('.', '/'));
    Files.writeString(
        folder.resolve(TokenMatcher.RESOURCE),
        new LexerPacker().table(),
        StandardCharsets.UTF_16BE);
  }

  private String table() {
    // The grammar has no predicates, so no step looks at the input.
    CharStream nothing = CharStreams.fromString("");
    match(nothing, Lexer.DEFAULT_MODE);
    List<DFAState> states = new ArrayList<>(List.of(getDFA(Lexer.DEFAULT_MODE).s0));
    Map<Integer, Integer> rows = new HashMap<>(Map.of(ERROR.stateNumber, TokenMatcher.START));
    StringBuilder table = new StringBuilder();
    for (int row = 0; row < states.size(); row++) {
      DFAState state = states.get(row);
      for (int c = 0; c < TokenMatcher.CHARACTERS; c++) {
        DFAState next = computeTargetState(nothing, state, c);
        if (rows.putIfAbsent(next.stateNumber, states.size()) == null) {
          states.add(next);
        }
        table.appendCodePoint(rows.getOrDefault(next.stateNumber, TokenMatcher.START));
      }
      table.appendCodePoint(state.isAcceptState ? state.prediction : 0);
    }
    return table.toString();
  }
}
