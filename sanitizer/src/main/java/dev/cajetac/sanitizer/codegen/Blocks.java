package dev.cajetac.sanitizer.codegen;

import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.llvm.Effort;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.options.Optimisation;
import dev.cajetac.sanitizer.reach.HeapType;
import java.util.List;
import java.util.function.Supplier;

/** The allocator's fast paths, written in line. */
final class Blocks {
  private Blocks() {}

  static boolean hasFastPath(Unit unit, int size) {
    return unit.options.applies(Optimisation.INLINED_ALLOCATION)
        && unit.options.mode() != RuntimeMode.ADDRESS
        && size <= Abi.SMALL_LIMIT;
  }

  /** A zero-filled object, as a reference without its title. */
  static Value callAllocator(Emitter e, int size, Value number, Value mark) {
    FunctionWriter out = e.out;
    Value word = out.callExternal(Abi.REFERENCE, "cj_alloc", Value.i64(size), number, mark);
    Value reference = Heap.made(e, Datum.untitled(out, word));
    if (e.inlines()) {
      // Once more, so that the optimiser learns that no field has a title.
      out.fill(Heap.address(e, reference), 0, Value.i64(size), Abi.BLOCK_MEMORY);
    }
    return reference;
  }

  /** The same, by the steps of {@code cj_alloc_small}. */
  static Value takeFree(Emitter e, int size, Value number, Value mark) {
    FunctionWriter out = e.out;
    int words = Abi.smallClass(size);
    Value type = out.convert("zext", number, "i64");
    Value header = out.binary("shl", type, Abi.HEADER_TYPE_SHIFT);
    Value reference;
    if (e.makesTracked()) {
      Value list = entryByType(out, Abi.thread(Abi.THREAD_LISTS), mark, number, words);
      Value key = out.binary("shl", out.convert("zext", mark, "i64"), 32);
      Value origin = out.binary("or", out.binary("shl", type, 16), words);
      Value block = popOfOrigin(out, list, out.binary("or", key, origin));
      Value last = out.convert("zext", out.load("i16", block, Abi.HEADER_MEMORY), "i64");
      Value generation = out.binary("add", last, 1);
      Value history = out.load("i32", out.offset(list, Abi.LIST_HISTORY), Abi.THREAD_MEMORY);
      history = out.binary("shl", out.convert("zext", history, "i64"), Abi.HEADER_HISTORY_SHIFT);
      header = out.binary("or", generation, out.binary("or", history, header));
      // The mask changes nothing, but lets LLVM reach the object without its generation.
      reference = out.binary("and", objectIn(out, block), Abi.ADDRESS_MASK & ~Abi.TITLE);
      reference = out.binary("or", reference, out.binary("shl", generation, Abi.GENERATION_SHIFT));
    } else {
      Value list = Abi.thread(Abi.THREAD_FREE + 8 * words);
      Value block =
          firstOf(
              out, list, Value.FALSE, () -> out.callExternal("ptr", "cj_refill", Value.i64(words)));
      out.store(out.load("ptr", linkOf(e, block), Abi.BLOCK_MEMORY), list, Abi.THREAD_MEMORY);
      reference = Heap.made(e, objectIn(out, block));
    }
    // Last, and through the reference, so that LLVM answers later checks from this store.
    Value address = Heap.address(e, reference);
    out.fill(address, 0, Value.i64(Layouts.roundUp(size, 8)), Abi.BLOCK_MEMORY);
    out.store(header, Heap.header(out, address, -Abi.HEADER_SIZE), Abi.HEADER_MEMORY);
    return reference;
  }

  /** As {@code cj_link_of}. */
  private static Value linkOf(Emitter e, Value block) {
    return e.unit.checksGenerations() ? e.out.offset(block, Abi.HEADER_SIZE) : block;
  }

  private static Value objectIn(FunctionWriter out, Value block) {
    return out.convert("ptrtoint", out.offset(block, Abi.HEADER_SIZE), Abi.REFERENCE);
  }

