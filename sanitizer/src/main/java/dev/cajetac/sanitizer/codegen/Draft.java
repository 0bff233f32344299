package dev.cajetac.sanitizer.codegen;

import dev.cajetac.sanitizer.llvm.ModuleText;
import dev.cajetac.sanitizer.llvm.Value;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A module that was written as if it came first, with what it has claimed.
 *
 * @param routines the symbols of those whose code or place it holds
 */
record Draft(
    ModuleText text,
    Map<Object, Symbols.Named> symbols,
    Map<String, Integer> marks,
    Map<String, Consumer<Unit>> sequences,
    Set<Value> routines) {}
