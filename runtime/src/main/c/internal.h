/* What the parts of the runtime share, lowest first. Names with the prefix cji_ are not for
 * generated code. */
#ifndef CAJETA_INTERNAL_H
#define CAJETA_INTERNAL_H

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "cajeta_inline.h"

#define CJI_FAULT_STATUS 70
#define CJI_PRINTF(format_index) __attribute__((format(printf, format_index, format_index + 1)))

/* The mark of the user's call into the core library. */
CJ_INLINE cj_mark cji_caller(void) { return (cj_mark)cj_local.caller; }

/* The reference to the tenant of a live block, without a title. */
CJ_INLINE cj_ref cji_ref_of(const cj_header *block) {
  return (cj_ref)block->generation << CJ_GENERATION_SHIFT | (uintptr_t)(block + 1);
}

/* The same for a native's argument, which may be NULL. */
CJ_INLINE cj_ref cji_borrow_of(const void *object) {
  return object == NULL ? 0 : cji_ref_of((const cj_header *)object - 1);
}

/* Overwrites a slot without dropping what it held. */
CJ_INLINE void cji_store(cj_ref *slot, cj_ref value, cj_mark mark) {
#ifdef CJ_REGISTRY
  cj_registry_store(slot, value, mark);
#else
  (void)mark;
  *slot = value;
#endif
}

/* ---- thread.c ---- */

typedef struct {
  uintptr_t lowest;
  uintptr_t end;
} cji_range;

/* Both 0 on a thread that native code started. */
extern _Thread_local cji_range cji_own_stack;
extern _Atomic int64_t cji_unfinished_tasks;

/* What a thread has for batches before its first drop. Nothing writes it. */
extern cj_batch cji_no_batches[];

void cji_find_own_stack(const void *outermost_frame);

CJ_INLINE bool cji_tasks_running(void) {
  return atomic_load_explicit(&cji_unfinished_tasks, memory_order_acquire) > 0;
}

/* ---- types.c ---- */

const cj_type *cji_type(uint16_t index);
/* The size with which a live object that is not one of the runtime's own was allocated. */
uint64_t cji_size_of(const cj_type *type, const void *object);

/* The steps of an object's drop: its type's, or for an array one for each reference in it. */
CJ_INLINE uint64_t cji_step_count(const cj_type *type, const void *object) {
  if (!(type->flags & CJ_TYPE_ARRAY)) return type->step_count;
  uint64_t count = (uint64_t)((const cj_array *)object)->count;
  return type->flags & CJ_TYPE_REFERENCE_ELEMENTS ? count : count * type->step_count;
}

/* The slot that one of those steps drops, or NULL if the step runs a destructor. */
CJ_INLINE cj_ref *cji_step_slot(const cj_type *type, void *object, uint64_t step) {
  if (!(type->flags & CJ_TYPE_ARRAY)) {
    const cj_step *own = &type->steps[step];
    return own->destructor != NULL ? NULL : (cj_ref *)((char *)object + own->offset);
  }
  unsigned char *data = ((cj_array *)object)->data;
  if (type->flags & CJ_TYPE_REFERENCE_ELEMENTS) return (cj_ref *)data + step;
  unsigned char *element = data + step / type->step_count * type->size;
  return (cj_ref *)(element + type->steps[step % type->step_count].offset);
}

/* ---- lock.c: both kinds are valid when zeroed ---- */

typedef struct {
  _Atomic uint32_t state;
} cji_lock;

typedef struct {
  _Atomic uint32_t sequence;
  _Atomic uint32_t waiters;
} cji_condvar;

#define CJI_FOREVER INT64_MAX

bool cji_try_acquire(cji_lock *lock);
void cji_acquire(cji_lock *lock);
void cji_release(cji_lock *lock);
/* Waiting is in two steps, so that a notification between them is not lost. It may end early. */
uint32_t cji_prepare_wait(cji_condvar *condvar);
void cji_finish_wait(cji_condvar *condvar, uint32_t ticket, cji_lock *lock, int64_t deadline);
void cji_wait(cji_condvar *condvar, cji_lock *lock, int64_t deadline);
void cji_notify_all(cji_condvar *condvar);
/* The caller holds the waiters' lock. */
void cji_notify_one(cji_condvar *condvar);

