format: 1
classes:
  cajeta.error.ClassCastException:
    declaration: class ClassCastException extends cajeta.error.RecoverableException
    methods:
      "ClassCastException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.error.Exception:
    declaration: class Exception extends cajeta.error.Throwable
    commit: "1e94a8da"
    fields:
      - cajeta.error.Throwable cause
    methods:
      "Exception(#cajeta.lang.String message)":
        - moves message to this.message
      "Exception(#cajeta.lang.String message, #cajeta.error.Throwable cause)":
        - moves message to this.message
        - moves cause to this.cause
  cajeta.error.IllegalArgumentException:
    declaration: class IllegalArgumentException extends cajeta.error.RecoverableException
    methods:
      "IllegalArgumentException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.error.IllegalStateException:
    declaration: class IllegalStateException extends cajeta.error.RecoverableException
    methods:
      "IllegalStateException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.error.IndexOutOfBoundsException:
    declaration: class IndexOutOfBoundsException extends cajeta.error.Exception
    methods:
      "IndexOutOfBoundsException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.error.NoOptionalValueException:
    declaration: class NoOptionalValueException extends cajeta.error.RecoverableException
    methods:
      "NoOptionalValueException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.error.RecoverableException:
    declaration: class RecoverableException extends cajeta.error.Exception
    commit: "1e94a8da"
    methods:
      "RecoverableException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.error.Throwable:
    declaration: class Throwable
    commit: "1e94a8da"
    fields:
      - cajeta.lang.String message
    methods:
      "Throwable(#cajeta.lang.String message)":
        - moves message to this.message
      "cajeta.lang.String getMessage()":
        - lends this.message to result
      "cajeta.lang.Optional<cajeta.error.Throwable> getCause()":
        - moves new1 to result
        - lends this.cause to new1.value
      "#cajeta.lang.String code()": []
      "#StackFrame[] getStackTrace()": []
      "boolean isRetryable()": []
      "boolean isTransient()": []
      "boolean isUserActionable()": []
      "#cajeta.lang.String toJson()":
        - reads this.message
        - reads this.cause
      "void printStackTrace()":
        - reads this.message
        - reads this.cause
      "cajeta.lang.Optional<cajeta.lang.String> hint()":
        - moves new1 to result
      "cajeta.lang.Optional<cajeta.lang.String> docUrl()":
        - moves new1 to result
  cajeta.error.UnrecoverableException:
    declaration: class UnrecoverableException extends cajeta.error.Exception
    commit: "1e94a8da"
    methods:
      "UnrecoverableException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.error.UnsupportedOperationException:
    declaration: class UnsupportedOperationException extends cajeta.error.RecoverableException
    methods:
      "UnsupportedOperationException(#cajeta.lang.String message)":
        - moves message to this.message
