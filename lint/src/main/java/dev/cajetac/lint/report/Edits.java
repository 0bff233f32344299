package dev.cajetac.lint.report;

import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.story.Trail;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Suggests the edit that hands the title on, or else copies. It uses only official syntax. */
final class Edits {
  private Edits() {}

  static List<Fix> suggest(Blame blame) {
    Trail culprit = blame.culprit();
    if (culprit == null) {
      return List.of();
    }
    if (culprit.kind() == Trail.Kind.STRING_STORE) {
      Edit sharp = sharpStore(culprit);
      return fix("store it with `#=`, which keeps the String alive", sharp, true);
    }
    Operand operand = culprit.operand();
    boolean isString = operand != null && operand.type().isString();
    if (culprit.kind() == Trail.Kind.ALIAS && isString && !lendsOwner(culprit)) {
      return copy(culprit);
    }
    List<Edit> edits = transfer(blame.chain());
    if (edits.isEmpty()) {
      return isString && culprit.kind() == Trail.Kind.ALIAS ? copy(culprit) : List.of();
    }
    return List.of(
        new Fix(transferMessage(culprit, edits), edits, !blame.fault().death().runsDestructor()));
  }

  private static List<Fix> fix(String message, @Nullable Edit edit, boolean safe) {
    return edit == null ? List.of() : List.of(new Fix(message, List.of(edit), safe));
  }

  private static String transferMessage(Trail culprit, List<Edit> edits) {
    return switch (culprit.kind()) {
      case CAPTURE -> "move " + Wording.quote(culprit.name()) + " into the closure with `#`";
      case ALIAS -> "take the title with `#=`";
      case STORE -> "hand the title on with `#=`";
      default ->
          edits.size() == 1
              ? "hand the title on with `#`"
              : "hand the title on with `#`, and keep it with `#=`";
    };
  }

  /** Every step from the owner down to the store must pass the title; empty if one cannot. */
  private static List<Edit> transfer(List<Trail> chain) {
    List<Edit> edits = new ArrayList<>();
    for (Trail hop : chain) {
      if (hop.operand() instanceof Operand.Move || hop.kind() == Trail.Kind.DECLARED) {
        if (hop == chain.getFirst()) {
          return List.of();
        }
        continue;
      }
      Edit edit = lendsOwner(hop) ? passTitle(hop) : null;
      if (edit == null) {
        return List.of();
      }
      edits.add(edit);
    }
    return edits;
  }

  /** Whether the hop reads the value straight from a name or a slot that may have its title. */
  private static boolean lendsOwner(Trail hop) {
    if (hop.previous() != null || !(hop.operand() instanceof Operand.Lend lend)) {
      return false;
    }
    Local source = lend.local();
    return switch (source.kind()) {
      case VARIABLE -> true;
      case FORMAL -> source.mark() != Mark.BORROWED;
      case TEMPORARY -> !lend.span().text().endsWith(")") && !lend.type().isString();
      case RECEIVER, CAPTURE -> false;
    };
  }

  private static @Nullable Edit passTitle(Trail hop) {
    Operand operand = hop.operand();
    if (operand == null) {
      return null;
    }
    return switch (hop.kind()) {
      case STORE, ALIAS ->
          hop.span().equals(operand.span()) ? insert(operand.span(), "#") : sharpStore(hop);
      case KEEP, SPAWN -> insert(operand.span(), "#");
      case CAPTURE -> isNameInLambda(hop, operand.span()) ? insert(operand.span(), "#") : null;
      default -> null;
    };
  }

  // A method reference has no body to put the `#` in.
  private static boolean isNameInLambda(Trail capture, Span name) {
    return name.text().equals(capture.name())
        && capture.span().contains(name)
        && capture.span().start() < name.start();
  }

  private static List<Fix> copy(Trail alias) {
    Operand operand = alias.operand();
    int operator = operatorOffset(alias);
    if (operand == null || operator < 0) {
      return List.of();
    }
    Span value = operand.span();
    Edit sharp = new Edit(new Span(value.file(), operator, operator + 1), "#=");
    Edit clone = new Edit(new Span(value.file(), value.end(), value.end()), ".clone()");
    return List.of(new Fix("keep a copy of the String", List.of(sharp, clone), true));
  }

  private static Edit insert(Span before, String text) {
    return new Edit(new Span(before.file(), before.start(), before.start()), text);
  }

  private static @Nullable Edit sharpStore(Trail hop) {
    int operator = operatorOffset(hop);
    return operator < 0
        ? null
        : new Edit(new Span(hop.span().file(), operator, operator + 1), "#=");
  }

  /** The offset of the plain {@code =} just before a hop's value, or -1. */
  private static int operatorOffset(Trail hop) {
    Operand operand = hop.operand();
    if (operand == null) {
      return -1;
    }
    String text = operand.span().file().text();
    int at = operand.span().start() - 1;
    while (at > 0 && Character.isWhitespace(text.charAt(at))) {
      at--;
    }
    return at > 0 && text.charAt(at) == '=' && text.charAt(at - 1) != '#' ? at : -1;
  }

  /** The target of a store as written; empty if it has no {@code =}. */
  static String textBeforeOperator(Trail store) {
    int operator = operatorOffset(store);
    Span span = store.span();
    return operator <= span.start()
        ? ""
        : span.file().text().substring(span.start(), operator).strip();
  }
}
