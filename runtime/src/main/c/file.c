/* The natives of cajeta.io.file. An integer result below 0 is a negated errno. */
#include "internal.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* In the order of the enum OpenMode. */
static const int open_flags[] = {
    O_RDONLY,         O_WRONLY | O_CREAT | O_TRUNC, O_WRONLY | O_CREAT | O_APPEND,
    O_RDWR | O_CREAT, O_RDWR | O_CREAT | O_EXCL,
};

/* The same numbers as in the class Path. */
enum { KIND_OTHER, KIND_FILE, KIND_DIRECTORY, KIND_SYMLINK };

static int64_t result_or_errno(int64_t result) { return result < 0 ? -errno : result; }

/* Evaluates a system call with `name` bound to the path as a C string. */
#define WITH_PATH(name, path, call)                                         \
  __extension__({                                                           \
    char *name = cji_c_string(path);                                        \
    int64_t name##_result = name == NULL ? -EINVAL : result_or_errno(call); \
    free(name);                                                             \
    (int32_t) name##_result;                                                \
  })

static bool is_within(const cj_array *array, int64_t offset, int64_t length) {
  return array != NULL && offset >= 0 && length >= 0 && length <= array->count - offset;
}

cj_ref cj_error_text(int32_t negated_errno) { return cji_string_of_c(strerror(-negated_errno)); }

int32_t cj_file_open(const cj_string *path, int32_t mode) {
  if ((size_t)mode >= sizeof open_flags / sizeof *open_flags) return -EINVAL;
  return WITH_PATH(name, path, open(name, open_flags[mode] | O_CLOEXEC, 0666));
}

int32_t cj_file_close(int32_t descriptor) { return (int32_t)result_or_errno(close(descriptor)); }

static bool is_regular(int32_t descriptor) {
  struct stat status;
  return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

/* Only a regular file fills the range; a pipe, a socket or a terminal gives what it has. */
int64_t cj_file_read(int32_t descriptor, cj_array *target, int64_t offset, int64_t length) {
  if (!is_within(target, offset, length)) return -EINVAL;
  int64_t done = 0;
  while (done < length) {
    ssize_t got = read(descriptor, target->data + offset + done, (size_t)(length - done));
    if (got == 0) break;
    if (got < 0 && errno != EINTR) return -errno;
    if (got > 0) done += got;
    if (got > 0 && done < length && !is_regular(descriptor)) break;
  }
  return done;
}

int64_t cj_file_write(int32_t descriptor, const cj_array *source, int64_t offset, int64_t length) {
  if (!is_within(source, offset, length)) return -EINVAL;
  for (int64_t done = 0; done < length;) {
    ssize_t put = write(descriptor, source->data + offset + done, (size_t)(length - done));
    if (put < 0 && errno != EINTR) return -errno;
    if (put > 0) done += put;
  }
  return length;
}

int64_t cj_file_seek(int32_t descriptor, int64_t offset, bool from_end) {
  return result_or_errno(lseek(descriptor, offset, from_end ? SEEK_END : SEEK_SET));
}

int64_t cj_file_size(int32_t descriptor) {
  struct stat status;
  return fstat(descriptor, &status) < 0 ? -errno : status.st_size;
}

int64_t cj_file_truncate(int32_t descriptor, int64_t size) {
  return result_or_errno(ftruncate(descriptor, size));
}

int64_t cj_file_sync(int32_t descriptor) { return result_or_errno(fsync(descriptor)); }

/* 1 if it now holds the lock, 0 if another does. */
int64_t cj_file_lock(int32_t descriptor, bool waits) {
  if (TEMP_FAILURE_RETRY(flock(descriptor, waits ? LOCK_EX : LOCK_EX | LOCK_NB)) == 0) return 1;
  return errno == EWOULDBLOCK ? 0 : -errno;
}

int64_t cj_file_unlock(int32_t descriptor) { return result_or_errno(flock(descriptor, LOCK_UN)); }

static int64_t write_and_close(int descriptor, const cj_array *source, int64_t length) {
  if (descriptor < 0) return -errno;
  int64_t written = cj_file_write(descriptor, source, 0, length);
  int64_t closed = cj_file_close(descriptor);
  return written < 0 ? written : closed;
}

/* A failed write leaves the old file as it was. A replaced file keeps its permissions. */
static int64_t write_then_rename(const char *name, const struct stat *old, const cj_array *source,
                                 int64_t length) {
  static _Atomic unsigned serial;
  const char *slash = strrchr(name, '/');
  char *temporary;
  if (asprintf(&temporary, "%.*s.cajeta-%d-%u.tmp", slash == NULL ? 0 : (int)(slash + 1 - name),
               name, getpid(), serial++) < 0) {
    return -ENOMEM;
  }
  int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor >= 0 && old != NULL) fchmod(descriptor, old->st_mode & 0777);
  int64_t result = write_and_close(descriptor, source, length);
  if (result >= 0) result = result_or_errno(rename(temporary, name));
  if (result < 0 && descriptor >= 0) unlink(temporary);
  free(temporary);
  return result;
}