/* ---- output.c ---- */

/* Sees to it that standard output is written soon. The caller has locked the stream. */
void cji_output_added(void);
/* Set by the crash handler, which must keep out of stdio. */
extern _Thread_local bool cji_in_signal_handler;
void cji_flush_output(void);
/* Gives up at an error. */
void cji_write_all(int descriptor, const char *bytes, size_t length);

/* ---- text.c: safe in a signal handler ---- */

/* What does not fit is left out. */
typedef struct {
  char *bytes;
  size_t length;
  size_t capacity;
} cji_text;

void cji_append(cji_text *text, const char *bytes, size_t length);
/* The bytes of the first character. What is not UTF-8 reads as U+FFFD, one byte at a time. */
size_t cji_decode(const char *bytes, size_t length, uint32_t *code_point);
void cji_append_code_point(cji_text *text, uint32_t code_point);
/* Knows %s, %d, %u and %x, with a width, `.*`, z and ll. In the text of a %s, what would steer a
 * terminal gets a visible stand-in, as in the lint's Printable. */
void cji_vformat(cji_text *text, const char *format, va_list arguments);
__attribute__((format(printf, 2, 3))) void cji_format(cji_text *text, const char *format, ...);

/* ---- record.c: a message as one line of JSON, written under the message's lock ---- */

/* Returns false, with errno, if the file cannot be opened. */
bool cji_open_records(const char *path);
void cji_record_begin(const char *category, const char *kind);
void cji_record_bytes(const char *member, const char *bytes, size_t length);
void cji_record_string(const char *member, const char *string);
void cji_record_place(const char *member, const cj_site *site);
/* Each adds to a list, whose items must come in one run. */
void cji_record_listed_place(const char *member, const cj_site *site);
void cji_record_frame(const char *member, const char *function, const char *file, int line);
void cji_record_end(const cji_text *text);

/* ---- message.c: one message at a time, safe in a signal handler ---- */

void cji_message_begin(int descriptor);
void cji_say(const char *format, ...) CJI_PRINTF(1);
/* Finishes the line with "at file:line:column", and quotes the source line. */
void cji_say_site(const cj_site *site);
void cji_message_end(void);
/* Ends the message and the program, with no other message in between. */
_Noreturn void cji_message_exit(int status);
/* Waits for a message that another thread is writing, and lets none start any more. */
void cji_close_messages(void);

/* ---- options.c ---- */

#define CJI_STACK_DEPTH 32
#define CJI_MOST_HISTORY_FRAMES 256

#ifdef CJ_SANITIZE

/* name, kind, default, largest value, help */
#define CJI_OPTIONS(X)                                                                    \
  X(quarantine_size, SIZE, 64 << 10, 1ull << 40, "bytes of dropped blocks held per task") \
  X(exit_code, NUMBER, 66, 255, "the status after a report")                              \
  X(log_path, TEXT, NULL, 0, "append reports to this file")                               \
  X(halt_on_error, FLAG, true, 1, "0 goes on after a report")                             \
  X(detect_leaks, FLAG, false, 1, "1 reports objects that were never dropped")            \
  X(stack_depth, NUMBER, CJI_STACK_DEPTH, 1000, "the most frames in a report")            \
  X(history_depth, NUMBER, 0, CJI_MOST_HISTORY_FRAMES, "frames kept of each allocation and drop")

typedef uint64_t cji_option_SIZE;
typedef uint64_t cji_option_NUMBER;
typedef const char *cji_option_TEXT;
typedef bool cji_option_FLAG;

typedef struct {
#define CJI_OPTION_FIELD(name, kind, initial, largest, help) cji_option_##kind name;
  CJI_OPTIONS(CJI_OPTION_FIELD)
} cji_option_values;

extern cji_option_values cji_options;

/* Ends the program on a bad option. */
void cji_read_options(const char *text);

#endif

