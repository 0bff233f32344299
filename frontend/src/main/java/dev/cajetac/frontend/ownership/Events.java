package dev.cajetac.frontend.ownership;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one body does, in the terms of its source. */
final class Events {
  /** A variable receives a value. There is no operator for that of a loop or a pattern. */
  record Bound(Local variable, @Nullable Span operator, List<Value> values) {}

  /** A store. The holder tells where the object that is written comes from. */
  record Stored(Instruction.Store store, Binding holder, List<Value> values) {
    @Nullable Local home() {
      return holder.home();
    }
  }

  record Called(Callee callee, List<List<Value>> arguments, boolean isDetached, Span span) {}

  record Returned(Exit.Return exit, List<Value> values) {}

  /** The uses of a variable that move it, or at which it may be unassigned. */
  final List<Value> uses = new ArrayList<>();

  final List<Bound> bindings = new ArrayList<>();
  final List<Stored> stores = new ArrayList<>();
  final List<Called> calls = new ArrayList<>();
  final List<Returned> returns = new ArrayList<>();
  final List<Body> lambdas = new ArrayList<>();

  /** The values that are returned, thrown, or moved into a callee or a closure. */
  final List<Value> departures = new ArrayList<>();

  /** For each variable, the offset of its last drop, which is where its block ends. */
  final Map<Local, Integer> ends = new HashMap<>();
}
