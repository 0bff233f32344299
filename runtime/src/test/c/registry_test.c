#include "harness.h"

#ifdef CJ_REGISTRY

static void store(cj_ref *slot, cj_ref value) { cj_registry_store(slot, value, STORED); }

TEST(a_live_borrow_is_reported_at_the_drop, .status = 66,
     .output =
         "cajeta-borrow: drop of `f` left a live borrow in `cache.next.payload`\n"
         "  `cache.next.payload` borrows the `Cell`, stored at Main.cajeta:3:1\n" CELL_HISTORY) {
  cj_ref cache = new_node();
  cj_ref f = new_cell(1);
  store(&node_at(cache)->next, new_node());
  store(&node_at(node_at(cache)->next)->payload, lend(f));
  cj_drop(f, DROPPED);
}

TEST(a_path_ends_where_the_core_library_starts, .status = 66,
     .output = "cajeta-borrow: drop of `f` left a live borrow in `cache.payload` and 1 more\n...") {
  cj_ref cache = new_node();
  cj_ref list = cj_alloc(8, LIST, 0);
  cj_ref items = cj_alloc_array(4, REFERENCES, 0, NULL);
  cj_ref f = new_cell(1);
  store(&node_at(cache)->payload, list);
  store(at(list), items);
  store(&slots_of(items)[1], lend(f));
  store(&slots_of(items)[2], lend(f));
  cj_drop(f, DROPPED);
}

TEST(an_element_is_named_by_its_index, .status = 66,
     .output = "cajeta-borrow: drop of `f` left a live borrow in `cache[2]`\n...") {
  cj_ref items = cj_alloc_array(4, REFERENCES, MADE_HOLDER, NULL);
  cj_ref f = new_cell(1);
  store(&slots_of(items)[2], lend(f));
  cj_drop(f, DROPPED);
}

TEST(a_static_holder_is_named, .status = 66,
     .output = "cajeta-borrow: drop of `f` left a live borrow in `Main.kept`\n...") {
  static cj_ref kept;
  cj_ref f = new_cell(1);
  store(&kept, lend(f));
  cj_drop(f, DROPPED);
}

TEST(borrows_within_one_drop_are_silent) {
  cj_ref root = new_node();
  cj_ref child = new_node();
  cj_ref sibling = new_node();
  store(&node_at(root)->next, child);
  store(&node_at(root)->payload, sibling);
  store(&node_at(child)->next, lend(root));
  store(&node_at(sibling)->next, lend(child)); /* which drops first */
  cj_drop(root, DROPPED);
}

TEST(a_slot_whose_title_moved_out_is_silent) {
  cj_ref holder = new_node();
  cj_ref f = new_cell(1);
  store(&node_at(holder)->payload, lend(f));
  store(&node_at(holder)->payload, f);
  node_at(holder)->payload = lend(f);
  cj_drop(f, DROPPED);
  cj_drop(holder, DROPPED);
}

TEST(counts_follow_random_stores_and_drops, .options = "quarantine_size=0") {
  enum { NODES = 16 };
  cj_ref nodes[NODES];
  for (size_t i = 0; i < NODES; i++) nodes[i] = new_node();
  uint64_t seed = 2;
  for (int round = 0; round < 200000; round++) {
    size_t chosen = next_random(&seed) % NODES;
    if (round % 4 != 0) {
      store(&node_at(nodes[chosen])->next, lend(nodes[next_random(&seed) % NODES]));
      continue;
    }
    for (size_t i = 0; i < NODES; i++) {
      cj_ref *slot = &node_at(nodes[i])->next;
      if (i != chosen && *slot == lend(nodes[chosen])) store(slot, 0);
    }
    cj_drop(nodes[chosen], DROPPED);
    nodes[chosen] = new_node();
  }
  for (size_t i = 0; i < NODES; i++) store(&node_at(nodes[i])->next, 0);
  for (size_t i = 0; i < NODES; i++) cj_drop(nodes[i], DROPPED);
}

TEST(a_program_that_goes_on_hears_of_each_pair_once, .options = "halt_on_error=0", .status = 66,
     .output =
         "cajeta-borrow: drop of `f` left a live borrow in `cache.payload`\n"
         "  `cache.payload` borrows the `Cell`, stored at Main.cajeta:3:1\n" CELL_HISTORY "end") {
  cj_ref cache = new_node();
  for (int i = 0; i < 3; i++) {
    cj_ref f = new_cell(1);
    store(&node_at(cache)->payload, lend(f));
    cj_drop(f, DROPPED);
  }
  cj_drop(cache, DROPPED);
  printf("end");
}

#endif
