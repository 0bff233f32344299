/* The natives of AtomicInt32 and AtomicInt64. The cell is the receiver's only field. */
#include "internal.h"

#define ATOMIC_NATIVES(bits)                                                                       \
  int##bits##_t cj_atomic##bits##_load(_Atomic int##bits##_t *cell) {                              \
    return atomic_load_explicit(cell, memory_order_seq_cst);                                       \
  }                                                                                                \
  void cj_atomic##bits##_store(_Atomic int##bits##_t *cell, int##bits##_t value) {                 \
    cji_heap_poll();                                                                               \
    atomic_store_explicit(cell, value, memory_order_seq_cst);                                      \
  }                                                                                                \
  int##bits##_t cj_atomic##bits##_add(_Atomic int##bits##_t *cell, int##bits##_t delta) {          \
    cji_heap_poll();                                                                               \
    return atomic_fetch_add_explicit(cell, delta, memory_order_seq_cst);                           \
  }                                                                                                \
  bool cj_atomic##bits##_swap_if(_Atomic int##bits##_t *cell, int##bits##_t expected,              \
                                 int##bits##_t desired) {                                          \
    cji_heap_poll();                                                                               \
    return atomic_compare_exchange_strong_explicit(cell, &expected, desired, memory_order_seq_cst, \
                                                   memory_order_seq_cst);                          \
  }

ATOMIC_NATIVES(32)
ATOMIC_NATIVES(64)
