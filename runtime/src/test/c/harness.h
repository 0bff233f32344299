/* Each test is a program of its own: it runs in a child process, through cj_main. The harness
 * stands in for generated code with a few types and sites. */
#ifndef HARNESS_H
#define HARNESS_H

#include "internal.h"

typedef struct test {
  const char *name;
  void (*run)(void);
  const char *options; /* added to detect_leaks=1 */
  bool has_records;    /* they follow the text of their message */
  int status;
  const char *output; /* both streams, whole; a final "..." stands for any rest */
  struct test *next;
} test;

void add_test(test *added);

#define TEST(function, ...)                                                \
  static void function(void);                                              \
  __attribute__((constructor)) static void add_##function(void) {          \
    static test added = {.name = #function, .run = function, __VA_ARGS__}; \
    add_test(&added);                                                      \
  }                                                                        \
  static void function(void)

#define CHECK(condition) ((condition) ? (void)0 : fail_check(#condition, __FILE__, __LINE__))

_Noreturn void fail_check(const char *condition, const char *file, int line);

/* Dropping a probe prints its id. A node drops `next` before `payload`. */
enum { CELL = CJ_FIRST_TYPE, PROBE, NODE, BYTES, REFERENCES, LIST, FAILURE, FATAL };

typedef struct {
  cj_ref payload;
  cj_ref next;
} node;

/* Marks, which are also the lines of their sites. */
enum { MADE = 1, MADE_HOLDER, STORED, DROPPED, LATER_TENANT };

typedef struct {
  cj_site site;
  char file[32], text[32], label[16];
} test_site;

/* An empty text or label stands for none. */
#define TEST_SITE(file_, text_, label_, line, column, mark, next) \
  {                                                               \
    {offsetof(test_site, file),                                   \
     sizeof(text_) > 1 ? offsetof(test_site, text) : 0,           \
     sizeof(label_) > 1 ? offsetof(test_site, label) : 0,         \
     line,                                                        \
     column,                                                      \
     mark,                                                        \
     next},                                                       \
        file_, text_, label_                                      \
  }

extern const test_site use;

static inline void *at(cj_ref ref) { return cj_address_of(ref); }
static inline node *node_at(cj_ref ref) { return cj_address_of(ref); }
static inline cj_ref *slots_of(cj_ref array) { return (cj_ref *)((cj_array *)at(array))->data; }
static inline cj_ref lend(cj_ref ref) { return ref & ~CJ_TITLE; }

cj_ref new_cell(int64_t value);
cj_ref new_probe(int64_t id);
cj_ref new_node(void);
cj_ref new_string(const char *text);
/* Puts an exception in flight. */
void throw_new(uint16_t type, const char *message);
bool has_text(cj_ref string, const char *text);
/* Of the whole process. */
size_t resident_bytes(void);
uint64_t next_random(uint64_t *state);

#define USE_LINE                         \
  "       9 | say(\"é\"    + h.c.v);\n" \
  "         |              ^\n"

#define CELL_ALLOCATION                      \
  "  allocated as `f` at Main.cajeta:1:10\n" \
  "       1 | Cell f = heap Cell();\n"       \
  "         |          ^\n"

#define CELL_HISTORY                        \
  CELL_ALLOCATION                           \
  "  dropped with `f` at Main.cajeta:4:1\n" \
  "       4 | }\n"                          \
  "         | ^\n"

#endif