/* Under halt_on_error=0 a stale access goes ahead, so what it can reach must stay as it was. */
CJ_INLINE bool cji_keeps_dropped(void) {
#ifdef CJ_SANITIZE
  return !cji_options.halt_on_error;
#else
  return false;
#endif
}

/* Frees C memory that an object has held. */
CJ_INLINE void cji_free_held(void *memory) {
  if (!cji_keeps_dropped()) free(memory);
}

/* ---- stack.c ---- */

/* Shows the stack, but no more frames than this and than the option stack_depth allow. */
void cji_say_stack(uint64_t most);
#define CJI_ALL_FRAMES UINT64_MAX

typedef struct {
  const uint64_t *addresses; /* to which the calls return, innermost first */
  size_t count;
} cji_calls;

/* Shows a stack that was saved. `member` is its name in the record. */
void cji_say_calls(cji_calls calls, uint64_t most, const char *title, const char *member);
/* Visits the frames that have a line, until a visit returns false. */
typedef bool cji_frame_visitor(void *context, const char *function, const char *file, int line);
void cji_each_frame(cji_calls calls, cji_frame_visitor *visit, void *context);

/* ---- fault.c ---- */

/* Starts the message of a fault of this kind, with its first line. */
__attribute__((format(printf, 2, 3))) void cji_fault_begin(const char *kind, const char *format,
                                                           ...);
CJ_COLD _Noreturn void cji_out_of_memory(uint64_t size);

/* ---- memory.c: zeroed memory outside the heap of objects ---- */

void *cji_calloc(size_t size);
void *cji_realloc(void *memory, size_t size);
void *cji_map(size_t bytes);
size_t cji_page_size(void);

/* ---- depot.c: records that are kept for good, each once, under a number that is not 0 ---- */

typedef enum {
  CJI_TRACE,
  CJI_ORIGIN,
  CJI_ALLOCATION,
  CJI_LIFE,
  CJI_DROP_PLACE,
  CJI_BIN,
  CJI_REPORTED,
} cji_record_kind;

CJ_INLINE uint64_t cji_mix(uint64_t hash, uint64_t word) {
  return ((hash << 23 | hash >> 41) ^ word) * 0x9E3779B97F4A7C15;
}

/* The record that starts with these words. A new one has `size` bytes, the rest of them zero. */
uint32_t cji_intern(cji_record_kind kind, const uint64_t *key, size_t words, size_t size);
/* The same, but 0 in place of a new record once the depot is big. Stacks have no other bound. */
uint32_t cji_intern_if_room(cji_record_kind kind, const uint64_t *key, size_t words, size_t size);
void *cji_interned(uint32_t number);
/* A program that goes on would repeat a report on every pass of a loop. */
bool cji_is_first_report(uint64_t place, uint64_t subject);

/* ---- trace.c ---- */

/* Saves enough of the stack to show `depth` frames. Gives 0 if the depot has no room. */
uint32_t cji_save_trace(size_t depth, bool folds_recursion);
cji_calls cji_calls_of(uint32_t trace);

/* ---- shadow.c ---- */

#ifdef CJ_REGISTRY

typedef _Atomic uint32_t cji_shadow;

#define CJI_REGION_BYTES ((uintptr_t)1 << CJ_SHADOW_REGION_BITS)

CJ_COLD uintptr_t cji_map_shadow(uintptr_t region);
/* Maps the shadow of new memory, which generated code takes for granted. */
void cji_shadow_cover(const void *start, size_t bytes);

CJ_INLINE cji_shadow *cji_shadow_of(const void *word) {
  uintptr_t region = (uintptr_t)word / CJI_REGION_BYTES;
  uintptr_t origin = atomic_load_explicit(&cj_shadow_origins[region], memory_order_acquire);
  if (CJ_UNLIKELY(origin == 0)) origin = cji_map_shadow(region);
  return (cji_shadow *)(origin + (uintptr_t)word / 2);
}

#endif

/* ---- spans.c ---- */

#ifndef CJ_ADDRESS

/* Size classes: one per word up to 256 bytes, then eight per doubling. Blocks above 1 MiB are
 * large: each is a mapping of its own, whose pages go back to the system at its drop. */
