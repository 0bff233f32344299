package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call as it is written, before its callee is chosen.
 *
 * @param searched the type in which the name is looked up
 * @param receiver null for a static call, a constructor, or a call that leaves {@code this} out
 */
record Site(
    Type searched,
    String name,
    @Nullable Operand receiver,
    List<Type> typeArguments,
    List<Actual> actuals,
    @Nullable Type expected,
    Span span) {}
