/* The native of Path.setExecutable. */
#include <cajeta.h>
#include <string.h>
#include <sys/stat.h>

bool cj_permissions_allow_running(const cj_array *path) {
  char name[4096] = {0};
  if (path == NULL || (size_t)path->count >= sizeof name) return false;
  memcpy(name, path->data, (size_t)path->count);
  struct stat status;
  return strlen(name) == (size_t)path->count && stat(name, &status) == 0 &&
         chmod(name, (status.st_mode & 07777) | 0111) == 0;
}
