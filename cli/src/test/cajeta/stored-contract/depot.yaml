format: 1
classes:
  depot.Depot:
    declaration: class Depot
    fields:
      - cajeta.collection.ArrayList<depot.Item> list
      - cajeta.collection.LinkedList<depot.Item> chain
      - cajeta.collection.HashMap<int32, depot.Item> map
      - cajeta.collection.HashSet<depot.Item> set
      - cajeta.collection.Heap<depot.Item> pile
      - cajeta.collection.RedBlackTree<int32, depot.Item> tree
      - cajeta.collection.Cache<int32, depot.Item> cache
      - cajeta.concurrent.Channel<depot.Item> channel
      - cajeta.concurrent.Mutex<depot.Item> mutex
      - cajeta.codec.json.JsonValue json
      - cajeta.io.net.Headers headers
      - cajeta.io.net.uri.Uri uri
      - cajeta.io.net.SocketAddress address
      - cajeta.math.Tensor<float64> tensor
    methods:
      "Depot()": []
      "#cajeta.lang.stream.Stream<depot.Item> all()":
        - lends this.list to new1.source
        - lends this.list.items[?] to new1.element
        - moves new1 to result
        - reads this.list
      "#cajeta.io.net.AsyncReader buffered(cajeta.io.net.ByteChannel channel)":
        - dangles channel
        - lends channel to new1.stream
        - moves new1 to result
      "#cajeta.math.Tensor<float64> cells(cajeta.nucleo.column.Column<float64> column)":
        - dangles column
        - lends column.store to new1.store
        - moves new1 to result
      "#cajeta.nucleo.column.Column<float64> column()":
        - lends this.tensor.store to new1.store
        - moves new1 to result
        - reads this.tensor
      "cajeta.codec.json.JsonValue element()":
        - lends this.json.array.items[0] to result
        - reads this.json.array
      "#cajeta.math.Tensor<float64> flipped()":
        - lends this.tensor.store to new1.store
        - moves new1 to result
        - reads this.tensor
      "#cajeta.concurrent.LockGuard guard(cajeta.concurrent.Lock lock)":
        - creates new1 as cajeta.concurrent.LockGuard
        - dangles lock
        - lends lock to new1.source
        - moves new1 to result
      "depot.Item guarded()":
        - lends this.mutex.value to result
        - reads this.mutex
      "cajeta.lang.String header()":
        - lends this.headers.values[0] to result
        - reads this.headers
      "cajeta.lang.Optional<depot.Item> maybe(depot.Item a)":
        - dangles a
        - lends a to new1.value
        - moves new1 to result
      "cajeta.codec.json.JsonValue member()":
        - lends this.json.object.values[0] to result
        - reads this.json.object
      "#cajeta.lang.Pair<depot.Item, depot.Item> pair(depot.Item a)":
        - dangles a
        - lends a to new1.first
        - moves new1 to result
      "#cajeta.codec.json.JsonReader reader(int8[] bytes)":
        - dangles bytes
        - lends bytes to new1.input
        - moves new1 to result
      "void toCache(depot.Item i)":
        - drops this.cache.values[?]
        - moves i to this.cache.values[?]
        - reads this.cache.keys[?]
      "void toChain(depot.Item i)":
        - moves i to this.chain.items[?]
        - reads this.chain
      "void toChannel(depot.Item i)":
        - moves i to this.channel.items[?]
        - reads this.channel
      "void toList(depot.Item i)":
        - moves i to this.list.items[?]
        - reads this.list
      "void toMap(depot.Item i)":
        - clears this.map.values[1]
        - drops this.map.values[1]
        - moves i to this.map.values[1]
        - reads this.map.keys[?]
      "void toPile(depot.Item i)":
        - moves i to this.pile.items[?]
        - reads this.pile.items[?]
      "void toSet(depot.Item i)":
        - moves i to this.set.items[?]
        - reads this.set.items[?]
      "void toTree(depot.Item i)":
        - clears this.tree.values[1]
        - drops this.tree.values[1]
        - moves i to this.tree.values[1]
        - reads this.tree.keys[?]
  depot.Item:
    declaration: class Item
    fields:
      - int32 v
    methods:
      "Item()": []
