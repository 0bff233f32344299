package dev.cajetac.frontend.ir;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step. A target local holds no title beforehand, except that of a {@link Rebind}. Conversions
 * of primitives are explicit; a reference converts to a supertype wherever one is expected. An
 * {@code unwind} is the index of the block at which a thrown exception goes on.
 */
public sealed interface Instruction {
  Span span();

  /** Gives a local its value: a declaration, a temporary, or any write of a non-reference. */
  record Assign(Local target, Operand value, Span span) implements Instruction {}

  /**
   * Assigns to a reference variable that may own its value. A titled value drops the old one and
   * the parked one at once. A borrow leaves the old title in {@code parked}, a hidden local that is
   * dropped with the variable. Assigning the pointer that it already holds keeps its title.
   *
   * @param operator the {@code =} or {@code #=}
   */
  record Rebind(Local target, Local parked, Operand value, Span operator, Span span)
      implements Instruction {}

  /** Reads a field, static or slot. With {@code move} its bit goes along; the pointer stays. */
  record Load(Local target, Place source, boolean move, Span span) implements Instruction {}

  /**
   * Writes a field, static or slot. It drops the old occupant if that is titled, unless the pointer
   * is the same: then nothing drops and a set bit stays set.
   *
   * @param resolves whether a borrowed String is copied or shared, so that the place owns it. It is
   *     set by the spelling and the dialect, and has an effect only if {@code type} is String
   * @param type the type of the place, after substitution
   * @param operator the {@code =} or {@code #=}; for an element of a literal, the element
   */
  record Store(Place target, Operand value, boolean resolves, Type type, Span operator, Span span)
      implements Instruction {}

  record Compute(Local target, Operator operator, List<Operand> operands, Span span)
      implements Instruction {}

  /** Converts a reference to the target's type, with its bit. A cast to an interface may throw. */
  record Cast(Local target, Operand value, int unwind, Span span) implements Instruction {}

  record InstanceOf(Local target, Operand value, Type tested, Span span) implements Instruction {}

  /**
   * A zero-filled, titled object of the target's type; a call of its constructor follows. A {@code
   * stack} object is titled too, and a by-value return moves that title to the caller.
   */
  record NewObject(Local target, boolean onStack, Span span) implements Instruction {}

  /** A zero-filled, titled array of the target's type. */
  record NewArray(Local target, Operand length, Span span) implements Instruction {}

  /** A titled closure. The operands match {@link Body#captures}; a moved one is owned by it. */
  record NewClosure(Local target, Body body, List<Operand> captures, Span span)
      implements Instruction {}

  /**
   * Calls. Each argument's bit passes to its formal, also if the callee throws. The target receives
   * the result with its bit, and is null only where there is no result.
   */
  record Call(@Nullable Local target, Callee callee, List<Operand> arguments, int unwind, Span span)
      implements Instruction {}

  /**
   * Ends a local's life: drops its value if it is titled, then leaves it null. Dropping a task or a
   * task group waits for it first.
   *
   * @param span the closing brace, the jump, or the statement that ends a temporary
   */
  record Drop(Local local, Span span) implements Instruction {}

  /** Takes the exception in flight, with its bit. A failed type test throws it again. */
  record Catch(Local target, Span span) implements Instruction {}

  /** A titled, empty task group: that of a {@code scope}, or a method's implicit one. */
  record NewGroup(Local target, Span span) implements Instruction {}

  /**
   * Starts a call on another task. The target, if any, receives the titled {@code Task}; the group,
   * if any, waits for it as well. With neither, the task is detached.
   *
   * @param result the type that the callee returns
   */
  record Spawn(
      @Nullable Local target,
      @Nullable Local group,
      Callee callee,
      List<Operand> arguments,
      Type result,
      Span span)
      implements Instruction {}

  /** Waits for a task and takes its result, or for a whole group. It rethrows a task's failure. */
  record Await(@Nullable Local target, Local awaited, int unwind, Span span)
      implements Instruction {}

  /**
   * Something that has no meaning here: an unknown name, or a construct that builds do not support.
   * The operands are read, and the target receives an unknown value. Only a build reports it.
   */
  record Unsupported(
      @Nullable Local target, String reason, List<Operand> operands, int unwind, Span span)
      implements Instruction {}
}
