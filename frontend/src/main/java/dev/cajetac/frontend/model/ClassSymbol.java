package dev.cajetac.frontend.model;

import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declared type. Symbols are compared by identity: two source roots may declare one name. */
public interface ClassSymbol extends Annotated {
  enum Kind {
    CLASS,
    INTERFACE,
    RECORD,
    ENUM,
    /** A reference that borrows the byte array it overlays. */
    VIEW,
    ANNOTATION;

    public boolean isValue() {
      return this == RECORD || this == ENUM;
    }
  }

  /** The qualified name, with dots also before a nested type. */
  String name();

  String simpleName();

  /** A {@code @ValueType} class counts as a record. */
  Kind kind();

  /** The place of the name. */
  Span span();

  /** The whole declaration. */
  Span extent();

  boolean isPublic();

  boolean isFinal();

  boolean isAbstract();

  List<Type.Variable> typeParameters();

  /** Parents in {@code extends} order, then interfaces; each is named or opaque. Never cyclic. */
  List<Type> supertypes();

  /** Whether this is the other type or inherits from it. All but values inherit from Object. */
  boolean isOrInherits(ClassSymbol ancestor);

  /** Declared fields in order, static ones too. */
  List<FieldSymbol> fields();

  /** Declared methods, operators and constructors, the implicit constructor included. */
  List<MethodSymbol> methods();

  @Nullable MethodSymbol destructor();

  /** Runs the initializers of the static fields, if any has one. */
  @Nullable MethodSymbol staticInitializer();

  /** The methods, then the destructor and the static initializer. */
  default List<MethodSymbol> executables() {
    List<MethodSymbol> all = new ArrayList<>(methods());
    MethodSymbol destructor = destructor();
    if (destructor != null) {
      all.add(destructor);
    }
    MethodSymbol initializer = staticInitializer();
    if (initializer != null) {
      all.add(initializer);
    }
    return all;
  }

  /** The names of an enum's constants, by ordinal. */
  List<String> enumConstants();
}
