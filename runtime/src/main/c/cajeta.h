/* The contract between generated code and the runtime. Linux, 64 bits, little-endian.
 *
 * One source gives four builds, chosen by macros:
 *   (none)                    plain: the slab allocator, and no sanitizer code
 *   CJ_SANITIZE               generations (R1), poison and quarantine (R3)
 *   CJ_SANITIZE, CJ_REGISTRY  also the borrow registry (R2)
 *   CJ_ADDRESS                malloc and free, for AddressSanitizer
 *
 * Every function is safe on any thread. None unwinds: an exception is a word in cj_local.
 */
#ifndef CAJETA_H
#define CAJETA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CJ_COLD __attribute__((cold, noinline))

/* ---- References ------------------------------------------------------------------------------
 *
 * Bits 48-63: the generation (0 unless CJ_SANITIZE). Bits 3-47: the address. Bit 0: the title.
 * Null is 0 and has no title. Locals, fields, slots, arguments and results all hold this word. */
typedef uint64_t cj_ref;

#define CJ_TITLE ((cj_ref)1)
#define CJ_ADDRESS_MASK ((cj_ref)0x0000FFFFFFFFFFF8)
#define CJ_GENERATION_SHIFT 48

/* The number of a site of allocation, drop or store, below 2^31. 0 means unknown. Marks are
 * ignored, and can all be 0, unless CJ_SANITIZE. */
typedef uint32_t cj_mark;

/* Added to the mark of an allocation, if the generator has proved that the object is never used
 * after its drop and never leaks. It then has generation 0, and its block is reused at once, as
 * every block is in a plain build. Not for CJ_REGISTRY. */
#define CJ_UNTRACKED 0x80000000u

/* The eight bytes before every object, in every build. An object has no other type word: virtual
 * calls and type tests go by `type`. Objects are aligned to 8 bytes, never more.
 *
 * A literal, or an object in a frame, has generation 0, and is never passed to cj_free. */
typedef struct __attribute__((packed, aligned(8), may_alias)) {
  uint16_t generation; /* odd while a tracked object lives */
  uint32_t history;    /* CJ_SANITIZE: the runtime's number for the allocation, and then the drop */
  uint16_t type;       /* index into cj_program.types */
} cj_header;

/* An array: the official layout. Elements that are references are cj_ref words. */
typedef struct {
  int64_t count;
  unsigned char data[];
} cj_array;

/* ---- What generated code defines ---------------------------------------------------------- */

/* Holds no address, so that a table of sites needs no relocation: the strings and the next site
 * are given by their distance in bytes from this one, or 0 for none. */
typedef struct cj_site {
  int32_t file;
  int32_t text;    /* the source line without its end, or none */
  int32_t label;   /* or none. An access: the reference as written. An allocation: the local that
                      it is bound to. A drop: the local or place. A store: the place. */
  uint32_t line;   /* from 1 */
  uint32_t column; /* from 1, in code points */
  cj_mark mark;    /* or 0 */
  int32_t next;    /* the next site with a mark */
} cj_site;

static inline const void *cj_site_part(const cj_site *site, int32_t distance) {
  return distance == 0 ? NULL : (const void *)((uintptr_t)site + (uintptr_t)(intptr_t)distance);
}

static inline const char *cj_file_of(const cj_site *site) {
  return (const char *)((uintptr_t)site + (uintptr_t)(intptr_t)site->file);
}

static inline const char *cj_text_of(const cj_site *site) { return cj_site_part(site, site->text); }

/* Takes NULL too. */
static inline const char *cj_label_of(const cj_site *site) {
  return site == NULL ? NULL : cj_site_part(site, site->label);
}

/* One step of a drop: run `destructor` on the object, lent; or, if that is NULL, drop the
 * reference at `offset` if it is titled. Steps are in the language's order, ancestors included.
 * Those of an array of values hold for each element, and their offsets start there. */
typedef struct {
  void (*destructor)(cj_ref self);
  const char *name; /* the field or capture; may be NULL unless CJ_REGISTRY */
  uint32_t offset;
  uint32_t is_string; /* whether the reference is declared a String */
} cj_step;

