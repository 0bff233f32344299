package dev.cajetac.frontend.check;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.index.Region;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.symbols.Resolution;
import dev.cajetac.frontend.symbols.Symbol;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Node;
import dev.cajetac.frontend.syntax.Nodes;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.TypeSyntax;
import dev.cajetac.frontend.syntax.UnaryOperator;
import dev.cajetac.frontend.syntax.Variable;
import dev.cajetac.frontend.syntax.WrittenTypes;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sends each statement and expression of a region to the rules for its kind. */
final class CodeRules {
  private final Region region;
  private final Resolution resolution;
  private final Findings findings;
  private final NameRules names;
  private final CallRules calls;
  private final WriteRules writes;

  CodeRules(Program program, Region region, List<Diagnostic> found) {
    this.region = region;
    resolution = region.resolution();
    findings = new Findings(program, region, found);
    names = new NameRules(region, findings);
    calls = new CallRules(resolution, region.scope(), findings, found);
    writes = new WriteRules(region, findings);
  }

  void check(WrittenTypeRules types) {

    for (Node node : Nodes.all(region.root())) {
      types.check(WrittenTypes.in(node), region.scope());
      if (node instanceof Expression expression) {
        check(expression);
      } else if (node instanceof Statement.Declaration declaration) {
        writes.declare(declaration);
        declaration.variables().forEach(this::checkInferred);
      }
    }
    names.checkFaults();
  }

  private void check(Expression expression) {
    switch (expression) {
      case Expression.Call call -> {
        names.check(call);
        calls.check(call);
      }
      case Expression.MethodReference reference -> names.check(reference);
      case Expression.Invoke invoke -> calls.checkArguments(invoke.arguments());
      case Expression.NewObject creation -> calls.check(creation);
      case Expression.Aggregate aggregate -> {
        TypeSyntax written = aggregate.type();
        new AggregateRules(findings)
            .check(
                aggregate,
                written == null ? resolution.typeOf(aggregate) : region.scope().resolve(written));
      }
      case Expression.FieldAccess access -> checkAmbiguity(access);
      case Expression.Index index -> checkInlineIndex(index);
      case Expression.This self -> checkAncestor(self.parent());
      case Expression.Super parent -> checkAncestor(parent.parent());
      default -> writes.check(expression);
    }
  }

  private void checkInferred(Variable variable) {
    Variable.Initializer initializer = variable.initializer();
    if (initializer == null || !variable.type().span().text().equals("var")) {
      return;
    }
    calls.checkUntargeted(initializer.value());
    if (initializer.value() instanceof Expression.Lambda lambda
        && lambda.parameters().stream().anyMatch(formal -> formal.type() == null)) {
      findings.report(
          TypeError.TYPE_INFERENCE,
          lambda.span(),
          "nothing gives the types of this lambda's formals; write them out");
    }
  }

  private void checkAncestor(@Nullable TypeSyntax written) {
    SourceClass owner = region.method().owner();
    if (written != null
        && !owner.hasOpaqueAncestor()
        && region.scope().resolve(written) instanceof Type.Named named
        && !owner.isOrInherits(named.symbol())) {
      findings.report(
          TypeError.NOT_AN_ANCESTOR,
          written.span(),
          "`" + owner.simpleName() + "` does not inherit from `" + named + "`");
    }
  }

  private void checkAmbiguity(Expression.FieldAccess access) {
    if (access.receiver() instanceof Expression.Super
        || !(resolution.symbolOf(access) instanceof Symbol.Field(SourceField chosen))
        || chosen.isStatic()) {
      return;
    }
    for (Type ancestor : Types.ancestors(resolution.typeOf(access.receiver()))) {
      Members.FoundField other = Members.field(ancestor, chosen.name());
      if (other != null && !chosen.owner().isOrInherits(other.field().owner())) {
        String first = chosen.owner().simpleName();
        findings.report(
            TypeError.AMBIGUOUS_FIELD_ACCESS,
            access.name().span(),
            "`"
                + first
                + "` and `"
                + other.field().owner().simpleName()
                + "` both have a `"
                + chosen.name()
                + "`; choose one, as in `this<"
                + first
                + ">."
                + chosen.name()
                + "`");
      }
    }
  }

  private void checkInlineIndex(Expression.Index index) {
    if (resolution.symbolOf(index.receiver()) instanceof Symbol.Field(SourceField field)
        && field.syntax().type() instanceof TypeSyntax.Array array
        && array.size() instanceof Expression.IntegerLiteral size
        && !(array.element() instanceof TypeSyntax.Array)
        && isOutside(index.index(), size.value())) {
      findings.report(
          TypeError.INLINE_ARRAY_INDEX_OUT_OF_BOUNDS,
          index.index().span(),
          "`" + field.name() + "` has " + size.value() + " elements");
    }
  }

  private static boolean isOutside(Expression index, BigInteger size) {
    if (index instanceof Expression.Unary unary && unary.operator() == UnaryOperator.NEGATE) {
      return isOutside(unary.operand(), BigInteger.ONE);
    }
    return index instanceof Expression.IntegerLiteral literal
        && literal.value().compareTo(size) >= 0;
  }
}
