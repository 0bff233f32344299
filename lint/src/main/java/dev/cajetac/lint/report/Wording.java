package dev.cajetac.lint.report;

import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.lint.fix.Edits;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Trail;

/** The sentences of a finding about a dangling reference. */
final class Wording {
  private static final int LONGEST_QUOTE = 48;

  private Wording() {}

  static String headline(Blame blame) {
    Fault.Dangling fault = blame.fault();
    Trail culprit = blame.culprit();
    String value = culprit == null ? "a value" : valueOf(culprit);
    String holder = holderOf(blame);
    return switch (fault.ending()) {
      case USED -> use(blame, value);
      case OUTLIVED -> holder + " outlives " + value + ", which it borrows";
      case THROWN -> "the thrown exception borrows " + value + ", which is dropped";
      case LEFT_BY_THROW ->
          "a throw leaves " + holder + " borrowing " + value + ", which is dropped";
      case RETURNED -> escape(blame, value, holder);
    };
  }

  private static String use(Blame blame, String value) {
    Trail culprit = blame.culprit();
    if (culprit == null) {
      return "a value is used after it was dropped";
    }
    return switch (culprit.kind()) {
      case ALIAS ->
          quote(culprit.name())
              + (blame.restsOnTemporary()
                  ? " borrows a temporary, and is used after that was dropped"
                  : " is used after the value that it borrows was dropped");
      case TRANSFER -> value + " is used after its new owner dropped it";
      case SPAWN -> "a task may use " + value + " after it was dropped";
      default -> value + " is used through " + holderOf(blame) + " after it was dropped";
    };
  }

  private static String escape(Blame blame, String value, String holder) {
    Trail culprit = blame.culprit();
    if (culprit == null || !culprit.kind().keeps()) {
      if (!blame.fault().holder().isEmpty()) {
        return holder + " is left with a value that was dropped";
      }
      return blame.restsOnTemporary()
          ? "the result borrows a temporary, which ends with its statement"
          : "the result borrows a value that is dropped before the method returns";
    }
    if (culprit.kind() == Trail.Kind.HAND_OVER) {
      return quote(culprit.name()) + " drops " + value + " while it still borrows it";
    }
    if (blame.involves(Trail.Kind.EXPOSE)) {
      return "a closure that borrows " + value + " goes to code that may keep it";
    }
    if (culprit.kind() == Trail.Kind.CAPTURE) {
      return "a closure outlives " + value + ", which it borrows";
    }
    return holder.equals(value)
        ? "the new value of " + value + " borrows the old one, which is dropped"
        : value + " is dropped while " + holder + " still borrows it";
  }

  private static String holderOf(Blame blame) {
    if (blame.chain().size() > 1 && blame.primary().equals(blame.chain().getLast().span())) {
      return targetOf(blame.chain().getLast());
    }
    if (!blame.fault().holder().isEmpty()) {
      return quote(blame.fault().holder());
    }
    if (blame.involves(Trail.Kind.CAPTURE)) {
      return "a closure";
    }
    if (blame.involves(Trail.Kind.SPAWN)) {
      return "a task";
    }
    return blame.fault().ending() == Fault.Ending.RETURNED ? "the result" : "its holder";
  }

  private static String targetOf(Trail store) {
    String target = Edits.textBeforeOperator(store);
    return isQuotable(target) ? quote(target) : "its holder";
  }

  private static String valueOf(Trail hop) {
    if (hop.kind() == Trail.Kind.CAPTURE) {
      return quote(hop.name());
    }
    Operand operand = hop.operand();
    String text = operand == null ? "" : operand.span().text();
    text = text.startsWith("#") ? text.substring(1) : text;
    return isQuotable(text) ? quote(text) : "the value";
  }

  private static boolean isQuotable(String text) {
    return !text.isEmpty()
        && text.length() <= LONGEST_QUOTE
        && text.indexOf('\n') < 0
        && text.indexOf('\r') < 0;
  }

  static String quote(String code) {
    return "`" + code + "`";
  }

  private static String callee(String name) {
    return isQuotable(name) ? quote(name) : "the callee";
  }

  static String label(Trail hop) {
    return switch (hop.kind()) {
      case ALIAS -> quote(hop.name()) + " borrows the value here";
      case TRANSFER -> "the title leaves here, and only a borrow stays";
      case STORE, STRING_STORE ->
          hop.operand() instanceof Operand.Move
              ? "stored here, with the title if there is one"
              : "stored here as a borrow";
      case CAPTURE -> "this closure borrows " + quote(hop.name());
      case KEEP, KEEP_BORROW -> keeping(hop);
      case SPAWN -> "lent to a task here";
      case EXPOSE -> callee(hop.name()) + " is not known to only call it";
      case HAND_OVER -> "the title goes to " + callee(hop.name()) + " here";
      case DECLARED -> "declared to be kept";
      case RETURN -> "returned here";
      case THROW -> "thrown here";
      case READ, CALL -> "used here";
      case DROP -> "dropped here";
    };
  }

  private static String keeping(Trail hop) {
    if (hop.name().isEmpty()) {
      return "borrowed here";
    }
    if (hop.operand() == null) {
      return callee(hop.name()) + " stores the borrow";
    }
    return (hop.operand() instanceof Operand.Lend ? "lent to " : "passed to ")
        + callee(hop.name())
        + ", which keeps it";
  }

  static String label(Death death) {
    String owner = death.owner().isEmpty() ? "the owner" : quote(death.owner());
    String along = death.direct() ? "" : ", and the value with it";
    return switch (death.cause()) {
      case END_OF_SCOPE -> owner + " is dropped here" + along;
      case END_OF_METHOD -> owner + " is dropped here, since the method has its title" + along;
      case END_OF_STATEMENT -> "the temporary is dropped at the end of the statement" + along;
      case DISCARDED -> "nothing keeps the result, so it is dropped here" + along;
      case OVERWRITE ->
          death.direct()
              ? "this drops the old value"
              : "this drops the old value and all that it owns";
      case NEXT_PASS -> "the next pass overwrites the slot that owns it";
      case CALL -> callee(death.owner()) + " drops it";
    };
  }

  static String endLabel(Fault.Dangling fault) {
    return switch (fault.ending()) {
      case USED ->
          fault.end().inner() == null ? "used here after the drop" : "this uses it after the drop";
      case RETURNED -> "the caller can still reach it from here on";
      case THROWN, LEFT_BY_THROW -> "the catcher can still reach it";
      case OUTLIVED -> "the holder lives until here";
    };
  }
}
