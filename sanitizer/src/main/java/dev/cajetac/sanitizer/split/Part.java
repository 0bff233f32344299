package dev.cajetac.sanitizer.split;

import dev.cajetac.sanitizer.llvm.Effort;
import dev.cajetac.sanitizer.reach.Routine;
import java.util.List;

/** Routines that are compiled together. */
public record Part(List<Routine> routines, Effort effort) {}
