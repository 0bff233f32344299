/* Turns a crash into a message: a stack overflow, a use of poison, or a fault in native code. */
#include "internal.h"

#include <pthread.h>
#include <signal.h>
#include <ucontext.h>
#include <unistd.h>

/* The slack covers a big frame that steps over the guard page. */
enum { SIGNAL_STACK_BYTES = 256 << 10, OVERFLOW_SLACK = 1 << 20, OVERFLOW_FRAMES = 8 };

static _Thread_local uintptr_t stack_limit;

static bool is_stack_overflow(uintptr_t address) {
  return stack_limit != 0 && address + OVERFLOW_SLACK - stack_limit < 2 * OVERFLOW_SLACK;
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
  (void)signal_number;
  uintptr_t address = (uintptr_t)info->si_addr;
  report_sanitizer_crash(address, context);
  bool overflow = is_stack_overflow(address);
  cji_message_begin(STDERR_FILENO);
  if (overflow) {
    cji_say("cajeta: stack overflow\n");
  } else {
    cji_say("cajeta: invalid memory access at address 0x%llx\n", (unsigned long long)address);
  }
  cji_say_stack(overflow ? OVERFLOW_FRAMES : CJI_ALL_FRAMES);
  cji_message_exit(CJI_FAULT_STATUS);
}

void cji_guard_thread(void) {
  stack_t alternate = {.ss_sp = cji_map(SIGNAL_STACK_BYTES), .ss_size = SIGNAL_STACK_BYTES};
  sigaltstack(&alternate, NULL);
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return;
  void *lowest;
  size_t size;
  if (pthread_attr_getstack(&attributes, &lowest, &size) == 0) stack_limit = (uintptr_t)lowest;
  pthread_attr_destroy(&attributes);
}

void cji_catch_signals(void) {
  struct sigaction action = {.sa_sigaction = on_crash,
                             .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
  sigaction(SIGSEGV, &action, NULL);
  sigaction(SIGBUS, &action, NULL);
}
