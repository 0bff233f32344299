package dev.cajetac.proof.model;

/** An exception of the interpreted program, on its way to a handler. */
final class Thrown extends RuntimeException {
  private static final long serialVersionUID = 1;

  final transient Slot exception;

  Thrown(Slot exception) {
    super(null, null, false, false);
    this.exception = exception;
  }
}
