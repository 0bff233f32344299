package dev.cajetac.lint.shares;

import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Follows the objects of one body through its locals and slots. */
final class Names {
  private static final String STATICS = "static";

  private final Balance balance;

  Names(Balance balance) {
    this.balance = balance;
  }

  static boolean isTracked(Type type) {
    return type.isReference() && !type.isString() && !(type instanceof Type.Function);
  }

  /** The claim that a local names; one on an object of unknown origin if nothing is known. */
  @Nullable Claim of(Ledger ledger, @Nullable Local local) {
    if (local == null || !isTracked(local.type())) {
      return null;
    }
    Claim claim = ledger.claimOf(local);
    return claim != null ? claim : define(ledger, local);
  }

  /** Gives a local an object of its own. The one that it got in an earlier round is settled. */
  Claim define(Ledger ledger, Local local) {
    String key = "local" + local.index();
    retire(ledger, ledger.objectsFrom(key), local.span());
    ledger.forgetSlotsOf(key);
    Claim claim = ledger.create(key, null);
    ledger.bind(local, claim);
    return claim;
  }

  private void retire(Ledger ledger, List<String> objects, Span span) {
    for (String object : objects) {
      balance.settle(ledger, object, span, false, false);
      ledger.remove(object);
    }
  }

  /** The slots that were named with this index are other slots from now on. */
  void changeIndex(Ledger ledger, Local index, Span span) {
    Step element = elementAt(index.name());
    retire(ledger, ledger.objectsAt(element), span);
    ledger.forgetSlotsAt(element);
  }

  void copy(Ledger ledger, Local target, Operand value) {
    Claim claim = of(ledger, value.source());
    if (claim != null
        && target.kind() != Local.Kind.TEMPORARY
        && !Objects.equals(claim, ledger.claimOf(target))) {
      claim = ledger.split(claim, "local" + target.index());
    }
    ledger.bind(target, isTracked(target.type()) ? claim : null);
  }

  void load(Ledger ledger, Instruction.Load load) {
    if (!isTracked(load.target().type())) {
      return;
    }
    String holder = holderOf(ledger, load.source());
    Step step = stepOf(load.source());
    Claim claim = holder == null || step == null ? null : ledger.load(holder, step);
    if (claim == null) {
      claim = define(ledger, load.target());
      if (holder != null && step != null) {
        ledger.store(holder, step, claim);
      }
    }
    ledger.bind(load.target(), claim);
  }

  void store(Ledger ledger, Instruction.Store store) {
    if (!isTracked(store.type())) {
      return;
    }
    Claim claim = of(ledger, store.value().source());
    String holder = holderOf(ledger, store.target());
    Step step = stepOf(store.target());
    Claim inSlot = claim;
    if (claim != null && claim.hasSurplus()) {
      // The slot gets a claim of its own, so that releasing the name leaves the slot valid.
      inSlot = ledger.split(claim, "slot" + store.span().start());
      inSlot.parked = inSlot.shares.removeLast();
      inSlot.isBacked = true;
      ledger.tally(claim).noteStore(true);
    } else if (claim != null) {
      ledger.tally(claim).noteStore(false);
    }
    if (holder != null && step != null) {
      takeBack(ledger, ledger.store(holder, step, inSlot));
    } else if (store.target() instanceof Place.Element) {
      ledger.overwrite(Step.SOME_ELEMENT);
    }
  }

  /** A slot that is cleared without a release had only borrowed the share that it was given. */
  private static void takeBack(Ledger ledger, @Nullable Claim old) {
    Share parked = old == null ? null : old.parked;
    if (old != null && parked != null && !ledger.isNamed(old)) {
      ledger.claimsOn(old.object).getFirst().shares.add(parked);
      ledger.tally(old).handed--;
      old.parked = null;
    }
  }

  /** The claim at a callee's path, given the argument that the path starts from. */
  @Nullable Claim follow(Ledger ledger, Operand argument, Path path) {
    Claim claim = of(ledger, argument.source());
    for (Step step : path.steps()) {
      claim =
          claim == null || step.kind() != Step.Kind.FIELD
              ? null
              : ledger.load(claim.object, Step.field(step.name(), 0));
    }
    return claim;
  }

  private @Nullable String holderOf(Ledger ledger, Place place) {
    Place base =
        place instanceof Place.Element element
            ? element.array()
            : place instanceof Place.Field field ? field.base() : null;
    if (base == null) {
      return STATICS;
    }
    Claim claim = base instanceof Local local ? of(ledger, local) : null;
    return claim == null ? null : claim.object;
  }

  private static @Nullable Step stepOf(Place place) {
    return switch (place) {
      case Place.Field field -> Step.field(field.field().name(), 0);
      case Place.Static shared ->
          Step.field(shared.field().name() + "@" + shared.field().span().hashCode(), 0);
      case Place.Element element -> {
        Local index = element.index().source();
        if (index == null) {
          yield elementAt(element.index().span().text());
        }
        String text = Adjustments.spell(index);
        yield text.chars().allMatch(Character::isJavaIdentifierPart) ? elementAt(text) : null;
      }
      case Local local -> null;
    };
  }

  private static Step elementAt(String index) {
    return new Step(Step.Kind.CONSTANT_ELEMENT, index, 0);
  }
}
