package dev.cajetac.lint.safety;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a value of a type may be, and may own. In doubt it may be anything. */
final class Contents {
  // The official library's types that act when dropped, whatever ours do.
  private static final List<String> ACTIVE_PACKAGES =
      List.of("cajeta.concurrent.", "cajeta.io.file.", "cajeta.io.net.");

  private static final class Reach {
    final Set<ClassSymbol> classes = new HashSet<>();
    boolean hasSlots;
    boolean acts;
  }

  private final Code code;
  private final Map<Type, Reach> reaches = new HashMap<>();
  private @Nullable List<Type> movedIntoClosures;

  Contents(Code code) {
    this.code = code;
  }

  /** Whether its drop runs no destructor: its own, a subclass's, or that of anything it owns. */
  boolean isQuiet(Type type) {
    return !reach(type).acts;
  }

  /** Whether dropping a value of one type may end a value of another, or run code that does. */
  boolean mayEnd(Type dropped, @Nullable Type victim) {
    Reach reach = reach(dropped);
    if (reach.acts || victim == null || !dropped.isReference()) {
      return reach.acts;
    }
    if (!(victim instanceof Type.Named named)) {
      return reach.hasSlots || !(victim instanceof Type.Array);
    }
    for (ClassSymbol exact : reach.classes) {
      if (exact.isOrInherits(named.symbol())) {
        return true;
      }
    }
    return false;
  }

  /** Whether one value may have both types. */
  boolean mayBeSame(Type one, Type other) {
    if (!one.isReference() || !other.isReference()) {
      return one.equals(other);
    }
    if (isOpen(one) || isOpen(other)) {
      return true;
    }
    if (one instanceof Type.Array a && other instanceof Type.Array b) {
      return mayBeSame(a.element(), b.element());
    }
    if (one instanceof Type.Named a && other instanceof Type.Named b) {
      for (ClassSymbol exact : classesOf(a)) {
        if (exact.isOrInherits(b.symbol())) {
          return true;
        }
      }
      return b.symbol().isOrInherits(a.symbol());
    }
    return one instanceof Type.Function && other instanceof Type.Function;
  }

  private static boolean isOpen(Type type) {
    return type instanceof Type.Named named
        ? named.isObject() || isOutOfSight(named.symbol())
        : !(type instanceof Type.Array || type instanceof Type.Function);
  }

  /**
   * A library's implementations of an interface are not listed, nor a contract's private fields.
   */
  private static boolean isOutOfSight(ClassSymbol type) {
    if (type.span().isInProject() || type.kind().isValue()) {
      return false;
    }
    boolean hasSource = type.span().file().origin() == SourceFile.Origin.STDLIB;
    for (MethodSymbol method : type.methods()) {
      hasSource |= method.hasBody();
    }
    return !hasSource || type.isAbstract() || type.kind() == ClassSymbol.Kind.INTERFACE;
  }

  private List<ClassSymbol> classesOf(Type.Named type) {
    List<ClassSymbol> classes = new ArrayList<>(code.program.subtypes(type.symbol()));
    classes.add(type.symbol());
    return classes;
  }

  private Reach reach(Type type) {
    Reach known = reaches.get(type);
    if (known == null) {
      known = search(type);
      reaches.put(type, known);
    }
    return known;
  }

  private Reach search(Type root) {
    Reach reach = new Reach();
    List<Type> pending = new ArrayList<>(List.of(root));
    Set<ClassSymbol> declared = new HashSet<>();
    Set<ClassSymbol> widened = new HashSet<>();
    boolean hasClosure = false;
    while (!pending.isEmpty() && !reach.acts) {
      Type type = pending.removeLast();
      if (!type.isReference() || type.isString()) {
        continue;
      }
      if (isOpen(type)) {
        reach.acts = true;
      } else if (type instanceof Type.Array array) {
        reach.hasSlots |= array.element().isReference();
        pending.add(array.element());
      } else if (type instanceof Type.Named named) {
        pending.addAll(named.arguments());
        for (ClassSymbol exact :
            widened.add(named.symbol()) ? classesOf(named) : List.<ClassSymbol>of()) {
          // A subclass may have template parameters for which this type gives no argument.
          reach.acts |=
              acts(exact) || (!exact.equals(named.symbol()) && !exact.typeParameters().isEmpty());
          reach.hasSlots |= !exact.typeParameters().isEmpty();
          reach.classes.add(exact);
          addParts(exact, declared, pending);
        }
      } else if (!hasClosure) {
        hasClosure = true;
        pending.addAll(movedIntoClosures());
      }
    }
    return reach;
  }

  private static void addParts(ClassSymbol type, Set<ClassSymbol> declared, List<Type> parts) {
    if (!declared.add(type)) {
      return;
    }
    for (FieldSymbol field : type.fields()) {
      if (!field.isStatic()) {
        addWithoutVariables(field.type(), parts);
      }
    }
    for (Type parent : type.supertypes()) {
      if (parent instanceof Type.Named named) {
        for (Type argument : named.arguments()) {
          addWithoutVariables(argument, parts);
        }
        addParts(named.symbol(), declared, parts);
      }
    }
  }

  // A template's parameters stand for its arguments, which are searched anyway.
  private static void addWithoutVariables(Type type, List<Type> parts) {
    if (type instanceof Type.Array array) {
      List<Type> elements = new ArrayList<>();
      addWithoutVariables(array.element(), elements);
      for (Type element : elements) {
        parts.add(new Type.Array(element));
      }
    } else if (type instanceof Type.Named named) {
      parts.add(new Type.Named(named.symbol(), List.of()));
      for (Type argument : named.arguments()) {
        addWithoutVariables(argument, parts);
      }
    } else if (!(type instanceof Type.Variable)) {
      parts.add(type);
    }
  }

  /** Whether an object of exactly this class does something of its own when dropped. */
  static boolean acts(ClassSymbol type) {
    boolean acts = type.destructor() != null;
    for (String prefix : ACTIVE_PACKAGES) {
      acts |= type.name().startsWith(prefix) && isResource(type);
    }
    for (Type parent : type.supertypes()) {
      acts |= !(parent instanceof Type.Named named) || acts(named.symbol());
    }
    return acts;
  }

  private static boolean isResource(ClassSymbol type) {
    for (MethodSymbol method : type.methods()) {
      if (method.name().equals("close")) {
        return type.kind() == ClassSymbol.Kind.CLASS;
      }
    }
    return type.simpleName().equals("Task");
  }

  private List<Type> movedIntoClosures() {
    List<Type> moved = movedIntoClosures;
    if (moved == null) {
      moved = new ArrayList<>();
      for (Body body : code.bodies()) {
        for (Instruction instruction : body.instructions()) {
          if (instruction instanceof Instruction.NewClosure closure) {
            for (Operand capture : closure.captures()) {
              if (capture instanceof Operand.Move) {
                moved.add(capture.type());
              }
            }
          }
        }
      }
      movedIntoClosures = moved;
    }
    return moved;
  }
}
