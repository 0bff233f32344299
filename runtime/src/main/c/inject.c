/* What tests have bound in place of injected components, under the official runtime's names. Both
 * the class and the substitute are borrowed. */
#include "internal.h"

typedef struct substitution {
  struct substitution *earlier;
  const void *type;
  cj_ref substitute;
} substitution;

static cji_lock lock;
static substitution *latest;

void __cajeta_inject_override_bind(const void *type, const void *substitute) {
  substitution *made = cji_calloc(sizeof *made);
  cji_acquire(&lock);
  *made = (substitution){latest, type, cji_borrow_of(substitute)};
  latest = made;
  cji_release(&lock);
}

cj_ref __cajeta_inject_override_get(const void *type) {
  cji_acquire(&lock);
  const substitution *found = latest;
  while (found != NULL && found->type != type) found = found->earlier;
  cj_ref substitute = found == NULL ? 0 : found->substitute;
  cji_release(&lock);
  return substitute;
}

void __cajeta_inject_override_clear(void) {
  cji_acquire(&lock);
  while (latest != NULL) {
    substitution *earlier = latest->earlier;
    free(latest);
    latest = earlier;
  }
  cji_release(&lock);
}
