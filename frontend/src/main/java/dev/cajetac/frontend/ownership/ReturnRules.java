package dev.cajetac.frontend.ownership;

import static dev.cajetac.frontend.ownership.Findings.quote;
import static dev.cajetac.frontend.ownership.OwnershipError.BORROW_PARAM_ESCAPES;
import static dev.cajetac.frontend.ownership.OwnershipError.FRESH_RETURN_NEEDS_TRANSFER;
import static dev.cajetac.frontend.ownership.OwnershipError.HEAP_RETURN_BY_VALUE;
import static dev.cajetac.frontend.ownership.OwnershipError.NULL_RETURN_BY_VALUE;
import static dev.cajetac.frontend.ownership.OwnershipError.OWNED_RETURN_OF_BORROW;
import static dev.cajetac.frontend.ownership.OwnershipError.OWNED_RETURN_OF_BORROWED_THIS;
import static dev.cajetac.frontend.ownership.OwnershipError.STACK_RETURN_ESCAPES;
import static dev.cajetac.frontend.ownership.OwnershipError.VIEW_RETURN_NOT_INTERIOR;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;

/** The rules on what a method returns. A lambda is exempt from most. */
final class ReturnRules {
  private final Context context;
  private final Findings findings;
  private final Body body;
  private final MethodSymbol method;

  ReturnRules(Context context, Body body) {
    this.context = context;
    this.findings = context.findings;
    this.body = body;
    this.method = body.method();
  }

  void check(Events events) {
    if (!context.titles.has(body.result())) {
      return;
    }
    for (Events.Returned returned : events.returns) {
      for (Value value : returned.values()) {
        ValueRules.checkTransfer(value, null, findings);
        ValueRules.checkKept(value, "returned", findings);
        if (!body.isLambda()) {
          check(value, returned, events);
        }
      }
    }
  }

  private void check(Value value, Events.Returned returned, Events events) {
    boolean isMarked =
        returned.exit().carriesMode() || (value.isSharp() && value.kind() != Value.Kind.THIS);
    if (context.callees.returnsByValue(method)) {
      checkByValue(value);
    } else if (method.resultMark() == Mark.BORROWED) {
      checkBorrowed(value);
    } else if (value.livesInFrame()
        && (value.kind() != Value.Kind.BY_VALUE_CALL || method.resultMark() == Mark.OWNED)) {
      findings.add(
          STACK_RETURN_ESCAPES,
          value.span(),
          quote(value.span())
              + " dies with this frame; make it with `heap`, or return by value with a plain result"
              + " type and `return stack ...`");
    } else if (method.resultMark() == Mark.OWNED && !isMarked) {
      checkOwned(value, events);
      if (returned.values().size() > 1) {
        checkOwnedArm(value);
      }
    } else if (!isMarked && !(body.result() instanceof Type.Array)) {
      // The official compiler lets an array's title leave through a plain result.
      checkPlain(value);
    }
  }

  private void checkByValue(Value value) {
    String problem = "`" + method.name() + "` returns by value, so it cannot return ";
    if (value.kind() == Value.Kind.NULL) {
      findings.add(
          NULL_RETURN_BY_VALUE,
          value.span(),
          problem + "null; return a `stack` value, such as an empty `Optional`");
    } else if (value.kind() == Value.Kind.HEAP) {
      Findings.Draft draft =
          findings.add(
              HEAP_RETURN_BY_VALUE, value.span(), problem + "a `heap` value; write `stack`");
      Span span = value.span();
      if (span.text().startsWith("heap")) {
        Span keyword = span.prefix("heap".length());
        draft.safeFix("build it in the caller's frame", keyword, "stack");
      }
    }
  }

  private void checkBorrowed(Value value) {
    if (value.kind() != Value.Kind.NULL
        && value.kind() != Value.Kind.UNKNOWN
        && (!value.isInThis() || value.moves())) {
      findings.add(
          VIEW_RETURN_NOT_INTERIOR,
          value.span(),
          "a `^` method returns only `this`, a field or element under it, or a `^` call on those;"
              + " return one of them directly, or remove the `^`");
    }
  }