enum {
  CJ_TYPE_ARRAY = 1,              /* `size` is that of one element */
  CJ_TYPE_REFERENCE_ELEMENTS = 2, /* with CJ_TYPE_ARRAY; elements drop from first to last */
  CJ_TYPE_UNRECOVERABLE = 4,      /* an UnrecoverableException */
  CJ_TYPE_LIBRARY = 8,            /* of the core library: reports leave its fields out of paths */
  CJ_TYPE_THROWABLE = 16,
};

/* The fields that the class Throwable declares. */
typedef struct {
  cj_ref message;
  const cj_site *thrown_at;
  uint64_t trace; /* the runtime's number for the stack of the throw, or 0 */
} cj_throwable;

/* A class, an array type, a view, or the record of one lambda. The runtime knows nothing else of
 * closures: where the code pointer lies is the generator's choice. */
typedef struct {
  const char *name;
  /* Or NULL. Does all that the steps say, and frees; cj_drop prefers it. It gets a live object,
   * with or without the title bit. If the type can own itself, it must bound its recursion by
   * handing the object to cj_drop_deep from some depth on. */
  void (*drop)(cj_ref ref, cj_mark mark);
  const cj_step *steps;
  uint32_t step_count;
  uint32_t size; /* without the header */
  uint32_t flags;
  uint32_t throwable_offset; /* with CJ_TYPE_THROWABLE: where its cj_throwable lies */
  const char *code;          /* or NULL: that of a Throwable's @DiagnosticCode */
} cj_type;

/* The runtime describes these types itself; their rows in cj_program.types are not read. Every
 * Task<T> is a CJ_TASK. They are dropped by cj_drop, and Strings also by cj_string_drop. */
enum { CJ_STRING = 1, CJ_STRING_BUFFER, CJ_TASK, CJ_GROUP, CJ_FIRST_TYPE };

enum {
  CJ_PROGRAM_MUST_HALT = 1, /* the code takes it that cj_report_stale never returns */
  /* No code holds a raw pointer, so poison could not be seen. Small blocks are quarantined in a
   * chain through their first word instead. */
  CJ_PROGRAM_CHECKS_ALL = 2,
  CJ_PROGRAM_HAS_STACKS = 4, /* it has lines */
  CJ_PROGRAM_HAS_FRAME_POINTERS = 8,
};

typedef struct {
  const cj_type *types;
  const cj_site *const *marked; /* the starts of the chains of sites with marks, then NULL */
  /* Runs the static initializers and the entry method; may leave an exception in flight. */
  int32_t (*entry)(void);
  uint64_t flags;
} cj_program_info;

extern const cj_program_info cj_program;

/* All of the generated `main` is `return cj_main(argc, argv);`. Statics need not be dropped: the
 * leak checks count what they reach as alive. */
int cj_main(int argc, char **argv);

/* A titled String[] of the arguments. `type` is that array type's index. */
cj_ref cj_arguments(uint16_t type);

/* ---- Per-thread state (local-exec or initial-exec TLS) --------------------------------------- */

#define CJ_SMALL_CLASSES 33
#define CJ_CACHE_ENTRIES 512

/* CJ_SANITIZE: free blocks of one origin, which is a mark, a type and a size class. */
typedef struct {
  uint64_t key;
  cj_header *first;
  uint64_t history; /* for the header of the next object */
  void *owner;      /* the runtime's own */
} cj_free_list;

/* CJ_SANITIZE: the quarantine's batch for blocks that share their allocation and their drop. */
typedef struct {
  uint32_t history; /* of the live objects; 0 if only the runtime may fill the batch */
  cj_mark mark;
  uint64_t room;   /* for so many more blocks; never 0 */
  uint64_t change; /* what a drop adds to the header */
  union {
    cj_header *newest; /* under CJ_PROGRAM_CHECKS_ALL */
    cj_header **top;
  };
} cj_batch;

