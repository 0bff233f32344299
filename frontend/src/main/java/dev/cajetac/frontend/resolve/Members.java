package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the fields and methods that a type declares or inherits. */
public final class Members {
  /** A field with its type as the searched type sees it. */
  public record FoundField(SourceField field, Type type) {}

  private Members() {}

  public static @Nullable FoundField field(Type type, String name) {
    for (Type ancestor : Types.ancestors(type)) {
      if (ancestor instanceof Type.Named named) {
        SourceField field = ((SourceClass) named.symbol()).declaredField(name);
        if (field != null) {
          return new FoundField(field, Substitution.of(named).apply(field.type()));
        }
      }
    }
    return null;
  }

  /** The fields of an instance, inherited ones first. */
  public static List<FoundField> instanceFields(Type.Named type) {
    Map<SourceField, FoundField> fields = new LinkedHashMap<>();
    addInstanceFields(type, fields);
    return new ArrayList<>(fields.values());
  }

  private static void addInstanceFields(Type.Named type, Map<SourceField, FoundField> into) {
    Substitution values = Substitution.of(type);
    for (Type supertype : type.symbol().supertypes()) {
      if (values.apply(supertype) instanceof Type.Named parent) {
        addInstanceFields(parent, into);
      }
    }
    for (SourceField field : ((SourceClass) type.symbol()).declaredFields()) {
      if (!field.isStatic()) {
        into.putIfAbsent(field, new FoundField(field, values.apply(field.type())));
      }
    }
  }

  public static List<Candidate> constructors(Type.Named type) {
    List<Candidate> candidates = new ArrayList<>();
    SourceClass symbol = (SourceClass) type.symbol();
    for (SourceMethod constructor : symbol.constructors()) {
      candidates.add(new Candidate(constructor, type));
    }
    addSpecialized(type, symbol.simpleName(), candidates);
    return candidates;
  }

  /** The methods of one name that no other overrides, those of {@code Object} included. */
  public static List<Candidate> methods(Type type, String name) {
    List<Candidate> found = new ArrayList<>(2);
    SourceClass symbol = SourceClass.of(type);
    if (symbol == null) {
      return found;
    }
    for (Type ancestor : Types.ancestors(type)) {
      if (ancestor instanceof Type.Named named) {
        addDeclared(named, name, found);
      }
    }
    // What an opaque ancestor declares would override Object's method.
    if (!symbol.kind().isValue() && !type.isObject() && !symbol.hasOpaqueAncestor()) {
      addDeclared(symbol.file().table().object(), name, found);
    }
    return found;
  }

  private static void addDeclared(Type.Named owner, String name, List<Candidate> found) {
    int nearer = found.size();
    addSpecialized(owner, name, found);
    for (SourceMethod method : ((SourceClass) owner.symbol()).declaredMethods(name)) {
      Candidate candidate = new Candidate(method, owner);
      int rival = 0;
      while (rival < nearer && !found.get(rival).hasSignatureOf(candidate)) {
        rival++;
      }
      if (rival == nearer) {
        found.add(candidate);
      } else if (satisfies(method, found.get(rival).method())) {
        found.set(rival, candidate);
      }
    }
  }

  private static void addSpecialized(Type.Named owner, String name, List<Candidate> found) {
    for (SourceMethod method : ((SourceClass) owner.symbol()).specialized(owner)) {
      if (method.name().equals(name)) {
        found.add(new Candidate(method, owner));
      }
    }
  }

  /** A concrete method from one parent satisfies an abstract one from another. */
  private static boolean satisfies(SourceMethod method, SourceMethod rival) {
    return rival.isAbstract()
        && !method.isAbstract()
        && !rival.owner().isOrInherits(method.owner());
  }
}
