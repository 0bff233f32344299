/* The sanitizer's reports of R1 and R3, and what all reports share. */
#include "internal.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { DROPS_SHOWN = 10 };

static int log_descriptor = STDERR_FILENO;
static _Atomic bool has_reported;

void cji_open_log(void) {
  if (cji_options.log_path == NULL) return;
  log_descriptor = open(cji_options.log_path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (log_descriptor >= 0) return;
  const char *reason = strerror(errno);
  cji_message_begin(STDERR_FILENO);
  cji_say("CAJETA_BORROW_OPTIONS: cannot open the log `%s`: %s\n", cji_options.log_path, reason);
  cji_message_exit(1);
}

void cji_report_begin(const char *kind) {
  cji_message_begin(log_descriptor);
  cji_record_begin("report", kind);
  atomic_store_explicit(&has_reported, true, memory_order_relaxed);
  cji_say("cajeta-borrow: ");
}

void cji_report_end(void) {
  if (cji_options.halt_on_error) cji_message_exit((int)cji_options.exit_code);
  cji_message_end();
}

bool cji_has_reported(void) { return atomic_load_explicit(&has_reported, memory_order_relaxed); }

const cj_site *cji_site_of(cj_mark mark) {
  for (const cj_site *const *chain = cj_program.marked; mark != 0 && *chain != NULL; chain++) {
    for (const cj_site *site = *chain; site != NULL; site = cj_site_part(site, site->next)) {
      if (site->mark == mark) return site;
    }
  }
  return NULL;
}

static const char *type_name(const cji_origin *origin) {
  return cji_type(cji_type_of(origin))->name;
}

const char *cji_type_name_of(const cji_life *life) { return type_name(cji_start_of(life)->origin); }

static void say_event(const char *event, const char *preposition, uint64_t mark,
                      const char *member) {
  const cj_site *site = cji_site_of((cj_mark)mark);
  cji_say("  %s ", event);
  if (cj_label_of(site) != NULL) cji_say("%s `%s` ", preposition, cj_label_of(site));
  cji_say_site(site);
  cji_record_listed_place(member, site);
}

static void say_trace(uint64_t trace, const char *title, const char *member) {
  if (trace == 0) return;
  cji_say_calls(cji_calls_of((uint32_t)trace), cji_options.history_depth, title, member);
}

void cji_say_allocation(const cji_allocation *allocation, const char *member) {
  say_event("allocated", "as", allocation->mark, "allocated");
  say_trace(allocation->trace, "stack of the allocation", member);
}

void cji_say_life(const cji_life *life) {
  cji_record_string("type", cji_type_name_of(life));
  cji_say_allocation(cji_start_of(life), "allocation_stack");
  say_event("dropped", "with", life->mark, "dropped");
  say_trace(life->trace, "stack of the drop", "drop_stack");
}

/* What is known of an object whose block has had other tenants since. */
static void say_origin(const cji_origin *origin) {
  cji_record_string("type", type_name(origin));
  say_event("allocated", "as", cji_mark_of(origin), "allocated");
  const cji_drop_place *newest = atomic_load_explicit(&origin->drops, memory_order_acquire);
  size_t count = 0;
  for (const cji_drop_place *each = newest; each != NULL; each = each->earlier) count++;
  if (count > 1) {
    cji_say("  its memory has been reused; it was dropped at one of these %zu places\n", count);
  }
  /* The oldest first, as the object is old. */
  for (size_t shown = 0; shown < count && shown < DROPS_SHOWN; shown++) {
    const cji_drop_place *place = newest;
    for (size_t i = shown + 1; i < count; i++) place = place->earlier;
    say_event(count > 1 ? "perhaps dropped" : "dropped", "with", place->mark, "dropped");
  }
  if (count > DROPS_SHOWN) {
    cji_say(
        "  and %zu more. To see the very one, run with CAJETA_BORROW_OPTIONS=quarantine_size=1g\n",
        count - DROPS_SHOWN);
  }
}

/* In one load, so that its parts are one tenant's even while another thread reuses the block. */
static cj_header header_snapshot(const cj_header *block) {
  uint64_t word = __atomic_load_n((const uint64_t *)block, __ATOMIC_RELAXED);
  cj_header header;
  memcpy(&header, &word, sizeof header);
  return header;
}

static const struct {
  const char *headline;
  const char *event;
} access_words[] = {
    [CJ_READ] = {"use after drop: read of", "read"},
    [CJ_WRITE] = {"use after drop: write to", "written"},
    [CJ_CALL] = {"use after drop: call on", "called"},
    [CJ_NATIVE_ARGUMENT] = {"use after drop: native call with", "passed"},
    [CJ_DOUBLE_DROP] = {"double drop: drop of", "dropped again"},
};

void cj_report_stale(cj_ref ref, cj_access access, const cj_site *site) {
  cj_header header = header_snapshot(cj_header_of(ref));
  bool is_last_tenant = header.generation == (uint16_t)(cj_generation_of(ref) + 1);
  const cji_life *life = is_last_tenant && header.history != 0 ? cji_life_of(&header) : NULL;
  const cji_origin *origin = life != NULL ? cji_start_of(life)->origin : cji_origin_of(ref);
  /* A second drop is left out, but any other access needs the contents. */
  bool is_intact = life != NULL && header.type == cji_type_of(origin);
  bool can_go_on = is_intact || access == CJ_DOUBLE_DROP;
  if (can_go_on && !cji_is_first_report((uintptr_t)site, origin->key >> 16)) return;
  cji_report_begin(access == CJ_DOUBLE_DROP ? "double-drop" : "use-after-drop");
  cji_say("%s a dropped `%s`", access_words[access].headline, type_name(origin));
  if (cj_label_of(site) != NULL) cji_say(" through `%s`", cj_label_of(site));
  cji_say("\n  %s ", access_words[access].event);
  cji_say_site(site);
  cji_record_place("at", site);
  cji_say_stack(CJI_ALL_FRAMES);
  if (life != NULL) {
    cji_say_life(life);
  } else {
    say_origin(origin);
  }
  if (!can_go_on && !cji_options.halt_on_error) {
    cji_say("  the program cannot go on, as the contents are gone; raise quarantine_size\n");
    cji_message_exit((int)cji_options.exit_code);
  }
  cji_report_end();
}

void cji_report_write_after_drop(const cj_header *block, size_t offset) {
  const cji_life *life = cji_life_of(block);
  cji_report_begin("write-after-drop");
  cji_say("write after drop: a dropped `%s` was changed at byte %zu\n", cji_type_name_of(life),
          offset);
  cji_say("  found later in the quarantine; the write went through a raw pointer\n");
  cji_say_life(life);
  cji_report_end();
}

/* Allows for an offset added to the pointer, and for a generation masked off. */
static bool is_poison(uintptr_t word) {
  return (word >> 24 & 0xFFFFFF) == 0x010101 * CJ_POISON_BYTE;
}

static const cji_life *life_ended_at(uintptr_t address) {
  const cj_header *block = cji_find_block(address);
  if (block == NULL) return NULL;
  cj_header header = header_snapshot(block);
  return cji_is_live(&header) || header.history == 0 ? NULL : cji_life_of(&header);
}

static const cji_life *only_ended_life(const uintptr_t *registers, size_t count) {
  const cji_life *found = NULL;
  for (size_t i = 0; i < count; i++) {
    const cji_life *life = life_ended_at(registers[i]);
    if (life == NULL) continue;
    if (found != NULL && found != life) return NULL;
    found = life;
  }
  return found;
}

static _Noreturn void finish_crash_report(const cji_life *life) {
  if (life != NULL) cji_say_life(life);
  cji_message_exit((int)cji_options.exit_code);
}

void cji_report_if_poison(uintptr_t fault_address, const uintptr_t *registers, size_t count) {
  const cji_life *life = life_ended_at(fault_address);
  if (life != NULL) {
    cji_report_begin("use-after-drop");
    cji_say("use after drop: access to a dropped `%s` through a raw pointer\n",
            cji_type_name_of(life));
    cji_say_stack(CJI_ALL_FRAMES);
    finish_crash_report(life);
  }
  /* x86-64 gives no address for a pointer outside the address space, but a register holds it. */
  bool follows_poison = is_poison(fault_address);
  for (size_t i = 0; fault_address == 0 && i < count; i++)
    follows_poison |= is_poison(registers[i]);
  if (!follows_poison) return;
  cji_report_begin("use-after-drop");
  cji_say("use after drop: a pointer read from a dropped object was followed\n");
  cji_say("  the pointer is poison (0xDB); the object was reached through a raw pointer\n");
  cji_say_stack(CJI_ALL_FRAMES);
  life = only_ended_life(registers, count);
  if (life != NULL) {
    cji_say("  the likely source is this `%s`, at which a register still points\n",
            cji_type_name_of(life));
  }
  finish_crash_report(life);
}
