/* The system's random bytes, for cajeta.hash. */
#include <cajeta.h>

#include <errno.h>
#include <stdatomic.h>
#include <sys/random.h>

static void fill(unsigned char *target, size_t length) {
  for (size_t done = 0; done < length;) {
    ssize_t count = getrandom(target + done, length - done, 0);
    if (count < 0 && errno != EINTR) cj_fault_message("the system gives no random bytes", NULL);
    if (count > 0) done += (size_t)count;
  }
}

void cj_entropy_fill(cj_array *target, int64_t length) {
  fill(cj_range(target, 0, length), (size_t)length);
}

/* One value for the whole run, and never 0. */
int64_t cj_entropy_seed(void) {
  static _Atomic int64_t seed;
  while (seed == 0) {
    int64_t drawn, unset = 0;
    fill((unsigned char *)&drawn, sizeof drawn);
    atomic_compare_exchange_strong(&seed, &unset, drawn);
  }
  return seed;
}
