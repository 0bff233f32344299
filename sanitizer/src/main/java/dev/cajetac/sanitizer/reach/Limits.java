package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.generate.Unsupported;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.ir.Unbuildable;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.Types;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says why something cannot be built. Each method gives the reason, or null if it can be. */
final class Limits {
  private Limits() {}

  static @Nullable String of(MethodSymbol method, Type.Named owner) {
    String name = "`" + owner.symbol().simpleName() + "." + method.name() + "`";
    if (method.annotation("Native") != null && passesRecord(method)) {
      return "the native method " + name + " cannot take or return a record; pass its fields";
    }
    String refusal = Unsupported.refusalOf(method, name);
    if (refusal != null) {
      return refusal;
    }
    return method.kind() == MethodSymbol.Kind.CONSTRUCTOR ? ofConstructing(owner) : null;
  }

  private static boolean passesRecord(MethodSymbol method) {
    List<Type> types = new ArrayList<>(List.of(method.result()));
    method.formals().forEach(formal -> types.add(formal.type()));
    return types.stream().anyMatch(type -> Types.isKind(type, ClassSymbol.Kind.RECORD))
        || (!method.isStatic() && method.owner().kind() == ClassSymbol.Kind.RECORD);
  }

  static @Nullable String ofView(Type view) {
    return ofView(view, List.of());
  }

  private static @Nullable String ofView(Type view, List<Type> holders) {
    if (holders.stream()
        .anyMatch(outer -> ((Type.Named) outer).symbol().equals(((Type.Named) view).symbol()))) {
      return "the view `" + view + "` contains itself";
    }
    List<Type> path = new ArrayList<>(holders);
    path.add(view);
    for (Members.FoundField found : Members.instanceFields((Type.Named) view)) {
      Type part = found.type() instanceof Type.Array(Type element) ? element : found.type();
      if (Types.isKind(part, ClassSymbol.Kind.VIEW)) {
        String refusal = ofView(part, path);
        if (refusal != null) {
          return refusal;
        }
      } else if (!part.isString() && Types.scalar(part) == null) {
        return "a view's fields are numbers, Strings, views and arrays of these, and `"
            + found.field().name()
            + "` is a `"
            + found.type()
            + "`";
      }
    }
    return null;
  }

  /** Whether it is a view's field that is no number. */
  private static boolean liesInBuffer(Place place) {
    return place instanceof Place.Field(Local base, FieldSymbol field)
        && Types.isKind(base.type(), ClassSymbol.Kind.VIEW)
        && field.type().isReference();
  }

  private static @Nullable String ofConstructing(Type.Named type) {
    for (Type ancestor : Types.ancestors(type)) {
      if (ancestor instanceof Type.Opaque) {
        return "`" + type + "` inherits from the unknown type `" + ancestor + "`";
      }
    }
    return null;
  }

  static String of(Callee.Unresolved callee) {
    if (callee.owner().equals(Types.UNKNOWN)) {
      return "unknown method `" + callee.name() + "`";
    }
    if (callee.owner() instanceof Type.Opaque) {
      return Unbuildable.unknown(callee.owner());
    }
    String wanted = callee.isConstructor() ? "constructor" : "method `" + callee.name() + "`";
    return "`" + callee.owner() + "` has no " + wanted + " that takes these arguments";
  }

  static @Nullable String of(
      Intrinsic intrinsic, Callee.Intrinsic callee, List<Operand> arguments) {
    if (intrinsic == Intrinsic.CHECK_VIEW || intrinsic == Intrinsic.VIEW_FIELD) {
      return ofView(callee.typeArguments().getFirst());
    }
    for (Operand argument : arguments) {
      String refusal = Unbuildable.ofOperand(argument.type());
      if (refusal != null) {
        return refusal;
      }
    }
    return intrinsic == Intrinsic.ABS && Types.scalar(arguments.getFirst().type()) == null
        ? "`Math.abs` takes a number"
        : null;
  }

  /** For an instruction other than a call. */
  static @Nullable String of(Instruction instruction) {
    String reason =
        switch (instruction) {
          case Instruction.Unsupported unsupported -> unsupported.reason();
          case Instruction.Load load -> ofStatic(load.source());
          case Instruction.Store store when liesInBuffer(store.target()) ->
              "only the numbers of a view can be assigned";
          case Instruction.Store store -> ofStatic(store.target());
          case Instruction.Compute compute
              when compute.operator() == Operator.WINDOW
                  && Types.isKind(compute.target().type(), ClassSymbol.Kind.VIEW) ->
              ofView(compute.target().type());
          default -> null;
        };
    return reason != null ? reason : Unbuildable.reason(instruction);
  }

  private static @Nullable String ofStatic(Place place) {
    return switch (place) {
      case Place.Field field -> ofStatic(field.base());
      case Place.Static(FieldSymbol field) when mentionsParameter(field.type()) ->
          "a template has one copy of the static `"
              + field.name()
              + "`, so its type cannot depend on a parameter";
      default -> null;
    };
  }

  private static boolean mentionsParameter(Type type) {
    return type instanceof Type.Variable
        || Types.parts(type).stream().anyMatch(Limits::mentionsParameter);
  }
}
