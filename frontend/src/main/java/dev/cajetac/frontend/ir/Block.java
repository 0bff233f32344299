package dev.cajetac.frontend.ir;

import java.util.List;

/**
 * A straight run of instructions. One that can throw leaves it early, for its {@code unwind} block.
 * Unwinding is ordinary code: drops, then a {@link Instruction.Catch} or {@link Exit.Unwind}.
 */
public record Block(int index, List<Instruction> instructions, Exit exit) {}
