package dev.cajetac.sanitizer.codegen;

import dev.cajetac.sanitizer.llvm.ModuleText;
import dev.cajetac.sanitizer.llvm.Value;
import java.util.HashSet;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * What parts take from one another as they are written. A part can be drafted with claims of its
 * own, and the draft holds if the program's claims then come out the same.
 */
final class Claims {
  final Symbols symbols;
  final Marks marks;

  /** The variants of routines that some part defines. */
  final Set<Object> variants = new HashSet<>();

  /** By name, what defines each sequence that unoptimised code calls. */
  final NavigableMap<String, Consumer<Unit>> sequences = new TreeMap<>();

  /** The symbols of the routines whose code or place has been written. */
  final Set<Value> routines = new HashSet<>();

  Claims(Common common) {
    symbols = new Symbols(common.symbols);
    marks = new Marks(common.isSplit());
  }

  /** The module that these claims were made for. */
  Draft draft(ModuleText text) {
    if (!variants.isEmpty()) {
      throw new IllegalStateException("a draft cannot tell which part defines a variant");
    }
    return new Draft(text, symbols.added(), marks.given(), sequences, routines);
  }

  /** Makes a draft's claims too. False if another part was first, and the draft is of no use. */
  boolean admit(Draft draft) {
    if (!symbols.admit(draft.symbols()) || !marks.admit(draft.marks())) {
      return false;
    }
    draft.sequences().forEach(sequences::putIfAbsent);
    return true;
  }
}
