package dev.cajetac.frontend.syntax;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.util.List;

/**
 * What parsed of one file.
 *
 * <p>Nesting is bounded, but chains are not nesting: {@code a + b + ...}, {@code a.b().c()...} and
 * {@code else if} make a tree as deep as they are long. Walk them in a loop or on a large stack.
 *
 * @param packageName empty without a {@code package} declaration
 * @param scriptMethods the methods outside any class
 * @param scriptStatements the statements outside any method, in order
 * @param retiredMarks each {@code #} on a variable's type, a type argument or a type parameter; the
 *     tree itself leaves them out
 * @param diagnostics the syntax errors
 */
public record CompilationUnit(
    SourceFile file,
    String packageName,
    List<Import> imports,
    List<Member.TypeDeclaration> types,
    List<Member.Method> scriptMethods,
    List<Statement> scriptStatements,
    List<Span> retiredMarks,
    List<Diagnostic> diagnostics) {

  /** An import. The name of a wildcard import is without its {@code .*}. */
  public record Import(Name name, boolean isStatic, boolean isWildcard, Span span) {}

  public boolean isScript() {
    return !scriptMethods.isEmpty() || !scriptStatements.isEmpty();
  }
}
