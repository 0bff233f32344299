package dev.cajetac.lint.explain;

import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.graph.ControlFlow;
import dev.cajetac.lint.solve.Summaries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows the titles of one body's locals. Unlike the lint's analysis it knows nothing of the heap,
 * so a value that is taken from a slot only may have its title.
 */
final class TitleFlow {
  /** An instruction, and what the variables hold around it. */
  record Point(
      Instruction instruction, Map<Local, Set<Holding>> before, Map<Local, Set<Holding>> after) {}

  static final Callee RETURN = new Callee.Intrinsic("return", List.of());
  static final Callee THROW = new Callee.Intrinsic("throw", List.of());

  private final Body body;
  private final Summaries summaries;
  private final Transfer transfer;
  private final Map<Integer, Map<Local, Set<Holding>>> entries = new HashMap<>();
  private final List<Point> points = new ArrayList<>();

  TitleFlow(Body body, Summaries summaries) {
    this.body = body;
    this.summaries = summaries;
    transfer = new Transfer(summaries);
    transfer.enter(body);
    entries.put(0, transfer.state());
    ControlFlow graph = new ControlFlow(body);
    BitSet ordinary = ordinaryBlocks(graph);
    boolean hasGrown = true;
    while (hasGrown) {
      points.clear();
      hasGrown = false;
      for (int block : graph.order()) {
        hasGrown |= pass(block, graph, ordinary.get(block));
      }
      hasGrown |= transfer.takeGrowth();
    }
  }

  /** All but those that only drop on the way to a handler. */
  private BitSet ordinaryBlocks(ControlFlow graph) {
    BitSet ordinary = new BitSet();
    ordinary.set(0);
    for (int index : graph.order()) {
      Block block = body.blocks().get(index);
      if (ordinary.get(index)
          || block.instructions().stream().anyMatch(Instruction.Catch.class::isInstance)) {
        ordinary.set(index);
        Arrays.stream(ControlFlow.targets(block.exit())).forEach(ordinary::set);
      }
    }
    return ordinary;
  }

  /** Whether it changed the entry of a block that this pass has left behind. */
  private boolean pass(int index, ControlFlow graph, boolean isOrdinary) {
    Block block = body.blocks().get(index);
    transfer.restore(entries.getOrDefault(index, Map.of()));
    List<Integer> changed = new ArrayList<>();
    for (Instruction instruction : withDeparture(block)) {
      Map<Local, Set<Holding>> before = transfer.state();
      transfer.apply(instruction);
      if (isOrdinary) {
        points.add(new Point(instruction, before, transfer.state()));
      }
      flowTo(Footprint.unwind(instruction), changed);
    }
    block.exit().successors().forEach(target -> flowTo(target, changed));
    return changed.stream().anyMatch(at -> graph.positionOf(at) <= graph.positionOf(index));
  }

  /** A value that is returned or thrown leaves as if it were passed to a callee. */
  private static List<Instruction> withDeparture(Block block) {
    List<Instruction> all = new ArrayList<>(block.instructions());
    if (block.exit() instanceof Exit.Throw thrown) {
      all.add(departure(THROW, thrown.exception(), thrown.span()));
    } else if (block.exit() instanceof Exit.Return done && done.value() != null) {
      all.add(departure(RETURN, done.value(), done.span()));
    }
    return all;
  }

  private static Instruction departure(Callee way, Operand value, Span span) {
    return new Instruction.Call(null, way, List.of(value), Footprint.NO_UNWIND, span);
  }

  private void flowTo(int target, List<Integer> changed) {
    if (target == Footprint.NO_UNWIND) {
      return;
    }
    Map<Local, Set<Holding>> old = entries.get(target);
    Map<Local, Set<Holding>> joined = new HashMap<>(old == null ? Map.of() : old);
    transfer.state().forEach((local, held) -> joined.merge(local, held, Holding::union));
    if (!joined.equals(old)) {
      entries.put(target, joined);
      changed.add(target);
    }
  }

  Body body() {
    return body;
  }

  /** The instructions that run without an exception in flight, each before those it leads to. */
  List<Point> points() {
    return points;
  }

  Set<Holding> atEntry(Local local) {
    return entries.getOrDefault(0, Map.of()).getOrDefault(local, Set.of());
  }

  Set<Holding> held(@Nullable Local local, Point point) {
    return local == null ? Set.of() : transfer.held(local, point.before());
  }

  /** Whether every store to a field lends. */
  boolean onlyBorrows(FieldSymbol field) {
    return summaries.step(field).has(Step.BORROWS);
  }

  Effects effectsOf(Callee.Method callee) {
    return transfer.effectsOf(callee);
  }
}
