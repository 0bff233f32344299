package dev.cajetac.lint.shares;

import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.lint.solve.Summaries;
import dev.cajetac.lint.summary.Summary;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;

/** Finds the counts at whose zero one body disposes of their object. */
final class Disposals {
  private final Summaries summaries;
  private final Adjustments adjustments;
  private final Set<FieldSymbol> counts;
  private final IdentityHashMap<Instruction, FieldSymbol> atZero = new IdentityHashMap<>();
  private final Set<Instruction> elsewhere = Collections.newSetFromMap(new IdentityHashMap<>());

  Disposals(Summaries summaries, Adjustments adjustments, Set<FieldSymbol> counts) {
    this.summaries = summaries;
    this.adjustments = adjustments;
    this.counts = counts;
  }

  /** Those for which some disposal runs with the last share and never otherwise. */
  Set<FieldSymbol> guarded() {
    Set<FieldSymbol> guarded = new HashSet<>();
    atZero.forEach(
        (instruction, count) -> {
          if (!elsewhere.contains(instruction)) {
            guarded.add(count);
          }
        });
    return guarded;
  }

  /** Notes that a path has reached an instruction. */
  void watch(Ledger ledger, Instruction instruction) {
    boolean acts =
        instruction instanceof Instruction.Store
            || instruction instanceof Instruction.Call
            || (instruction instanceof Instruction.Load load && load.move());
    Adjustments.Adjustment adjustment = adjustments.of(instruction);
    if (!acts || (adjustment != null && counts.contains(adjustment.field()))) {
      return;
    }
    boolean saysNothing = false;
    for (Map.Entry<String, Tally> object : ledger.objects().entrySet()) {
      Tally tally = object.getValue();
      FieldSymbol count = tally.field;
      boolean isLowered = tally.is(Tally.Flag.LOWERED);
      if (count != null
          && (isLowered
              ? tally.count == Outcomes.ZERO
              : tally.count == Outcomes.ONE
                  && tally.family == null
                  && adjustments.has(count, Adjustments.Kind.DOWN))
          && (Count.isNamedAsOne(count) || disposes(ledger, instruction, object.getKey()))) {
        atZero.put(instruction, count);
        return;
      }
      saysNothing |= !isLowered && tally.count == Outcomes.ZERO;
    }
    if (!saysNothing) {
      elsewhere.add(instruction);
    }
  }

  private boolean disposes(Ledger ledger, Instruction instruction, String object) {
    if (instruction instanceof Instruction.Store store && !store.type().isReference()) {
      return false;
    }
    if (instruction instanceof Instruction.Call call && !mayDispose(call.callee())) {
      return false;
    }
    return Footprint.of(instruction).read().stream()
        .anyMatch(local -> isPartOf(ledger, local, object));
  }

  private static boolean names(Ledger ledger, Local local, String object) {
    Claim claim = ledger.claimOf(local);
    return claim != null && claim.object.equals(object);
  }

  private boolean isPartOf(Ledger ledger, Local local, String object) {
    if (names(ledger, local, object)) {
      return true;
    }
    return adjustments.definitionOf(new Operand.Lend(local, local.span()))
            instanceof Instruction.Load load
        && Adjustments.holderOf(load.source()) instanceof Local holder
        && names(ledger, holder, object);
  }

  // Printing and waking a waiter are what an in-flight counter does at zero.
  private boolean mayDispose(Callee callee) {
    if (!(callee instanceof Callee.Method method)) {
      return callee instanceof Callee.Unresolved;
    }
    if (method.owner().symbol().name().startsWith("cajeta.concurrent.")) {
      return false;
    }
    Summary summary = summaries.of(method.symbol(), method.virtual());
    return !method.symbol().showsBody()
        || summary.callsUnknownCode()
        || !summary.stores().isEmpty()
        || !summary.entries(Verb.DROPS).isEmpty()
        || !summary.entries(Verb.CLEARS).isEmpty();
  }
}
