/* The start and the end of a program. */
#include "internal.h"

#include <unistd.h>

_Thread_local cj_thread cj_local;

/* `unwound` says that every local has been dropped, so that what is left can be a leak. */
static int final_status(int status, bool unwound) {
#ifdef CJ_SANITIZE
  if (!cji_tasks_running()) {
    cji_check_quarantine();
    if (unwound && cji_options.detect_leaks) cji_check_leaks();
  }
  if (cji_has_reported()) status = (int)cji_options.exit_code;
#else
  (void)unwound;
#endif
  if (fflush(stdout) != 0 || ferror(stdout)) {
    fputs("cajeta: could not write all of the standard output\n", stderr);
    if (status == 0) status = 1;
  }
  return status;
}

void cj_exit(int32_t status) { exit(final_status(status, false)); }

int cj_main(int argc, char **argv) {
#ifdef CJ_SANITIZE
  cji_read_options(getenv("CAJETA_BORROW_OPTIONS"));
  cji_open_log();
#endif
  cji_set_arguments(argc, argv);
  cji_guard_thread();
  cji_catch_signals();
  int status = cj_program.entry();
  if (cj_local.exception != 0) {
    if (cji_report_uncaught("")) abort();
    status = 1;
  }
  return final_status(status, true);
}
