package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.symbols.Resolution;

/**
 * What one walk of a method gives: its IR, what that rests on, and the notes for its {@link
 * Resolution}.
 */
public record Lowered(Body body, Basis basis, Resolution.Recorder notes) {}