typedef struct {
  /* The exception in flight with its title, or 0. Test it after a call that can throw; a catch
   * takes it and stores 0. `throw n` of an integer stores (n << 3) | CJ_THROWN_INTEGER.
   * Drops may run while it is set: code that runs a destructor must set it aside meanwhile, and
   * cj_drop does. */
  cj_ref exception;
  const cj_site *thrown_at; /* or NULL; of the latest throw */
  /* Under CJ_SANITIZE, user code stores its mark here before each call into the core library.
   * Library code loads it in place of marks of its own, so that reports name the user's line. */
  uint64_t caller;
  /* Cleared by a throw. User code sets it, if it is clear, where a call of the library fails. */
  const cj_site *called_at;
  /* Set by a throw and cleared by a catch, where there are tasks: a drop then cancels them. */
  uint64_t unwinding;
  /* CJ_REGISTRY: the drops under way, and the blocks that wait for the outermost to end. */
  uint64_t drop_depth;
  uint64_t held_blocks;
  cj_header *free[CJ_SMALL_CLASSES]; /* for untracked objects */
#ifdef CJ_SANITIZE
  /* Two caches of one size, indexed as in cajeta_inline.h. */
  cj_free_list lists[CJ_CACHE_ENTRIES];
  cj_batch *batches;
#endif
} cj_thread;

extern _Thread_local cj_thread cj_local;

#define CJ_THROWN_INTEGER ((cj_ref)2)

/* Records the place and the stack of a throw. */
void cj_note_throw(cj_ref exception, const cj_site *site);

/* Records that code which the build lacks was reached, as the exception for it may be caught. */
void cj_note_missing(const char *reason, const cj_site *site);

/* ---- Allocation and drop. cajeta_inline.h has the fast paths that a generator can inline. ---- */

/* A titled, zero-filled object of `size` bytes. Running out of memory ends the program. */
cj_ref cj_alloc(uint64_t size, uint16_t type, cj_mark mark);

/* Blocks for a list of `free` that is empty. The caller takes the first, and makes the rest the
 * list. */
cj_header *cj_refill(size_t size_class);

/* CJ_SANITIZE: the same for the origin with this key, which then has its entry in `lists`. */
cj_header *cj_refill_origin(uint64_t key);

/* CJ_SANITIZE: queues a batch whose last room was just taken. */
void cj_close_batch(cj_batch *full);

/* CJ_SANITIZE: has reports place a live object's allocation at `mark`. */
void cj_move_allocation(cj_ref ref, cj_mark mark);

/* A titled, zero-filled array. A negative or absurd count is a fault at `site`. */
cj_ref cj_alloc_array(int64_t count, uint16_t type, cj_mark mark, const cj_site *site);

/* Releases a live object's memory, and nothing else. `size` is as allocated; for an array, 8 plus
 * its elements. The title bit is ignored. */
void cj_free(cj_ref ref, uint64_t size, cj_mark mark);

/* Drops a non-null object of any type, in constant stack. The caller has tested the title bit,
 * which is ignored here. A stale reference is reported as a double drop. */
void cj_drop(cj_ref ref, cj_mark mark);

/* As cj_drop, but by the steps alone: it calls no type's `drop`. */
void cj_drop_deep(cj_ref ref, cj_mark mark);

/* ---- Faults: a located message, then status 70 ------------------------------------------------
 */

typedef enum {
  CJ_FAULT_NULL,
  CJ_FAULT_DIVISION,
  CJ_FAULT_OVERFLOW,
  CJ_FAULT_SHIFT,
  CJ_FAULT_TITLE_MISS,
  CJ_FAULT_MISSING_RETURN,
  CJ_FAULT_DESTRUCTOR_THREW,
  CJ_FAULT_ABSTRACT_CALL,
} cj_fault_kind;

CJ_COLD _Noreturn void cj_fault(cj_fault_kind kind, const cj_site *site);
CJ_COLD _Noreturn void cj_fault_bounds(int64_t index, int64_t count, const cj_site *site);
/* An object of the type with this index stands where one of the type `wanted` must. */
CJ_COLD _Noreturn void cj_fault_cast(uint32_t type, const char *wanted, const cj_site *site);
CJ_COLD _Noreturn void cj_fault_message(const char *message, const cj_site *site);

