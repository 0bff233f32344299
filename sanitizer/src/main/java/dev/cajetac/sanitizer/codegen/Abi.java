package dev.cajetac.sanitizer.codegen;

import dev.cajetac.sanitizer.llvm.Value;

/** The numbers of the runtime's {@code cajeta.h} and {@code cajeta_inline.h}. */
final class Abi {
  /**
   * A reference is an integer, not a pointer: LLVM's alias analysis takes a masked pointer to lie
   * where the unmasked one does, which is false once the tags are added by address arithmetic.
   */
  static final String REFERENCE = "i64";

  static final long TITLE = 1;
  static final long THROWN_INTEGER = 2;
  static final int THROWN_INTEGER_SHIFT = 3;
  static final long ADDRESS_MASK = 0x0000_FFFF_FFFF_FFFFL;
  static final int GENERATION_SHIFT = 48;
  static final int UNTRACKED = 1 << 31;

  static final int HEADER_SIZE = 8;
  static final int HEADER_GENERATION = -8;
  static final int HEADER_TYPE = -2;
  static final int HEADER_HISTORY_SHIFT = 16;
  static final int HEADER_TYPE_SHIFT = 48;
  static final int ARRAY_DATA = 8;

  static final int STRING_TYPE = 1;
  static final int TASK_TYPE = 3;
  static final int FIRST_TYPE = 5;
  static final int MAX_INDEX = 0xFFFF;
  static final int STRING_SIZE = 24;

  static final int TYPE_ARRAY = 1;
  static final int TYPE_REFERENCE_ELEMENTS = 2;
  static final int TYPE_UNRECOVERABLE = 4;
  static final int TYPE_LIBRARY = 8;
  static final int TYPE_THROWABLE = 16;

  static final int PROGRAM_MUST_HALT = 1;
  static final int PROGRAM_CHECKS_ALL = 2;
  static final int PROGRAM_HAS_STACKS = 4;
  static final int PROGRAM_HAS_FRAME_POINTERS = 8;

  static final int SPAWN_HANDLE = 1;
  static final int SPAWN_REFERENCE_RESULT = 2;

  static final int SMALL_LIMIT = 248;
  static final int POISON = 0xDB;

  static final int CACHE_ENTRIES = 512;
  static final int CACHE_ENTRY_SIZE = 32;
  static final int MARK_FACTOR = 37;
  static final int TYPE_FACTOR = 101;
  static final int LIST_KEY = 0;
  static final int LIST_FIRST = 8;
  static final int LIST_HISTORY = 16;
  static final int BATCH_HISTORY = 0;
  static final int BATCH_MARK = 4;
  static final int BATCH_ROOM = 8;
  static final int BATCH_CHANGE = 16;
  static final int BATCH_CURSOR = 24;

  static final int THREAD_EXCEPTION = 0;
  static final int THREAD_CALLER = 16;
  static final int THREAD_CALLED_AT = 24;
  static final int THREAD_UNWINDING = 32;
  static final int THREAD_DROP_DEPTH = 40;
  static final int THREAD_HELD_BLOCKS = 48;
  static final int THREAD_FREE = 56;
  static final int THREAD_LISTS = 320;
  static final int THREAD_BATCHES = THREAD_LISTS + CACHE_ENTRIES * CACHE_ENTRY_SIZE;
  static final int THREAD_SIZE = THREAD_BATCHES + 8;
  static final String THREAD_DECLARATION =
      "@cj_local = external dso_local thread_local(localexec) global ["
          + THREAD_SIZE / 8
          + " x i64]";

  static final int SITE_LINE = 12;
  static final int SITE_COLUMN = 16;
  static final int SITE_MARK = 20;
  static final int SITE_NEXT = 24;
  static final int SITE_SIZE = 28;

  static final String STEP_ROW = "{ptr, ptr, i32, i32}";
  static final String TYPE_ROW = "{ptr, ptr, ptr, i32, i32, i32, i32, ptr}";

  static final int SHADOW_REGION_BITS = 28;
  static final int SHADOW_COUNTED = 1 << 31;
  static final Value SHADOW_ORIGINS = Value.pointer("@cj_shadow_origins");
  static final String SHADOW_DECLARATION =
      SHADOW_ORIGINS.text() + " = external dso_local global [0 x i64]";

  /** The alias kind of all that lies in a block. The allocator's own state does not. */
  static final String BLOCK_MEMORY = "block";

  static final String HEADER_MEMORY = blockMemory("header");

  static final String COUNT_MEMORY = blockMemory("count");
  static final String THREAD_MEMORY = "thread";
  static final String SHADOW_ORIGIN_MEMORY = "shadow origin";
  static final String SLOT_SHADOW_MEMORY = "slot shadow";
  static final String BORROWS_MEMORY = "borrows";
  static final String BYTE_MEMORY = elementMemory("i8");

  enum Fault {
    NULL(0),
    DIVISION(1),
    OVERFLOW(2),
    SHIFT(3),
    TITLE_MISS(4),
    MISSING_RETURN(5),
    DESTRUCTOR_THREW(6),
    ABSTRACT_CALL(7);

    final int code;

    Fault(int code) {
      this.code = code;
    }
  }

  enum Access {
    READ(0),
    WRITE(1),
    CALL(2),
    NATIVE_ARGUMENT(3);

    final int code;

    Access(int code) {
      this.code = code;
    }
  }

  enum Part {
    STRING(0),
    SIGNED(1),
    UNSIGNED(2),
    BOOLEAN(3),
    FLOAT(4),
    INT128(5),
    UINT128(6);

    final int code;

    Part(int code) {
      this.code = code;
    }
  }

  private Abi() {}

  /** The address of a member of this thread's {@code cj_local}. */
  static Value thread(int offset) {
    return Value.pointer("getelementptr (i8, ptr @cj_local, i64 " + offset + ")");
  }

  /** The words of a small object's block, header included. */
  static int smallClass(int size) {
    return size <= 8 ? 2 : (size + 15) / 8;
  }

  static String elementMemory(String elementType) {
    return blockMemory("element " + elementType);
  }

  static String blockMemory(String part) {
    return BLOCK_MEMORY + "/" + part;
  }
}
