package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.Parameter;
import dev.cajetac.frontend.syntax.TypeParameter;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One way to read a call: a method, the formal that each argument goes to, and the template
 * arguments that are known so far.
 */
public final class Invocation {
  /** Where a template argument was seen. */
  private enum Evidence {
    /** Inside an argument's type, as in {@code Box<T>}: it must be exactly that. */
    PART,
    /** As an argument's own type, which converts to a wider one. */
    VALUE,
    /** In the expected type, which only fills gaps. */
    CONTEXT
  }

  private final Candidate candidate;
  private final int[] formalOf;
  private final List<Type.Variable> toInfer = new ArrayList<>(0);
  private final Map<Type.Variable, Type> values = new HashMap<>(0);
  private final List<Type.Variable> exact = new ArrayList<>(0);
  private boolean packsVarargs;

  private Invocation(Candidate candidate, int[] formalOf, List<Type> typeArguments) {
    this.candidate = candidate;
    this.formalOf = formalOf;
    packsVarargs = candidate.method().isVarargs();
    List<Type.Variable> ofClass = candidate.owner().symbol().typeParameters();
    List<Type.Variable> ofMethod = candidate.method().typeParameters();
    // In `Box.of<int32>(1)` the arguments are the class's if the method takes none.
    boolean givesClass = ofMethod.isEmpty() && candidate.owner().arguments().isEmpty();
    bind(ofClass, givesClass ? typeArguments : candidate.owner().arguments());
    bind(ofMethod, typeArguments);
  }

  private void bind(List<Type.Variable> parameters, List<Type> arguments) {
    for (int i = 0; i < parameters.size(); i++) {
      if (i < arguments.size()) {
        values.put(parameters.get(i), arguments.get(i));
      } else {
        toInfer.add(parameters.get(i));
      }
    }
  }

  /** Null if the number or the labels of the arguments do not fit. */
  public static @Nullable Invocation of(
      Candidate candidate, List<@Nullable Name> labels, List<Type> typeArguments) {
    SourceMethod method = candidate.method();
    List<Parameter> formals = method.syntax().parameters();
    int[] formalOf = new int[labels.size()];
    boolean[] given = new boolean[formals.size()];
    for (int i = 0; i < formalOf.length; i++) {
      Name label = labels.get(i);
      int formal = label == null ? i : indexOf(formals, label.text());
      boolean isRest = method.isVarargs() && formal >= formals.size() - 1;
      formal = isRest ? formals.size() - 1 : formal;
      if (formal < 0 || formal >= formals.size() || (given[formal] && !isRest)) {
        return null;
      }
      given[formal] = true;
      formalOf[i] = formal;
    }
    for (int i = 0; i < given.length; i++) {
      if (!given[i] && formals.get(i).defaultValue() == null && !formals.get(i).isVarargs()) {
        return null;
      }
    }
    return new Invocation(candidate, formalOf, typeArguments);
  }

  private static int indexOf(List<Parameter> formals, String name) {
    int index = formals.size() - 1;
    while (index >= 0 && !formals.get(index).name().text().equals(name)) {
      index--;
    }
    return index;
  }

  public SourceMethod method() {
    return candidate.method();
  }

  public int formalOf(int argument) {
    return formalOf[argument];
  }

  /** Whether the arguments for this formal are the elements of an array to be made. */
  public boolean packs(int formal) {
    return packsVarargs && formal == method().formals().size() - 1;
  }

  /** Whether the type of every argument is known before any of them is seen. */
  public boolean isSettled() {
    return toInfer.isEmpty() && !method().isVarargs();
  }

  private Type declaredTypeOf(int argument) {
    Type type = method().formals().get(formalOf[argument]).type();
    return packs(formalOf[argument]) && type instanceof Type.Array array ? array.element() : type;
  }

  /** The type that an argument must have; what is not inferred yet is unknown. */
  public Type typeOf(int argument) {
    return substitution().apply(declaredTypeOf(argument));
  }

  /** Takes note of an argument's type. */
  public void observe(int argument, Type actual) {
    if (packs(formalOf[argument]) && formalOf.length == method().formals().size()) {
      Type array = substitution().apply(method().formals().getLast().type());
      packsVarargs =
          !(actual instanceof Type.Array)
              || Assignability.cost(actual, array) >= Assignability.IMPOSSIBLE;
    }
    if (!toInfer.isEmpty()) {
      unify(declaredTypeOf(argument), actual, Evidence.VALUE);
    }
  }

  /** Infers what the arguments left open from the type that the context expects. */
  public void expect(@Nullable Type result) {
    if (toInfer.isEmpty()) {
      return;
    }
    if (result != null) {
      unify(method().result(), result, Evidence.CONTEXT);
    }
    List<TypeParameter> written = method().syntax().typeParameters();
    for (int i = 0; i < written.size(); i++) {
      TypeSyntax fallback = written.get(i).defaultType();
      if (fallback != null) {
        values.putIfAbsent(
            method().typeParameters().get(i), TypeScope.of(method()).resolve(fallback));
      }
    }
  }

  private void unify(Type formal, Type actual, Evidence evidence) {
    if (actual == Type.Null.INSTANCE || actual.equals(Types.UNKNOWN)) {
      return;
    }
    if (formal instanceof Type.Variable variable && toInfer.contains(variable)) {
      Type earlier = values.get(variable);
      if (earlier == null || (evidence == Evidence.PART && !exact.contains(variable))) {
        values.put(variable, actual);
      } else if (evidence == Evidence.VALUE && !exact.contains(variable)) {
        values.put(variable, widen(earlier, actual));
      }
      if (evidence == Evidence.PART) {
        exact.add(variable);
      }
      return;
    }
    if (formal instanceof Type.Wildcard wildcard) {
      unify(wildcard.bound(), actual, evidence == Evidence.CONTEXT ? evidence : Evidence.VALUE);
      return;
    }
    for (Type ancestor : Types.ancestors(actual)) {
      if (Types.haveSameShape(formal, ancestor)) {
        List<Type> formals = Types.parts(formal);
        List<Type> actuals = Types.parts(ancestor);
        for (int i = 0; i < Math.min(formals.size(), actuals.size()); i++) {
          unify(
              formals.get(i),
              actuals.get(i),
              evidence == Evidence.CONTEXT ? evidence : Evidence.PART);
        }
      }
    }
  }

  private static Type widen(Type first, Type second) {
    return first instanceof Type.Primitive a && second instanceof Type.Primitive b
        ? Types.promote(a, b)
        : Objects.requireNonNullElse(Types.commonAncestor(first, second), first);
  }

  /** Breaks ties among overloads: templates, defaults and varargs come second. */
  public int penalty(int typeArgumentCount) {
    int written = method().typeParameters().size();
    int mismatch =
        typeArgumentCount > 0 && typeArgumentCount != written ? Assignability.IMPOSSIBLE : 0;
    boolean isInexact = packsVarargs || formalOf.length != method().formals().size();
    return mismatch + (toInfer.isEmpty() ? 0 : 1) + (isInexact ? 2 : 0);
  }

  public Substitution substitution() {
    if (toInfer.isEmpty()) {
      return values.isEmpty() ? Substitution.NONE : new Substitution(values);
    }
    Map<Type.Variable, Type> complete = new HashMap<>(values);
    for (Type.Variable variable : toInfer) {
      complete.putIfAbsent(variable, Types.UNKNOWN);
    }
    return new Substitution(complete);
  }

  public Type.Named owner() {
    return (Type.Named) substitution().apply(method().owner().selfType());
  }

  public List<Type> typeArguments() {
    return substitution().replaceAll(method().typeParameters());
  }
}
