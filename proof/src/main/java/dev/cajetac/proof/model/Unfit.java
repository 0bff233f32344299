package dev.cajetac.proof.model;

/** The program is no test of lifetimes: it follows a null, overruns an array or never ends. */
public final class Unfit extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Unfit(String reason) {
    super(reason, null, false, false);
  }
}
