package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.ir.Unbuildable;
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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says why something cannot be built. Each method gives the reason, or null if it can be. */
final class Limits {

  private static final Set<String> ADVICE =
      Set.of("Before", "After", "Around", "AfterReturning", "AfterThrowing");

  /** The annotations from which the official compiler generates each method of {@code Object}. */
  private static final Map<String, List<String>> GENERATED_BY =
      Map.of(
          "hash", List.of("EqualsAndHashCode"), "toString", List.of("ToString", "Data", "Value"));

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

  /** Of a method that a class inherits, although officially it would have one of its own. */
  static @Nullable String ofInherited(MethodSymbol method, Type receiver) {
    List<String> generators =
        method.formals().isEmpty()
            ? GENERATED_BY.getOrDefault(method.name(), List.of())
            : List.of();
    for (String annotation : generators) {
      for (Type ancestor : Types.ancestors(receiver)) {
        if (ancestor instanceof Type.Named named
            && named.symbol().annotation(annotation) != null
            && Types.asAncestor(new Type.Named(method.owner(), List.of()), named.symbol())
                == null) {
          return "builds do not generate the `"
              + method.name()
              + "()` that @"
              + annotation
              + " gives `"
              + named
              + "`";
        }
      }
    }
    return null;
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

  /** Whether it is a String or an array in a view, of which a program sees only copies. */
  private static boolean isCopiedByView(Place place) {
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
      return Unbuildable.unknown(callee.owner());
    }
    String wanted = callee.isConstructor() ? "constructor" : "method `" + callee.name() + "`";
    return "`" + callee.owner() + "` has no " + wanted + " that takes these arguments";
  }

  static @Nullable String of(
      Intrinsic intrinsic, Callee.Intrinsic callee, List<Operand> arguments) {
    if (intrinsic == Intrinsic.CHECK_VIEW || intrinsic == Intrinsic.COPY_VIEW_FIELD) {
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

  /** For an instruction other than a call; {@code copies} are the locals read from such fields. */
  static @Nullable String of(Instruction instruction, Set<Local> copies) {
    String reason =
        switch (instruction) {
          case Instruction.Unsupported unsupported -> unsupported.reason();
          case Instruction.Load load -> ofStatic(load.source());
          case Instruction.Store store
              when isCopiedByView(store.target())
                  || (store.target() instanceof Place.Element slot
                      && copies.contains(slot.array())) ->
              "builds can read a view's String and array fields, but not write them";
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