#define CJI_FIRST_LARGE_CLASS (CJ_SMALL_CLASSES + 8 * 12)
#define CJI_CLASSES (CJ_SMALL_CLASSES + 8 * 39)

#define CJI_SPAN_BYTES (16 << 10)

typedef struct cji_span {
  char *start;
  size_t block_size;
  size_t count;
  struct cji_pool *pool;
  struct cji_span *next; /* the rest is guarded by the lock of pool.c */
  enum { CJI_AWAKE, CJI_IDLE, CJI_DISCARDED } state;
  uint16_t generation; /* while it rests, the highest of its blocks */
} cji_span;

/* A size that no machine has is a fault. */
size_t cji_class_of(uint64_t size);
size_t cji_block_size(size_t size_class);
/* Zeroed blocks, which stay blocks of this size for good: `most`, or fewer if those fill a span.
 * This and the next are called under the lock of pool.c. */
cji_span *cji_new_span(size_t size_class, size_t most, struct cji_pool *pool);
/* Gives the pages of the idle spans back to the system. They then read as zeros. */
void cji_discard_idle_spans(void);
void cji_each_block(void (*visit)(cj_header *block, size_t block_size, void *context),
                    void *context);
/* The span or the block that holds an address, or NULL. Slow; they do not allocate. */
cji_span *cji_find_span(uintptr_t address);
cj_header *cji_find_block(uintptr_t address);
/* Of a large block: gives all pages but the first back to the system. */
void cji_discard_pages(cj_header *block, size_t size_class);
/* The same, and zeroes the first page but for the header. */
void cji_wipe_large(cj_header *block, size_t size_class);

CJ_INLINE cj_header *cji_block_at(const cji_span *span, size_t index) {
  return (cj_header *)(span->start + index * span->block_size);
}

CJ_INLINE cj_header *cji_next_free(cj_header *block) {
  cj_header *next;
  memcpy(&next, cj_link_of(block), sizeof next);
  return next;
}

CJ_INLINE void cji_push_free(cj_header **list, cj_header *block) {
  memcpy(cj_link_of(block), list, sizeof block);
  *list = block;
}

/* Under the sanitizer, the block of an untracked object never counts. */
CJ_INLINE bool cji_is_live(const cj_header *block) {
#ifdef CJ_SANITIZE
  return block->generation & 1;
#else
  return block->type != 0;
#endif
}

/* ---- pool.c ---- */

/* Blocks of one size class. Valid when zeroed. */
typedef struct cji_pool {
  cj_header **lists; /* whole free lists, so that passing one between threads does not walk it */
  size_t count;
  size_t capacity;
  cji_span *awake;
  cji_span *resting;
  size_t awake_bytes;
  size_t takes; /* since the last sort */
  struct cji_pool *next_stocked;
  bool is_stocked;
} cji_pool;

void cji_pool_give(cji_pool *pool, cj_header *list);
/* A free list, or NULL. */
cj_header *cji_pool_take(cji_pool *pool);
/* A free list of more blocks. */
cj_header *cji_pool_grow(cji_pool *pool, size_t size_class);
/* Whether the next growth will look for spans to rest. */
bool cji_trim_is_due(void);

/* ---- heap.c ---- */

cj_ref cji_alloc_untracked(uint64_t size, uint16_t type);
void cji_free_untracked(cj_ref ref, uint64_t size);

#endif

#ifdef CJ_SANITIZE

/* ---- origins.c ---- */

/* What all the tenants of a block have in common. */
typedef struct cji_origin {
  uint64_t key;                         /* as cj_origin_key makes it */
  struct cji_drop_place *_Atomic drops; /* belongs to history.c */
  cji_pool pool;
} cji_origin;

CJ_INLINE cj_mark cji_mark_of(const cji_origin *origin) { return (cj_mark)(origin->key >> 32); }
CJ_INLINE uint16_t cji_type_of(const cji_origin *origin) { return (uint16_t)(origin->key >> 16); }
CJ_INLINE size_t cji_size_class_of(const cji_origin *origin) { return (uint16_t)origin->key; }

