package dev.cajetac.frontend.syntax;

import dev.cajetac.frontend.source.Span;

/** A name as written. That of a package, an import or a type may hold dots. */
public record Name(String text, Span span) {}
