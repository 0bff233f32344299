package dev.cajetac.sanitizer.codegen;

import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.options.Optimisation;
import dev.cajetac.sanitizer.reach.HeapType;

/** The allocator's fast paths, written in line. */
final class Blocks {
  private Blocks() {}

  static boolean hasFastPath(Unit unit, int size) {
    return unit.options.applies(Optimisation.INLINED_ALLOCATION)
        && unit.options.mode() != RuntimeMode.ADDRESS
        && size <= Abi.SMALL_LIMIT;
  }

  /** A zero-filled object, as a reference without its title. */
  static Value callAllocator(Emitter e, int size, int number, Value mark) {
    FunctionWriter out = e.out;
    Value word =
        out.callExternal(Abi.REFERENCE, "cj_alloc", Value.i64(size), Value.i32(number), mark);
    Value reference = Datum.untitled(out, word);
    if (e.unit.options.optimise()) {
      // Once more, so that the optimiser learns that no field has a title.
      out.fill(Heap.address(e, reference), 0, Value.i64(size), Abi.BLOCK_MEMORY);
    }
    return reference;
  }

  /** The same, by the steps of {@code cj_alloc_small}. */
  static Value takeFree(Emitter e, int size, int number, Value mark) {
    FunctionWriter out = e.out;
    int words = Abi.smallClass(size);
    Value list = Abi.thread(Abi.THREAD_FREE + 8 * words);
    Value found = out.slot("ptr");
    Value first =
        Optimisation.REUSE.isOn()
            ? out.load("ptr", list, Abi.THREAD_MEMORY)
            : out.compute("ptr", "load volatile ptr, " + list);
    out.store(first, found);
    out.whenRarely(
        out.compare("eq", first, Value.NULL),
        () -> out.store(out.callExternal("ptr", "cj_refill", Value.i64(words)), found));
    Value block = out.load("ptr", found);
    Value object = out.offset(block, Abi.HEADER_SIZE);
    Value next = out.load("ptr", e.unit.checksGenerations() ? object : block, Abi.BLOCK_MEMORY);
    out.store(next, list, Abi.THREAD_MEMORY);
    if (e.unit.checksGenerations()) {
      // It has come through the quarantine, so it has probably left the nearest cache.
      out.callExternal("void", "llvm.prefetch.p0", next, Value.i32(1), Value.i32(3), Value.i32(1));
    }
    Value header = Value.i64((long) number << Abi.HEADER_TYPE_SHIFT);
    Value reference = out.convert("ptrtoint", object, Abi.REFERENCE);
    if (e.unit.checksGenerations()) {
      // Changes nothing, but lets LLVM reach the object without waiting for its generation.
      reference = out.binary("and", reference, Abi.ADDRESS_MASK & ~Abi.TITLE);
      Value last = out.convert("zext", out.load("i16", block, Abi.HEADER_MEMORY), "i64");
      Value generation = out.binary("add", last, 1);
      Value allocated =
          out.binary("shl", out.convert("zext", mark, "i64"), Abi.HEADER_ALLOCATED_SHIFT);
      header = out.binary("or", generation, out.binary("or", allocated, header));
      reference = out.binary("or", reference, out.binary("shl", generation, Abi.GENERATION_SHIFT));
    }
    // Last, and through the reference, so that LLVM answers later checks from this store.
    Value address = Heap.address(e, reference);
    out.fill(address, 0, Value.i64(Layouts.roundUp(size, 8)), Abi.BLOCK_MEMORY);
    out.store(header, Heap.header(out, address, -Abi.HEADER_SIZE), Abi.HEADER_MEMORY);
    return reference;
  }

  /** Releases the memory of a live object. Mirrors {@code cj_free_small}. */
  static void free(Emitter e, HeapType type, Value reference, Value mark) {
    FunctionWriter out = e.out;
    int size = Heap.sizeOf(e.unit, type);
    Runnable slowly = () -> free(out, reference, Value.i64(size), mark);
    if (!hasFastPath(e.unit, size)) {
      slowly.run();
      return;
    }
    int words = Abi.smallClass(size);
    Value block = Heap.header(out, Heap.address(e, reference), -Abi.HEADER_SIZE);
    if (!e.unit.checksGenerations()) {
      push(out, block, block, Abi.thread(Abi.THREAD_FREE + 8 * words));
      // An allocation of this size that follows then keeps the block, and skips the list.
      e.assume(out.compare("ne", block, Value.NULL));
      return;
    }
    Value next = out.binary("add", Heap.generation(out, reference), 1);
    Value dropped = out.binary("shl", mark, Abi.HEADER_DROPPED_SHIFT);
    out.store(
        out.binary("or", out.convert("zext", next, "i32"), dropped), block, Abi.HEADER_MEMORY);
    String done = out.newLabel();
    Runnable leave =
        () -> {
          slowly.run();
          out.jump(done);
        };
    if (e.unit.hasRegistry()) {
      out.whenRarely(Registry.release(e, type, reference), leave);
    }
    if (e.unit.poisons) {
      poison(out, block, words, leave);
    } else {
      out.whenRarely(out.compare("eq", next, 0), leave);
      chain(out, block, words, leave);
    }
    out.begin(done);
  }

  private static void push(FunctionWriter out, Value block, Value link, Value list) {
    out.store(out.load("ptr", list, Abi.THREAD_MEMORY), link, Abi.BLOCK_MEMORY);
    out.store(block, list, Abi.THREAD_MEMORY);
  }

  private static void chain(FunctionWriter out, Value block, int words, Runnable ifFull) {
    Value roomSlot = Abi.thread(Abi.THREAD_CHAIN + 16 * words + 8);
    Value room = out.load("i64", roomSlot, Abi.THREAD_MEMORY);
    out.whenRarely(out.compare("eq", room, 0), ifFull);
    out.store(out.binary("sub", room, 1), roomSlot, Abi.THREAD_MEMORY);
    push(out, block, out.offset(block, Abi.HEADER_SIZE), Abi.thread(Abi.THREAD_CHAIN + 16 * words));
  }

  private static void poison(FunctionWriter out, Value block, int words, Runnable ifFull) {
    Value topSlot = Abi.thread(Abi.THREAD_QUARANTINE_TOP + 8 * words);
    Value top = out.load("ptr", topSlot, Abi.THREAD_MEMORY);
    Value end =
        out.load("ptr", Abi.thread(Abi.THREAD_QUARANTINE_END + 8 * words), Abi.THREAD_MEMORY);
    out.whenRarely(out.compare("eq", top, end), ifFull);
    out.fill(
        out.offset(block, Abi.HEADER_SIZE),
        Abi.POISON,
        Value.i64(8L * words - Abi.HEADER_SIZE),
        Abi.BLOCK_MEMORY);
    out.store(block, top, Abi.THREAD_MEMORY);
    out.store(out.offset(top, 8), topSlot, Abi.THREAD_MEMORY);
  }

  static void free(FunctionWriter out, Value reference, Value size, Value mark) {
    out.callExternal("void", "cj_free", reference, size, mark);
  }
}
