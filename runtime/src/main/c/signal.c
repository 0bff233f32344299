/* Turns a crash into a message: a stack overflow, a use of poison, or a fault in native code.
 * All that the handlers call is safe there: no stdio, and no malloc. */
#include "internal.h"

#include <signal.h>
#include <ucontext.h>
#include <unistd.h>

/* The slack covers a big frame that steps over the guard page. */
enum { SIGNAL_STACK_BYTES = 256 << 10, OVERFLOW_SLACK = 1 << 20, OVERFLOW_FRAMES = 8 };

static bool is_stack_overflow(uintptr_t address) {
  uintptr_t limit = cji_own_stack.lowest;
  return limit != 0 && address + OVERFLOW_SLACK - limit < 2 * OVERFLOW_SLACK;
}

static void report_sanitizer_crash(uintptr_t address, const ucontext_t *context) {
#if defined(CJ_SANITIZE) && defined(__x86_64__)
  cji_report_if_poison(address, (const uintptr_t *)context->uc_mcontext.gregs, REG_RSP);
#elif defined(CJ_SANITIZE) && defined(__aarch64__)
  cji_report_if_poison(address, (const uintptr_t *)context->uc_mcontext.regs, 31);
#else
  (void)address;
  (void)context;
#endif
}

static void on_crash(int signal_number, siginfo_t *info, void *context) {
  cji_in_signal_handler = true;
  uintptr_t address = (uintptr_t)info->si_addr;
  uint64_t frames = CJI_ALL_FRAMES;
  if (signal_number == SIGILL) {
    cji_fault_begin("crash", "illegal instruction");
  } else if (signal_number == SIGFPE) {
    cji_fault_begin("crash", "arithmetic fault in native code");
  } else if (is_stack_overflow(address)) {
    cji_fault_begin("stack-overflow", "stack overflow");
    frames = OVERFLOW_FRAMES;
  } else {
    report_sanitizer_crash(address, context);
    cji_fault_begin("crash", "invalid memory access at address 0x%llx",
                    (unsigned long long)address);
  }
  cji_say_stack(frames);
  cji_message_exit(CJI_FAULT_STATUS);
}

/* It runs once, so the signal then ends the program. */
static void on_abort(int signal_number) {
  cji_in_signal_handler = true;
  cji_flush_output();
  raise(signal_number);
}

void cji_guard_thread(void) {
  stack_t alternate = {.ss_sp = cji_map(SIGNAL_STACK_BYTES), .ss_size = SIGNAL_STACK_BYTES};
  sigaltstack(&alternate, NULL);
}

void cji_catch_signals(void) {
  struct sigaction action = {.sa_sigaction = on_crash,
                             .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
  sigaction(SIGSEGV, &action, NULL);
  sigaction(SIGBUS, &action, NULL);
  sigaction(SIGILL, &action, NULL);
  sigaction(SIGFPE, &action, NULL);
  sigaction(SIGABRT, &(struct sigaction){.sa_handler = on_abort, .sa_flags = SA_RESETHAND}, NULL);
}
