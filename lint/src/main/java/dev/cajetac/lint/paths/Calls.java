package dev.cajetac.lint.paths;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.story.Trail;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the code that a call runs, and runs it on the caller's path. */
final class Calls {
  private static final int MAX_DEPTH = 1_000;

  private final Machine machine;

  Calls(Machine machine) {
    this.machine = machine;
  }

  @Nullable Object[] values(List<Operand> operands, Activation frame) {
    @Nullable Object[] values = new Object[operands.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = machine.executor.read(operands.get(i), frame);
    }
    return values;
  }

  /** The same, but a record's method gets the record itself, which it may change. */
  @Nullable Object[] arguments(Callee callee, List<Operand> operands, Activation frame) {
    @Nullable Object[] values = values(operands, frame);
    if (callee instanceof Callee.Method method
        && !method.symbol().isStatic()
        && operands.getFirst() instanceof Operand.Lend(Local receiver, Span span)
        && Types.isKind(receiver.type(), ClassSymbol.Kind.RECORD)) {
      values[0] = machine.heap.recordAt(machine.heap.locate(receiver, frame, span));
    }
    return values;
  }

  @Nullable Object call(Instruction.Call call, @Nullable Object[] arguments, Activation frame) {
    List<Operand> operands = call.arguments();
    return switch (call.callee()) {
      case Callee.Method method -> method(method, call, arguments, frame);
      case Callee.Closure unused -> {
        Span function = operands.getFirst().span();
        if (!(machine.heap.use(arguments[0], frame, function).attachment
            instanceof Routine lambda)) {
          throw new PathEnd("an unknown closure");
        }
        yield run(lambda, arguments, operands, calling(call, function.text(), frame));
      }
      case Callee.Intrinsic intrinsic -> {
        Callee.Method declared = intrinsic.declaration();
        yield declared != null && declared.symbol().annotation("Intrinsic") == null
            ? method(declared, call, arguments, frame)
            : machine.natives.intrinsic(call, arguments, calling(call, intrinsic.name(), frame));
      }
      case Callee.Unresolved unresolved -> unknown(call, arguments, frame);
    };
  }

  private static Event calling(Instruction.Call call, String name, Activation frame) {
    return new Event(Trail.Kind.CALL, frame, call.span(), null, name);
  }

  private @Nullable Object method(
      Callee.Method callee, Instruction.Call call, @Nullable Object[] arguments, Activation frame) {
    MethodSymbol method = callee.symbol();
    Routine routine = null;
    if (!method.isStatic() && callee.owner().isReference()) {
      Cell receiver = machine.heap.use(arguments[0], frame, call.arguments().getFirst().span());
      if (isUnknown(receiver)) {
        throw new PathEnd("an unknown object");
      }
      if (callee.virtual() || callee.owner().hasWildcard()) {
        routine = machine.image.ofCall(callee, receiver.layout);
      }
    }
    return run(
        routine == null ? machine.image.ofCall(callee) : routine,
        arguments,
        call.arguments(),
        calling(call, method.name(), frame));
  }

  /**
   * A call that is not written: of an entry point, a destructor, an initializer, or {@code hash}.
   */
  @Nullable Object implicit(Routine routine, Event cause, Object... arguments) {
    return run(routine, arguments, List.of(), cause);
  }

  private @Nullable Object run(
      Routine routine, @Nullable Object[] arguments, List<Operand> operands, Event call) {
    Body body = routine.body;
    if (body == null) {
      return machine.natives.call(routine.method, arguments, call);
    }
    Activation frame = new Activation(routine, body.locals().size(), arguments, operands, call);
    if (frame.depth > MAX_DEPTH) {
      throw new PathEnd("a deep recursion");
    }
    int first = body.isLambda() ? 1 : 0;
    for (int i = first; i < arguments.length; i++) {
      frame.locals[body.parameters().get(i - first).index()] = arguments[i];
    }
    Cell closure = body.isLambda() ? Pointer.targetOf(arguments[0]) : null;
    for (int i = 0; closure != null && i < closure.slots.length; i++) {
      frame.locals[body.captures().get(i).index()] = Cell.lent(closure.slots[i]);
    }
    return machine.executor.run(body, frame);
  }

  static boolean isUnknown(@Nullable Cell object) {
    return object != null && object.layout.type instanceof Type.Opaque;
  }

  /** Code out of sight is passed over if it can change nothing in sight, as logging cannot. */
  private @Nullable Object unknown(
      Instruction.Call call, @Nullable Object[] arguments, Activation frame) {
    for (int i = 0; i < arguments.length; i++) {
      if (arguments[i] instanceof Pointer pointer) {
        Cell object = machine.heap.use(pointer, frame, call.arguments().get(i).span());
        if (!isUnknown(object) && !object.layout.type.isString()) {
          throw new PathEnd("unknown code");
        }
      }
    }
    machine.path.noteSampled();
    Local target = call.target();
    if (target != null && !(target.type() instanceof Type.Opaque)) {
      throw new PathEnd("unknown code");
    }
    return new Cell(machine.image.layout(Types.UNKNOWN), 0, null).borrow;
  }
}
