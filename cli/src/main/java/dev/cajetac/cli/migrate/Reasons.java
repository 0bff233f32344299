package dev.cajetac.cli.migrate;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ownership.OwnershipError;
import dev.cajetac.lint.rules.Rule;

/** Why a problem needs its author. */
final class Reasons {
  private Reasons() {}

  static String of(Diagnostic problem) {
    Rule rule = Rule.withId(problem.code());
    if (rule != null) {
      return rule == Rule.TOO_COMPLEX
          ? "what today's rules do to this method is not known"
          : "today's rules drop the value sooner, and no owner that lives long enough was found";
    }
    return switch (OwnershipError.withId(problem.code())) {
      case MOVEMASK_RETIRED -> "the code that reads the mask must be rewritten";
      case BORROW_OF_TEMPORARY ->
          "a variable for the temporary would end too soon, or change the order of evaluation";
      case KEEP_NEEDS_SHARP_STORE, INTERIOR_KEEP_NEEDS_BORROW_PARAM ->
          "neither a move nor a borrow keeps the value alive for all its users";
      case TRANSFER_REQUIRED, MOVE_OF_BORROW ->
          "there is no title here to give, so the value needs another owner or a copy";
      case STACK_TRANSFER -> "the `stack` value cannot simply be made with `heap`";
      case null, default -> "only its author knows what this was to mean";
    };
  }
}
