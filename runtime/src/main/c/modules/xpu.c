/* Where the running kernel is in its grid. A launch calls the kernel once for each thread, in turn.
 */
#include <cajeta.h>

#include <pthread.h>

/* The x, y and z of a thread in its block, then those of the block in the grid. */
enum { AXES = 3, COORDINATES = 2 * AXES };

static _Thread_local struct {
  enum { IDLE, STARTING, RUNNING } state;
  uint32_t extent[COORDINATES];
  uint32_t position[COORDINATES];
} launch;

static pthread_mutex_t atomics = PTHREAD_MUTEX_INITIALIZER;

void cj_xpu_start(int64_t grid_x, int64_t grid_y, int64_t grid_z, int64_t block_x, int64_t block_y,
                  int64_t block_z) {
  const int64_t extents[COORDINATES] = {block_x, block_y, block_z, grid_x, grid_y, grid_z};
  launch.state = STARTING;
  for (int i = 0; i < COORDINATES; i++) {
    if (extents[i] < 0 || extents[i] > UINT32_MAX) {
      cj_fault_message("a dimension of a kernel launch is negative or too large", NULL);
    }
    if (extents[i] == 0) launch.state = IDLE;
    launch.extent[i] = (uint32_t)extents[i];
    launch.position[i] = 0;
  }
}

bool cj_xpu_advance(void) {
  if (launch.state == IDLE) return false;
  if (launch.state == STARTING) {
    launch.state = RUNNING;
    return true;
  }
  for (int i = 0; i < COORDINATES; i++) {
    if (++launch.position[i] < launch.extent[i]) return true;
    launch.position[i] = 0;
  }
  launch.state = IDLE;
  return false;
}

static uint32_t read_coordinate(const uint32_t *coordinates, uint32_t index) {
  if (launch.state != RUNNING) cj_fault_message("no kernel is running; use `launch`", NULL);
  if (index >= COORDINATES) cj_fault_bounds(index, COORDINATES, NULL);
  return coordinates[index];
}

uint32_t cj_xpu_position(uint32_t index) { return read_coordinate(launch.position, index); }

uint32_t cj_xpu_extent(uint32_t index) { return read_coordinate(launch.extent, index); }

/* Several tasks may launch kernels on one buffer. */
void cj_xpu_lock(void) { pthread_mutex_lock(&atomics); }

void cj_xpu_unlock(void) { pthread_mutex_unlock(&atomics); }
