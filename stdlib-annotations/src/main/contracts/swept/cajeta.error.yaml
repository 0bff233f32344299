format: 1
classes:
  cajeta.error.ClassCastException:
    declaration: class ClassCastException extends cajeta.error.RecoverableException
    methods:
      "ClassCastException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.error.Descriptions:
    declaration: final class Descriptions
    methods:
      "Descriptions()": []
      "static #cajeta.lang.String json(cajeta.error.Throwable failure)":
        - throws
        - reads failure.cause+.cause+.message
        - reads failure.cause+.message
        - reads failure.message
      "static void print(cajeta.error.Throwable failure)":
        - throws
        - reads failure.cause+.cause+.message
        - reads failure.cause+.message
        - reads failure.message
  cajeta.error.Exception:
    declaration: class Exception extends cajeta.error.Throwable
    methods:
      "Exception(#cajeta.lang.String message)":
        - clears this.cause+
        - moves message to this.message
      "Exception(#cajeta.lang.String message, #cajeta.error.Throwable cause)":
        - moves cause to this.cause+
        - moves message to this.message
      "cajeta.lang.Optional<cajeta.error.Throwable> getCause()":
        - lends this.cause+ to new1.value
        - moves new1 to result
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
      "static #cajeta.error.IndexOutOfBoundsException of(int64 index, int64 count)":
        - creates new1 as cajeta.error.IndexOutOfBoundsException
        - moves new1 to result
  cajeta.error.NoOptionalValueException:
    declaration: class NoOptionalValueException extends cajeta.error.RecoverableException
    methods:
      "NoOptionalValueException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.error.NotProvidedException:
    declaration: class NotProvidedException extends cajeta.error.RecoverableException
    methods:
      "NotProvidedException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.error.RecoverableException:
    declaration: class RecoverableException extends cajeta.error.Exception
    methods:
      "RecoverableException(#cajeta.lang.String message)":
        - moves message to this.message
      "RecoverableException(#cajeta.lang.String message, #cajeta.error.Throwable cause)":
        - moves cause to this.cause+
        - moves message to this.message
  cajeta.error.ScopeNotActiveException:
    declaration: class ScopeNotActiveException extends cajeta.error.RecoverableException
    methods:
      "ScopeNotActiveException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.error.ScopedBuildFailedException:
    declaration: class ScopedBuildFailedException extends cajeta.error.RecoverableException
    methods:
      "ScopedBuildFailedException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.error.StackFrame:
    declaration: final class StackFrame
    methods:
      "StackFrame(#cajeta.lang.String declaringType, #cajeta.lang.String method, #cajeta.lang.String file, int32 line, cajeta.error.FrameRole role, int64 nativeAddress)":
        - moves declaringType to this.declaringType
        - moves file to this.file
        - moves method to this.method
      "static #cajeta.error.StackFrame parse(cajeta.lang.String text)": []
  cajeta.error.Throwable:
    declaration: class Throwable
    methods:
      "Throwable(#cajeta.lang.String message)":
        - moves message to this.message
      "#cajeta.lang.String code()": []
      "cajeta.lang.Optional<cajeta.lang.String> docUrl()":
        - moves new1 to result
      "cajeta.lang.Optional<cajeta.error.Throwable> getCause()":
        - lends this.cause+ to new1.value
        - moves new1 to result
      "cajeta.lang.String getMessage()":
        - lends this.message to result
      "#cajeta.error.StackFrame[] getStackTrace()": []
      "cajeta.lang.Optional<cajeta.lang.String> hint()":
        - moves new1 to result
      "boolean isRetryable()": []
      "boolean isTransient()": []
      "boolean isUserActionable()": []
      "void printStackTrace()":
        - throws
        - reads this.cause+.cause+.message
        - reads this.cause+.message
        - reads this.message
      "#cajeta.lang.String toJson()":
        - throws
        - reads this.cause+.cause+.message
        - reads this.cause+.message
        - reads this.message
      "cajeta.lang.String toString()":
        - moves new1 to result
        - reads this.message
  cajeta.error.UnrecoverableException:
    declaration: class UnrecoverableException extends cajeta.error.Exception
    methods:
      "UnrecoverableException(#cajeta.lang.String message)":
        - moves message to this.message
      "UnrecoverableException(#cajeta.lang.String message, #cajeta.error.Throwable cause)":
        - moves cause to this.cause+
        - moves message to this.message
  cajeta.error.UnsupportedOperationException:
    declaration: class UnsupportedOperationException extends cajeta.error.RecoverableException
    methods:
      "UnsupportedOperationException(#cajeta.lang.String message)":
        - moves message to this.message
