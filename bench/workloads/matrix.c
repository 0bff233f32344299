/* matrix.cajeta in C. */
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  int size;
  double *cells;
} matrix;

static matrix new_matrix(int size) { return (matrix){size, calloc(size * size, sizeof(double))}; }

static double *at(matrix m, int row, int column) { return &m.cells[row * m.size + column]; }

static matrix times(matrix a, matrix b) {
  matrix product = new_matrix(a.size);
  for (int row = 0; row < a.size; row++) {
    for (int column = 0; column < a.size; column++) {
      double sum = 0.0;
      for (int k = 0; k < a.size; k++) sum += *at(a, row, k) * *at(b, k, column);
      *at(product, row, column) = sum;
    }
  }
  return product;
}

static void smooth(matrix m) {
  for (int row = 1; row < m.size - 1; row++) {
    for (int column = 1; column < m.size - 1; column++) {
      double vertical = *at(m, row - 1, column) + *at(m, row + 1, column);
      double horizontal = *at(m, row, column - 1) + *at(m, row, column + 1);
      *at(m, row, column) = (vertical + horizontal) / 4.0;
    }
  }
}

int main(void) {
  int size = 150;
  matrix step = new_matrix(size), state = new_matrix(size);
  for (int row = 0; row < size; row++) {
    for (int column = 0; column < size; column++) {
      *at(step, row, column) = (double)((row + column) % 3) / size;
      *at(state, row, column) = row * column % 7;
    }
  }
  for (int round = 0; round < 60; round++) {
    matrix next = times(state, step);
    free(state.cells);
    state = next;
    for (int pass = 0; pass < 5; pass++) smooth(state);
  }
  printf("%ld\n", (long)(*at(state, 70, 80) * 1000000.0));
}
