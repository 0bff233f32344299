package dev.cajetac.frontend.ownership;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.SourceFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The few things that the language reads from a callee's body. */
final class Callees {
  private record Parameter(MethodSymbol method, MethodSymbol.Formal formal) {}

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
    if (method.resultMark() != Mark.PLAIN || !titles.has(method.result())) {
      return false;
    }
    return (method.result() instanceof Type.Named named
            && named.symbol().name().equals("cajeta.lang.Optional"))
        || traits(method).returnsStack();
  }

  /** Whether the result is certainly a borrow. */
  boolean lends(Callee.Method call) {
    MethodSymbol method = call.symbol();
    return method.resultMark() == Mark.BORROWED
        || (method.resultMark() == Mark.PLAIN
            && traits(method).returnsOwnParts()
            && (!call.virtual() || program.overriders(method).isEmpty()));
  }

  /** The official library's bodies are not ours, so no verdict may rest on how ours return. */
  static boolean isStandard(MethodSymbol method) {
    return method.span().file().origin() == SourceFile.Origin.STDLIB;
  }

  /** Whether the method, or one that it passes the formal on to, stores it or takes its title. */
  boolean keeps(MethodSymbol method, MethodSymbol.Formal formal) {
    ArrayDeque<Parameter> pending = new ArrayDeque<>(List.of(new Parameter(method, formal)));
    Set<Parameter> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      Parameter next = pending.removeFirst();
      MethodSymbol.Formal given = next.formal();
      if (given.mark() == Mark.OWNED) {
        return true;
      }
      // Where our library keeps a String or passes an object on, the official one may copy it.
      boolean isOurs = isStandard(next.method()) && !(given.type() instanceof Type.Variable);
      if (!seen.add(next) || (isOurs && given.type().isString() && given.mark() == Mark.PLAIN)) {
        continue;
      }
      Traits traits = traits(next.method());
      if (traits.keptFormals().contains(given.name())) {
        return true;
      }
      if (!isOurs) {
        pending.addAll(traits.passedOn().getOrDefault(given.name(), List.of()));
      }
    }
    return false;
  }

  private Traits traits(MethodSymbol method) {
    Traits traits = known.get(method);
    if (traits == null) {
      Body body = program.body(method);
      traits = body == null ? UNKNOWN : traitsOf(BodyWalk.walk(body, titles, null));
      known.put(method, traits);
    }
    return traits;
  }

  private static Traits traitsOf(Events events) {
    boolean returnsStack = false;
    boolean returnsPart = false;
    boolean returnsOther = false;
    for (Events.Returned returned : events.returns) {
      for (Value value : returned.values()) {
        boolean isPart = value.kind() == Value.Kind.SLOT && value.isInThis() && !value.moves();
        returnsStack |= value.kind() == Value.Kind.STACK;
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
              .add(new Parameter(method.symbol(), formals.get(at)));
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
