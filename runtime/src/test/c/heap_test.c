#include "harness.h"

#include <signal.h>

TEST(blocks_are_zeroed_and_never_overlap) {
  enum { HELD = 300 };
  cj_ref held[HELD] = {0};
  uint64_t seed = 1;
  for (int round = 0; round < 20000; round++) {
    size_t slot = next_random(&seed) % HELD;
    if (held[slot] != 0) {
      cj_array *old = at(held[slot]);
      for (int64_t i = 0; i < old->count; i += 1 + i / 16) CHECK(old->data[i] == slot % 255 + 1);
      cj_drop(held[slot], DROPPED);
    }
    uint64_t bits = round % 500 == 0 ? 22 : next_random(&seed) % 13;
    int64_t count = (int64_t)(next_random(&seed) % (1u << bits));
    held[slot] = cj_alloc_array(count, BYTES, MADE, NULL);
    cj_array *fresh = at(held[slot]);
    CHECK(fresh->count == count && !cj_is_stale(held[slot]));
    for (int64_t i = 0; i < count; i += 1 + i / 16) CHECK(fresh->data[i] == 0);
    memset(fresh->data, (int)(slot % 255 + 1), (size_t)count);
  }
  CHECK(cj_live_count() == HELD);
  for (size_t i = 0; i < HELD; i++) cj_drop(held[i], DROPPED);
  CHECK(cj_live_count() == 0);
}

TEST(large_blocks_are_zeroed_whether_or_not_they_kept_their_pages) {
  uint64_t seed = 1;
  for (int round = 0; round < 60; round++) {
    int64_t count = (int64_t)((2 + next_random(&seed) % 8) << 20) - 64 - round % 2 * 4096;
    cj_ref block = cj_alloc_array(count, BYTES, MADE, NULL);
    cj_array *fresh = at(block);
    for (int64_t i = count - 1; i >= 0; i -= 1021) {
      CHECK(fresh->data[i] == 0);
      fresh->data[i] = 1;
    }
    cj_drop(block, DROPPED);
  }
  CHECK(cj_live_count() == 0);
}

TEST(allocated_bytes_only_grow) {
  int64_t before = cj_allocated_bytes();
  cj_drop(new_cell(1), DROPPED);
  cj_drop(cj_alloc_array(5, BYTES, MADE, NULL), DROPPED);
  CHECK(cj_allocated_bytes() == before + 13);
}

TEST(owned_parts_drop_in_the_order_of_the_steps, .output = "2 3 4 1 | 5 ") {
  cj_ref lent = new_probe(5);
  cj_ref root = new_node();
  cj_ref array = cj_alloc_array(5, REFERENCES, MADE, NULL);
  node_at(root)->payload = new_probe(1);
  node_at(root)->next = array;
  slots_of(array)[0] = new_probe(2);
  slots_of(array)[1] = lend(lent);
  slots_of(array)[3] = new_probe(3);
  slots_of(array)[4] = new_probe(4);
  cj_drop(root, DROPPED);
  printf("| ");
  cj_drop(lent, DROPPED);
}

TEST(a_long_chain_drops_in_constant_stack) {
  cj_ref head = 0;
  for (int i = 0; i < 500000; i++) {
    cj_ref link = new_node();
    *node_at(link) = (node){new_cell(i), head};
    head = link;
  }
  cj_drop(head, DROPPED);
  CHECK(cj_live_count() == 0);
}

TEST(a_negative_array_size_is_a_located_fault, .status = 70,
     .output = "cajeta: an array cannot have -1 elements\n  at Main.cajeta:9:14\n...") {
  cj_alloc_array(-1, BYTES, MADE, &use.site);
}

TEST(a_fault_follows_the_output_and_quotes_its_line, .status = 70,
     .output =
         "before\n"
         "cajeta: index 4 is out of bounds for size 3\n"
         "  at Main.cajeta:9:14\n" USE_LINE) {
  printf("before\n");
  cj_fault_bounds(4, 3, &use.site);
}

TEST(an_uncaught_exception_is_printed, .status = 1, .output = "cajeta: uncaught Failure: no\n") {
  throw_new(FAILURE, "no");
}

TEST(an_uncaught_integer_is_printed, .status = 1, .output = "cajeta: uncaught integer -7\n") {
  cj_local.exception = (cj_ref)-7 << 3 | CJ_THROWN_INTEGER;
}

TEST(an_unrecoverable_exception_aborts, .status = 128 + SIGABRT,
     .output = "cajeta: uncaught Fatal: bug\n") {
  throw_new(FATAL, "bug");
}

#if !defined(CJ_ADDRESS) && !defined(__SANITIZE_THREAD__)

TEST(every_size_has_the_smallest_class_that_fits) {
  for (uint64_t size = 9; size < 1ull << 46; size += 1 + size / 4096) {
    size_t size_class = cji_class_of(size);
    CHECK(size_class < CJI_CLASSES && cji_block_size(size_class) >= size + 8);
    CHECK(cji_block_size(size_class - 1) < size + 8 && cji_block_size(size_class) % 8 == 0);
  }
}

TEST(memory_of_one_size_goes_back_for_another) {
  enum { PHASE_BYTES = 4 << 20, KEPT_EVERY = 5000 };
  static cj_ref held[PHASE_BYTES / 40];
  cj_ref kept[400];
  size_t kept_count = 0, before = resident_bytes();
  for (int pass = 0; pass < 2; pass++) {
    for (size_t length = 40; length < 1 << 20; length += length / 4) {
      for (size_t i = 0; i < PHASE_BYTES / length; i++) {
        cj_array *made = at(held[i] = cj_alloc_array((int64_t)length, BYTES, MADE, NULL));
        CHECK(made->data[0] == 0 && made->data[length - 1] == 0);
        memset(made->data, 7, length);
      }
      for (size_t i = 0; i < PHASE_BYTES / length; i++) {
        if (i % KEPT_EVERY == KEPT_EVERY - 1) {
          kept[kept_count++] = held[i];
        } else {
          cj_drop(held[i], DROPPED);
        }
      }
    }
  }
#ifndef CJ_REGISTRY
  CHECK(resident_bytes() - before < 12 * PHASE_BYTES); /* of 46 sizes */
#endif
  CHECK(cj_live_count() == (int64_t)kept_count && before > 0);
  for (size_t i = 0; i < kept_count; i++) {
    cj_array *survivor = at(kept[i]);
    CHECK(!cj_is_stale(kept[i]) && survivor->data[survivor->count - 1] == 7);
    cj_drop(kept[i], DROPPED);
  }
}

TEST(an_absurd_array_is_out_of_memory, .status = 70,
     .output = "cajeta: out of memory for 4611686018427387912 bytes\n") {
  cj_alloc_array(1ll << 62, BYTES, MADE, NULL);
}

static volatile bool recursing = true;

static void recurse(void *outer) {
  volatile char frame[512] = {*(volatile char *)outer};
  if (recursing) recurse((void *)frame);
  frame[1] = 1;
}

TEST(a_stack_overflow_is_named, .status = 70, .output = "cajeta: stack overflow\n") { recurse(""); }

TEST(a_stack_overflow_in_a_task_is_named, .status = 70, .output = "cajeta: stack overflow\n") {
  cj_await(cj_spawn(recurse, "", 1, 0, CJ_SPAWN_HANDLE, 0));
}

TEST(a_wild_pointer_is_no_sanitizer_report, .status = 70,
     .output = "cajeta: invalid memory access at address 0x10\n") {
  volatile uintptr_t address = 16;
  *(volatile int *)address = 1;
}

#endif
