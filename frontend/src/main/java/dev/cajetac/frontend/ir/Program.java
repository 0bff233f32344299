package dev.cajetac.frontend.ir;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Dialects;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bound project, whose methods are lowered on demand. Safe to use from several threads. */
public interface Program {
  Dialects dialects();

  /** The same classes under other versions; itself, with its bodies, if they are the same. */
  Program under(Dialects versions);

  /** The same classes, injected with the components of another profile. */
  Program underProfile(String profile);

  /** What the official compiler would refuse in the graph of components under this profile. */
  List<Diagnostic> injectionFaults();

  /** The types that the project's own files declare, nested ones too, in file order. */
  List<ClassSymbol> classes();

  /** The {@link #classes} without those of dependencies that were supplied as source. */
  default List<ClassSymbol> ownClasses() {
    List<ClassSymbol> own = new ArrayList<>();
    for (ClassSymbol type : classes()) {
      if (type.span().file().origin() != SourceFile.Origin.DEPENDENCY) {
        own.add(type);
      }
    }
    return own;
  }

  /** A type of the project or of a library. */
  @Nullable ClassSymbol findClass(String qualifiedName);

  /** Faults of declarations, such as cyclic inheritance. Unresolved names are none. */
  List<Diagnostic> diagnostics();

  /** The generic body, lowered once. Null unless the method {@link MethodSymbol#showsBody}. */
  @Nullable Body body(MethodSymbol method);

  /**
   * The body with all template parameters replaced, so that operators, overloads and members of
   * those types are resolved. Code generation asks for this.
   */
  @Nullable Body instantiate(MethodSymbol method, Type.Named owner, List<Type> typeArguments);

  /** The project's methods that a virtual call of this one may run instead, at any depth. */
  List<MethodSymbol> overriders(MethodSymbol method);

  /** The project's types that inherit from this one, at any depth. */
  List<ClassSymbol> subtypes(ClassSymbol type);

  /** The method that a virtual call runs on an object of exactly this class, if it has one. */
  @Nullable MethodSymbol implementation(ClassSymbol dynamicType, MethodSymbol method);

  /** A type from a member's declaration, with the template parameters of its owner replaced. */
  Type substitute(Type declared, Type.Named owner);
}
