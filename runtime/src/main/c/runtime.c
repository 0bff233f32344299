/* The whole runtime as one translation unit: one compiler run, and inlining between its parts.
 * Each part also compiles alone, and uses only the parts above it in this list. */
#include "internal.h"

/* clang-format off */

/* The ground. */
#include "clock.c"
#include "lock.c"
#include "text.c"
#include "thread.c"
#include "types.c"

/* Output and messages. */
#include "output.c"
#include "record.c"
#include "message.c"
#ifdef CJ_SANITIZE
#include "options.c"
#endif
#include "stack.c"
#include "fault.c"

/* The runtime's own memory. */
#include "memory.c"
#include "depot.c"
#include "trace.c"

/* The heap, and the sanitizer. */
#if defined CJ_ADDRESS
#include "heap_malloc.c"
#else
#ifdef CJ_REGISTRY
#include "shadow.c"
#endif
#include "spans.c"
#include "pool.c"
#include "heap.c"
#ifdef CJ_SANITIZE
#include "origins.c"
#include "history.c"
#include "bins.c"
#include "report.c"
#include "leaks.c"
#include "quarantine.c"
#endif
#ifdef CJ_REGISTRY
#include "registry.c"
#endif
#include "signal.c"
#endif

/* Objects. */
#include "alloc.c"
#include "drop.c"
#include "string.c"
#include "exception.c"

/* Tasks. */
#include "worker.c"
#include "task.c"

/* The other natives. */
#include "atomics.c"
#include "file.c"
#include "format.c"
#include "inject.c"
#include "object.c"
#include "string_methods.c"
#include "sync.c"
#include "system.c"

#include "main.c"
