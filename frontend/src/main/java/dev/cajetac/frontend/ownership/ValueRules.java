package dev.cajetac.frontend.ownership;

import static dev.cajetac.frontend.ownership.Findings.quote;
import static dev.cajetac.frontend.ownership.OwnershipError.BORROW_OF_TEMPORARY;
import static dev.cajetac.frontend.ownership.OwnershipError.OWNED_RESULT_NEEDS_TRANSFER;
import static dev.cajetac.frontend.ownership.OwnershipError.TRANSFER_OF_VIEW_RESULT;

import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules that hold wherever a value goes: into a variable, a slot, a callee or a result. */
final class ValueRules {
  private ValueRules() {}

  /** Whether an operator, which may be absent or implicit, is written {@code #=}. */
  static boolean isSharp(@Nullable Span operator) {
    return operator != null && operator.text().equals("#=");
  }

  static boolean isPlain(@Nullable Span operator) {
    return operator != null && operator.text().equals("=");
  }

  /** A {@code ^} result has no title to take. {@code operator} is that of the store, if any. */
  static void checkTransfer(Value value, @Nullable Span operator, Findings findings) {
    MethodSymbol view = value.resultOf(Mark.BORROWED);
    if (view == null || !(value.isSharp() || isSharp(operator))) {
      return;
    }
    boolean isPrefix = value.isSharp() || operator == null;
    String advice = isPrefix ? "remove the `#`" : "write `=`";
    findings
        .add(
            TRANSFER_OF_VIEW_RESULT,
            value.span(),
            "`" + view.name() + "` returns a `^` borrow, which has no title to transfer; " + advice)
        .safeFix(advice, (isPrefix || operator == null ? value.span() : operator).prefix(1), "");
  }

  /** A {@code #T} result is received with {@code #=}. An arm of a conditional need not be. */
  static void checkReceipt(List<Value> arms, Span operator, String receiver, Findings findings) {
    Value value = arms.getFirst();
    MethodSymbol maker = value.resultOf(Mark.OWNED);
    if (maker != null
        && arms.size() == 1
        && !value.isSharp()
        && !maker.name().startsWith("operator")
        && value.span().text().endsWith(")")
        && isPlain(operator)) {
      findings
          .add(
              OWNED_RESULT_NEEDS_TRANSFER,
              operator,
              "`" + maker.name() + "` returns a title, so " + receiver + " must take it with `#=`")
          .safeFix("take the title with `#=`", operator, "#=");
    }
  }

  /** A value that outlasts its statement must not come from a temporary. */
  static void checkKept(Value value, String how, Findings findings) {
    Span temporary = value.temporary();
    if (temporary != null) {
      findings
          .add(
              BORROW_OF_TEMPORARY,
              value.span(),
              quote(value.span())
                  + " may borrow from a temporary, so it cannot be "
                  + how
                  + "; bind the temporary to a local with `#=` first")
          .related("dropped", temporary, "this temporary drops at the end of the statement");
    }
  }
}
