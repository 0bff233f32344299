/* Natives of Path that take its bytes. Each says whether it worked. */
#include <cajeta.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { NAME_ROOM = 4096 };

static bool terminate(const cj_array *path, char name[NAME_ROOM]) {
  if (path == NULL || path->count >= NAME_ROOM) return false;
  memcpy(name, path->data, (size_t)path->count);
  name[path->count] = 0;
  return strlen(name) == (size_t)path->count;
}

bool cj_paths_allow_running(const cj_array *path) {
  char name[NAME_ROOM];
  struct stat status;
  return terminate(path, name) && stat(name, &status) == 0 &&
         chmod(name, (status.st_mode & 07777) | 0111) == 0;
}

bool cj_paths_rename(const cj_array *from, const cj_array *to) {
  char old_name[NAME_ROOM];
  char new_name[NAME_ROOM];
  return terminate(from, old_name) && terminate(to, new_name) && rename(old_name, new_name) == 0;
}
