package dev.cajetac.frontend.ownership;

import static dev.cajetac.frontend.ownership.Findings.quote;
import static dev.cajetac.frontend.ownership.OwnershipError.DETACH_BORROW_CAPTURE;
import static dev.cajetac.frontend.ownership.OwnershipError.MOVEMASK_RETIRED;
import static dev.cajetac.frontend.ownership.OwnershipError.STACK_TRANSFER;
import static dev.cajetac.frontend.ownership.OwnershipError.TRANSFER_INTO_BORROW_PARAM;
import static dev.cajetac.frontend.ownership.OwnershipError.TRANSFER_REQUIRED;
import static dev.cajetac.frontend.ownership.OwnershipError.VIEW_REFERENCE_UNSUPPORTED;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.MethodSymbol.Formal;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.parser.Spelling;
import dev.cajetac.frontend.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules on arguments. */
final class CallRules {
  private final Context context;
  private final Findings findings;
  private final Body body;

  CallRules(Context context, Body body) {
    this.context = context;
    this.findings = context.findings;
    this.body = body;
  }

  void check(Events events) {
    for (Events.Called call : events.calls) {
      if (call.callee() instanceof Callee.Intrinsic intrinsic
          && intrinsic.name().equals("Cajeta.moveMask")) {
        findings.add(
            MOVEMASK_RETIRED,
            call.span(),
            "`Cajeta.moveMask()` is retired; ask `Cajeta.owned(formal)`, or store with `#=`");
      }
      if (call.callee() instanceof Callee.Method method) {
        // A method reference is lowered to a lambda that is nothing but its call.
        if (body.isLambda() && call.span().equals(body.span())) {
          checkReference(method.symbol());
        } else {
          checkArguments(call, method);
          checkIndexedStore(call, method.symbol());
        }
      }
      for (List<Value> argument : call.arguments()) {
        for (Value value : argument) {
          ValueRules.checkTransfer(value, null, findings);
        }
      }
    }
  }

  private void checkReference(MethodSymbol method) {
    if (method.resultMark() == Mark.BORROWED) {
      findings.add(
          VIEW_REFERENCE_UNSUPPORTED,
          body.span(),
          "`"
              + method.name()
              + "` returns a `^` borrow, so no reference to it can be taken; call it from a"
              + " lambda");
    }
  }

  private void checkArguments(Events.Called call, Callee.Method method) {
    List<Formal> formals = method.symbol().formals();
    int first = call.arguments().size() - formals.size();
    for (int at = 0; at < formals.size(); at++) {
      if (!context.titles.has(method.parameterTypes().get(at))) {
        continue;
      }
      Formal formal = formals.get(at);
      List<Value> arms = call.arguments().get(first + at);
      for (Value value : arms) {
        if (formal.mark() == Mark.BORROWED) {
          checkBorrowed(value, method.symbol(), formal);
        } else if (formal.mark() == Mark.OWNED) {
          checkOwned(value, method.symbol(), formal, arms.size() > 1);
        }
        if (value.temporary() != null && context.callees.keeps(method, formal)) {
          ValueRules.checkKept(value, "kept by `" + method.symbol().name() + "`", findings);
        }
        if (call.isDetached() && value.isLent()) {
          String message =
              "a detached task may outlive " + quote(value.span()) + ", which is only lent to it";
          offerMove(DETACH_BORROW_CAPTURE, null, value, message);
        }
      }
    }
  }

  /** {@code m[k] = v} is a call here, and a store as it is written. */
  private void checkIndexedStore(Events.Called call, MethodSymbol method) {
    if (method.name().equals("operator[]=") && call.arguments().size() == 3) {
      Span operator = Spelling.assignmentAfter(call.arguments().get(1).getLast().span());
      if (operator != null) {
        ValueRules.checkReceipt(call.arguments().getLast(), operator, "the store", findings);
      }
    }
  }

  private void checkBorrowed(Value value, MethodSymbol method, Formal formal) {
    String only = describe(method, formal) + " only borrows";
    if (value.isOwnedTemporary()) {
      findings.add(
          TRANSFER_INTO_BORROW_PARAM,
          value.span(),
          only
              + ", and nothing would own "
              + quote(value.span())
              + "; bind it to a local and lend that");
    } else if (value.isSharp()) {
      findings
          .add(TRANSFER_INTO_BORROW_PARAM, value.span(), only + "; remove the `#`")
          .fix("lend it", value.span().prefix(1), "");
    }
  }

  private void checkOwned(Value value, MethodSymbol method, Formal formal, boolean isArm) {
    String takes = describe(method, formal) + " takes a title";
    if (value.livesInFrame() && value.kind() != Value.Kind.BY_VALUE_CALL && !value.isLent()) {
      findings.add(
          STACK_TRANSFER,
          value.span(),
          takes + ", but a `stack` value dies with this frame; make it with `heap`");
    } else if (value.isDeclaredLent() && value.kind() != Value.Kind.THIS) {
      offerMove(
          TRANSFER_REQUIRED,
          isArm ? LanguageRule.NO_BORROW_TO_OWNED_FORMAL : refusedSince(value),
          value,
          takes + ", but " + quote(value.span()) + " is only lent");
    }
  }

  /** Older compilers accepted a borrowing local, a getter's result and a local array. */
  private static @Nullable LanguageRule refusedSince(Value value) {
    Local name = value.name();
    if (name == null || name.kind() != Local.Kind.VARIABLE) {
      return value.kind() == Value.Kind.LENDING_CALL
          ? LanguageRule.NO_BORROW_TO_OWNED_FORMAL
          : null;
    }
    if (!value.binding().may(Binding.OWNER)) {
      return LanguageRule.NO_BORROW_TO_OWNED_FORMAL;
    }
    return name.type() instanceof Type.Array ? LanguageRule.ARRAY_ARGUMENT_NEEDS_SHARP : null;
  }

  private void offerMove(
      OwnershipError error, @Nullable LanguageRule since, Value value, String problem) {
    boolean canMove =
        value.kind() == Value.Kind.SLOT
            || (value.kind() == Value.Kind.NAME
                && !value.binding().isBorrow()
                && !value.binding().may(Binding.MOVED | Binding.STACK));
    if (canMove) {
      findings
          .add(error, since, value.span(), problem + "; move it with `#`")
          .fix("move it", value.span().prefix(0), "#");
    } else {
      findings.add(
          error, since, value.span(), problem + "; pass its owner with `#`, or a `heap` copy");
    }
  }

  private static String describe(MethodSymbol method, Formal formal) {
    return "the formal `" + formal.name() + "` of `" + method.name() + "`";
  }
}
