package dev.cajetac.sanitizer.llvm;

/** How much work LLVM spends on a module. */
public enum Effort {
  /** Instructions are selected one by one, and values live on the stack between blocks. */
  NONE,
  /** What is marked for it is inlined, values live in registers, and loops shed invariant work. */
  QUICK,
  /** All of {@code -O2}. */
  FULL
}
