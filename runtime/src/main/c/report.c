/* The sanitizer's reports of R1 and R3, and what all reports share. */
#include "internal.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { REMEMBERED_SITES = 4096 };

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

void cji_report_begin(void) {
  cji_message_begin(log_descriptor);
  atomic_store_explicit(&has_reported, true, memory_order_relaxed);
  cji_say("cajeta-borrow: ");
}

void cji_report_end(void) {
  if (cji_options.halt_on_error) cji_message_exit((int)cji_options.exit_code);
  cji_message_end();
}

bool cji_has_reported(void) { return atomic_load_explicit(&has_reported, memory_order_relaxed); }

const cj_site *cji_site_of(cj_mark mark) { return mark == 0 ? NULL : &cj_program.marks[mark]; }

static void say_event(const char *event, const char *preposition, const cj_site *site) {
  cji_say("  %s ", event);
  if (site != NULL && site->label != NULL) cji_say("%s `%s` ", preposition, site->label);
  cji_say_site(site);
}

void cji_say_allocation(cj_header header) {
  say_event("allocated", "as", cji_site_of(header.allocated));
}

void cji_say_history(cj_header header) {
  cji_say_allocation(header);
  say_event("dropped", "with", cji_site_of(header.dropped));
}

/* In one load, so that its parts are one tenant's even while another thread reuses the block. */
static cj_header header_snapshot(const cj_header *block) {
  uint64_t word = __atomic_load_n((const uint64_t *)block, __ATOMIC_RELAXED);
  cj_header header;
  memcpy(&header, &word, sizeof header);
  return header;
}

/* A program that goes on would repeat a report on every pass of a loop. */
static bool is_first_report_at(const cj_site *site) {
  static const cj_site *_Atomic reported[REMEMBERED_SITES];
  if (site == NULL || cji_options.halt_on_error) return true;
  for (size_t probe = 0; probe < REMEMBERED_SITES; probe++) {
    const cj_site *seen = NULL;
    size_t slot = ((uintptr_t)site / sizeof *site + probe) % REMEMBERED_SITES;
    if (atomic_compare_exchange_strong(&reported[slot], &seen, site)) return true;
    if (seen == site) return false;
  }
  return true;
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
  if (!is_first_report_at(site)) return;
  bool has_history = header.generation == (uint16_t)(cj_generation_of(ref) + 1);
  cji_report_begin();
  cji_say("%s a dropped ", access_words[access].headline);
  if (has_history) {
    cji_say("`%s`", cji_type(header.type)->name);
  } else {
    cji_say("object");
  }
  if (site != NULL && site->label != NULL) cji_say(" through `%s`", site->label);
  cji_say("\n  %s ", access_words[access].event);
  cji_say_site(site);
  cji_say_stack(CJI_ALL_FRAMES);
  if (has_history) {
    cji_say_history(header);
  } else {
    if (site != NULL && site->declared != NULL) {
      cji_say("  its holder is declared ");
      cji_say_site(site->declared);
    }
    cji_say(
        "  its history is gone, as the memory has been reused. To keep it longer, run with\n"
        "  CAJETA_BORROW_OPTIONS=quarantine_size=1g\n");
  }
  cji_report_end();
}

void cji_report_write_after_drop(const cj_header *block, size_t offset) {
  cji_report_begin();
  cji_say("write after drop: a dropped `%s` was changed at byte %zu\n", cji_type(block->type)->name,
          offset);
  cji_say("  found later in the quarantine; the write went through a raw pointer\n");
  cji_say_history(*block);
  cji_report_end();
}

/* Allows for an offset added to the pointer, and for a generation masked off. */
static bool is_poison(uintptr_t word) {
  return (word >> 24 & 0xFFFFFF) == 0x010101 * CJ_POISON_BYTE;
}

static const cj_header *dropped_block_at(uintptr_t address) {
  const cj_header *block = cji_find_block(address);
  return block != NULL && !cji_is_live(block) && block->type != 0 ? block : NULL;
}

static const cj_header *only_dropped_block(const uintptr_t *registers, size_t count) {
  const cj_header *found = NULL;
  for (size_t i = 0; i < count; i++) {
    const cj_header *block = dropped_block_at(registers[i]);
    if (block == NULL) continue;
    if (found != NULL && found != block) return NULL;
    found = block;
  }
  return found;
}

static _Noreturn void finish_crash_report(const cj_header *block) {
  if (block != NULL) cji_say_history(*block);
  cji_message_exit((int)cji_options.exit_code);
}

void cji_report_if_poison(uintptr_t fault_address, const uintptr_t *registers, size_t count) {
  const cj_header *block = dropped_block_at(fault_address);
  if (block != NULL) {
    cji_report_begin();
    cji_say("use after drop: access to a dropped `%s` through a raw pointer\n",
            cji_type(block->type)->name);
    cji_say_stack(CJI_ALL_FRAMES);
    finish_crash_report(block);
  }
  /* x86-64 gives no address for a pointer outside the address space, but a register holds it. */
  bool follows_poison = is_poison(fault_address);
  for (size_t i = 0; fault_address == 0 && i < count; i++)
    follows_poison |= is_poison(registers[i]);
  if (!follows_poison) return;
  cji_report_begin();
  cji_say("use after drop: a pointer read from a dropped object was followed\n");
  cji_say("  the pointer is poison (0xDB); the object was reached through a raw pointer\n");
  cji_say_stack(CJI_ALL_FRAMES);
  block = only_dropped_block(registers, count);
  if (block != NULL) {
    cji_say("  the likely source is this `%s`, at which a register still points\n",
            cji_type(block->type)->name);
  }
  finish_crash_report(block);
}
