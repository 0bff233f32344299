package dev.cajetac.lint.paths;

/** How much the paths from a program's entry points can say of it. */
public enum Coverage {
  /** None are followed, and the flow analysis stands alone. */
  NONE,
  /** Other code may call any method, so a path refutes only the faults of its own entry point. */
  LIBRARY,
  /** The entry points are all that ever runs. */
  PROGRAM
}
