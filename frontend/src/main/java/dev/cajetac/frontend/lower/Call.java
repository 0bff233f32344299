package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import java.util.List;

/** A call whose arguments are evaluated. It is then either made or spawned. */
record Call(Callee callee, List<Operand> arguments, Type result, Span span) {}
