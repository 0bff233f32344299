package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The virtual calls of one method on one static type, and what they can run. */
public final class Dispatch {
  private final MethodSymbol method;
  private final Type receiver;
  private final Map<HeapType, Routine> targets = new LinkedHashMap<>();

  final Set<Routine> routines = new LinkedHashSet<>();
  final List<Routine> callers = new ArrayList<>();
  boolean returnsException;

  Dispatch(MethodSymbol method, Type receiver) {
    this.method = method;
    this.receiver = receiver;
  }

  public MethodSymbol method() {
    return method;
  }

  public Type receiver() {
    return receiver;
  }

  /** The body for each type of which the program makes an object. */
  public Map<HeapType, Routine> targets() {
    return targets;
  }

  /** The targets, each once. */
  public Set<Routine> routines() {
    return routines;
  }

  /** Holds for all of its targets or for none. */
  public boolean returnsException() {
    return returnsException;
  }
}