  private void checkOwned(Value value, Events events) {
    String promise = "`" + method.name() + "` promises a title, but ";
    Local name = value.name();
    if (value.kind() == Value.Kind.THIS) {
      findings.add(
          OWNED_RETURN_OF_BORROWED_THIS,
          value.isSharp() ? LanguageRule.OWNED_RETURN_NEEDS_TITLE : null,
          value.span(),
          promise
              + "`this` is always borrowed; remove the `#` from the result type, or return a copy");
    } else if (name != null && name.kind() == Local.Kind.FORMAL) {
      boolean isLentString =
          name.mark() == Mark.PLAIN
              && name.type().isString()
              && !value.binding().may(Binding.OWNER);
      if (isLentString || value.binding().isBorrow()) {
        findings.add(
            BORROW_PARAM_ESCAPES,
            value.span(),
            promise
                + "the formal `"
                + name.name()
                + "` is only lent; mark it with `#`, or return a copy");
      }
    } else if (name != null && holdsOnlyLiteral(name, events)) {
      findings
          .add(
              OWNED_RETURN_OF_BORROW,
              LanguageRule.OWNED_RETURN_NEEDS_TITLE,
              value.span(),
              promise
                  + quote(value.span())
                  + " only borrows a literal; return the literal itself, or a copy with `#`")
          .safeFix("return a copy", value.span().prefix(0), "#");
    } else if (name != null ? value.binding().isBorrow() : value.isDeclaredLent()) {
      Findings.Draft draft =
          findings.add(
              OWNED_RETURN_OF_BORROW,
              value.span(),
              promise
                  + quote(value.span())
                  + " is a borrow; remove the `#` from the result type, return a copy, or take the"
                  + " title out with `#=`");
      Span cause = value.binding().cause();
      if (name != null && cause != null) {
        draft.related("lent", cause, "it borrows here");
      }
    }
  }

  /** What may stand alone after {@code return} still only lends in an arm of a conditional. */
  private void checkOwnedArm(Value value) {
    boolean isName = value.kind() == Value.Kind.NAME;
    if (!isName && value.kind() != Value.Kind.LITERAL) {
      return;
    }
    Findings.Draft draft =
        findings.add(
            OWNED_RETURN_OF_BORROW,
            LanguageRule.OWNED_RETURN_NEEDS_TITLE,
            value.span(),
            "`"
                + method.name()
                + "` promises a title, but as an arm "
                + quote(value.span())
                + " only lends; "
                + (isName ? "move it with `#`" : "give it a `return` of its own"));
    if (isName) {
      draft.safeFix("move it", value.span().prefix(0), "#");
    }
  }

  private static boolean holdsOnlyLiteral(Local variable, Events events) {
    List<Value> held = new ArrayList<>();
    for (Events.Bound bound : events.bindings) {
      if (bound.variable().equals(variable)) {
        held.addAll(bound.values());
      }
    }
    return held.size() == 1 && held.getFirst().kind() == Value.Kind.LITERAL;
  }

  private void checkPlain(Value value) {
    String problem = "the plain result type of `" + method.name() + "` hides that ";
    Local name = value.name();
    if (value.kind() == Value.Kind.HEAP) {
      findings.add(
          FRESH_RETURN_NEEDS_TRANSFER,
          value.span(),
          problem + "it returns a fresh value; mark the result type with `#`");
    } else if (name != null
        && name.kind() == Local.Kind.VARIABLE
        && value.binding().may(Binding.OWNER)
        && !(name.type() instanceof Type.Function)
        && !Types.isKind(name.type(), ClassSymbol.Kind.INTERFACE)) {
      findings.add(
          FRESH_RETURN_NEEDS_TRANSFER,
          value.span(),
          problem
              + "`"
              + name.name()
              + "` may own its value; mark the result type with `#`, or write `return #= "
              + name.name()
              + "`");
    }
  }
}