/* Where `length` elements of an array of bytes start at `offset`. A bad range is a fault. */
static inline void *cj_range(const cj_array *array, int64_t offset, int64_t length) {
  if (array == NULL) cj_fault(CJ_FAULT_NULL, NULL);
  if (offset < 0 || offset > array->count) cj_fault_bounds(offset, array->count, NULL);
  if (length < 0) cj_fault_bounds(length, array->count, NULL);
  if (length > array->count - offset) cj_fault_bounds(array->count, array->count, NULL);
  return (void *)(array->data + offset);
}

/* ---- The sanitizer (CJ_SANITIZE) --------------------------------------------------------------
 *
 * Stacks come from unwind tables and DWARF, so functions need `uwtable` and readable names. */

typedef enum { CJ_READ, CJ_WRITE, CJ_CALL, CJ_NATIVE_ARGUMENT, CJ_DOUBLE_DROP } cj_access;

/* The generations differ. Returns only under the option halt_on_error=0, which keeps the contents
 * of dropped objects; the access then goes ahead. It writes no memory that the program can see. */
CJ_COLD void cj_report_stale(cj_ref ref, cj_access access, const cj_site *site);

/* CJ_REGISTRY: does `*slot = value`, and must do every store of a reference into a field, an
 * element, a static or a capture. Call it before dropping the old occupant. Clearing a slot's title
 * bit needs no call. Nor does a store where neither value borrows an object on the heap, or one
 * into an object in a frame, which must not outlive anything that it borrows. */
void cj_registry_store(cj_ref *slot, cj_ref value, cj_mark mark);

/* CJ_REGISTRY: around a drop that does not start in cj_drop and can free several objects. */
void cj_registry_enter_drop(void);
void cj_registry_leave_drop(void);

/* CJ_REGISTRY: for a generator that writes the steps of registry.c in line. The shadow of a word of
 * the heap is at `cj_shadow_origins[address >> CJ_SHADOW_REGION_BITS] + address / 2`. A block of up
 * to 1 MiB lies in one region. */
#define CJ_SHADOW_REGION_BITS 28
#define CJ_SHADOW_COUNTED 0x80000000u /* with the store's mark, in the shadow of a slot */
extern _Atomic uintptr_t cj_shadow_origins[];
void cj_registry_count(cj_ref borrow, int32_t change);
/* Checks the held blocks, unless a drop is still under way. */
void cj_registry_settle(void);

/* ---- Strings ----------------------------------------------------------------------------------
 *
 * The first 24 bytes are the fields that the class String declares, so `heap String(...)` is an
 * ordinary cj_alloc(24, CJ_STRING, mark), and all zeros is the empty string. Its drop is never
 * generated. A literal is the constant { header {0, 0, CJ_STRING}, length, 0, bytes, 0 }.
 * String references passed as cj_ref must already be checked; their title is ignored. */
typedef struct {
  int32_t length;
  int32_t inline_size; /* if not 0, the bytes lie in this object, from `buffer` on */
  const char *bytes;   /* not terminated */
  cj_ref buffer;       /* the counted buffer that holds the bytes, or 0 */
} cj_string;

#define CJ_COPY_LIMIT 256

/* Slice resolution: what a `#=` keeps of a lent String. Null and literals come back as they are;
 * anything else as a titled copy, or above CJ_COPY_LIMIT bytes as a titled stake on its buffer. */
cj_ref cj_string_resolve(cj_ref string, cj_mark mark);

void cj_string_drop(cj_ref string, cj_mark mark);

/* `source.substring(begin, end)` without allocation or count, for a window that dies before its
 * source. `frame` is 32 + CJ_COPY_LIMIT bytes of the caller's frame. The result is lent, and can be
 * resolved. */
cj_ref cj_string_window(void *frame, cj_ref source, int32_t begin, int32_t end);

typedef enum {
  CJ_PART_STRING,   /* a cj_ref; null prints as "null" */
  CJ_PART_SIGNED,   /* also char and enums */
  CJ_PART_UNSIGNED, /* also pointer */
  CJ_PART_BOOLEAN,
  CJ_PART_FLOAT,  /* the bits of the value as a double */
  CJ_PART_INT128, /* the address of the 16 bytes */
  CJ_PART_UINT128,
} cj_part_kind;

typedef struct {
  uint64_t kind;
  uint64_t value;
} cj_part;

