#include "harness.h"

#ifdef CJ_SANITIZE

#include <unistd.h>

#define STALE_READ "  read at Main.cajeta:9:14\n" USE_LINE
#define STALE_CELL \
  "cajeta-borrow: use after drop: read of a dropped `Cell` through `h.c`\n" STALE_READ

static cj_ref dropped(cj_ref ref) {
  cj_drop(ref, DROPPED);
  return lend(ref);
}

static int64_t checked_read(cj_ref ref) {
  if (cj_is_stale(ref)) cj_report_stale(ref, CJ_READ, &use.site);
  return *(int64_t *)at(ref);
}

static void churn(int count, uint16_t type, cj_mark allocation, cj_mark drop) {
  for (int i = 0; i < count; i++) cj_free_small(cj_alloc_small(8, type, allocation), 8, type, drop);
}

/* They can take the block of an earlier cell. */
static void churn_cells(int count) { churn(count, CELL, MADE, LATER_TENANT); }

TEST(a_stale_read_tells_the_history, .status = 66, .output = STALE_CELL CELL_HISTORY) {
  checked_read(dropped(new_cell(1)));
}

TEST(other_objects_never_take_the_history, .options = "quarantine_size=0", .status = 66,
     .output = STALE_CELL CELL_HISTORY) {
  cj_ref stale = dropped(new_cell(1));
  churn(100000, PROBE, MADE, LATER_TENANT);
  churn(100000, CELL, LATER_TENANT, LATER_TENANT);
  checked_read(stale);
}

TEST(the_only_place_of_drops_is_certain, .options = "quarantine_size=0", .status = 66,
     .output = STALE_CELL CELL_HISTORY) {
  cj_ref stale = dropped(new_cell(1));
  churn(10, CELL, MADE, DROPPED);
  CHECK(cj_header_of(stale)->generation > 2);
  checked_read(stale);
}

TEST(a_later_tenants_drop_is_only_a_candidate, .options = "quarantine_size=0", .status = 66,
     .output = STALE_CELL CELL_ALLOCATION
     "  its memory has been reused; it was dropped at one of these 2 places\n"
     "  perhaps dropped with `f` at Main.cajeta:4:1\n"
     "       4 | }\n"
     "         | ^\n"
     "  perhaps dropped at Other.cajeta:5:1\n") {
  cj_ref stale = dropped(new_cell(1));
  churn_cells(1);
  checked_read(stale);
}

static void count_block(cj_header *block, size_t block_size, void *total) {
  (void)block;
  *(size_t *)total += block_size;
}

static size_t heap_bytes(void) {
  size_t total = 0;
  cji_each_block(count_block, &total);
  return total;
}

/* Each phase fills 4 MB from an origin of its own, and drops it all. Then the origins come again.
 */
static void check_phases(int64_t length) {
  enum { PHASES = 20, PHASE_BYTES = 4 << 20, SAMPLES = 8 };
  static cj_ref held[PHASE_BYTES / 16];
  cj_ref stale[PHASES][SAMPLES];
  size_t count = PHASE_BYTES / (size_t)(length + 16);
  for (cj_mark phase = 0; phase < 2 * PHASES; phase++) {
    cj_mark mark = 70000 + phase % PHASES;
    for (size_t i = 0; i < count; i++) held[i] = cj_alloc_array(length, BYTES, mark, NULL);
    for (size_t i = 0; i < SAMPLES; i++) {
      cj_ref *sample = &stale[phase % PHASES][i];
      CHECK(phase < PHASES ||
            (cj_is_stale(*sample) && cji_mark_of(cji_origin_of(*sample)) == mark));
      *sample = lend(held[i * count / SAMPLES]);
    }
    for (size_t i = 0; i < count; i++) cj_drop(held[i], DROPPED);
  }
  for (cj_mark phase = 0; phase < PHASES; phase++) {
    for (size_t i = 0; i < SAMPLES; i++) CHECK(cj_is_stale(stale[phase][i]));
  }
}

TEST(idle_memory_goes_back_and_keeps_its_origin_and_generations) {
  check_phases(112);
  check_phases(20000);
  check_phases(1200000);
#if !defined(CJ_REGISTRY) && !defined(__SANITIZE_THREAD__)
  CHECK(resident_bytes() < 32 << 20);
#endif
}

