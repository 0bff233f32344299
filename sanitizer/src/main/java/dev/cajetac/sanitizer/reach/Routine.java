package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.runtime.CoreLibrary;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A method with its template arguments filled in, or a lambda. Compared by identity. */
public final class Routine {
  /** What runs when a routine is called. */
  public sealed interface Code {}

  public record Source(Body body) implements Code {}

  /** A C function. */
  public record Native(String symbol) implements Code {}

  /** A native that the code generator supplies. */
  public record FieldWalk(FieldQuery query) implements Code {}

  /** Nothing that a build can run. */
  public record Absent(String reason) implements Code {}

  private final String name;
  private final MethodSymbol method;
  private final Code code;
  private final List<Type> parameters;
  private final Type result;
  private final @Nullable Span firstCall;

  /** The routines that it calls, spawns or makes closures of, virtual calls aside. */
  final Set<Routine> callees = new LinkedHashSet<>();

  final Set<Dispatch> dispatches = new LinkedHashSet<>();

  /** The classes whose static fields it reads or writes. */
  final Set<ClassSymbol> staticOwners = new LinkedHashSet<>();

  final List<Routine> callers = new ArrayList<>();
  final List<Dispatch> chosenBy = new ArrayList<>();
  boolean returnsException;

  Routine(
      String name,
      MethodSymbol method,
      Code code,
      List<Type> parameters,
      Type result,
      @Nullable Span firstCall) {
    this.name = name;
    this.method = method;
    this.code = code;
    this.parameters = parameters;
    this.result = result;
    this.firstCall = firstCall;
  }

  /** The name for stacks and debuggers. Overloads share it. */
  public String name() {
    return name;
  }

  /** For a lambda, the method that encloses it. */
  public MethodSymbol method() {
    return method;
  }

  public Code code() {
    return code;
  }

  /** The receiver, or a lambda's closure, comes first. */
  public List<Type> parameters() {
    return parameters;
  }

  public Type result() {
    return result;
  }

  public boolean isLambda() {
    return code instanceof Source(Body body) && body.isLambda();
  }

  /** Whether it belongs to the core library. */
  public boolean isLibrary() {
    return CoreLibrary.contains(method.span().file());
  }

  public Span span() {
    return code instanceof Source(Body body) && body.isLambda() ? body.span() : method.span();
  }

  /** A call through which the program reaches it. */
  @Nullable Span firstCall() {
    return firstCall;
  }

  /** Whether its callers must look for an exception: it, or one called in its place, can throw. */
  public boolean returnsException() {
    return returnsException;
  }

  @Override
  public String toString() {
    return name;
  }
}
