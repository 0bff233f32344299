package dev.cajetac.proof.model;

import org.jspecify.annotations.Nullable;

/**
 * The program is no test of lifetimes: it follows a null, overruns an array, never ends or lacks a
 * declaration.
 */
public final class Unfit extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Unfit(String reason) {
    super(reason, null, false, false);
  }

  static <T> T unlessDeclared(@Nullable T declaration, String name) {
    if (declaration == null) {
      throw new Unfit(name + " is not declared");
    }
    return declaration;
  }
}
