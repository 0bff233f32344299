/* The start and the end of a program. */
#include "internal.h"

#include <errno.h>
#include <unistd.h>

/* `unwound` says that every local has been dropped, so that what is left can be a leak. */
static int final_status(int status, bool unwound) {
#ifdef CJ_SANITIZE
  if (!cji_tasks_running()) {
    cji_check_quarantine();
    if (unwound && cji_options.detect_leaks) cji_check_leaks();
  }
#else
  (void)unwound;
#endif
  cji_close_messages();
  if (status == 0 && cji_has_lost_failure()) status = 1;
#ifdef CJ_SANITIZE
  if (cji_has_reported()) status = (int)cji_options.exit_code;
#endif
  if (fflush(stdout) != 0 || ferror(stdout)) {
    fputs("cajeta: could not write all of the standard output\n", stderr);
    if (status == 0) status = 1;
  }
  return status;
}

void cj_exit(int32_t status) { exit(final_status(status, false)); }

static void open_records(const char *path) {
  if (path == NULL || *path == '\0' || cji_open_records(path)) return;
  const char *reason = strerror(errno);
  cji_message_begin(STDERR_FILENO);
  cji_say("CAJETA_RECORD_PATH: cannot open `%s`: %s\n", path, reason);
  cji_message_exit(1);
}

int cj_main(int argc, char **argv) {
  cji_own_drops[CJ_STRING] = cj_string_drop;
  cji_own_drops[CJ_TASK] = cji_task_drop;
  cji_own_drops[CJ_GROUP] = cji_group_drop;
  open_records(getenv("CAJETA_RECORD_PATH"));
#ifdef CJ_SANITIZE
  cji_read_options(getenv("CAJETA_BORROW_OPTIONS"));
  cji_open_log();
#endif
  cji_set_arguments(argc, argv);
  cji_find_own_stack(__builtin_frame_address(0));
  cji_guard_thread();
  cji_catch_signals();
  int status = cj_program.entry();
  cj_ref exception = cj_local.exception;
  if (exception != 0) {
    cj_local.exception = 0;
    cji_report_uncaught(exception, cj_local.thrown_at, NULL);
    cji_drop_if_titled(exception, 0);
    status = 1;
  }
  return final_status(status, true);
}