  private static Value firstOf(
      FunctionWriter out, Value list, Value isForeign, Supplier<Value> refill) {
    Value first =
        Optimisation.REUSE.isOn()
            ? out.load("ptr", list, Abi.THREAD_MEMORY)
            : out.compute("ptr", "load volatile ptr, " + list);
    Value found = out.slot("ptr");
    out.store(first, found);
    out.whenRarely(
        out.binary("or", isForeign, out.compare("eq", first, Value.NULL)),
        () -> out.store(refill.get(), found));
    return out.load("ptr", found);
  }

  private static Value popOfOrigin(FunctionWriter out, Value list, Value key) {
    Value first = out.offset(list, Abi.LIST_FIRST);
    Value block =
        firstOf(
            out,
            first,
            differs(out, list, Abi.LIST_KEY, key),
            () -> out.callExternal("ptr", "cj_refill_origin", key));
    Value next = out.load("ptr", out.offset(block, Abi.HEADER_SIZE), Abi.BLOCK_MEMORY);
    out.store(next, first, Abi.THREAD_MEMORY);
    // It has come through the quarantine, so it has probably left the nearest cache.
    out.callExternal("void", "llvm.prefetch.p0", next, Value.i32(1), Value.i32(3), Value.i32(1));
    return block;
  }

  /** As {@code cj_index_by_type}. */
  private static Value entryByType(
      FunctionWriter out, Value cache, Value mark, Value number, int words) {
    return entry(
        out, cache, mark, out.binary("add", out.binary("mul", number, Abi.TYPE_FACTOR), words));
  }

  private static Value entry(FunctionWriter out, Value cache, Value mark, Value rest) {
    Value hash = out.binary("add", out.binary("mul", mark, Abi.MARK_FACTOR), rest);
    Value index = out.convert("zext", out.binary("and", hash, Abi.CACHE_ENTRIES - 1), "i64");
    return out.index("[" + Abi.CACHE_ENTRY_SIZE + " x i8]", cache, index);
  }

  private static Value refuses(FunctionWriter out, Value batch, Value history, Value mark) {
    return out.binary(
        "or",
        differs(out, batch, Abi.BATCH_HISTORY, history),
        differs(out, batch, Abi.BATCH_MARK, mark));
  }

  private static Value differs(FunctionWriter out, Value entry, int member, Value expected) {
    Value found = out.load(expected.type(), out.offset(entry, member), Abi.THREAD_MEMORY);
    return out.compare("ne", found, expected);
  }

  private static Value word(FunctionWriter out, Value entry, int member) {
    return out.load("i64", out.offset(entry, member), Abi.THREAD_MEMORY);
  }

  /** Releases the memory of a live object. Mirrors {@code cj_free_small}. */
  static void free(Emitter e, HeapType type, Value reference, Value mark) {
    FunctionWriter out = e.out;
    int size = Heap.sizeOf(e.unit, type);
    if (!hasFastPath(e.unit, size)) {
      free(out, reference, Value.i64(size), mark);
      return;
    }
    int words = Abi.smallClass(size);
    if (!e.mayBeTracked(reference)) {
      freeUntracked(e, blockOf(e, reference), words);
    } else if (e.unit.plan.isEverUntracked(type)) {
      out.either(
          out.compare("eq", out.binary("lshr", reference, Abi.GENERATION_SHIFT), 0),
          () -> freeUntracked(e, blockOf(e, reference), words),
          () -> freeTracked(e, type, reference, words, mark));
    } else {
      freeTracked(e, type, reference, words, mark);
    }
  }

  private static void freeUntracked(Emitter e, Value block, int words) {
    push(e.out, block, linkOf(e, block), Abi.thread(Abi.THREAD_FREE + 8 * words));
    // An allocation of this size that follows then keeps the block, and skips the list.
    e.assume(e.out.compare("ne", block, Value.NULL));
  }

