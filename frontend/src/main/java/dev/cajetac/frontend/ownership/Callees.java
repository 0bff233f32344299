package dev.cajetac.frontend.ownership;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.SourceFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The few things that the language reads from a callee's body. */
final class Callees {
  private record Parameter(Callee.Method call, MethodSymbol.Formal formal) {}

  /**
   * @param passedOn for each formal, the parameters of the calls that it goes to
   */
  private record Traits(
      boolean returnsStack,
      boolean returnsOwnParts,
      Set<String> keptFormals,
      Map<String, List<Parameter>> passedOn) {}

  private static final Traits UNKNOWN = new Traits(false, false, Set.of(), Map.of());

  private final Program program;
  private final Titles titles;
  private final Map<MethodSymbol, Traits> known = new HashMap<>();

  Callees(Program program, Titles titles) {
    this.program = program;
    this.titles = titles;
  }

  /** Whether the result is built in the caller's frame. */
  boolean returnsByValue(MethodSymbol method) {
    Type result = method.result();
    if (method.resultMark() != Mark.PLAIN || !result.isReference()) {
      return false;
    }
    // For a template parameter, the last question takes a look at the whole program.
    return (Types.isOptional(result) || traits(method).returnsStack()) && titles.has(result);
  }

  /** Whether the result is a borrow. As officially, no override is looked at. */
  boolean lends(MethodSymbol method) {
    return method.resultMark() == Mark.BORROWED
        || (method.resultMark() == Mark.PLAIN && traits(method).returnsOwnParts());
  }

  /** Whether it is a fold of the standard library, whose result comes from its arguments. */
  static boolean isFold(MethodSymbol method) {
    if (!isStandard(method)) {
      return false;
    }
    for (MethodSymbol.Formal formal : method.formals()) {
      if (formal.type() instanceof Type.Function step && step.result().equals(method.result())) {
        return true;
      }
    }
    return method.result() instanceof Type.Variable result
        && method.typeParameters().contains(result);
  }

  /** The official library's bodies are not ours, so no verdict may rest on how ours return. */
  static boolean isStandard(MethodSymbol method) {
    return method.span().file().origin() == SourceFile.Origin.STDLIB;
  }

  /** Whether the method, or one that it passes the formal on to, stores it or takes its title. */
  boolean keeps(Callee.Method method, MethodSymbol.Formal formal) {
    ArrayDeque<Parameter> pending = new ArrayDeque<>(List.of(new Parameter(method, formal)));
    Set<MethodSymbol.Formal> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    while (!pending.isEmpty()) {
      Parameter next = pending.removeFirst();
      MethodSymbol.Formal given = next.formal();
      if (given.mark() == Mark.OWNED) {
        return true;
      }
      Traits traits = seen.add(given) ? traitsFor(next) : UNKNOWN;
      if (traits.keptFormals().contains(given.name())) {
        return true;
      }
      pending.addAll(traits.passedOn().getOrDefault(given.name(), List.of()));
    }
    return false;
  }

  /** Our containers keep an element where the official ones do. Of other formals we cannot tell. */
  private Traits traitsFor(Parameter parameter) {
    Callee.Method call = parameter.call();
    return isStandard(call.symbol()) && parameter.formal().type() instanceof Type.Variable
        ? traitsOf(program.instantiate(call.symbol(), call.owner(), call.typeArguments()))
        : traits(call.symbol());
  }

  private Traits traits(MethodSymbol method) {
    Traits traits = known.get(method);
    if (traits == null) {
      traits = traitsOf(program.body(method));
      known.put(method, traits);
    }
    return traits;
  }

  private Traits traitsOf(@Nullable Body body) {
    if (body == null) {
      return UNKNOWN;
    }
    Events events = BodyWalk.walk(body, titles, null);
    boolean returnsPart = false;
    boolean returnsOther = false;
    for (Events.Returned returned : events.returns) {
      for (Value value : returned.values()) {
        boolean isPart = value.kind() == Value.Kind.SLOT && value.isInThis() && !value.moves();
        returnsPart |= isPart;
        returnsOther |= !isPart && value.kind() != Value.Kind.NULL;
      }
    }
    Set<String> kept = new HashSet<>();
    for (Events.Stored stored : events.stores) {
      for (Value value : stored.values()) {
        Local name = value.name();
        if (name != null && name.kind() == Local.Kind.FORMAL && stored.home() == null) {
          kept.add(name.name());
        }
      }
    }
    boolean returnsStack = body.method() instanceof SourceMethod source && source.returnsStack();
    return new Traits(returnsStack, returnsPart && !returnsOther, kept, passedOn(events));
  }

  private static Map<String, List<Parameter>> passedOn(Events events) {
    Map<String, List<Parameter>> passed = new HashMap<>();
    for (Events.Called call : events.calls) {
      if (!(call.callee() instanceof Callee.Method method)) {
        continue;
      }
      List<MethodSymbol.Formal> formals = method.symbol().formals();
      int first = call.arguments().size() - formals.size();
      if (first > 0 && isMadeHere(call.arguments().getFirst().getFirst())) {
        continue;
      }
      for (int at = 0; at < formals.size(); at++) {
        Local name = call.arguments().get(first + at).getFirst().name();
        if (name != null && name.kind() == Local.Kind.FORMAL) {
          passed
              .computeIfAbsent(name.name(), unused -> new ArrayList<>())
              .add(new Parameter(method, formals.get(at)));
        }
      }
    }
    return passed;
  }

  private static boolean isMadeHere(Value receiver) {
    return receiver.isOwnedTemporary()
        || receiver.livesInFrame()
        || receiver.binding().home() != null;
  }
}
