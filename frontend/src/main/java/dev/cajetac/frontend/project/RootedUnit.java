package dev.cajetac.frontend.project;

import dev.cajetac.frontend.syntax.CompilationUnit;

/**
 * A parsed file and its source root. One class name may exist in several roots; a name then means
 * the declaration whose root is nearest.
 *
 * @param root the file's absolute directory less its package, each part followed by {@code /}
 */
public record RootedUnit(CompilationUnit unit, String root) {
  /** The steps up and down the directory tree to another unit's root; 0 within one root. */
  public int distanceTo(RootedUnit other) {
    int shared = 0;
    while (shared < root.length()
        && shared < other.root.length()
        && root.charAt(shared) == other.root.charAt(shared)) {
      shared++;
    }
    return depthAfter(root, shared) + depthAfter(other.root, shared);
  }

  private static int depthAfter(String root, int offset) {
    int depth = 0;
    for (int at = root.indexOf('/', offset); at >= 0; at = root.indexOf('/', at + 1)) {
      depth++;
    }
    return depth;
  }
}