cji_origin *cji_origin_with(uint64_t key);
/* That of any object that ever was on the heap. Slow. */
const cji_origin *cji_origin_of(cj_ref ref);

/* ---- history.c: what the `history` of a header numbers ---- */

/* While the object lives. */
typedef struct {
  cji_origin *origin;
  uint64_t mark;
  uint64_t trace;
} cji_allocation;

/* From its drop until the block has another tenant. A block without a past has the number 0. */
typedef struct {
  uint64_t allocation;
  uint64_t mark;
  uint64_t trace;
  _Atomic bool is_listed; /* among the drops of its origin */
} cji_life;

typedef struct cji_drop_place {
  const cji_origin *origin;
  uint64_t mark;
  struct cji_drop_place *earlier;
  bool is_listed;
} cji_drop_place;

uint32_t cji_number_allocation(cji_origin *origin, cj_mark mark, uint32_t trace);
/* Writes the header of a dropped object. */
void cji_end_life(cj_ref ref, cj_mark mark);

CJ_INLINE const cji_allocation *cji_allocation_of(const cj_header *live) {
  return cji_interned(live->history);
}

CJ_INLINE const cji_life *cji_life_of(const cj_header *dropped) {
  return cji_interned(dropped->history);
}

CJ_INLINE const cji_allocation *cji_start_of(const cji_life *life) {
  return cji_interned((uint32_t)life->allocation);
}

/* ---- bins.c ---- */

typedef struct {
  cj_header *first;
  size_t bytes;
} cji_blocks;

/* A thread's own free blocks of one origin. */
typedef struct cji_bin cji_bin;

cji_bin *cji_bin_of(const cji_origin *origin);
/* Takes a list of free blocks that ends with `last`. */
void cji_recycle(cji_bin *bin, cji_blocks blocks, cj_header *last);

/* ---- report.c ---- */

/* Ends the program if the log cannot be opened. */
void cji_open_log(void);
void cji_report_begin(const char *kind);
/* Ends the program, unless halt_on_error is off. */
void cji_report_end(void);
bool cji_has_reported(void);
const cj_site *cji_site_of(cj_mark mark);
const char *cji_type_name_of(const cji_life *life);
/* `member` names its stack in the record, or is NULL. */
void cji_say_allocation(const cji_allocation *allocation, const char *member);
void cji_say_life(const cji_life *life);
CJ_COLD void cji_report_write_after_drop(const cj_header *block, size_t offset);
/* For a crash: reports it, and does not return, if it came from a dropped block. */
void cji_report_if_poison(uintptr_t fault_address, const uintptr_t *registers, size_t count);

/* ---- quarantine.c ---- */

/* Takes a block whose header already says that it is dropped. */
void cji_quarantine(cj_header *block);
/* As cj_free, for an object that nothing holds back. */
void cji_release_object(cj_ref ref, uint64_t size, cj_mark mark);
/* Looks for writes to what is still held. No task may be running. */
void cji_check_quarantine(void);

/* The program's static data, as the linker delimits it. */
extern char __data_start[], _end[];

CJ_INLINE cj_ref *cji_statics_begin(void) {
  return (cj_ref *)(((uintptr_t)__data_start + 7) & ~(uintptr_t)7);
}

CJ_INLINE cj_ref *cji_statics_end(void) { return (cj_ref *)((uintptr_t)_end & ~(uintptr_t)7); }

#endif

/* ---- The allocator: heap.c, heap_malloc.c, or bins.c with quarantine.c ---- */

typedef struct {
  int64_t count;
  int64_t bytes;
} cji_usage;

/* As cj_alloc, but the bytes are undefined. */
cj_ref cji_alloc_raw(uint64_t size, uint16_t type, cj_mark mark);
cji_usage cji_heap_usage(void);

/* Objects pass between threads only where those synchronise. There a thread that frees more than
 * it allocates gives up its free blocks, if another has had to grow the heap. A bin gives up its
 * surplus by itself. */
void cji_heap_poll(void);
void cji_heap_share(void);