  private static void freeTracked(
      Emitter e, HeapType type, Value reference, int words, Value mark) {
    FunctionWriter out = e.out;
    Value number = e.unit.typeNumbers.of(out, type);
    if (e.unit.effort == Effort.QUICK && !e.unit.hasRegistry()) {
      // It would be most of each drop function, and of the time that compiling them takes.
      e.callShared(
          "free." + words,
          "void",
          List.of(reference, number, mark),
          (s, given) -> {
            quarantine(s, given.get(0), given.get(1), words, given.get(2), Value.FALSE);
            return Value.NONE;
          });
      return;
    }
    Value isBorrowed = e.unit.hasRegistry() ? Registry.release(e, type, reference) : Value.FALSE;
    quarantine(e, reference, number, words, mark, isBorrowed);
  }

  private static void quarantine(
      Emitter e, Value reference, Value number, int words, Value mark, Value needsRuntime) {
    String done = e.out.newLabel();
    Runnable leave =
        () -> {
          free(e.out, reference, Value.i64(8L * words - Abi.HEADER_SIZE), mark);
          e.out.jump(done);
        };
    e.out.whenRarely(needsRuntime, leave);
    joinBatch(e, blockOf(e, reference), number, words, mark, leave);
    e.out.begin(done);
  }

  private static Value blockOf(Emitter e, Value reference) {
    return Heap.header(e.out, Heap.address(e, reference), -Abi.HEADER_SIZE);
  }

  private static void push(FunctionWriter out, Value block, Value link, Value list) {
    out.store(out.load("ptr", list, Abi.THREAD_MEMORY), link, Abi.BLOCK_MEMORY);
    out.store(block, list, Abi.THREAD_MEMORY);
  }

  /** The steps of {@code cj_join_batch}. */
  private static void joinBatch(
      Emitter e, Value block, Value number, int words, Value mark, Runnable otherwise) {
    FunctionWriter out = e.out;
    Value header = out.load("i64", block, Abi.HEADER_MEMORY);
    Value history =
        out.convert("trunc", out.binary("lshr", header, Abi.HEADER_HISTORY_SHIFT), "i32");
    Value cache = out.load("ptr", Abi.thread(Abi.THREAD_BATCHES), Abi.THREAD_MEMORY);
    Value first = entryByType(out, cache, mark, number, words);
    Value found = out.slot("ptr");
    out.store(first, found);
    out.whenRarely(
        refuses(out, first, history, mark),
        () -> {
          Value second = entry(out, cache, mark, out.binary("lshr", history, 2));
          out.when(refuses(out, second, history, mark), otherwise);
          out.store(second, found);
        });
    Value batch = out.load("ptr", found);
    Value dropped = out.binary("add", header, word(out, batch, Abi.BATCH_CHANGE));
    out.whenRarely(out.compare("eq", out.convert("trunc", dropped, "i16"), 0), otherwise);
    out.store(dropped, block, Abi.HEADER_MEMORY);
    Value object = out.offset(block, Abi.HEADER_SIZE);
    Value cursor = out.offset(batch, Abi.BATCH_CURSOR);
    if (e.unit.poisons) {
      out.fill(object, Abi.POISON, Value.i64(8L * words - Abi.HEADER_SIZE), Abi.BLOCK_MEMORY);
      Value top = out.load("ptr", cursor, Abi.THREAD_MEMORY);
      out.store(block, top, Abi.THREAD_MEMORY);
      out.store(out.offset(top, 8), cursor, Abi.THREAD_MEMORY);
    } else {
      push(out, block, object, cursor);
    }
    Value room = out.binary("sub", word(out, batch, Abi.BATCH_ROOM), 1);
    out.store(room, out.offset(batch, Abi.BATCH_ROOM), Abi.THREAD_MEMORY);
    out.whenRarely(
        out.compare("eq", room, 0), () -> out.callExternal("void", "cj_close_batch", batch));
  }

  static void free(FunctionWriter out, Value reference, Value size, Value mark) {
    out.callExternal("void", "cj_free", reference, size, mark);
  }
}
