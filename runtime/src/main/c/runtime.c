/* The whole runtime as one translation unit: one compiler run, and inlining between its parts.
 * Each part also compiles alone. */
#include "internal.h"

#include "atomics.c"
#include "drop.c"
#include "fault.c"
#include "file.c"
#include "format.c"
#include "inject.c"
#include "lock.c"
#include "main.c"
#include "message.c"
#include "object.c"
#include "stack.c"
#include "string.c"
#include "string_methods.c"
#include "system.c"
#include "task.c"
#include "worker.c"

#ifdef CJ_ADDRESS
#include "heap_malloc.c"
#else
#include "heap.c"
#include "signal.c"
#include "spans.c"
#endif

#ifdef CJ_SANITIZE
#include "leaks.c"
#include "options.c"
#include "quarantine.c"
#include "report.c"
#endif

#ifdef CJ_REGISTRY
#include "registry.c"
#endif