TEST(origins_and_drops_that_share_a_cache_entry_stay_apart) {
  enum { HELD = 500 };
  cj_ref held[HELD] = {0};
  cj_mark made[HELD];
  uint64_t seed = 1;
  for (int round = 0; round < 100000; round++) {
    size_t slot = next_random(&seed) % HELD;
    cj_mark mark = (cj_mark)(next_random(&seed) % 4 * CJ_CACHE_ENTRIES + next_random(&seed) % 3);
    if (held[slot] != 0) {
      CHECK(*(cj_ref *)at(held[slot]) == held[slot]);
      cj_free_small(held[slot], 8, CELL, mark);
      const cji_life *life = cji_life_of(cj_header_of(held[slot]));
      CHECK(life->mark == mark && cji_start_of(life)->mark == made[slot]);
    }
    held[slot] = cj_alloc_small(8, CELL, made[slot] = mark);
    *(cj_ref *)at(held[slot]) = held[slot];
  }
  for (size_t slot = 0; slot < HELD; slot++) cj_drop(held[slot], DROPPED);
  CHECK(heap_bytes() < 1 << 20);
}

TEST(a_bigger_quarantine_keeps_the_history, .options = "quarantine_size=4M:exit_code=9",
     .status = 9, .output = STALE_CELL CELL_HISTORY) {
  cj_ref stale = dropped(new_cell(1));
  churn_cells(200000);
  checked_read(stale);
}

static void check_stale_through_reuse(int64_t count, int tenants) {
  cj_ref stale = dropped(cj_alloc_array(count, BYTES, MADE, NULL));
  int reuses = 0;
  for (int i = 0; i < tenants; i++) {
    cj_ref tenant = cj_alloc_array(count, BYTES, MADE, NULL);
    reuses += at(tenant) == at(stale);
    CHECK(cj_is_stale(stale) && !cj_is_stale(tenant));
    cj_drop(tenant, LATER_TENANT);
    CHECK(cj_is_stale(stale) && cj_is_stale(tenant));
  }
  CHECK(reuses == 32767);
}

TEST(a_block_retires_before_its_generation_repeats, .options = "quarantine_size=0") {
  check_stale_through_reuse(8, 100000);
  check_stale_through_reuse(300, 100000);
#ifndef __SANITIZE_THREAD__
  check_stale_through_reuse(2 << 20, 33000);
#endif
}

TEST(a_double_drop_is_reported, .status = 66,
     .output =
         "cajeta-borrow: double drop: drop of a dropped `Cell` through `f`\n"
         "  dropped again at Main.cajeta:4:1\n...") {
  cj_drop(dropped(new_cell(1)), DROPPED);
}

TEST(every_byte_of_a_dropped_object_is_poison) {
  for (int64_t count = 0; count < 5000; count += 1 + count / 8) {
    const unsigned char *bytes = at(dropped(cj_alloc_array(count, BYTES, MADE, NULL)));
    for (int64_t i = 0; i < count + 8; i++) CHECK(bytes[i] == CJ_POISON_BYTE);
  }
}

TEST(the_quarantine_is_bounded, .options = "quarantine_size=256k") {
  churn_cells(1000000);
  CHECK(heap_bytes() >= 256 << 10 && heap_bytes() <= 300 << 10);
}

#define DAMAGED_CELL                                                          \
  "cajeta-borrow: write after drop: a dropped `Cell` was changed at byte 3\n" \
  "  found later in the quarantine; the write went through a raw pointer\n" CELL_HISTORY

TEST(a_raw_write_is_found_at_eviction, .status = 66, .output = DAMAGED_CELL) {
  ((char *)at(dropped(new_cell(1))))[3] = 0;
  churn(100000, CELL, MADE, DROPPED);
  printf("missed");
}

TEST(a_raw_write_is_found_at_exit, .status = 66, .output = "end\n" DAMAGED_CELL) {
  ((char *)at(dropped(new_cell(1))))[3] = 0;
  printf("end\n");
}

