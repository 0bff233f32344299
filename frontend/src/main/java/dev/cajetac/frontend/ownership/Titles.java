package dev.cajetac.frontend.ownership;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.ir.SecondThread;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.Types;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which types are known to have titles. The rules say nothing about any other. */
final class Titles {
  private final Program program;
  private final Map<Type, Boolean> parameters = new HashMap<>();
  private @Nullable Map<Type, Set<Type>> arguments;

  Titles(Program program) {
    this.program = program;
  }

  /** A type without source may be a record or an enum, so it is not known to have one. */
  boolean has(Type type) {
    if (type instanceof Type.Variable) {
      return type.isReference() && parameters.computeIfAbsent(type, this::mayBeReference);
    }
    return type instanceof Type.Array
        || type instanceof Type.Function
        || (type instanceof Type.Named
            && type.isReference()
            && !type.isSlice()
            && !Types.isKind(type, ClassSymbol.Kind.VIEW));
  }

  /** Whether an object of this type has a field that can point at another. */
  boolean hasInField(Type type) {
    if (type instanceof Type.Named named) {
      for (Members.FoundField field : Members.instanceFields(named)) {
        if (has(field.type())) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * The official compiler checks each instance of a template, so one that the program uses with
   * values alone is free of these rules. One that it never uses is held to them.
   */
  private boolean mayBeReference(Type parameter) {
    Set<Type> seen = new HashSet<>(List.of(parameter));
    ArrayDeque<Type> pending = new ArrayDeque<>(seen);
    boolean isUsed = false;
    while (!pending.isEmpty()) {
      for (Type argument : arguments().getOrDefault(pending.removeFirst(), Set.of())) {
        if (!(argument instanceof Type.Variable)) {
          if (has(argument)) {
            return true;
          }
          isUsed = true;
        } else if (seen.add(argument)) {
          pending.add(argument);
        }
      }
    }
    return !isUsed;
  }

  /** For each template parameter, the arguments that the project's calls give it. */
  private Map<Type, Set<Type>> arguments() {
    if (arguments != null) {
      return arguments;
    }
    Map<Type, Set<Type>> found = new HashMap<>();
    for (ClassSymbol type : SecondThread.inOwnOrder(program.classes())) {
      for (MethodSymbol method : type.executables()) {
        Body body = program.body(method);
        if (body != null) {
          for (Body each : body.withLambdas()) {
            collect(each, found);
          }
        }
      }
    }
    arguments = found;
    return found;
  }

  private static void collect(Body body, Map<Type, Set<Type>> found) {
    for (Instruction.Call call : body.calls()) {
      if (call.callee() instanceof Callee.Method method) {
        bind(method.owner().symbol().typeParameters(), method.owner().arguments(), found);
        bind(method.symbol().typeParameters(), method.typeArguments(), found);
      }
    }
  }

  private static void bind(
      List<Type.Variable> names, List<Type> given, Map<Type, Set<Type>> found) {
    for (int at = 0; at < Math.min(names.size(), given.size()); at++) {
      found.computeIfAbsent(names.get(at), unused -> new HashSet<>()).add(given.get(at));
    }
  }
}
