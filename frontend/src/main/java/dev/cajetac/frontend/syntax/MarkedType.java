package dev.cajetac.frontend.syntax;

import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.source.Span;

/** The type of a formal or a result. The span starts at the {@code #} or {@code ^}, if any. */
public record MarkedType(Mark mark, TypeSyntax type, Span span) {}
