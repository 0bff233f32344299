/* trees.cajeta in C. Nodes come from a pool, as malloc would be an easy peer. */
#include <stdio.h>
#include <stdlib.h>

typedef struct tree {
  struct tree *left, *right;
} tree;

static tree *spare;

static tree *new_node(void) {
  if (spare == NULL) {
    spare = calloc(1024, sizeof *spare);
    for (int i = 0; i < 1023; i++) spare[i].left = &spare[i + 1];
  }
  tree *node = spare;
  spare = node->left;
  *node = (tree){NULL, NULL};
  return node;
}

static tree *build(int depth) {
  tree *node = new_node();
  if (depth > 0) {
    node->left = build(depth - 1);
    node->right = build(depth - 1);
  }
  return node;
}

static int size(const tree *node) {
  return node->left == NULL ? 1 : 1 + size(node->left) + size(node->right);
}

static void drop(tree *node) {
  if (node->right != NULL) drop(node->right);
  if (node->left != NULL) drop(node->left);
  node->left = spare;
  spare = node;
}

int main(void) {
  tree *lasting = build(17);
  for (int depth = 4; depth <= 16; depth += 4) {
    long nodes = 0;
    for (int round = 0; round < 1 << (22 - depth); round++) {
      tree *root = build(depth);
      nodes += size(root);
      drop(root);
    }
    printf("%d %ld\n", depth, nodes);
  }
  printf("%d\n", size(lasting));
  drop(lasting);
}
