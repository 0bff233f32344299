package dev.cajetac.frontend.syntax;

import dev.cajetac.frontend.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code T extends A & B}, {@code T = int32} or {@code int32 N}.
 *
 * @param constantType the type of a parameter that is a constant
 */
public record TypeParameter(
    Name name,
    List<TypeSyntax> bounds,
    @Nullable TypeSyntax defaultType,
    @Nullable TypeSyntax constantType,
    Span span) {}