/* A titled String of the parts. */
cj_ref cj_concat(const cj_part *parts, uint32_t count, cj_mark mark);

/* System.stdout (stream 1) and System.stderr (2): print, println and printf. With several parts,
 * each `{}` in the first takes the next. */
void cj_print(int32_t stream, const cj_part *parts, uint32_t count, int32_t newline);

/* ---- Tasks ------------------------------------------------------------------------------------
 */

enum {
  CJ_SPAWN_HANDLE = 1,           /* return a titled Task; otherwise 0 */
  CJ_SPAWN_REFERENCE_RESULT = 2, /* the result is a cj_ref, which is dropped if nobody takes it */
};

/* Copies `frame` and runs `run` on the copy, on another thread. `run` reads the arguments from it,
 * writes the result at its start, and may leave an exception in flight. `group` may be null. */
cj_ref cj_spawn(void (*run)(void *frame), const void *frame, uint64_t frame_size, cj_ref group,
                uint32_t flags, cj_mark mark);

/* Waits, and returns the frame, which lives as long as the Task. To take a reference result, load
 * it and clear bit 0 there. If the task failed, its exception or a copy is now in flight. */
void *cj_await(cj_ref task);

cj_ref cj_group_new(cj_mark mark);

/* Waits for every task, and puts in flight the first failure that no cj_await has taken. */
void cj_group_await(cj_ref group);

/* ---- @Native, and the intrinsics that are called like it ---------------------------------------
 *
 * `@Native("name")` or `@Native(symbol = "name")`, else the method's name. A receiver comes first.
 * A reference argument is checked, and arrives as its bare address (NULL for null); the caller
 * drops a titled one afterwards. A reference result is a cj_ref, title included. A boolean is a C
 * bool. Natives never throw. The core library's natives are in this runtime and start with cj_.
 * One that starts with cj_string_ and makes a String takes that one's mark as a last argument. */

int64_t cj_hash_bytes(const cj_array *bytes, int64_t length);        /* Cajeta.hashBytes */
int64_t cj_allocated_bytes(void);                                    /* Cajeta.allocatedBytes */
int64_t cj_live_count(void);                                         /* Cajeta.liveCount */
int64_t cj_current_time_nanos(void);                                 /* Cajeta.currentTimeNanos */
void *cj_lock_new(void);                                             /* Cajeta.lockNew */
void cj_lock_acquire(void *lock);                                    /* Cajeta.lockAcquire */
int32_t cj_lock_try_acquire(void *lock);                             /* Cajeta.lockTryAcquire */
void cj_lock_release(void *lock);                                    /* Cajeta.lockRelease */
void cj_lock_destroy(void *lock);                                    /* Cajeta.lockDestroy */
void *cj_condvar_new(void);                                          /* Cajeta.condvarNew */
void cj_condvar_wait(void *condvar, void *lock);                     /* Cajeta.condvarWait */
void cj_condvar_notify_all(void *condvar);                           /* Cajeta.condvarNotifyAll */
void cj_condvar_destroy(void *condvar);                              /* Cajeta.condvarDestroy */
_Noreturn void cj_exit(int32_t status);                              /* System.exit */
int64_t cj_current_time_millis(void);                                /* System.currentTimeMillis */
int64_t cj_args_count(void);                                         /* System.args.count */
cj_ref cj_args_get(int64_t index);                                   /* System.args.get */
cj_ref cj_env_get(const cj_string *name);                            /* System.env.get */
void cj_env_set(const cj_string *name, const cj_string *value);      /* System.env.set */
cj_ref cj_property_get(const cj_string *name);                       /* System.property.get */
void cj_property_set(const cj_string *name, const cj_string *value); /* System.property.set */
cj_ref cj_stdin_read_line(void);                                     /* System.stdin.readLine */

_Static_assert(sizeof(cj_header) == 8, "header layout");
_Static_assert(sizeof(cj_site) == 28, "site layout");
_Static_assert(sizeof(cj_step) == 24, "step layout");
_Static_assert(sizeof(cj_type) == 48, "type layout");
_Static_assert(sizeof(cj_string) == 24, "string layout");

#endif
