format: 1
classes:
  cajeta.collection.graph.Adjacency:
    declaration: final class Adjacency
    methods:
      "Adjacency()": []
      "void addNode()":
        - moves new1 to this.neighbours.items[?]
        - reads this.neighbours
      "int32 at(int32 node, int32 k)":
        - reads this.neighbours.items[?]
      "int32 degree(int32 node)":
        - reads this.neighbours
        - reads this.neighbours.items[?]
      "void descend(int32 root, int8[] seen, cajeta.collection.ArrayList<int32> entered, cajeta.collection.ArrayList<int32> left)":
        - reads this.neighbours.items[?]
      "boolean has(int32 node)":
        - reads this.neighbours
      "void link(int32 from, int32 to)":
        - reads this.neighbours
        - reads this.neighbours.items[?]
      "int32 nodeCount()":
        - reads this.neighbours
      "void spread(int32 root, int8[] seen, cajeta.collection.ArrayList<int32> order)":
        - reads this.neighbours.items[?]
  cajeta.collection.graph.Digraph:
    declaration: class Digraph<N>
    methods:
      "Digraph()": []
      "void addEdge(int32 from, int32 to)":
        - reads this.graph.backward.neighbours.items[?]
        - reads this.graph.forward.neighbours.items[?]
      "#int32[] bfsOrder(int32 root)":
        - reads this.graph.forward.neighbours.items[?]
      "#int32[] dfsOrder(int32 root)":
        - reads this.graph.forward.neighbours.items[?]
      "int32 edgeCount()":
        - reads this.graph
      "cajeta.collection.graph.IndexGraph engine()":
        - lends this.graph to result
      "int32 idOf(N node)":
        - reads this.newest
        - reads this.nodes
        - reads this.nodes.items[?]
        - reads this.older
      "int32 inAt(int32 id, int32 k)":
        - reads this.graph.backward.neighbours.items[?]
      "int32 inDegree(int32 id)":
        - reads this.graph.backward.neighbours.items[?]
      "int32 intern(#N node)":
        - drops node when zero or positive
        - moves new1 to this.graph.forward.neighbours.items[?]
        - moves new2 to this.graph.backward.neighbours.items[?]
        - moves node to this.nodes.items[?]
        - reads this.graph.backward.neighbours
        - reads this.graph.forward.neighbours
        - reads this.newest
        - reads this.nodes.items[?]
        - reads this.older
      "boolean isCyclic()":
        - reads this.graph.backward.neighbours.items[?]
        - reads this.graph.forward.neighbours.items[?]
      "N nodeAt(int32 id)":
        - lends this.nodes.items[id] to result
        - reads this.nodes
      "int32 nodeCount()":
        - reads this.graph.forward.neighbours
      "int32 outAt(int32 id, int32 k)":
        - reads this.graph.forward.neighbours.items[?]
      "int32 outDegree(int32 id)":
        - reads this.graph.forward.neighbours.items[?]
      "#int8[] reachableFrom(int32[] roots)":
        - reads this.graph.forward.neighbours.items[?]
      "int32 sccCount()":
        - reads this.graph.backward.neighbours.items[?]
        - reads this.graph.forward.neighbours.items[?]
      "#int32[] sccLabels()":
        - reads this.graph.backward.neighbours.items[?]
        - reads this.graph.forward.neighbours.items[?]
      "#int32[] topoOrder()":
        - reads this.graph.backward.neighbours.items[?]
        - reads this.graph.forward.neighbours.items[?]
  cajeta.collection.graph.IndexGraph:
    declaration: class IndexGraph
    methods:
      "IndexGraph()": []
      "void addEdge(int32 from, int32 to)":
        - reads this.backward.neighbours.items[?]
        - reads this.forward.neighbours.items[?]
      "#int32[] bfsOrder(int32 root)":
        - reads this.forward.neighbours.items[?]
      "#int32[] dfsOrder(int32 root)":
        - reads this.forward.neighbours.items[?]
      "int32 edgeCount()": []
      "void ensureNodes(int32 count)":
        - moves new1 to this.forward.neighbours.items[?]
        - moves new2 to this.backward.neighbours.items[?]
        - reads this.backward.neighbours
        - reads this.forward.neighbours
      "int32 inAt(int32 id, int32 k)":
        - reads this.backward.neighbours.items[?]
      "int32 inDegree(int32 id)":
        - reads this.backward.neighbours.items[?]
      "boolean isCyclic()":
        - reads this.backward.neighbours.items[?]
        - reads this.forward.neighbours.items[?]
      "int32 nodeCount()":
        - reads this.forward.neighbours
      "int32 outAt(int32 id, int32 k)":
        - reads this.forward.neighbours.items[?]
      "int32 outDegree(int32 id)":
        - reads this.forward.neighbours.items[?]
      "#int8[] reachableFrom(int32[] roots)":
        - reads this.forward.neighbours.items[?]
      "int32 sccCount()":
        - reads this.backward.neighbours.items[?]
        - reads this.forward.neighbours.items[?]
      "#int32[] sccLabels()":
        - reads this.backward.neighbours.items[?]
        - reads this.forward.neighbours.items[?]
      "#int32[] topoOrder()":
        - reads this.backward.neighbours.items[?]
        - reads this.forward.neighbours.items[?]
