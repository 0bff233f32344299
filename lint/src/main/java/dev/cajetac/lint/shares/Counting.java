package dev.cajetac.lint.shares;

import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Runs the instructions that read or write a count. A path splits into zero, one and more where the
 * count is first read, so that every later test of it, however spelled, is decided.
 */
final class Counting {
  private static final int[] VALUES = {Outcomes.ZERO, Outcomes.ONE, Outcomes.ABOVE_ONE};

  private final Body body;
  private final Bookkeeper books;
  private final Names names;

  Counting(Body body, Bookkeeper books, Names names) {
    this.body = body;
    this.books = books;
    this.names = names;
  }

  List<Ledger> run(Ledger before, Instruction instruction, Adjustments.Adjustment adjustment) {
    Claim claim = names.of(before, adjustment.holder());
    if (claim == null) {
      return List.of(before);
    }
    Tally tally = before.tally(claim);
    tally.field = adjustment.field();
    if (adjustment.kind() != Adjustments.Kind.READ && adjustment.delta() == 0) {
      set(before, claim, instruction.span(), adjustment);
      return List.of(before);
    }
    Local target = Footprint.written(instruction);
    boolean swaps = target != null && target.type() == Type.Primitive.BOOLEAN;
    List<Ledger> states = new ArrayList<>();
    for (int value : VALUES) {
      // A count of zero is lowered only after a fault, which is reported where it happens.
      boolean isPossible = tally.count == 0 || (tally.count & value) != 0;
      if (isPossible && (value != Outcomes.ZERO || adjustment.delta() >= 0)) {
        Ledger ledger = before.copy();
        if (target != null) {
          ledger.facts = ledger.facts.assign(target.index(), swaps ? Outcomes.POSITIVE : value);
        }
        adjust(ledger, value, instruction.span(), adjustment);
        states.add(ledger);
      }
    }
    if (target != null && swaps) {
      before.facts = before.facts.assign(target.index(), Outcomes.ZERO);
      tally.count = 0;
      states.add(before);
    }
    return states;
  }

  private void adjust(Ledger ledger, int value, Span span, Adjustments.Adjustment adjustment) {
    Claim claim = Objects.requireNonNull(ledger.claimOf(adjustment.holder()));
    Tally tally = ledger.tally(claim);
    tally.count = value;
    if (adjustment.delta() == 0) {
      return;
    }
    String name = Adjustments.spell(adjustment.holder());
    String family = Count.familyOf(adjustment.field());
    boolean isOwnBusiness = isOwnBusiness(adjustment);
    if (isOwnBusiness) {
      tally.flags.add(Tally.Flag.PRIMITIVE);
    }
    if (adjustment.delta() > 0) {
      books.use(ledger, adjustment.holder(), span);
      books.retain(ledger, claim, new Share(span, name, false, null), family);
    } else {
      books.release(ledger, claim, new Claim.Release(span, name, true, isOwnBusiness), family);
      tally.flags.add(Tally.Flag.LOWERED);
    }
    tally.count = Count.shift(value, adjustment.delta());
  }

  private boolean isOwnBusiness(Adjustments.Adjustment adjustment) {
    return Objects.equals(adjustment.field().owner(), body.method().owner())
        || adjustment.holder().kind() == Local.Kind.RECEIVER;
  }

  private void set(Ledger ledger, Claim claim, Span span, Adjustments.Adjustment adjustment) {
    Tally tally = ledger.tally(claim);
    String family = Count.familyOf(adjustment.field());
    boolean isNew =
        tally.is(Tally.Flag.NEW)
            || (adjustment.holder().kind() == Local.Kind.RECEIVER
                && body.method().kind() == MethodSymbol.Kind.CONSTRUCTOR);
    tally.count = 0;
    if (adjustment.kind() == Adjustments.Kind.SET_ZERO) {
      return;
    }
    if (isNew && adjustment.kind() != Adjustments.Kind.JUMP) {
      claim.shares.clear();
      books.retain(
          ledger,
          claim,
          new Share(span, Adjustments.spell(adjustment.holder()), true, null),
          family);
    } else {
      books.lose(ledger, claim, family);
    }
  }
}
