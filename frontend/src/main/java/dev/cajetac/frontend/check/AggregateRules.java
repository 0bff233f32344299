package dev.cajetac.frontend.check;

import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.InSight;
import dev.cajetac.frontend.symbols.Symbol;
import dev.cajetac.frontend.syntax.Argument;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Name;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What values in braces must meet. */
record AggregateRules(Findings findings) {
  void check(Expression.Aggregate aggregate, Type type) {
    Span span = aggregate.span();
    SourceClass symbol = SourceClass.of(type);
    if (type instanceof Type.Array array
        && aggregate.type() == null
        && !(array.element() instanceof Type.Function)) {
      findings.report(
          TypeError.ARRAY_BRACE_INIT_RETIRED, span, "an array is written in brackets: `[1, 2, 3]`");
    } else if (Types.isKind(type, ClassSymbol.Kind.VIEW)) {
      findings.report(
          TypeError.AGGREGATE_INIT_ON_VIEW,
          span,
          "a view is made from bytes: `" + type + "(bytes)`");
    } else if (Types.isKind(type, ClassSymbol.Kind.INTERFACE)) {
      findings.report(
          TypeError.AGGREGATE_INIT_ON_INTERFACE,
          span,
          "`" + type + "` is an interface; name a class");
    } else if (symbol != null && Known.showsMembers(type)) {
      checkMembers(
          (Type.Named) type,
          aggregate.members(),
          symbol.syntax().kind() == Member.TypeDeclaration.Kind.RECORD,
          span);
    }
  }

  private void checkMembers(Type.Named type, List<Argument> members, boolean isRecord, Span span) {
    List<Members.FoundField> fields = Members.instanceFields(type);
    Set<String> labels = new HashSet<>();
    int positional = 0;
    for (Argument member : members) {
      Name label = member.label();
      if (label == null) {
        positional++;
      } else {
        labels.add(label.text());
      }
    }
    if (positional > 0 && !labels.isEmpty()) {
      findings.report(TypeError.AGGREGATE_INIT_MIXED, span, "label all of these values, or none");
    } else if (positional > 0 && !isRecord) {
      findings.report(
          TypeError.AGGREGATE_INIT_UNLABELED,
          span,
          "`" + type + "` is no record, so each value needs the name of its field");
    } else if (positional > fields.size()) {
      findings.report(
          TypeError.AGGREGATE_INIT_ARITY,
          span,
          "`" + type + "` has fewer fields than there are values");
    } else if (checkLabels(type, members) && isRecord) {
      for (Members.FoundField found : fields.subList(positional, fields.size())) {
        String name = found.field().name();
        if (!labels.contains(name) && !found.field().needsInitializing()) {
          findings.report(
              TypeError.AGGREGATE_INIT_MISSING_FIELD,
              span,
              "`" + name + "` has no default, and needs a value");
        }
      }
    }
  }

  /** Whether each label names a field. */
  boolean checkLabels(Type.Named type, List<Argument> members) {
    for (Argument member : members) {
      Name label = member.label();
      if (label != null && Members.field(type, label.text()) == null) {
        List<Symbol> fields = new ArrayList<>();
        Members.instanceFields(type).forEach(found -> fields.add(new Symbol.Field(found.field())));
        findings.report(
            TypeError.AGGREGATE_INIT_UNKNOWN_FIELD,
            label.span(),
            "`"
                + type
                + "` has no field `"
                + label.text()
                + "`"
                + InSight.didYouMean(label.text(), fields));
        return false;
      }
    }
    return true;
  }
}
