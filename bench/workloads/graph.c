/* graph.cajeta in C. */
#include <stdio.h>
#include <stdlib.h>

typedef struct vertex {
  struct vertex **neighbours;
  int degree, visit, distance;
  double rank, incoming;
} vertex;

typedef struct {
  vertex **vertices;
  int size;
} graph;

static graph new_graph(int size) {
  graph g = {calloc(size, sizeof(vertex *)), size};
  for (int i = 0; i < size; i++) g.vertices[i] = calloc(1, sizeof(vertex));
  long seed = 7;
  for (int i = 0; i < size; i++) {
    vertex *v = g.vertices[i];
    v->rank = 1.0;
    v->degree = 3 + i % 8;
    v->neighbours = calloc(v->degree, sizeof(vertex *));
    for (int edge = 0; edge < v->degree; edge++) {
      seed = (seed * 1103515245 + 12345) & 0x7FFFFFFF;
      v->neighbours[edge] = g.vertices[(seed >> 8) % size];
    }
  }
  return g;
}

static long sum_of_distances(graph g, vertex *start, int visit) {
  vertex **queue = calloc(g.size, sizeof *queue);
  int queued = 1;
  long sum = 0;
  queue[0] = start;
  start->visit = visit;
  start->distance = 0;
  for (int next = 0; next < queued; next++) {
    vertex *v = queue[next];
    sum += v->distance;
    for (int edge = 0, degree = v->degree; edge < degree; edge++) {
      vertex *neighbour = v->neighbours[edge];
      if (neighbour->visit != visit) {
        neighbour->visit = visit;
        neighbour->distance = v->distance + 1;
        queue[queued++] = neighbour;
      }
    }
  }
  free(queue);
  return sum;
}

static void spread_rank(graph g) {
  for (int i = 0; i < g.size; i++) {
    vertex *v = g.vertices[i];
    double share = v->rank / v->degree;
    for (int edge = 0; edge < v->degree; edge++) v->neighbours[edge]->incoming += share;
  }
  for (int i = 0; i < g.size; i++) {
    vertex *v = g.vertices[i];
    v->rank = 0.15 + 0.85 * v->incoming;
    v->incoming = 0.0;
  }
}

int main(void) {
  graph g = new_graph(5000);
  long sum = 0;
  for (int visit = 1; visit <= 800; visit++) {
    sum += sum_of_distances(g, g.vertices[visit], visit);
    spread_rank(g);
  }
  printf("%ld %ld\n", sum, (long)(g.vertices[0]->rank * 1000000.0));
}
