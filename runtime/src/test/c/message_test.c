#include "harness.h"

#include <signal.h>
#include <unistd.h>

static const test_site odd =
    TEST_SITE("a\x1b[2J\"b.cajeta", "x\x07\xe2\x80\xae\xff y", "", 3, 6, 0, 0);

#define ODD_FAULT                                     \
  "cajeta: no␊way�\n  at a␛[2J\"b.cajeta:3:6\n" \
  "       3 | x␇�� y\n"                         \
  "         |      ^\n"

TEST(control_characters_get_stand_ins, .status = 70, .output = ODD_FAULT) {
  cj_fault_message("no\nway\xc2\x9b", &odd.site);
}

TEST(the_formatter_agrees_with_the_c_library) {
  uint64_t seed = 1;
  for (int round = 0; round < 2000; round++) {
    uint64_t bits = next_random(&seed) << next_random(&seed) % 64;
    char ours[200] = {0};
    char theirs[200];
#define SAMPLE                                                                                 \
  "%d %6u %lld %zu 0x%llx %*s|%.*s", (int)bits, (unsigned)bits, (long long)bits, (size_t)bits, \
      (unsigned long long)bits, round % 9, "ab", round % 4, "xyz"
    cji_format(&(cji_text){ours, 0, sizeof ours}, SAMPLE);
    snprintf(theirs, sizeof theirs, SAMPLE);
    CHECK(strcmp(ours, theirs) == 0);
  }
}

TEST(a_record_is_one_line_of_json, .status = 1,
     .output =
         "cajeta: uncaught Failure: \"é\\␊\n"
         "{\"category\":\"exception\",\"kind\":\"uncaught\",\"type\":\"Failure\","
         "\"message\":\"\\\"é\\\\\\u000a\","
         "\"text\":\"cajeta: uncaught Failure: \\\"é\\\\␊\\u000a\"}\n",
     .has_records = true) {
  throw_new(FAILURE, "\"é\\\n");
}

TEST(missing_code_is_recorded_once_and_not_printed, .has_records = true,
     .output =
         "{\"category\":\"missing\",\"kind\":\"missing\",\"message\":\"gone\",\"at\":"
         "{\"file\":\"Main.cajeta\",\"line\":9,\"column\":14},\"text\":\"\"}\n") {
  for (int i = 0; i < 2; i++) cj_note_missing("gone", &use.site);
}

static void print_number(uint64_t number) {
  cj_print(1, &(cj_part){CJ_PART_UNSIGNED, number}, 1, true);
}

TEST(what_was_printed_outlasts_a_kill, .status = 128 + SIGKILL, .output = "1\n2\n") {
  print_number(1);
  print_number(2);
  raise(SIGKILL);
}

TEST(a_flood_of_output_is_written_without_another_print, .output = "7\n7\n...") {
  enum { LINES = 5000 };
  for (int i = 0; i < LINES; i++) print_number(7);
  while (lseek(STDOUT_FILENO, 0, SEEK_CUR) < 2 * LINES) usleep(1000);
}

#if !defined(CJ_ADDRESS) && !defined(__SANITIZE_THREAD__)

TEST(an_illegal_instruction_is_named, .status = 70,
     .output = "before\ncajeta: illegal instruction\n") {
  printf("before\n");
  raise(SIGILL);
}

TEST(an_arithmetic_signal_is_named, .status = 70,
     .output = "cajeta: arithmetic fault in native code\n") {
  raise(SIGFPE);
}

TEST(an_abort_keeps_the_output, .status = 128 + SIGABRT, .output = "before\n") {
  printf("before\n");
  abort();
}

static void crash(void *frame) {
  (void)frame;
  raise(SIGILL);
}

TEST(a_crash_does_not_wait_for_stdio, .status = 70, .output = "cajeta: illegal instruction\n") {
  flockfile(stdout);
  cj_await(cj_spawn(crash, NULL, 0, 0, CJ_SPAWN_HANDLE, 0));
}

#endif

static _Atomic bool is_writing;

static void report_slowly(void *frame) {
  (void)frame;
  cji_message_begin(STDERR_FILENO);
  is_writing = true;
  usleep(50000);
  cji_say("whole\n");
  cji_message_end();
  pause();
}

TEST(the_end_of_main_waits_for_a_message, .output = "whole\n") {
  cj_spawn(report_slowly, NULL, 0, 0, 0, MADE);
  while (!is_writing) usleep(100);
}
