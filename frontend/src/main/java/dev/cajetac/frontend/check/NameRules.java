package dev.cajetac.frontend.check;

import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.index.Region;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.InSight;
import dev.cajetac.frontend.symbols.Resolution;
import dev.cajetac.frontend.symbols.Symbol;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Name;
import java.util.ArrayList;
import java.util.List;

/** Reports what resolution could give no meaning, unless a class without source may explain it. */
record NameRules(Region region, Findings findings) {
  void checkFaults() {
    for (Resolution.Fault fault : region.resolution().faults()) {
      if (region.root().span().contains(fault.span())) {
        check(fault);
      }
    }
  }

  private void check(Resolution.Fault fault) {
    List<Type> types = fault.types();
    switch (fault.kind()) {
      case UNKNOWN_NAME -> reportUnknown(fault.span().text(), fault.span(), fault.reason());
      case MEMBER_NOT_FOUND -> {
        if (fault.subject() instanceof Expression.FieldAccess access) {
          Type type = types.getFirst();
          if (type instanceof Type.Array
              || type instanceof Type.Primitive
              || Known.showsMembers(type)) {
            reportMissing(type, access.name(), fault.reason(), true);
          }
        }
      }
      case NO_MATCHING_OVERLOAD, NO_MATCHING_CONSTRUCTOR -> {
        if (types.getFirst() instanceof Type.Function || Known.showsMembers(types.getFirst())) {
          findings.report(fault.kind(), fault.span(), fault.reason());
        }
      }
      default -> {
        boolean isMismatch = fault.kind() == TypeError.TYPE_MISMATCH;
        if (types.stream().allMatch(Known::isWhole)) {
          findings.report(
              fault.kind(),
              fault.span(),
              fault.reason(),
              !isMismatch || clash(types.get(0), types.get(1)));
        }
      }
    }
  }

  /** Whether the bytes of an object would be misread. Between numbers, and for null, none are. */
  private static boolean clash(Type from, Type to) {
    boolean isLenient = from == Type.Null.INSTANCE || to == Type.Primitive.BOOLEAN;
    return !isLenient && (isObject(from) || isObject(to));
  }

  private static boolean isObject(Type type) {
    return type instanceof Type.Named && Types.scalar(type) == null;
  }

  void check(Expression.Call call) {
    Instruction.Call made = region.resolution().callOf(call);
    if (made == null || !(made.callee() instanceof Callee.Unresolved callee)) {
      return;
    }
    Name name = call.name();
    Type owner = callee.owner();
    if (call.receiver() == null) {
      if (owner.equals(region.scope().self())) {
        reportUnknown(name.text(), name.span(), "unknown method `" + name.text() + "`");
      }
    } else if (Known.showsMembers(owner)) {
      reportMissingMethod(owner, name);
    }
  }

  void check(Expression.MethodReference reference) {
    Type owner = region.resolution().typeOf(reference.receiver());
    String name = reference.name().text();
    if (!name.equals("heap")
        && Known.showsMembers(owner)
        && Members.methods(owner, name).isEmpty()) {
      reportMissingMethod(owner, reference.name());
    }
  }

  private void reportMissingMethod(Type owner, Name name) {
    // The official compiler gives values some methods that no source shows.
    reportMissing(
        owner, name, "`" + owner + "` has no method `" + name.text() + "`", owner.isReference());
  }

  private void reportMissing(Type type, Name name, String reason, boolean isCertain) {
    List<Symbol> members = InSight.members(type, false, region.scope());
    members.addAll(InSight.members(type, true, region.scope()));
    // The dependency at hand may be another release than the one that the code was written for.
    boolean isForeign =
        type instanceof Type.Named named
            && named.symbol().span().file().origin() == SourceFile.Origin.DEPENDENCY;
    findings.report(
        TypeError.MEMBER_NOT_FOUND,
        name.span(),
        reason + InSight.didYouMean(name.text(), members),
        isCertain && !isForeign);
  }

  private void reportUnknown(String name, Span span, String reason) {
    SourceClass owner = region.method().owner();
    List<Type> searched = new ArrayList<>(owner.file().staticImports(name));
    for (SourceClass type = owner; type != null; type = type.outer()) {
      searched.add(type.selfType());
    }
    List<Symbol> symbols = new ArrayList<>(region.resolution().variablesAt(span.start()));
    symbols.addAll(InSight.withoutReceiver(region.method()));
    String hint = InSight.didYouMean(name, symbols);
    // It may also be a member that a library's declaration leaves out.
    boolean isCertain = searched.stream().allMatch(Known::showsMembers);
    if (isCertain || !hint.isEmpty()) {
      findings.report(TypeError.UNKNOWN_NAME, span, reason + hint, isCertain);
    }
  }
}
