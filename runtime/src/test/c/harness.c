#include "harness.h"

#include <sys/wait.h>
#include <unistd.h>

enum { SECONDS_BEFORE_HANG = 300 };

static void drop_probe(cj_ref self) { printf("%lld ", *(long long *)at(self)); }

static const cj_step probe_steps[] = {{drop_probe, NULL, 0, 0}};
static const cj_step node_steps[] = {{NULL, "next", 8, 0}, {NULL, "payload", 0, 0}};
static const cj_step list_steps[] = {{NULL, "items", 0, 0}};
static const cj_step failure_steps[] = {{NULL, "message", 0, 1}};

static const cj_type types[] = {
    [CELL] = {"Cell", NULL, NULL, 0, 8, 0, 0, NULL},
    [PROBE] = {"Probe", NULL, probe_steps, 1, 8, 0, 0, NULL},
    [NODE] = {"Node", NULL, node_steps, 2, 16, 0, 0, NULL},
    [BYTES] = {"int8[]", NULL, NULL, 0, 1, CJ_TYPE_ARRAY, 0, NULL},
    [REFERENCES] = {"Object[]", NULL, NULL, 0, 8, CJ_TYPE_ARRAY | CJ_TYPE_REFERENCE_ELEMENTS, 0,
                    NULL},
    [LIST] = {"ArrayList", NULL, list_steps, 1, 8, CJ_TYPE_LIBRARY, 0, NULL},
    [FAILURE] = {"Failure", NULL, failure_steps, 1, sizeof(cj_throwable), CJ_TYPE_THROWABLE, 0,
                 NULL},
    [FATAL] = {"Fatal", NULL, failure_steps, 1, sizeof(cj_throwable),
               CJ_TYPE_THROWABLE | CJ_TYPE_UNRECOVERABLE, 0, NULL},
};

static const test_site marks[] = {
    TEST_SITE("Main.cajeta", "Cell f = heap Cell();", "f", MADE, 10, MADE, sizeof(test_site)),
    TEST_SITE("Main.cajeta", "", "cache", MADE_HOLDER, 1, MADE_HOLDER, sizeof(test_site)),
    TEST_SITE("Main.cajeta", "", "Main.kept", STORED, 1, STORED, sizeof(test_site)),
    TEST_SITE("Main.cajeta", "}", "f", DROPPED, 1, DROPPED, sizeof(test_site)),
    TEST_SITE("Other.cajeta", "", "", LATER_TENANT, 1, LATER_TENANT, 0),
};

static const cj_site *const marked[] = {&marks[0].site, NULL};

const test_site use = TEST_SITE("Main.cajeta", "\t  say(\"é\"\t+ h.c.v);", "h.c", 9, 14, 0, 0);

static test *first_test;
static test *running_test;

static int32_t enter_test(void) {
  running_test->run();
  return 0;
}

const cj_program_info cj_program = {types, marked, enter_test, 0};

void add_test(test *added) {
  added->next = first_test;
  first_test = added;
}

void fail_check(const char *condition, const char *file, int line) {
  fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
  _exit(99);
}

static cj_ref new_number(uint16_t type, int64_t value) {
  cj_ref ref = cj_alloc(8, type, MADE);
  *(int64_t *)at(ref) = value;
  return ref;
}

cj_ref new_cell(int64_t value) { return new_number(CELL, value); }

cj_ref new_probe(int64_t id) { return new_number(PROBE, id); }

cj_ref new_node(void) { return cj_alloc(sizeof(node), NODE, MADE_HOLDER); }

cj_ref new_string(const char *text) { return cji_string_of_c(text); }

void throw_new(uint16_t type, const char *message) {
  cj_local.exception = cj_alloc(sizeof(cj_throwable), type, MADE);
  ((cj_throwable *)at(cj_local.exception))->message = new_string(message);
  cj_note_throw(cj_local.exception, NULL);
}

bool has_text(cj_ref ref, const char *text) {
  const cj_string *string = at(ref);
  size_t length = strlen(text);
  return (size_t)string->length == length && (length == 0 || !memcmp(string->bytes, text, length));
}

size_t resident_bytes(void) {
  size_t pages;
  FILE *status = fopen("/proc/self/statm", "r");
  CHECK(status != NULL && fscanf(status, "%*u %zu", &pages) == 1);
  fclose(status);
  return pages * cji_page_size();
}

uint64_t next_random(uint64_t *state) {
  *state = *state * 6364136223846793005u + 1442695040888963407u;
  return *state >> 33;
}

static _Noreturn void run_child(int output) {
  char options[256];
  snprintf(options, sizeof options, "detect_leaks=1:%s",
           running_test->options != NULL ? running_test->options : "");
  setenv("CAJETA_BORROW_OPTIONS", options, 1);
  if (running_test->has_records) setenv("CAJETA_RECORD_PATH", "/proc/self/fd/1", 1);
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  alarm(SECONDS_BEFORE_HANG);
  exit(cj_main(3, (char *[]){"program", "first", "zweite ü", NULL}));
}

static bool matches(const char *output, const char *expected) {
  size_t length = strlen(expected);
  bool is_prefix = length >= 3 && strcmp(expected + length - 3, "...") == 0;
  return is_prefix ? strncmp(output, expected, length - 3) == 0 : strcmp(output, expected) == 0;
}

static bool passes(void) {
  FILE *captured = tmpfile();
  fflush(stdout);
  if (fork() == 0) run_child(fileno(captured));
  int outcome;
  wait(&outcome);
  int status = WIFEXITED(outcome) ? WEXITSTATUS(outcome) : 128 + WTERMSIG(outcome);
  static char output[1 << 16];
  rewind(captured);
  output[fread(output, 1, sizeof output - 1, captured)] = '\0';
  fclose(captured);
  const char *expected = running_test->output != NULL ? running_test->output : "";
  if (status == running_test->status && matches(output, expected)) return true;
  printf("FAILED %s: status %d, expected %d\n--- got\n%s\n--- expected\n%s\n", running_test->name,
         status, running_test->status, output, expected);
  return false;
}

/* An argument selects the tests whose names contain it. */
int main(int argc, char **argv) {
  int passed = 0;
  int failed = 0;
  for (running_test = first_test; running_test != NULL; running_test = running_test->next) {
    if (argc > 1 && strstr(running_test->name, argv[1]) == NULL) continue;
    *(passes() ? &passed : &failed) += 1;
  }
  printf("%d passed, %d failed\n", passed, failed);
  return failed > 0 || passed == 0;
}
