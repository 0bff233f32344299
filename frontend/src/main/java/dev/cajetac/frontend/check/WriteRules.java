package dev.cajetac.frontend.check;

import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.index.Region;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.Symbol;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Modifiers.Keyword;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.Variable;
import java.util.HashSet;
import java.util.Set;

/** What may be assigned, and when a record may lose the fields that its parent lacks. */
final class WriteRules {
  private final Region region;
  private final Findings findings;

  /** The declarations of the final locals that have their value. */
  private final Set<Span> finals = new HashSet<>();

  WriteRules(Region region, Findings findings) {
    this.region = region;
    this.findings = findings;
  }

  void declare(Statement.Declaration declaration) {
    Modifiers modifiers = declaration.modifiers();
    for (Variable variable : declaration.variables()) {
      Variable.Initializer initializer = variable.initializer();
      if (initializer != null) {
        if (modifiers.has(Keyword.FINAL) || modifiers.has(Keyword.CONST)) {
          finals.add(variable.name().span());
        }
        checkSlicing(initializer.value(), region.scope().resolve(variable.type()));
      }
    }
  }

  void check(Expression expression) {
    switch (expression) {
      case Expression.Assign assign -> {
        checkFinal(assign.target());
        checkSlicing(assign.value(), region.resolution().typeOf(assign.target()));
      }
      case Expression.CompoundAssign assign -> checkFinal(assign.target());
      case Expression.Unary unary when unary.operator().isStep() -> checkFinal(unary.operand());
      case Expression.Cast cast -> checkCast(cast);
      default -> {}
    }
  }

  private void checkFinal(Expression target) {
    Symbol symbol = region.resolution().symbolOf(target);
    boolean isFinal =
        symbol instanceof Symbol.Field(SourceField field)
            ? field.isFinal() && !isInitializing(field)
            : symbol instanceof Symbol.Variable && finals.contains(symbol.declaration());
    if (symbol != null && isFinal) {
      findings.report(TypeError.ASSIGNS_FINAL, target.span(), "`" + symbol.name() + "` is final");
    }
  }

  private boolean isInitializing(SourceField field) {
    MethodSymbol.Kind initializer =
        field.isStatic() ? MethodSymbol.Kind.STATIC_INITIALIZER : MethodSymbol.Kind.CONSTRUCTOR;
    return region.method().kind() == initializer
        && region.method().owner().isOrInherits(field.owner());
  }

  private void checkSlicing(Expression value, Type wanted) {
    if (wanted instanceof Type.Named parent
        && region.resolution().typeOf(value) instanceof Type.Named given
        && areOtherRecords(given, parent)
        && given.symbol().isOrInherits(parent.symbol())) {
      findings.report(
          TypeError.RECORD_IMPLICIT_CAST,
          value.span(),
          "a `" + given + "` loses fields as a `" + parent + "`; cast it to say so");
    }
  }

  private void checkCast(Expression.Cast cast) {
    if (region.scope().resolve(cast.type()) instanceof Type.Named wanted
        && region.resolution().typeOf(cast.operand()) instanceof Type.Named given
        && areOtherRecords(given, wanted)
        && !given.symbol().isOrInherits(wanted.symbol())) {
      findings.report(
          TypeError.RECORD_CAST, cast.span(), "a record can be cast to its ancestors alone");
    }
  }

  private static boolean areOtherRecords(Type.Named first, Type.Named second) {
    return Types.isKind(first, ClassSymbol.Kind.RECORD)
        && Types.isKind(second, ClassSymbol.Kind.RECORD)
        && !first.symbol().equals(second.symbol())
        && Known.isWhole(first)
        && Known.isWhole(second);
  }
}
