package dev.cajetac.frontend.ownership;

import dev.cajetac.frontend.model.LanguageRule;
import org.jspecify.annotations.Nullable;

/** The official errors that are matters of spelling. */
public enum OwnershipError {
  MOVE_OF_BORROW,
  TRANSFER_REQUIRED,
  TRANSFER_INTO_BORROW_PARAM,
  OWNED_RESULT_NEEDS_TRANSFER,
  KEEP_NEEDS_SHARP_STORE,
  INTERIOR_KEEP_NEEDS_BORROW_PARAM,
  BORROW_OF_TEMPORARY,
  FRESH_RETURN_NEEDS_TRANSFER,
  OWNED_RETURN_OF_BORROW,
  OWNED_RETURN_OF_BORROWED_THIS,
  BORROW_PARAM_ESCAPES,
  BORROW_RETURN_MULTI_PARAM,
  STACK_RETURN_ESCAPES,
  STACK_TRANSFER,
  NULL_RETURN_BY_VALUE,
  HEAP_RETURN_BY_VALUE,
  TRANSFER_OF_VIEW_RESULT,
  VIEW_RETURN_NOT_INTERIOR,
  VIEW_RETURN_OF_VALUE,
  VIEW_RETURN_STATIC,
  VIEW_ON_EXTRACTING_OPERATOR,
  VIEW_REFERENCE_UNSUPPORTED,
  VIEW_STANCE_MISMATCH,
  BORROW_MARK_MISMATCH,
  BORROW_MARK_ON_VALUE,
  BORROW_MARK_ON_VARARGS,
  TRANSFER_MODE_OVERLOAD,
  TYPE_TRANSFER_RETIRED,
  MOVEMASK_RETIRED,
  DETACH_BORROW_CAPTURE,
  SESSION_BORROW_ESCAPE,
  SESSION_STACK_BINDING,
  VARIABLE_NOT_ASSIGNED;

  /** The code of its diagnostics. */
  public String id() {
    return "CAJETA_ERROR_" + name();
  }

  public static @Nullable OwnershipError withId(String id) {
    for (OwnershipError error : values()) {
      if (id.endsWith(error.name()) && id.equals(error.id())) {
        return error;
      }
    }
    return null;
  }

  /** The rule that made it an error, or null if it always was one. */
  @Nullable LanguageRule since() {
    return switch (this) {
      case OWNED_RESULT_NEEDS_TRANSFER -> LanguageRule.OWNED_RESULT_NEEDS_SHARP;
      case KEEP_NEEDS_SHARP_STORE, INTERIOR_KEEP_NEEDS_BORROW_PARAM ->
          LanguageRule.KEEP_NEEDS_SHARP;
      case BORROW_OF_TEMPORARY -> LanguageRule.NO_BORROW_OF_TEMPORARY;
      case STACK_TRANSFER -> LanguageRule.NO_STACK_TRANSFER;
      case TYPE_TRANSFER_RETIRED, MOVEMASK_RETIRED -> LanguageRule.TITLES_ARE_NOT_TYPES;
      default -> null;
    };
  }
}
