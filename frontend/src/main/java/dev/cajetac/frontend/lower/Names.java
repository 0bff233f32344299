package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.syntax.Expression;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides what a name that is no variable stands for: a field, a type or nothing known. */
final class Names {
  private final Frame frame;

  Names(Frame frame) {
    this.frame = frame;
  }

  /** The types whose members are in sight without a receiver, innermost first. */
  List<Type> enclosingTypes(String member) {
    List<Type> types = new ArrayList<>(2);
    types.add(frame.scope.self());
    SourceClass owner = frame.scope.owner();
    for (SourceClass outer = owner.outer(); outer != null; outer = outer.outer()) {
      types.add(outer.rawType());
    }
    SourceClass script = owner.file().script();
    if (script != null) {
      types.add(script.selfType());
    }
    types.addAll(owner.file().staticImports(member));
    return types;
  }

  /** The type in sight that has a field or an enum constant of this name. */
  @Nullable Type holderOf(String name) {
    for (Type type : enclosingTypes(name)) {
      if (hasField(type, name)) {
        return type;
      }
    }
    return null;
  }

  private static boolean hasField(Type type, String name) {
    return type instanceof Type.Named named
        && (Members.field(type, name) != null || named.symbol().enumConstants().contains(name));
  }

  boolean isValue(String name) {
    return frame.variables.typeOf(name) != null || holderOf(name) != null;
  }

  /** The text of a dotted name whose first part is no variable and no field. */
  @Nullable String path(Expression expression) {
    Expression root = expression;
    while (root instanceof Expression.FieldAccess access) {
      root = access.receiver();
    }
    if (!(root instanceof Expression.Identifier first) || isValue(first.name())) {
      return null;
    }
    StringBuilder path = new StringBuilder();
    for (Expression at = expression;
        at instanceof Expression.FieldAccess access;
        at = access.receiver()) {
      path.insert(0, access.name().text()).insert(0, '.');
    }
    return path.insert(0, first.name()).toString();
  }

  /** The type that stands before a dot, or null if a value does. */
  @Nullable Type asType(Expression expression) {
    Type type = named(expression);
    if (type != null) {
      frame.notes.namesType(expression, type);
    }
    return type;
  }

  private @Nullable Type named(Expression expression) {
    if (expression instanceof Expression.TypeName name) {
      return frame.scope.resolve(name.type());
    }
    String path = path(expression);
    if (path == null) {
      return null;
    }
    Type declared = frame.scope.find(path);
    if (declared != null) {
      return declared;
    }
    // Without a declaration, the convention decides: packages are in lower case and types are not.
    for (int start = 0; ; ) {
      int dot = path.indexOf('.', start);
      if (Character.isUpperCase(path.charAt(start))) {
        return dot < 0 ? frame.scope.opaque(path, List.of()) : null;
      }
      if (dot < 0 || frame.scope.find(path.substring(0, dot)) != null) {
        return null;
      }
      start = dot + 1;
    }
  }

  /** Whether a type may have members that no declaration shows. */
  static boolean mayHideMembers(Type type) {
    SourceClass symbol = SourceClass.of(type);
    return symbol == null
        ? Types.isOpen(type)
        : symbol.file().isLibrary() || symbol.hasOpaqueAncestor();
  }
}
