/* The natives of cajeta.process. None waits. An integer result below 0 is a negated errno. */
#include <cajeta.h>

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void *allocate(size_t count, size_t size) {
  void *block = calloc(count, size);
  if (block == NULL) cj_fault_message("out of memory for a child process", NULL);
  return block;
}

/* ---- Our end of a pipe, which closes when its last holder lets go ---- */

typedef struct {
  _Atomic int holders;
  _Atomic int fd;
} pipe_end;

pipe_end *cj_process_pipe_new(int32_t fd) {
  pipe_end *end = allocate(1, sizeof *end);
  end->holders = 1;
  end->fd = fd;
  return end;
}

void cj_process_pipe_hold(pipe_end *end) { end->holders++; }

int32_t cj_process_pipe_fd(pipe_end *end) { return end->fd; }

void cj_process_pipe_close(pipe_end *end) {
  int fd = atomic_exchange(&end->fd, -1);
  if (fd >= 0) close(fd);
}

void cj_process_pipe_release(pipe_end *end) {
  if (--end->holders > 0) return;
  cj_process_pipe_close(end);
  free(end);
}

int64_t cj_process_pipe_read(pipe_end *end, cj_array *target, int64_t offset, int64_t length) {
  ssize_t count = read(end->fd, cj_range(target, offset, length), (size_t)length);
  return count < 0 ? -errno : count;
}

/* Pipes have no MSG_NOSIGNAL, so the signal is held back and then discarded. */
int64_t cj_process_pipe_write(pipe_end *end, const cj_array *source, int64_t offset,
                              int64_t length) {
  const void *start = cj_range(source, offset, length);
  sigset_t broken, before;
  sigemptyset(&broken);
  sigaddset(&broken, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &broken, &before);
  ssize_t count = write(end->fd, start, (size_t)length);
  if (count < 0) count = -errno;
  if (count < length) sigtimedwait(&broken, NULL, &(struct timespec){0});
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  return count;
}

/* ---- Children ---- */

/* A block holds strings that each end in a zero byte. */
static char **strings_of(const cj_array *block) {
  char **strings = allocate((size_t)block->count + 1, sizeof *strings);
  char *next = (char *)block->data, *end = next + block->count;
  for (char **slot = strings, *zero; (zero = memchr(next, 0, (size_t)(end - next))) != NULL;
       next = zero + 1) {
    *slot++ = next;
  }
  return strings;
}

/* Returns the child's id. The first three arrays are blocks, and the last two of them may be null.
 * Bit N of `piped` asks for a pipe as the child's descriptor N; `fds` gets our ends, or -1. */
int32_t cj_process_spawn(const cj_array *arguments, const cj_array *environment,
                         const cj_array *directory, int32_t piped, cj_array *fds) {
  int32_t *ours = cj_range(fds, 0, 3);
  int theirs[3];
  int error = 0;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < 3; i++) {
    int ends[2] = {-1, -1};
    if (piped >> i & 1 && error == 0) {
      error = pipe2(ends, O_CLOEXEC) < 0
                  ? errno
                  : posix_spawn_file_actions_adddup2(&actions, ends[i > 0], i);
    }
    theirs[i] = ends[i > 0];
    ours[i] = ends[i == 0];
    if (ours[i] >= 0) fcntl(ours[i], F_SETFL, O_NONBLOCK);
  }
  if (directory != NULL && error == 0) {
    error = posix_spawn_file_actions_addchdir_np(&actions, (const char *)directory->data);
  }
  char **argv = strings_of(arguments);
  char **envp = environment == NULL ? NULL : strings_of(environment);
  if (argv[0] == NULL) error = EINVAL;
  pid_t child = 0;
  fflush(stdout); /* the child's output must come after ours */
  if (error == 0)
    error = posix_spawnp(&child, argv[0], &actions, NULL, argv, envp ? envp : environ);
  free(argv);
  free(envp);
  posix_spawn_file_actions_destroy(&actions);
  for (int i = 0; i < 3; i++) {
    if (theirs[i] >= 0) close(theirs[i]);
    if (error != 0 && ours[i] >= 0) close(ours[i]);
    if (error != 0) ours[i] = -1;
  }
  return error != 0 ? -error : child;
}

/* The exit code, 256 plus the fatal signal, -1 while it runs, or -2 if its status is lost. */
int32_t cj_process_reap(int32_t child) {
  int status;
  pid_t result = waitpid(child, &status, WNOHANG);
  if (result <= 0) return result == 0 ? -1 : -2;
  return WIFEXITED(status) ? WEXITSTATUS(status) : 256 + WTERMSIG(status);
}

void cj_process_kill(int32_t child) {
  if (child > 0) kill(child, SIGKILL);
}
