/* The texts of Utf8 values. A record has no drop, so each distinct text is kept once, for good. */
#include <cajeta.h>
#include <pthread.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  cj_header header;
  cj_string string;
  char bytes[];
} literal;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *texts;

static int compare(const void *left, const void *right) {
  const cj_string *a = left;
  const cj_string *b = right;
  if (a->length != b->length) return a->length - b->length;
  return memcmp(a->bytes, b->bytes, (size_t)a->length);
}

static const cj_string *keep(const cj_string *text) {
  literal *copy = malloc(sizeof(literal) + (size_t)text->length);
  if (copy == NULL) return NULL;
  copy->header = (cj_header){.type = CJ_STRING};
  copy->string = (cj_string){.length = text->length, .bytes = copy->bytes};
  memcpy(copy->bytes, text->bytes, (size_t)text->length);
  return tsearch(&copy->string, &texts, compare) == NULL ? NULL : &copy->string;
}

/* Equal texts get the same handle; that of the empty text is 0. */
int64_t cj_interning_handle(const cj_string *text) {
  if (text == NULL || text->length == 0) return 0;
  pthread_mutex_lock(&lock);
  const cj_string **known = tfind(text, &texts, compare);
  const cj_string *kept = known == NULL ? keep(text) : *known;
  pthread_mutex_unlock(&lock);
  if (kept == NULL) cj_fault_message("out of memory", NULL);
  return (int64_t)(intptr_t)kept;
}

/* The text of a handle that is not 0, as a literal. */
cj_ref cj_interning_text(int64_t handle) { return (cj_ref)handle; }
