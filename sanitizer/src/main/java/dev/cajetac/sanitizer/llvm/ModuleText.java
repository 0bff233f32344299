package dev.cajetac.sanitizer.llvm;

/** A module in LLVM's text form, for no particular target. */
public record ModuleText(String text, Effort effort) {}