/* Set by the first Cajeta.allocatedBytes(), so that other programs pay nothing for the count. */
extern _Atomic bool cji_counts_bytes;
extern _Atomic int64_t cji_counted_bytes;

CJ_INLINE void cji_count_bytes(uint64_t size) {
  if (CJ_UNLIKELY(atomic_load_explicit(&cji_counts_bytes, memory_order_relaxed))) {
    atomic_fetch_add_explicit(&cji_counted_bytes, (int64_t)size, memory_order_relaxed);
  }
}

/* ---- signal.c ---- */

#ifdef CJ_ADDRESS
CJ_INLINE void cji_catch_signals(void) {}
CJ_INLINE void cji_guard_thread(void) {}
#else
void cji_catch_signals(void);
void cji_guard_thread(void);
#endif

/* ---- drop.c ---- */

/* How the runtime's own types drop. They own other objects, so their files lie above this one. */
extern void (*cji_own_drops[CJ_FIRST_TYPE])(cj_ref ref, cj_mark mark);

CJ_INLINE void cji_drop_if_titled(cj_ref ref, cj_mark mark) {
  if (ref & CJ_TITLE) cj_drop(ref, mark);
}

/* ---- string.c ---- */

/* Most Strings are short, and then two moves that overlap are faster than a call of memcpy. */
CJ_INLINE void cji_copy_bytes(char *target, const char *source, size_t length) {
  if (length > 16) {
    memcpy(target, source, length);
  } else if (length >= 8) {
    memcpy(target, source, 8);
    memcpy(target + length - 8, source + length - 8, 8);
  } else if (length >= 4) {
    memcpy(target, source, 4);
    memcpy(target + length - 4, source + length - 4, 4);
  } else if (length > 0) {
    target[0] = source[0];
    target[length / 2] = source[length / 2];
    target[length - 1] = source[length - 1];
  }
}

/* A titled String whose bytes the caller writes to `*bytes`. */
cj_ref cji_string_new(uint64_t length, char **bytes, cj_mark mark);
cj_ref cji_string_of(const char *bytes, size_t length, cj_mark mark);
/* For the caller's mark. NULL gives null. */
cj_ref cji_string_of_c(const char *text);
/* A titled String of a range, which must be within the source. */
cj_ref cji_string_part(const cj_string *source, int32_t begin, int32_t length, cj_mark mark);
/* A terminated copy to be freed, or NULL if the String is null or holds a zero byte. */
char *cji_c_string(const cj_string *string);

/* The `inline_size` of what cj_string_view makes. */
enum { CJI_STRING_VIEW = -2 };
void cji_check_lender(const cj_string *view);

/* Before reading a String's bytes. */
CJ_INLINE void cji_check_view(const cj_string *string) {
#ifdef CJ_SANITIZE
  if (CJ_UNLIKELY(string->inline_size == CJI_STRING_VIEW)) cji_check_lender(string);
#else
  (void)string;
#endif
}

/* ---- exception.c ---- */

bool cji_is_unrecoverable(cj_ref exception);
/* Prints an exception that ended `who`, or with NULL the program. Aborts if it is unrecoverable. */
void cji_report_uncaught(cj_ref exception, const cj_site *thrown_at, const char *who);
/* A titled copy of a Throwable, else 0. It owns copies of the parts, but borrows those that have a
 * destructor. */
cj_ref cji_copy_exception(cj_ref exception);
/* Frees such a copy, and runs no destructor. */
void cji_discard_copy(cj_ref copy, cj_mark mark);

/* ---- worker.c and task.c ---- */

typedef struct cji_job {
  void (*run)(struct cji_job *job);
} cji_job;

void cji_start_job(cji_job *job);
/* Lets the calling worker be given its next job while it finishes this one. */
void cji_offer_worker(void);
void cji_task_drop(cj_ref task, cj_mark mark);
void cji_group_drop(cj_ref group, cj_mark mark);
/* Whether a Task was dropped with a failure that nobody had seen. */
bool cji_has_lost_failure(void);

/* ---- system.c ---- */

void cji_set_arguments(int argc, char **argv);

/* ---- leaks.c ---- */

void cji_check_leaks(void);

#endif
