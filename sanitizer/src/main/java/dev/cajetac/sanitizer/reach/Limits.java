package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says why something cannot be built. Each method gives the reason, or null if it can be. */
final class Limits {

  private static final Set<String> ADVICE =
      Set.of("Before", "After", "Around", "AfterReturning", "AfterThrowing");
  private static final Set<Operator> FOR_ANY_TYPE =
      Set.of(Operator.AGGREGATE, Operator.IS_OWNED, Operator.EQUAL, Operator.NOT_EQUAL);

  /** The aspects, by the simple name of the annotation or class that each advises. */
  private final Map<String, ClassSymbol> aspects = new HashMap<>();

  Limits(Program program) {
    for (ClassSymbol type : program.classes()) {
      if (type.annotation("Aspect") != null) {
        type.methods().forEach(this::addAdvice);
      }
    }
  }

  private void addAdvice(MethodSymbol method) {
    for (Annotation annotation : method.annotations()) {
      if (ADVICE.contains(annotation.name())) {
        for (String pointcut : annotation.values()) {
          aspects.put(QualifiedNames.lastPart(pointcut.replace(".class", "")), method.owner());
        }
      }
    }
  }

  @Nullable String of(MethodSymbol method, Type.Named owner) {
    String name = "`" + owner.symbol().simpleName() + "." + method.name() + "`";
    if (method.annotation("Native") != null && passesRecord(method)) {
      return "the native method " + name + " cannot take or return a record; pass its fields";
    }
    ClassSymbol aspect = aspectOf(method, owner);
    if (aspect != null) {
      return "builds do not support aspects, and `" + aspect.simpleName() + "` advises " + name;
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
    for (FieldSymbol field : ((Type.Named) view).symbol().fields()) {
      Type part = field.type() instanceof Type.Array(Type element) ? element : field.type();
      if (!field.isStatic() && !field.type().isString() && Types.scalar(part) == null) {
        return "a view's fields are numbers, Strings and arrays of numbers, and `"
            + field.name()
            + "` is a `"
            + field.type()
            + "`";
      }
    }
    return null;
  }

  /** Whether it is a String or an array in a view, of which the view holds only a copy. */
  static boolean isCopiedByView(Place place) {
    return place instanceof Place.Field(Local base, FieldSymbol field)
        && Types.isKind(base.type(), ClassSymbol.Kind.VIEW)
        && field.type().isReference();
  }

  private @Nullable ClassSymbol aspectOf(MethodSymbol method, Type.Named owner) {
    if (aspects.isEmpty()) {
      return null;
    }
    List<String> names = new ArrayList<>();
    method.annotations().forEach(annotation -> names.add(annotation.name()));
    if (method.kind() == MethodSymbol.Kind.METHOD) {
      for (Type ancestor : Types.ancestors(owner)) {
        if (ancestor instanceof Type.Named named) {
          names.add(named.symbol().simpleName());
        }
      }
    }
    return names.stream().filter(aspects::containsKey).findFirst().map(aspects::get).orElse(null);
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
      return unknown(callee.owner());
    }
    String wanted = callee.isConstructor() ? "constructor" : "method `" + callee.name() + "`";
    return "`" + callee.owner() + "` has no " + wanted + " that takes these arguments";
  }

  static @Nullable String of(
      Intrinsic intrinsic, Callee.Intrinsic callee, List<Operand> arguments) {
    if (intrinsic == Intrinsic.CHECK_VIEW) {
      return ofView(callee.typeArguments().getFirst());
    }
    for (Operand argument : arguments) {
      String refusal = ofOperand(argument.type());
      if (refusal != null) {
        return refusal;
      }
    }
    return intrinsic == Intrinsic.ABS && Types.scalar(arguments.getFirst().type()) == null
        ? "`Math.abs` takes a number"
        : null;
  }

  /** For an instruction other than a call; {@code copies} are the locals read from such fields. */
  static @Nullable String of(Instruction instruction, Set<Local> copies) {
    return switch (instruction) {
      case Instruction.Unsupported unsupported -> unsupported.reason();
      case Instruction.Load load -> of(load.source());
      case Instruction.Store store
          when isCopiedByView(store.target())
              || (store.target() instanceof Place.Element slot && copies.contains(slot.array())) ->
          "builds can read a view's String and array fields, but not write them";
      case Instruction.Store store ->
          isLost(store.value(), store.type()) ? unknown(store.type()) : of(store.target());
      case Instruction.Assign assign ->
          isLost(assign.value(), assign.target().type()) ? unknown(assign.target().type()) : null;
      case Instruction.Compute compute -> of(compute);
      case Instruction.NewArray array ->
          array.target().type() instanceof Type.Array ? null : unknown(array.target().type());
      default -> null;
    };
  }

  /** A type without source is held as a reference, which has no room for a number. */
  private static boolean isLost(Operand value, Type holder) {
    return holder instanceof Type.Opaque && !value.type().isReference();
  }

  private static @Nullable String of(Place place) {
    return switch (place) {
      case Place.Field(Place base, FieldSymbol field) ->
          field.owner() == null ? of(field) : of(base);
      case Place.Static(FieldSymbol field) when mentionsParameter(field.type()) ->
          "a template has one copy of the static `"
              + field.name()
              + "`, so its type cannot depend on a parameter";
      case Place.Static(FieldSymbol field) -> field.owner() == null ? of(field) : null;
      case Place.Element element ->
          element.array().type() instanceof Type.Array ? null : unknown(element.array().type());
      default -> null;
    };
  }

  private static boolean mentionsParameter(Type type) {
    return type instanceof Type.Variable
        || Types.parts(type).stream().anyMatch(Limits::mentionsParameter);
  }

  private static String of(FieldSymbol unresolved) {
    return "unknown field `" + unresolved.name() + "`";
  }

  private static @Nullable String of(Instruction.Compute compute) {
    if (Types.isKind(compute.target().type(), ClassSymbol.Kind.VIEW)
        && compute.operator() == Operator.WINDOW) {
      return ofView(compute.target().type());
    }
    if (FOR_ANY_TYPE.contains(compute.operator())) {
      return null;
    }
    List<Type> types = new ArrayList<>();
    compute.operands().forEach(operand -> types.add(operand.type()));
    types.add(compute.target().type());
    return types.stream().map(Limits::ofOperand).filter(Objects::nonNull).findFirst().orElse(null);
  }

  private static @Nullable String ofOperand(Type type) {
    if (type == Type.Primitive.MINIFLOAT) {
      return "builds can store floats of 8 bits or fewer, but not compute with them";
    }
    return Types.isOpen(type) ? unknown(type) : null;
  }

  static String unknown(Type type) {
    return type.equals(Types.UNKNOWN)
        ? "the type of this value is unknown"
        : "unknown type `" + type + "`";
  }
}