int64_t cj_file_replace(const cj_string *path, const cj_array *source, int64_t length) {
  char *name = cji_c_string(path);
  if (name == NULL) return -EINVAL;
  struct stat old;
  bool exists = lstat(name, &old) == 0;
  /* Renaming over a link or a device would replace that, not write to it. */
  int64_t result =
      exists && !S_ISREG(old.st_mode)
          ? write_and_close(open(name, open_flags[1] | O_CLOEXEC, 0666), source, length)
          : write_then_rename(name, exists ? &old : NULL, source, length);
  free(name);
  return result;
}

int32_t cj_path_kind(const cj_string *path, bool follows_links) {
  struct stat status = {0};
  int32_t result = WITH_PATH(name, path, (follows_links ? stat : lstat)(name, &status));
  if (result < 0) return result;
  if (S_ISREG(status.st_mode)) return KIND_FILE;
  if (S_ISDIR(status.st_mode)) return KIND_DIRECTORY;
  return S_ISLNK(status.st_mode) ? KIND_SYMLINK : KIND_OTHER;
}

int32_t cj_path_remove(const cj_string *path) { return WITH_PATH(name, path, remove(name)); }

int32_t cj_path_make_directory(const cj_string *path) {
  return WITH_PATH(name, path, mkdir(name, 0777));
}

int32_t cj_path_link(const cj_string *path, const cj_string *target) {
  char *target_name = cji_c_string(target);
  if (target_name == NULL) return -EINVAL;
  int32_t result = WITH_PATH(name, path, symlink(target_name, name));
  free(target_name);
  return result;
}

/* Null if the path does not resolve. */
cj_ref cj_path_canonical(const cj_string *path) {
  char *name = cji_c_string(path);
  char *resolved = name == NULL ? NULL : realpath(name, NULL);
  cj_ref result = cji_string_of_c(resolved);
  free(name);
  free(resolved);
  return result;
}

/* The names in a directory, each followed by a slash; null if it cannot be read. */
cj_ref cj_path_entries(const cj_string *path) {
  char *name = cji_c_string(path);
  DIR *directory = name == NULL ? NULL : opendir(name);
  free(name);
  if (directory == NULL) return 0;
  char *names = NULL;
  size_t length = 0;
  FILE *joined = open_memstream(&names, &length);
  if (joined == NULL) cji_out_of_memory(BUFSIZ);
  for (struct dirent *entry; (entry = readdir(directory)) != NULL;) {
    if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
      fprintf(joined, "%s/", entry->d_name);
    }
  }
  closedir(directory);
  fclose(joined);
  cj_ref result = cji_string_of(names, length, cji_caller());
  free(names);
  return result;
}
