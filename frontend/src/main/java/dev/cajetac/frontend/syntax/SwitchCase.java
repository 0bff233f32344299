package dev.cajetac.frontend.syntax;

import dev.cajetac.frontend.source.Span;
import java.util.List;

/**
 * One {@code case} or {@code default} with what follows it.
 *
 * @param labels empty for {@code default}
 * @param isArrow whether it is written with {@code ->}. Its body is then one statement, and an
 *     expression arm is a {@link Statement.Evaluate}
 */
public record SwitchCase(
    List<Expression> labels, boolean isArrow, List<Statement> body, Span span) {}
