package dev.cajetac.lint.shares;

import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.graph.Conditions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Decides the tests of one body, so that no path takes two sides that exclude each other. */
final class Branches {
  private final Conditions conditions;
  private final Adjustments adjustments;
  private final Set<String> repeated = new HashSet<>();

  Branches(Body body, Adjustments adjustments) {
    this.adjustments = adjustments;
    conditions = new Conditions(body);
    Map<String, Span> tested = new HashMap<>();
    for (Block block : body.blocks()) {
      if (block.exit() instanceof Exit.Branch branch) {
        Span span = branch.condition().span();
        Span other = tested.putIfAbsent(span.text(), span);
        if (other != null && !other.equals(span) && !span.text().contains("(")) {
          repeated.add(span.text());
        }
      }
    }
  }

  BitSet decisive() {
    return conditions.decisive();
  }

  int classesOf(Ledger ledger, Operand operand) {
    return conditions.classesOf(operand, ledger.facts);
  }

  /** A test splits the path at once, since its result may wait in a local or be returned. */
  List<Ledger> compute(Ledger ledger, Instruction.Compute compute) {
    int target = compute.target().index();
    Conditions.Test test =
        conditions.isDecisive(compute.target()) ? conditions.test(compute) : null;
    if (test == null) {
      ledger.facts = ledger.facts.assign(target, evaluate(ledger, compute));
      return List.of(ledger);
    }
    List<Ledger> states = new ArrayList<>();
    for (boolean truth : new boolean[] {true, false}) {
      Ledger side = truth ? ledger.copy() : ledger;
      if (narrow(side, test.subject(), truth ? test.whenTrue() : test.whenFalse())) {
        side.facts = side.facts.assign(target, Outcomes.of(truth));
        states.add(side);
      }
    }
    return states;
  }

  private int evaluate(Ledger ledger, Instruction.Compute compute) {
    Adjustments.Sum sum = adjustments.sum(compute);
    if (sum != null && Math.abs(sum.delta()) == 1) {
      return Count.shift(classesOf(ledger, sum.base()), (int) sum.delta());
    }
    if (compute.operator() == Operator.CONVERT
        && Count.isInteger(compute.operands().getFirst().type())) {
      // A count fits every integer type that it is converted to.
      int classes = classesOf(ledger, compute.operands().getFirst());
      if ((classes & Outcomes.NEGATIVE) == 0) {
        return classes;
      }
    }
    return conditions.evaluate(compute, ledger.facts);
  }

  /** Narrows a state to one side of a branch, and says whether that side can be taken. */
  boolean assume(Ledger ledger, Exit.Branch branch, boolean truth) {
    String text = branch.condition().span().text();
    if (repeated.contains(text) && Objects.equals(ledger.decisions.put(text, truth), !truth)) {
      return false;
    }
    Local condition = branch.condition().source();
    return condition == null
        ? (classesOf(ledger, branch.condition()) & Outcomes.of(truth)) != 0
        : narrow(ledger, condition, Outcomes.of(truth));
  }

  /** Forgets the decisions that mention what an instruction writes. */
  void invalidate(Ledger ledger, Instruction instruction) {
    if (ledger.decisions.isEmpty()) {
      return;
    }
    Local written = Footprint.written(instruction);
    String name =
        instruction instanceof Instruction.Store store
                && store.target() instanceof Place.Field field
            ? field.field().name()
            : written == null ? "" : written.name();
    if (!name.isEmpty()) {
      ledger.decisions.keySet().removeIf(text -> Arrays.asList(text.split("\\W+")).contains(name));
    }
  }

  private static boolean narrow(Ledger ledger, Local local, int classes) {
    if ((ledger.facts.classesOf(local.index()) & classes) == 0) {
      return false;
    }
    ledger.facts = ledger.facts.narrow(local.index(), classes);
    Claim claim = ledger.claimOf(local);
    if (claim != null && classes == Outcomes.ZERO) {
      ledger.tally(claim).flags.add(Tally.Flag.NULL);
    }
    return true;
  }
}
