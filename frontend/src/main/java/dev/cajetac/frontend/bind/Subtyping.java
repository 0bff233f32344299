package dev.cajetac.frontend.bind;

import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** How types without template parameters relate. Threads may share it. */
public final class Subtyping {
  /** An instance field, with the type that it has in one instantiation. */
  public record Member(FieldSymbol field, Type type) {}

  private final Program program;
  private final Map<Type.Named, List<Type.Named>> lineages = new ConcurrentHashMap<>();

  public Subtyping(Program program) {
    this.program = program;
  }

  /** The ancestors once each, in the order in which they are constructed, then the type itself. */
  public List<Type.Named> lineage(Type.Named type) {
    List<Type.Named> known = lineages.get(type);
    if (known == null) {
      Set<Type.Named> found = new LinkedHashSet<>();
      for (Type parent : type.symbol().supertypes()) {
        if (program.substitute(parent, type) instanceof Type.Named named) {
          found.addAll(lineage(named));
        }
      }
      found.add(type);
      known = List.copyOf(found);
      lineages.put(type, known);
    }
    return known;
  }

  /** The type, then its ancestors depth first from the last parent, once each. */
  public List<Type.Named> destructionOrder(Type.Named type) {
    Set<Type.Named> found = new LinkedHashSet<>();
    addDestroyed(type, found);
    return List.copyOf(found);
  }

  private void addDestroyed(Type.Named type, Set<Type.Named> found) {
    if (found.add(type)) {
      for (Type parent : type.symbol().supertypes().reversed()) {
        if (program.substitute(parent, type) instanceof Type.Named named) {
          addDestroyed(named, found);
        }
      }
    }
  }

  /** The instance fields that one class declares. */
  public List<Member> declaredMembers(Type.Named type) {
    List<Member> members = new ArrayList<>();
    for (FieldSymbol field : type.symbol().fields()) {
      if (!field.isStatic()) {
        members.add(new Member(field, program.substitute(field.type(), type)));
      }
    }
    return members;
  }

  /** All instance fields, inherited ones first. */
  public List<Member> members(Type.Named type) {
    List<Member> members = new ArrayList<>();
    for (Type.Named part : lineage(type)) {
      members.addAll(declaredMembers(part));
    }
    return members;
  }

  /** Whether a reference of type {@code wanted} can point to an object of type {@code actual}. */
  public boolean conforms(Type actual, Type wanted) {
    if (wanted instanceof Type.Wildcard(Type bound)) {
      return bound.isObject() || meetsNumericBound(actual, bound) || conforms(actual, bound);
    }
    if (actual instanceof Type.Wildcard(Type bound)) {
      return conforms(bound, wanted);
    }
    if (actual.equals(wanted) || (wanted.isObject() && actual.isReference())) {
      return true;
    }
    if (actual instanceof Type.Named named && wanted instanceof Type.Named ancestor) {
      for (Type.Named part : lineage(named)) {
        if (part.symbol().equals(ancestor.symbol()) && argumentsFit(part, ancestor)) {
          return true;
        }
      }
    }
    if (actual instanceof Type.Array(Type element) && wanted instanceof Type.Array(Type other)) {
      return element.isReference() && conforms(element, other);
    }
    return actual instanceof Type.Function function
        && wanted instanceof Type.Function other
        && isCallableAs(function, other);
  }

  private static boolean meetsNumericBound(Type actual, Type bound) {
    return actual instanceof Type.Primitive number
        && bound instanceof Type.Named marker
        && switch (marker.symbol().name()) {
          case "cajeta.lang.Numeric" -> number.isInteger() || number.isFloat();
          case "cajeta.lang.Integral" -> number.isInteger();
          case "cajeta.lang.Floating" -> number.isFloat();
          default -> false;
        };
  }

  private boolean argumentsFit(Type.Named actual, Type.Named wanted) {
    int shared = Math.min(actual.arguments().size(), wanted.arguments().size());
    for (int i = 0; i < shared; i++) {
      Type have = actual.arguments().get(i);
      Type want = wanted.arguments().get(i);
      if (!have.equals(want) && !Types.isOpen(want) && !(isErased(want) && conforms(have, want))) {
        return false;
      }
    }
    return true;
  }

  /** It takes all that the wanted type may pass, and gives what that promises. */
  private boolean isCallableAs(Type.Function actual, Type.Function wanted) {
    boolean fits =
        actual.parameters().size() == wanted.parameters().size()
            && isPassedAs(actual.result(), wanted.result());
    for (int i = 0; fits && i < actual.parameters().size(); i++) {
      fits = isPassedAs(wanted.parameters().get(i), actual.parameters().get(i));
    }
    return fits;
  }

  /** Whether every value of one type is, bit for bit, a value of the other. */
  public boolean isPassedAs(Type given, Type taken) {
    return given.equals(taken)
        || (given.isReference()
            && taken.isReference()
            && (Types.isOpen(taken) || conforms(given, taken)));
  }

  /** Whether it stands for many instantiations, each with a layout and code of its own. */
  private static boolean isErased(Type type) {
    return type instanceof Type.Wildcard
        || Types.parts(type).stream().anyMatch(Subtyping::isErased);
  }

  /**
   * Whether the cast may throw, which one down to an interface does. Any other that fails is a
   * fault.
   */
  public boolean mayThrow(Instruction.Cast cast) {
    Type from = cast.value().type();
    Type to = cast.target().type();
    boolean captures =
        from instanceof Type.Named erased
            && erased.hasWildcard()
            && to instanceof Type.Named instance
            && !instance.arguments().isEmpty();
    return (captures || Types.isKind(to, ClassSymbol.Kind.INTERFACE))
        && from != Type.Null.INSTANCE
        && !conforms(from, to);
  }

  public boolean inheritsFrom(Type type, String className) {
    return type instanceof Type.Named named
        && lineage(named).stream().anyMatch(part -> part.symbol().name().equals(className));
  }

  public Type throwable() {
    return new Type.Named(
        Objects.requireNonNull(program.findClass("cajeta.error.Throwable")), List.of());
  }
}
