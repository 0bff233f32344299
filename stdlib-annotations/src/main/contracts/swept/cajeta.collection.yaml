format: 1
classes:
  cajeta.collection.ArrayList:
    declaration: final class ArrayList<T>
    methods:
      "ArrayList()": []
      "int32 count()": []
      "boolean isEmpty()": []
      "int32 lowerBound(T key)":
        - reads this.items[?]
  cajeta.collection.BPlusTree:
    declaration: final class BPlusTree<K, V>
    methods:
      "BPlusTree()": []
      "boolean containsKey(K key)":
        - returns true or false
        - clears this.tree.values[key] when false
        - reads this.tree.keys[?]
      "int64 count()":
        - reads this.tree.keys
      "V get(K key)":
        - lends this.tree.values[key] to result
        - reads this.tree.keys[?]
      "boolean isEmpty()":
        - reads this.tree.keys
      "#cajeta.collection.ArrayList<K> keysInOrder()":
        - lends this.tree.keys[?] to new2[?]
        - moves new1 to result
        - moves new2 to new1.items
        - reads this.tree
      "K min()":
        - lends this.tree.keys[?] to result
        - reads this.tree
      "void put(K key, V value)":
        - clears this.tree.values[key]
        - drops this.tree.values[key]
        - moves key to this.tree.keys[?]
        - moves value to this.tree.values[key]
        - reads this.tree.keys[?]
  cajeta.collection.Cache:
    declaration: class Cache<K, V>
    methods:
      "Cache(int32 maxEntries)": []
      "int32 count()": []
      "boolean isEmpty()": []
      "void setMaxAge(cajeta.time.Duration maxAge)": []
  cajeta.collection.Collector:
    declaration: final class Collector<T, R>
    methods:
      "Collector(() -> #R supplier, (R, T) -> R accumulator, (R, R) -> R combiner)":
        - moves accumulator to this.accumulator
        - moves combiner to this.combiner
        - moves supplier to this.supplier
  cajeta.collection.Collectors:
    declaration: final class Collectors
    methods:
      "Collectors()": []
      "static #cajeta.collection.Collector<T, cajeta.collection.ArrayList<T>> toList<T>()": []
  cajeta.collection.HashMap:
    declaration: class HashMap<K, V>
    methods:
      "HashMap()": []
      "HashMap(int64 initialCapacity)": []
      "int64 count()": []
  cajeta.collection.HashSet:
    declaration: final class HashSet<T>
    methods:
      "HashSet()": []
      "HashSet(int64 initialCapacity)": []
      "int64 count()":
        - reads this.members
  cajeta.collection.Heap:
    declaration: final class Heap<T>
    methods:
      "Heap()": []
      "int64 count()": []
      "boolean isEmpty()": []
  cajeta.collection.ImmutableList:
    declaration: final class ImmutableList<T>
    methods:
      "ImmutableList(cajeta.collection.ArrayList<T> src)":
        - dangles src
        - lends src.items[?] to new1[?]
        - moves new1 to this.items
        - moves new2 to new1[?]
      "boolean contains(T v)":
        - reads this.items
      "int64 count()":
        - reads this.items
      "T get(int32 i)":
        - lends this.items[i] to result
        - reads this.items
      "int32 indexOf(T v)":
        - reads this.items
      "boolean isEmpty()":
        - reads this.items
      "#cajeta.lang.stream.ArrayStream<T> stream()":
        - creates new1 as cajeta.lang.stream.ArrayStream
        - lends this.items to new1.source
        - lends this.items[?] to new1.element
        - moves new1 to result
        - reads this.items
  cajeta.collection.ImmutableMap:
    declaration: final class ImmutableMap<K, V>
    methods:
      "ImmutableMap(cajeta.collection.ArrayList<cajeta.lang.Pair<K, V>> src)":
        - lends new7 to new6[?]
        - lends new9 to new6[?]
        - lends src.items[?].first to new4[?]
        - lends src.items[?].first to new6[?]
        - lends src.items[?].second to new5[?]
        - moves new1 to this.keys
        - moves new2 to this.values
        - moves new3 to this.places
        - moves new4 to new1.items
        - moves new5 to new2.items
        - moves new6 to new3.keys
        - moves new7 to new4[?]
        - moves new8 to new5[?]
        - moves src to elsewhere
        - reads src.items[?].first
        - reads src.items[?].second
      "boolean containsKey(K key)":
        - returns true or false
        - clears this.places.values[key] when false
        - reads this.places.keys[?]
      "int64 count()":
        - reads this.keys
      "V get(K key)":
        - lends this.values.items[?] to result
        - reads this.keys
        - reads this.places.keys[?]
        - reads this.values
      "boolean isEmpty()":
        - reads this.keys
      "K keyAt(int32 i)":
        - lends this.keys.items[i] to result
        - reads this.keys
      "V operator[](K key)":
        - lends this.values.items[?] to result
        - reads this.keys
        - reads this.places.keys[?]
        - reads this.values
      "V valAt(int32 i)":
        - lends this.values.items[i] to result
        - reads this.keys
        - reads this.values
  cajeta.collection.ImmutableSet:
    declaration: final class ImmutableSet<T>
    methods:
      "ImmutableSet(cajeta.collection.ArrayList<T> src)":
        - dangles src
        - lends new5 to new4[?]
        - lends src.items[?] to new3[?]
        - lends src.items[?] to new4[?]
        - moves new1 to this.items
        - moves new2 to this.index
        - moves new3 to new1.items
        - moves new4 to new2.items
        - moves new5 to new3[?]
        - reads src.items[?]
      "boolean contains(T v)":
        - reads this.index.items[?]
      "int64 count()":
        - reads this.items
      "T get(int32 i)":
        - lends this.items.items[i] to result
        - reads this.items
      "boolean isEmpty()":
        - reads this.items
      "#cajeta.lang.stream.ArrayStream<T> stream()":
        - lends this.items to new1.source
        - lends this.items.items[?] to new1.element
        - moves new1 to result
        - reads this.items
  cajeta.collection.LinkedList:
    declaration: final class LinkedList<T>
    methods:
      "LinkedList()": []
      "int64 count()": []
      "T operator[](int64 idx)":
        - lends this.items[idx] to result
  cajeta.collection.Ordering:
    declaration: final class Ordering
    methods:
      "Ordering()": []
      "static int32 find<T, O>(T[] items, int32 count, T key, O order)":
        - reads items[?]
      "static int32 rank<T, O>(T[] items, int32 count, T key, O order, boolean orEqual)":
        - reads items[?]
      "static void sort<T, O>(T[] items, int32 count, O order)":
        - throws
        - reads items[?]
  cajeta.collection.Ordering.Given:
    declaration: final class Given<T>
    methods:
      "Given(^((T, T) -> int32) compare)":
        - lends compare to this.^compare
      "boolean before(T a, T b)":
        - calls this.^compare(a, b)
        - reads this.^compare
  cajeta.collection.Ordering.Natural:
    declaration: final class Natural<T>
    methods:
      "Natural()": []
      "boolean before(T a, T b)": []
  cajeta.collection.RedBlackLinks:
    declaration: final class RedBlackLinks
    methods:
      "RedBlackLinks()": []
      "int32 child(int32 node, int32 side)":
        - reads this.cells
      "void insert(int32 added, int32 parent, int32 side)":
        - drops this.cells
        - moves new1 to this.cells
        - reads this.cells
  cajeta.collection.RedBlackTree:
    declaration: final class RedBlackTree<K, V>
    methods:
      "RedBlackTree()": []
      "int64 count()":
        - reads this.keys
      "boolean isEmpty()":
        - reads this.keys
  cajeta.collection.Sort:
    declaration: class Sort
    methods:
      "Sort()": []
      "static int32 binarySearch<T>(T[] a, int32 n, T key)":
        - reads a[?]
      "static int32 binarySearch<T>(T[] a, int32 n, T key, (T, T) -> int32 cmp)":
        - reads a[?]
      "static int32 lowerBound<T>(T[] a, int32 n, T key)":
        - reads a[?]
      "static int32 lowerBound<T>(T[] a, int32 n, T key, (T, T) -> int32 cmp)":
        - reads a[?]
      "static void sort(int64[] a, int32 n)":
        - throws
        - reads a[?]
      "static void sort<T>(T[] a, int32 n)":
        - throws
        - reads a[?]
      "static void sort<T>(T[] a, int32 n, (T, T) -> int32 cmp)":
        - throws
        - reads a[?]
      "static void sortStable<T>(T[] a, int32 n)":
        - throws
        - reads a[?]
      "static void sortStable<T>(T[] a, int32 n, (T, T) -> int32 cmp)":
        - throws
        - reads a[?]
      "static int32 upperBound<T>(T[] a, int32 n, T key)":
        - reads a[?]
      "static int32 upperBound<T>(T[] a, int32 n, T key, (T, T) -> int32 cmp)":
        - reads a[?]
