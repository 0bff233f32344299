package dev.cajetac.frontend.check;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.symbols.InSight;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.TypeSyntax;
import dev.cajetac.frontend.syntax.WrittenTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A written type must name a class, with arguments that suit its template.
 *
 * @param isWhole whether the program is built, so that no source is missing
 * @param unknown the names that are reported already
 */
record WrittenTypeRules(boolean isWhole, Set<String> unknown, List<Diagnostic> found) {
  void check(SourceClass type) {
    TypeScope scope = TypeScope.of(type);
    check(WrittenTypes.in(type.syntax()), scope);
    for (Member member : type.syntax().members()) {
      if (member instanceof Member.Field) {
        check(WrittenTypes.in(member), scope);
      }
    }
    for (MethodSymbol method : type.methods()) {
      Member.Method syntax = ((SourceMethod) method).syntax();
      List<TypeSyntax> written = new ArrayList<>(WrittenTypes.in(syntax));
      // The official compiler does not resolve a `throws` clause.
      written.removeAll(syntax.thrown());
      check(written, TypeScope.of((SourceMethod) method));
    }
  }

  void check(List<TypeSyntax> types, TypeScope scope) {
    for (TypeSyntax written : types) {
      if (!(written instanceof TypeSyntax.Named named) || written.span().isGenerated()) {
        continue;
      }
      Type type = scope.resolve(named);
      SourceClass symbol = SourceClass.of(type);
      if (type instanceof Type.Opaque opaque) {
        checkUnknown(named.name(), opaque, scope);
      } else if (symbol != null && !symbol.typeParameters().isEmpty()) {
        if (Known.isWritten(symbol)) {
          BoundRules.checkFit(
              symbol.simpleName(),
              symbol.syntax().typeParameters(),
              scope.resolveAll(named.arguments()),
              TypeError.TYPE_PARAMETER_ARITY,
              (kind, message) -> found.add(kind.at(named.span(), message)));
        }
        new BoundRules(found).check((Type.Named) type, named.span());
      }
    }
  }

  /** A name that an import may explain is that of a class without source. */
  private void checkUnknown(Name name, Type.Opaque type, TypeScope scope) {
    List<CompilationUnit.Import> imports = scope.owner().file().rooted().unit().imports();
    // `(f)(x)` is read as a cast, and `var` as a type.
    if (type.name().contains(".")
        || !Character.isUpperCase(name.text().charAt(0))
        || imports.stream().anyMatch(CompilationUnit.Import::isWildcard)
        || !unknown.add(name.text())) {
      return;
    }
    String hint = InSight.didYouMean(name.text(), InSight.types(scope));
    if (isWhole || !hint.isEmpty()) {
      Diagnostic error =
          TypeError.UNRESOLVED_TYPE.at(name.span(), "unknown type `" + name.text() + "`" + hint);
      found.add(isWhole ? error : error.withSeverity(Diagnostic.Severity.WARNING));
    }
  }
}
