package dev.cajetac.frontend.ownership;

import static dev.cajetac.frontend.ownership.Findings.quote;
import static dev.cajetac.frontend.ownership.OwnershipError.INTERIOR_KEEP_NEEDS_BORROW_PARAM;
import static dev.cajetac.frontend.ownership.OwnershipError.KEEP_NEEDS_SHARP_STORE;
import static dev.cajetac.frontend.ownership.OwnershipError.STACK_TRANSFER;

import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rules on a store into a field, a slot or a static. */
final class KeepRules {
  private final Context context;
  private final Findings findings;
  private final Events events;

  KeepRules(Context context, Events events) {
    this.context = context;
    this.findings = context.findings;
    this.events = events;
  }

  /** The official compiler lets a lambda's body keep anything with {@code =}. */
  void check(boolean isLambda) {
    if (events.stores.isEmpty()) {
      return;
    }
    Set<Local> escaping = escapingHolders();
    for (Events.Stored stored : events.stores) {
      if (!context.titles.has(stored.store().type())) {
        continue;
      }
      Span operator = stored.store().operator();
      if (!initializes(stored.store())) {
        ValueRules.checkReceipt(stored.values(), operator, "the store", findings);
      }
      for (Value value : stored.values()) {
        ValueRules.checkTransfer(value, operator, findings);
        ValueRules.checkKept(value, "stored", findings);
        if (value.livesInFrame() && (value.isSharp() || ValueRules.isSharp(operator))) {
          findings.add(
              STACK_TRANSFER,
              value.span(),
              "a `stack` value dies with this frame, so it cannot move into a field or a slot; make"
                  + " it with `heap`");
        }
        Local anchor = value.binding().anchor();
        if (anchor != null
            && !isLambda
            && value.isLent()
            && !isLooseAlias(value, anchor)
            && ValueRules.isPlain(operator)
            && mayOutlive(stored, anchor, escaping)) {
          report(value, anchor, operator);
        }
      }
    }
  }

  /** Whether it is a field's initializer, which may take a title with {@code =}. */
  private static boolean initializes(Instruction.Store store) {
    return switch (store.target()) {
      case Place.Field field -> store.span().contains(field.field().span());
      case Place.Static field -> store.span().contains(field.field().span());
      default -> false;
    };
  }

  /** Officially an alias counts only if it is one of a whole formal. */
  private static boolean isLooseAlias(Value value, Local anchor) {
    boolean isOfFormal = anchor.kind() == Local.Kind.FORMAL && !value.binding().isInterior();
    return value.kind() == Value.Kind.NAME && !anchor.equals(value.name()) && !isOfFormal;
  }

  private boolean mayOutlive(Events.Stored stored, Local anchor, Set<Local> escaping) {
    // Rearranging the parts of one object keeps nothing new.
    if (anchor.equals(stored.holder().anchor())) {
      return false;
    }
    Local home = stored.home();
    return home == null
        || escaping.contains(home)
        || events.ends.getOrDefault(anchor, Integer.MAX_VALUE) < events.ends.getOrDefault(home, 0);
  }

  /** The objects made in this frame that leave it, by themselves or inside another. */
  private Set<Local> escapingHolders() {
    ArrayDeque<Value> leaving = new ArrayDeque<>(events.departures);
    Map<Local, List<Value>> contents = new HashMap<>();
    for (Events.Stored stored : events.stores) {
      Local home = stored.home();
      if (home == null) {
        leaving.addAll(stored.values());
      } else {
        contents.computeIfAbsent(home, unused -> new ArrayList<>()).addAll(stored.values());
      }
    }
    Set<Local> escaping = new HashSet<>();
    while (!leaving.isEmpty()) {
      Value value = leaving.removeFirst();
      Local home = value.binding().home();
      if (value.kind() == Value.Kind.NAME && home != null && escaping.add(home)) {
        leaving.addAll(contents.getOrDefault(home, List.of()));
      }
    }
    return escaping;
  }

  private static LanguageRule ruleOnKeeping(Local name) {
    boolean isFormal = name.kind() == Local.Kind.FORMAL;
    if (isFormal && name.type() instanceof Type.Function) {
      return LanguageRule.KEPT_CLOSURE_NEEDS_SHARP;
    }
    return name.type().isString() || (isFormal && name.mark() == Mark.PLAIN)
        ? LanguageRule.KEEP_NEEDS_SHARP
        : LanguageRule.KEPT_OWNER_NEEDS_SHARP;
  }

  private void report(Value value, Local anchor, Span operator) {
    boolean isFormal = anchor.kind() == Local.Kind.FORMAL;
    boolean isInterior = value.kind() == Value.Kind.SLOT || value.binding().isInterior();
    boolean isItself = anchor.equals(value.name());
    String name = "`" + anchor.name() + "`";
    String problem =
        "`=` only lends "
            + quote(value.span())
            + (isItself
                ? ", which"
                : isInterior
                    ? ", a part of " + name + ", which"
                    : ", an alias of " + name + ", which")
            + (isFormal
                ? " may drop when this call returns"
                : value.binding().isBorrow() && isItself
                    ? " counts as an owner, since a call gave it"
                    : " drops at the end of its block");
    // `#=` from an alias records a borrow too, so it would only hide the fault.
    boolean canMove = isItself || value.kind() == Value.Kind.SLOT;
    String advice =
        canMove ? "store it with `#=`" : "store the owner itself with `#=`, not its alias";
    if (isFormal && (anchor.mark() == Mark.PLAIN || isInterior)) {
      advice += ", or mark " + name + " with `^` if it is only ever borrowed";
    }
    Findings.Draft draft =
        findings
            .add(
                isFormal && isInterior ? INTERIOR_KEEP_NEEDS_BORROW_PARAM : KEEP_NEEDS_SHARP_STORE,
                isItself ? ruleOnKeeping(anchor) : LanguageRule.KEEP_NEEDS_SHARP,
                new Span(operator.file(), operator.start(), value.span().end()),
                problem + "; " + advice)
            .related("made", anchor.span(), name + " is declared here");
    if (isItself && isFormal) {
      draft.safeFix("keep the title that arrived", operator, "#=");
    } else if (canMove) {
      draft.fix("take the title", operator, "#=");
    }
  }
}
