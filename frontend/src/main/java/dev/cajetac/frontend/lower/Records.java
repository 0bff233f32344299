package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.Substitution;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Argument;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes records, which are values with all their fields. None has a title, so an array in one is
 * lent or leaked.
 */
final class Records {
  private final Frame frame;

  Records(Frame frame) {
    this.frame = frame;
  }

  Operand make(Type.Named type, List<Actual> members, Span span) {
    return fill(type, members, null, span);
  }

  /** A record with some fields changed, or the part of a record that is its parent. */
  Operand copy(Operand original, Type.Named type, List<Argument> changes, Span span) {
    return fill(type, Actual.all(changes), frame.emit.local(original), span);
  }

  private Operand fill(Type.Named type, List<Actual> members, @Nullable Local original, Span span) {
    List<Members.FoundField> fields = Members.instanceFields(type);
    Builder.@Nullable Pin[] given = new Builder.Pin[fields.size()];
    for (int i = 0; i < members.size(); i++) {
      int at = indexOf(type, fields, members.get(i), i, span);
      if (at >= 0) {
        given[at] = frame.ir.pin(members.get(i).lower(frame, fields.get(at).type()));
      }
    }
    List<Operand> values = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      Members.FoundField found = fields.get(i);
      Builder.Pin pin = given[i];
      Operand value;
      if (pin != null) {
        value = frame.conversions.convert(frame.emit.settle(pin), found.type());
      } else if (original != null) {
        value =
            frame.emit.load(new Place.Field(original, found.field()), found.type(), false, span);
      } else {
        value = defaultOf(type, found, span);
      }
      if (found.type() instanceof Type.Array) {
        value = frame.leaks.forget(value);
      } else if (found.type().isReference() && !Types.isOpen(found.type())) {
        frame.emit.error(
            "a record cannot hold a reference such as `" + found.field().name() + "`", span);
      }
      values.add(frame.emit.lend(value));
    }
    return frame.emit.compute(type, Operator.AGGREGATE, values, span);
  }

  /** The field that a member in braces gives, or -1 after an error. */
  int indexOf(Type type, List<Members.FoundField> fields, Actual member, int position, Span span) {
    Name label = member.label();
    for (int i = 0; i < fields.size(); i++) {
      if (label == null ? i == position : fields.get(i).field().name().equals(label.text())) {
        return i;
      }
    }
    String reason =
        label == null
            ? "has only " + fields.size() + " fields"
            : "has no field `" + label.text() + "`";
    frame.emit.error("`" + type + "` " + reason, span);
    return -1;
  }

  private Operand defaultOf(Type.Named type, Members.FoundField found, Span span) {
    Variable.Initializer initializer = found.field().syntax().initializer();
    if (initializer == null || !frame.depth.visit(initializer)) {
      return frame.emit.zero(found.type(), span);
    }
    SourceClass owner = found.field().owner();
    Substitution values = Substitution.of(Objects.requireNonNull(Types.asAncestor(type, owner)));
    Operand value =
        frame.lowerElsewhere(TypeScope.of(owner).under(values), initializer.value(), found.type());
    frame.depth.unvisit(initializer);
    return value;
  }
}
