# Inference cannot follow which slot of a hash table, a ring or a tree is meant.
format: 1
classes:
  cajeta.collection.ArrayList:
    declaration: final class ArrayList<T>
    methods:
      "ArrayList(#T[] items)":
        - moves items[*] to this.items[?]
      "T get(int32 i)":
        - lends this.items[i] to result
      "T operator[](int32 i)":
        - lends this.items[i] to result
      "void add(T v)":
        - moves v to this.items[?]
      "void insert(int32 i, T v)":
        - moves v to this.items[?]
      "void set(int32 i, T v)":
        - drops this.items[i]
        - clears this.items[i]
        - moves v to this.items[i]
      "void operator[]=(int32 i, T v)":
        - drops this.items[i]
        - clears this.items[i]
        - moves v to this.items[i]
      "#T removeAt(int32 i)":
        - moves this.items[i] to result
        - clears this.items[i]
      "#T operator#[](int32 i)":
        - moves this.items[i] to result
      "void clear()":
        - drops this.items[*]
        - clears this.items[*]
      "void appendAll(cajeta.collection.ArrayList<T> other)":
        - moves other.items[*] to this.items[?]
      "#cajeta.lang.stream.ArrayStream<T> stream()":
        - moves new1 to result
        - lends this to new1.source
        - lends this.items[?] to new1.element
      "void sort()":
        - reads this.items[?]
      "void sortStable()":
        - reads this.items[?]
  cajeta.collection.Cache:
    declaration: class Cache<K, V>
    methods:
      "boolean containsKey(K key)":
        - reads this.keys[?]
      "void put(K key, V value)":
        - reads this.keys[?]
        - drops this.keys[?]
        - moves key to this.keys[key]
        - drops this.values[?]
        - clears this.values[key]
        - moves value to this.values[key]
      "cajeta.lang.Optional<V> get(K key)":
        - reads this.keys[?]
        - moves new1 to result
        - lends this.values[key] to new1.value
      "void remove(K key)":
        - reads this.keys[?]
        - drops this.keys[key]
        - clears this.keys[key]
        - drops this.values[key]
        - clears this.values[key]
      "void clear()":
        - drops this.keys[*]
        - clears this.keys[*]
        - drops this.values[*]
        - clears this.values[*]
      "void evict()":
        - drops this.keys[?]
        - drops this.values[?]
  cajeta.collection.HashMap:
    declaration: class HashMap<K, V>
    methods:
      "HashMap(#cajeta.lang.Pair<K, V>[] entries)":
        - moves entries[*].first to this.keys[?]
        - moves entries[*].second to this.values[?]
      "#V operator#[](K key)":
        - reads this.keys[?]
        - moves this.values[key] to result
      "void put(K key, V value)":
        - reads this.keys[?]
        - moves key to this.keys[key]
        - drops this.values[key]
        - clears this.values[key]
        - moves value to this.values[key]
      "void operator[]=(K key, V value)":
        - reads this.keys[?]
        - moves key to this.keys[key]
        - drops this.values[key]
        - clears this.values[key]
        - moves value to this.values[key]
      "V get(K key)":
        - reads this.keys[?]
        - lends this.values[key] to result
      "V operator[](K key)":
        - reads this.keys[?]
        - lends this.values[key] to result
      "boolean containsKey(K key)":
        - reads this.keys[?]
        - clears this.values[key] when false
      "V remove(K key)":
        - reads this.keys[?]
        - drops this.keys[key]
        - clears this.keys[key]
        - moves this.values[key] to result
        - clears this.values[key]
      "#cajeta.lang.stream.Stream<K> keys()":
        - moves new1 to result
        - lends this to new1.source
        - lends this.keys[?] to new1.element
      "#cajeta.lang.stream.Stream<V> values()":
        - moves new1 to result
        - lends this to new1.source
        - lends this.values[?] to new1.element
      "#cajeta.lang.stream.Stream<cajeta.lang.Pair<K, V>> entries()":
        - moves new1 to result
        - lends this to new1.source
  cajeta.collection.HashSet:
    declaration: final class HashSet<T>
    methods:
      "HashSet(#T[] items)":
        - moves items[*] to this.items[?]
      "void add(T value)":
        - reads this.items[?]
        - moves value to this.items[value]
      "boolean contains(T value)":
        - reads this.items[?]
      "boolean remove(T value)":
        - reads this.items[?]
        - drops this.items[value] when true
        - clears this.items[value]
      "#cajeta.lang.stream.Stream<T> stream()":
        - moves new1 to result
        - lends this to new1.source
        - lends this.items[?] to new1.element
  cajeta.collection.Heap:
    declaration: final class Heap<T>
    methods:
      "void push(T v)":
        - reads this.items[?]
        - moves v to this.items[?]
      "T peek()":
        - lends this.items[?] to result
      "T pop()":
        - reads this.items[?]
        - moves this.items[?] to result
  cajeta.collection.LinkedList:
    declaration: final class LinkedList<T>
    methods:
      "LinkedList(#T[] items)":
        - moves items[*] to this.items[?]
      "void add(T value)":
        - moves value to this.items[?]
      "void addTail(T value)":
        - moves value to this.items[?]
      "void addFirst(T value)":
        - moves value to this.items[?]
      "void addHead(T value)":
        - moves value to this.items[?]
      "T head()":
        - lends this.items[?] to result
      "T tail()":
        - lends this.items[?] to result
      "T get(int64 idx)":
        - lends this.items[idx] to result
      "T popHead()":
        - moves this.items[?] to result
      "T popTail()":
        - moves this.items[?] to result
      "boolean remove(T value)":
        - reads this.items[?]
        - drops this.items[?] when true
      "boolean contains(T value)":
        - reads this.items[?]
  cajeta.collection.RedBlackTree:
    declaration: final class RedBlackTree<K, V>
    methods:
      "boolean containsKey(K key)":
        - reads this.keys[?]
        - clears this.values[key] when false
      "void put(K key, V value)":
        - reads this.keys[?]
        - moves key to this.keys[key]
        - drops this.values[key]
        - clears this.values[key]
        - moves value to this.values[key]
      "V get(K key)":
        - reads this.keys[?]
        - lends this.values[key] to result
      "K min()":
        - lends this.keys[?] to result
      "K max()":
        - lends this.keys[?] to result
      "#cajeta.collection.ArrayList<K> keysInOrder()":
        - moves new1 to result
        - lends this.keys[?] to new1.items[?]
