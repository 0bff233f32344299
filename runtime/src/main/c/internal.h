/* What the parts of the runtime share. Names with the prefix cji_ are not for generated code. */
#ifndef CAJETA_INTERNAL_H
#define CAJETA_INTERNAL_H

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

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

/* ---- lock.c: both kinds are valid when zeroed ---- */

typedef struct {
  _Atomic uint32_t state;
} cji_lock;

typedef struct {
  _Atomic uint32_t sequence;
  _Atomic uint32_t waiters;
} cji_condvar;

#define CJI_FOREVER INT64_MAX

void cji_acquire(cji_lock *lock);
void cji_release(cji_lock *lock);
/* Waiting is in two steps, so that a notification between them is not lost. It may end early. */
uint32_t cji_prepare_wait(cji_condvar *condvar);
void cji_finish_wait(cji_condvar *condvar, uint32_t ticket, cji_lock *lock, int64_t deadline);
void cji_wait(cji_condvar *condvar, cji_lock *lock, int64_t deadline);
void cji_notify_all(cji_condvar *condvar);

/* ---- heap.c, or heap_malloc.c ---- */

typedef struct {
  int64_t count;
  int64_t bytes;
} cji_usage;

/* As cj_alloc, but the bytes are undefined. */
cj_ref cji_alloc_raw(uint64_t size, uint16_t type, cj_mark mark);
cji_usage cji_heap_usage(void);
/* Objects pass between threads only where those synchronise. There a thread that frees more than
 * it allocates gives up its free blocks, if another has had to grow the heap. */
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

#ifndef CJ_ADDRESS

/* Size classes: one per word up to 256 bytes, then eight per doubling. Blocks above 1 MiB are
 * large: each is a mapping of its own, whose pages go back to the system at its drop. */
#define CJI_FIRST_LARGE_CLASS (CJ_SMALL_CLASSES + 8 * 12)
#define CJI_CLASSES (CJ_SMALL_CLASSES + 8 * 39)

size_t cji_class_of(uint64_t size);
size_t cji_block_size(size_t size_class);
/* Where this thread's free list of a class that is not large starts. */
cj_header **cji_free_list(size_t size_class);
void cji_recycle(cj_header *block, size_t size_class);
void cji_recycle_large(cj_header *block, size_t size_class);
void cji_discard_pages(cj_header *block, size_t size_class);

/* ---- spans.c ---- */

void *cji_map(size_t bytes);
size_t cji_page_size(void);
/* Zeroed memory for `count` blocks, which stay blocks of this size for good. */
cj_header *cji_new_span(size_t block_size, size_t count, bool own_mapping);
void cji_each_block(void (*visit)(cj_header *block, size_t block_size, void *context),
                    void *context);
/* The block that holds an address, or NULL. Slow; does not allocate. */
cj_header *cji_find_block(uintptr_t address);

CJ_INLINE bool cji_is_live(const cj_header *block) {
#ifdef CJ_SANITIZE
  return block->generation & 1;
#else
  return block->type != 0;
#endif
}

/* ---- signal.c ---- */

void cji_catch_signals(void);
void cji_guard_thread(void);

#else

CJ_INLINE void cji_catch_signals(void) {}
CJ_INLINE void cji_guard_thread(void) {}

#endif

/* ---- drop.c ---- */

const cj_type *cji_type(uint16_t index);
/* The size with which a live object that is not one of the runtime's own was allocated. */
uint64_t cji_size_of(const cj_type *type, const void *object);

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

/* ---- task.c and worker.c ---- */

typedef struct cji_job {
  void (*run)(struct cji_job *job);
} cji_job;

void cji_start_job(cji_job *job);
/* Lets the calling worker be given its next job while it finishes this one. */
void cji_offer_worker(void);
void cji_task_drop(cj_ref task, cj_mark mark);
void cji_group_drop(cj_ref group, cj_mark mark);
bool cji_tasks_running(void);

/* ---- message.c: one message at a time, written without allocating ---- */

void cji_message_begin(int descriptor);
void cji_say(const char *format, ...) CJI_PRINTF(1);
/* Finishes the line with "at file:line:column", and quotes the source line. */
void cji_say_site(const cj_site *site);
void cji_message_end(void);
/* Ends the message and the program, with no other message in between. */
_Noreturn void cji_message_exit(int status);

/* ---- stack.c ---- */

#define CJI_STACK_DEPTH 32

/* Shows the stack, but no more frames than this and than the option stack_depth allow. */
void cji_say_stack(uint64_t most);
#define CJI_ALL_FRAMES UINT64_MAX

/* ---- fault.c ---- */

CJ_COLD _Noreturn void cji_out_of_memory(uint64_t size);
/* Zeroed memory outside the heap of objects. */
void *cji_calloc(size_t size);
void *cji_realloc(void *memory, size_t size);
/* Prints the exception in flight and drops it. Returns whether it was unrecoverable. */
bool cji_report_uncaught(const char *where);

/* ---- system.c ---- */

void cji_set_arguments(int argc, char **argv);

#ifdef CJ_SANITIZE

/* ---- options.c ---- */

/* name, kind, default, largest value, help */
#define CJI_OPTIONS(X)                                                                    \
  X(quarantine_size, SIZE, 64 << 10, 1ull << 40, "bytes of dropped blocks held per task") \
  X(exit_code, NUMBER, 66, 255, "the status after a report")                              \
  X(log_path, TEXT, NULL, 0, "append reports to this file")                               \
  X(halt_on_error, FLAG, true, 1, "0 goes on after a report")                             \
  X(detect_leaks, FLAG, false, 1, "1 reports objects that were never dropped")            \
  X(stack_depth, NUMBER, CJI_STACK_DEPTH, 1000, "the most frames in a report")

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

/* ---- quarantine.c ---- */

/* Takes a block whose header already says that it is dropped. */
void cji_quarantine(cj_header *block, size_t size_class);
/* Looks for writes to what is still held. No task may be running. */
void cji_check_quarantine(void);

/* ---- report.c ---- */

/* Ends the program if the log cannot be opened. */
void cji_open_log(void);
void cji_report_begin(void);
/* Ends the program, unless halt_on_error is off. */
void cji_report_end(void);
bool cji_has_reported(void);
const cj_site *cji_site_of(cj_mark mark);
void cji_say_allocation(cj_header header);
void cji_say_history(cj_header header);
CJ_COLD void cji_report_write_after_drop(const cj_header *block, size_t offset);
/* For a crash: reports it, and does not return, if it came from a dropped block. */
void cji_report_if_poison(uintptr_t fault_address, const uintptr_t *registers, size_t count);

/* ---- leaks.c ---- */

void cji_check_leaks(void);

/* The program's static data, as the linker delimits it. */
extern char __data_start[], _end[];

CJ_INLINE cj_ref *cji_statics_begin(void) {
  return (cj_ref *)(((uintptr_t)__data_start + 7) & ~(uintptr_t)7);
}

CJ_INLINE cj_ref *cji_statics_end(void) { return (cj_ref *)((uintptr_t)_end & ~(uintptr_t)7); }

#endif

#ifdef CJ_REGISTRY

/* ---- registry.c ---- */

/* Maps the shadow of new memory, which generated code takes for granted. */
void cji_registry_cover(const void *start, size_t bytes);
/* Stands in for cji_quarantine, and holds back a block that is still borrowed. */
void cji_registry_release(cj_header *block, uint64_t size);

#endif

#endif
