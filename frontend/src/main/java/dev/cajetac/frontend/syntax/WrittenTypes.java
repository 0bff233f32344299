package dev.cajetac.frontend.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the types that a piece of syntax spells itself, without those of its children. */
public final class WrittenTypes {
  private final List<TypeSyntax> found = new ArrayList<>(0);

  private WrittenTypes() {}

  /** Each type comes before its parts. */
  public static List<TypeSyntax> in(Node node) {
    WrittenTypes types = new WrittenTypes();
    switch (node) {
      case Statement.Declaration s -> s.variables().forEach(types::add);
      case Statement.ForEach s -> types.add(s.element());
      case Statement.Try s -> s.catches().forEach(clause -> types.add(clause.types()));
      case Expression.This e -> types.add(e.parent());
      case Expression.Super e -> types.add(e.parent());
      case Expression.Call e -> types.add(e.typeArguments());
      case Expression.TypeName e -> types.add(e.type());
      case Expression.ClassLiteral e -> types.add(e.type());
      case Expression.Cast e -> types.add(e.type());
      case Expression.InstanceOf e -> types.add(e.type());
      case Expression.Lambda e -> types.formals(e.parameters());
      case Expression.NewObject e -> types.add(e.type());
      case Expression.NewArray e -> types.add(e.type());
      case Expression.Aggregate e -> types.add(e.type());
      default -> {}
    }
    return types.found;
  }

  /** Those of a type's header, of fields, or of a method's signature. */
  public static List<TypeSyntax> in(Member member) {
    WrittenTypes types = new WrittenTypes();
    switch (member) {
      case Member.TypeDeclaration type -> {
        types.parameters(type.typeParameters());
        types.add(type.parents());
        types.add(type.interfaces());
      }
      case Member.Field field -> field.variables().forEach(types::add);
      case Member.Method method -> {
        types.marked(method.result());
        types.parameters(method.typeParameters());
        types.formals(method.parameters());
        types.add(method.thrown());
      }
      case Member.InitializerBlock block -> {}
    }
    return types.found;
  }

  private void parameters(List<TypeParameter> parameters) {
    for (TypeParameter parameter : parameters) {
      add(parameter.bounds());
      add(parameter.defaultType());
    }
  }

  private void formals(List<Parameter> formals) {
    formals.forEach(formal -> marked(formal.type()));
  }

  private void marked(@Nullable MarkedType type) {
    add(type == null ? null : type.type());
  }

  private void add(Variable variable) {
    if (!found.contains(variable.type())) {
      add(variable.type());
    }
  }

  private void add(List<TypeSyntax> types) {
    types.forEach(this::add);
  }

  private void add(@Nullable TypeSyntax type) {
    if (type == null) {
      return;
    }
    found.add(type);
    switch (type) {
      case TypeSyntax.Named named -> add(named.arguments());
      case TypeSyntax.Array array -> add(array.element());
      case TypeSyntax.Wildcard wildcard -> add(wildcard.bound());
      case TypeSyntax.Function function -> {
        add(function.parameters());
        marked(function.result());
      }
      default -> {}
    }
  }
}