TEST(
    a_raw_write_to_the_last_byte_of_an_array_is_found, .status = 66,
    .output = "cajeta-borrow: write after drop: a dropped `int8[]` was changed at byte 1015\n...") {
  ((cj_array *)at(dropped(cj_alloc_array(1008, BYTES, MADE, NULL))))->data[1007] = 1;
}

#ifndef __SANITIZE_THREAD__

TEST(following_poison_is_reported, .status = 66,
     .output =
         "cajeta-borrow: use after drop: a pointer read from a dropped object was followed\n"
         "  the pointer is poison (0xDB); the object was reached through a raw pointer\n...") {
  int *volatile *raw = at(dropped(new_node()));
  printf("%d", raw[0][2]);
}

TEST(a_raw_read_of_a_large_array_is_reported, .status = 66,
     .output =
         "cajeta-borrow: use after drop: access to a dropped `int8[]` through a raw "
         "pointer\n" CELL_HISTORY) {
  volatile char *raw = at(dropped(cj_alloc_array(8 << 20, BYTES, MADE, NULL)));
  printf("%d", raw[1 << 20]);
}

#endif

TEST(a_program_can_go_on_after_a_report, .options = "halt_on_error=0", .status = 66,
     .output = STALE_CELL CELL_HISTORY "7 7 7 ") {
  cj_ref stale = dropped(new_cell(7));
  churn_cells(100000);
  for (int i = 0; i < 3; i++) printf("%lld ", (long long)checked_read(stale));
}

TEST(a_program_stops_before_it_damages_a_later_tenant,
     .options = "halt_on_error=0:quarantine_size=0", .status = 66,
     .output = STALE_CELL CELL_HISTORY
     "  the program cannot go on, as the contents are gone; raise quarantine_size\n") {
  printf("%lld", (long long)checked_read(dropped(new_cell(7))));
}

TEST(a_program_that_goes_on_can_copy_a_dropped_string, .options = "halt_on_error=0") {
  char *bytes;
  cj_ref text = cji_string_new(1000, &bytes, MADE);
  memset(bytes, 'a', 1000);
  cj_ref copy = cj_string_resolve(dropped(text), STORED);
  CHECK(!cj_is_stale(((cj_string *)at(copy))->buffer) &&
        ((cj_string *)at(copy))->bytes[999] == 'a');
  cj_drop(copy, DROPPED);
}

TEST(reports_can_go_to_a_log, .options = "log_path=/dev/null", .status = 66) {
  checked_read(dropped(new_cell(1)));
}

#define REJECTS(name, text, message)                                                            \
  TEST(name, .options = text, .status = 1, .output = "CAJETA_BORROW_OPTIONS: " message "...") { \
    printf("ran");                                                                              \
  }

REJECTS(an_unknown_option_is_an_error, "colour=1", "unknown option `colour`. The options are:\n")
REJECTS(an_option_needs_a_value, "exit_code", "bad value in `exit_code`.")
REJECTS(an_exit_code_has_a_range, "exit_code=256", "bad value in `exit_code=256`.")
REJECTS(a_size_is_not_negative, "quarantine_size=-1", "bad value in `quarantine_size=-1`.")
REJECTS(a_size_has_one_unit, "quarantine_size=1kk", "bad value in `quarantine_size=1kk`.")
REJECTS(a_size_does_not_wrap, "quarantine_size=17179869184g", "bad value in")
REJECTS(a_flag_is_0_or_1, "detect_leaks=2", "bad value in `detect_leaks=2`.")
REJECTS(a_log_must_open, "log_path=/dev/null/log", "cannot open the log `/dev/null/log`: Not a")

static volatile cj_ref kept_by_static;

TEST(the_leak_check_spares_what_statics_own, .status = 66,
     .output =
         "cajeta-borrow: leak: 2 objects were never dropped\n"
         "  2 of `Node`\n"
         "  allocated as `cache` at Main.cajeta:2:1\n") {
  kept_by_static = new_node();
  node_at(kept_by_static)->payload = new_cell(1);
  cj_ref cycle = new_node();
  node_at(cycle)->next = new_node();
  node_at(node_at(cycle)->next)->next = cycle;
  node_at(kept_by_static)->next = lend(cycle);
}

TEST(an_early_exit_leaks_nothing, .status = 3) {
  new_cell(1);
  cj_exit(3);
}

#endif
