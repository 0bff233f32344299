/* Linked into a test executable. Before the program starts, its process forks: the child runs the
 * test, and the parent stays to end all that the test started. The parent's standard input is a
 * pipe from cajetac, so the end of that input means a timeout, or that cajetac is gone. */
#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SIGNALLED = 128, FAULT_STATUS = 70 };

static void require(int succeeded, const char *call) {
  if (succeeded) return;
  perror(call);
  _exit(FAULT_STATUS);
}

static pid_t parent_of(pid_t process) {
  char path[32];
  char status[256] = "";
  snprintf(path, sizeof path, "/proc/%d/stat", process);
  int file = open(path, O_RDONLY);
  if (file < 0) return 0;
  ssize_t length = read(file, status, sizeof status - 1);
  close(file);
  /* The command's name, in parentheses, may hold any character. */
  const char *rest = length > 0 ? strrchr(status, ')') : NULL;
  pid_t parent;
  return rest != NULL && sscanf(rest, ") %*c %d", &parent) == 1 ? parent : 0;
}

static int kill_children(void) {
  DIR *processes = opendir("/proc");
  require(processes != NULL, "/proc");
  int killed = 0;
  for (struct dirent *entry; (entry = readdir(processes)) != NULL;) {
    pid_t process = atoi(entry->d_name);
    if (process > 0 && parent_of(process) == getpid() && kill(process, SIGKILL) == 0) killed++;
  }
  closedir(processes);
  return killed;
}

/* The orphans of each generation become our children, even those that left the test's session. */
static void kill_descendants(void) {
  for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
    if (ended > 0) continue;
    if (kill_children() == 0) return;
    wait(NULL);
  }
}

/* Gives the test's status as a shell would, or that of a kill if the test is to be stopped. */
static int await(pid_t test, int signals) {
  struct pollfd sources[] = {{STDIN_FILENO, POLLIN, 0}, {signals, POLLIN, 0}};
  for (;;) {
    if (poll(sources, 2, -1) < 0) continue;
    struct signalfd_siginfo signal;
    if (sources[0].revents != 0 || read(signals, &signal, sizeof signal) < 0 ||
        signal.ssi_signo != SIGCHLD) {
      return SIGNALLED + SIGKILL;
    }
    int status;
    for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
      if (ended != test) continue;
      return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
    }
  }
}

static int test_index;

/* Generated code asks whether to run a static initializer. It gives a 1 or a 0 for each test. */
int cj_test_needs(const char *tests) { return tests[test_index] == '1'; }

__attribute__((constructor(101))) static void supervise(int argc, char **argv) {
  test_index = argc > 1 ? atoi(argv[1]) : 0;
  /* In a session of its own, it outlives a signal to the process group of cajetac. */
  setsid();
  require(prctl(PR_SET_CHILD_SUBREAPER, 1) == 0, "prctl");
  sigset_t watched;
  sigset_t before;
  sigemptyset(&watched);
  sigaddset(&watched, SIGCHLD);
  sigaddset(&watched, SIGHUP);
  sigaddset(&watched, SIGINT);
  sigaddset(&watched, SIGTERM);
  sigprocmask(SIG_BLOCK, &watched, &before);
  pid_t test = fork();
  require(test >= 0, "fork");
  if (test == 0) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    sigprocmask(SIG_SETMASK, &before, NULL);
    close(STDIN_FILENO);
    require(open("/dev/null", O_RDONLY) == STDIN_FILENO, "/dev/null");
    return;
  }
  int signals = signalfd(-1, &watched, 0);
  require(signals >= 0, "signalfd");
  int status = await(test, signals);
  kill_descendants();
  _exit(status);
}
