package dev.cajetac.frontend.parser;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.CompilationUnit;
import java.util.List;

/** Source text to syntax tree. Safe to use from several threads. */
public final class Parser {
  /** The code of every diagnostic that parsing gives. */
  public static final String SYNTAX = "syntax";

  private Parser() {}

  /** Parses any text. What does not parse is left out and is named in the unit's diagnostics. */
  public static CompilationUnit parse(SourceFile file) {
    if (file.text().length() > Limits.FILE_SIZE) {
      return refused(Diagnostic.error(SYNTAX, new Span(file, 0, 0), Limits.TOO_LARGE), file);
    }
    SyntaxErrors errors = new SyntaxErrors();
    Tokens tokens = Tokenizer.tokenize(file);
    if (tokens == null) {
      return refused(Diagnostic.error(SYNTAX, new Span(file, 0, 0), Limits.TOO_DENSE), file);
    }
    CajetaParser parser = new CajetaParser(tokens);
    parser.setErrorHandler(new Recovery(tokens, errors));
    return new UnitBuilder(new Building(file, errors)).unit(parser.compilationUnit());
  }

  private static CompilationUnit refused(Diagnostic reason, SourceFile file) {
    return new CompilationUnit(
        file, "", List.of(), List.of(), List.of(), List.of(), List.of(), List.of(reason));
  }
}
