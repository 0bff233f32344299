/* Arguments, the environment, properties, standard input and heap statistics. */
#include "internal.h"

typedef struct property {
  struct property *next;
  char *name;
  char *value;
} property;

static int argument_count;
static char **argument_values;

/* Also guards the environment, which the C library does not. */
static cji_lock settings_lock;
static property *properties;

int64_t cj_args_count(void) { return argument_count; }

cj_ref cj_args_get(int64_t index) {
  return index < 0 || index >= argument_count ? 0 : cji_string_of_c(argument_values[index]);
}

cj_ref cj_arguments(uint16_t type) {
  cj_ref ref = cj_alloc_array(argument_count, type, 0, NULL);
  cj_ref *elements = (cj_ref *)((cj_array *)cj_address_of(ref))->data;
  for (int i = 0; i < argument_count; i++) elements[i] = cj_args_get(i);
  return ref;
}

static cj_ref read_setting(const cj_string *name, char *(*lookup)(const char *)) {
  char *key = cji_c_string(name);
  if (key == NULL) return 0;
  cji_acquire(&settings_lock);
  cj_ref value = cji_string_of_c(lookup(key));
  cji_release(&settings_lock);
  free(key);
  return value;
}

/* A null value removes the setting. */
static void write_setting(const cj_string *name, const cj_string *value,
                          void (*store)(const char *, const char *)) {
  char *key = cji_c_string(name);
  char *text = cji_c_string(value);
  if (key == NULL || (value != NULL && text == NULL)) {
    cj_fault_message("the name of a setting is null, or it or its value has a zero byte", NULL);
  }
  cji_acquire(&settings_lock);
  store(key, text);
  cji_release(&settings_lock);
  free(key);
  free(text);
}

static void store_variable(const char *name, const char *value) {
  if (value == NULL) {
    unsetenv(name);
  } else {
    setenv(name, value, 1);
  }
}

static property *find_property(const char *name) {
  property *each = properties;
  while (each != NULL && strcmp(each->name, name) != 0) each = each->next;
  return each;
}

static char *lookup_property(const char *name) {
  property *found = find_property(name);
  return found == NULL ? NULL : found->value;
}

static char *copy_text(const char *text) {
  return text == NULL ? NULL : strcpy(cji_calloc(strlen(text) + 1), text);
}

static void store_property(const char *name, const char *value) {
  property *found = find_property(name);
  if (found == NULL) {
    found = cji_calloc(sizeof *found);
    *found = (property){properties, copy_text(name), NULL};
    properties = found;
  }
  free(found->value);
  found->value = copy_text(value);
}

/* An argument -Dname=value or -Dname also sets a property. */
void cji_set_arguments(int argc, char **argv) {
  argument_count = argc > 0 ? argc - 1 : 0;
  argument_values = argv + 1;
  for (int i = 1; i < argc; i++) {
    if (strncmp(argv[i], "-D", 2) != 0) continue;
    char *value = copy_text(argv[i] + 2);
    char *name = strsep(&value, "=");
    store_property(name, value != NULL ? value : "");
    free(name);
  }
}

cj_ref cj_env_get(const cj_string *name) { return read_setting(name, getenv); }

void cj_env_set(const cj_string *name, const cj_string *value) {
  write_setting(name, value, store_variable);
}

cj_ref cj_property_get(const cj_string *name) { return read_setting(name, lookup_property); }

void cj_property_set(const cj_string *name, const cj_string *value) {
  write_setting(name, value, store_property);
}

/* Without its LF or CRLF; null at the end of the input. */
cj_ref cj_stdin_read_line(void) {
  fflush(stdout);
  char *line = NULL;
  size_t capacity = 0;
  ssize_t length = getline(&line, &capacity, stdin);
  if (length > 0 && line[length - 1] == '\n')
    length -= length > 1 && line[length - 2] == '\r' ? 2 : 1;
  cj_ref result = length < 0 ? 0 : cji_string_of(line, (size_t)length, cji_caller());
  free(line);
  return result;
}

int64_t cj_live_count(void) { return cji_heap_usage().count; }

static _Atomic int64_t drops;

void cj_count_drop(void) { atomic_fetch_add(&drops, 1); }

int64_t cj_drop_count(void) { return atomic_load(&drops); }

void cj_drop_count_reset(void) { atomic_store(&drops, 0); }

/* Starts from what is alive at the first call, and only grows. As officially, it then counts arrays
 * and Strings, and no instances of classes. */
int64_t cj_allocated_bytes(void) {
  if (!atomic_exchange(&cji_counts_bytes, true)) {
    atomic_fetch_add(&cji_counted_bytes, cji_heap_usage().bytes);
  }
  return atomic_load(&cji_counted_bytes);
}
