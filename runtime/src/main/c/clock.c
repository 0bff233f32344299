/* The clocks. */
#include "internal.h"

#include <time.h>

static int64_t clock_nanos(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int64_t cj_current_time_nanos(void) { return clock_nanos(CLOCK_MONOTONIC); }

int64_t cj_epoch_nanos(void) { return clock_nanos(CLOCK_REALTIME); }

int64_t cj_current_time_millis(void) { return cj_epoch_nanos() / 1000000; }
