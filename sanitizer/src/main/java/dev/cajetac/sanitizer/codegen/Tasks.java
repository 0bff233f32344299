package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.reach.Target;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starting and awaiting tasks. A task's frame holds its result and then its arguments. */
final class Tasks {
  private Tasks() {}

  /** Returns the titled task if {@code wantsHandle}. Without that and a group, it is detached. */
  static Value spawn(
      Emitter e,
      Target target,
      List<Argument> arguments,
      Type result,
      @Nullable Datum group,
      boolean wantsHandle,
      Site site) {
    FunctionWriter out = e.out;
    List<Integer> offsets = new ArrayList<>();
    int size = frameSize(e, result);
    for (Argument argument : arguments) {
      offsets.add(size);
      size += frameSize(e, argument.datum().type());
    }
    Value frame = out.scratch(size / 8);
    out.fill(frame, 0, Value.i64(size), null);
    for (int index = 0; index < arguments.size(); index++) {
      out.store(arguments.get(index).datum().packed(out), out.offset(frame, offsets.get(index)));
    }
    Value run =
        e.unit.function(
            new Object(),
            "task",
            "void",
            task -> run(task, target, arguments, offsets, result, site));
    int flags =
        (wantsHandle ? Abi.SPAWN_HANDLE : 0)
            | (result.isReference() ? Abi.SPAWN_REFERENCE_RESULT : 0);
    Value joiner = group == null ? Value.i64(0) : group.value();
    return out.callExternal(
        Abi.REFERENCE,
        "cj_spawn",
        run,
        frame,
        Value.i64(size),
        joiner,
        Value.i32(flags),
        e.mark(site));
  }

  private static int frameSize(Emitter e, Type type) {
    return Math.max(8, Layouts.roundUp(e.unit.layouts.sizeOf(type), 8));
  }

  private static void run(
      Emitter e,
      Target target,
      List<Argument> spawned,
      List<Integer> offsets,
      Type result,
      Site site) {
    FunctionWriter out = e.out;
    Value frame = out.addParameter("ptr");
    List<Argument> arguments = new ArrayList<>();
    for (Argument argument : spawned) {
      Type type = argument.datum().type();
      Value word =
          out.load(e.unit.layouts.llvmType(type), out.offset(frame, offsets.get(arguments.size())));
      arguments.add(new Argument(Datum.unpacked(out, type, word), argument.site()));
    }
    Outcome outcome = Calls.invoke(e, target, arguments, result, null, site);
    if (result != Type.Primitive.VOID) {
      out.store(Conversions.convert(e, outcome.result(), result).packed(out), frame);
    }
    if (outcome.exception() != null) {
      handOver(e, outcome.exception());
    }
    out.ret(Value.NONE);
  }

  /** Gives the runtime the exception, or 0, with which a task or the program ends. */
  static void handOver(Emitter e, Value exception) {
    e.out.store(exception, Abi.thread(Abi.THREAD_EXCEPTION), Abi.THREAD_MEMORY);
  }

  private static Value takeException(Emitter e) {
    Value exception =
        e.out.load(Abi.REFERENCE, Abi.thread(Abi.THREAD_EXCEPTION), Abi.THREAD_MEMORY);
    handOver(e, Value.i64(0));
    return exception;
  }

  static Outcome await(Emitter e, Argument task, Type result) {
    FunctionWriter out = e.out;
    Heap.access(e, task.datum(), Abi.Access.READ, task.site());
    Value frame = out.callExternal("ptr", "cj_await", task.datum().value());
    Datum taken = Datum.VOID;
    if (result != Type.Primitive.VOID) {
      taken = Datum.unpacked(out, result, out.load(e.unit.layouts.llvmType(result), frame));
      if (result.isReference()) {
        out.store(taken.value(), frame);
      }
    }
    return new Outcome(taken, takeException(e));
  }

  static Value newGroup(Emitter e, Site site) {
    return e.out.callExternal(Abi.REFERENCE, "cj_group_new", e.mark(site));
  }

  static Outcome awaitGroup(Emitter e, Datum group) {
    e.out.callExternal("void", "cj_group_await", group.value());
    return new Outcome(Datum.VOID, takeException(e));
  }
}
