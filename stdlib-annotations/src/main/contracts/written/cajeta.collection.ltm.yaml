# Inference takes every page that is evicted for the one that holds the element.
format: 1
classes:
  cajeta.collection.ltm.LtmBPlusTree:
    declaration: final class LtmBPlusTree<K, V>
    methods:
      "LtmBPlusTree(cajeta.lang.String path, cajeta.wire.Encoder<K> keyEnc, cajeta.wire.Encoder<V> valEnc, int32 order, int32 capacity)":
        - lends keyEnc to this.keyEncoder
        - lends valEnc to this.valueEncoder
      "LtmBPlusTree(cajeta.lang.String path, cajeta.wire.Encoder<K> keyEnc, cajeta.wire.Encoder<V> valEnc, cajeta.wire.BufferEncoder<K> keyFast, cajeta.wire.BufferEncoder<V> valFast, int32 order, int32 capacity)":
        - lends keyEnc to this.keyEncoder
        - lends valEnc to this.valueEncoder
        - lends keyFast to this.keyBufferEncoder
        - lends valFast to this.valueBufferEncoder
      "int64 count()": []
      "boolean isEmpty()": []
      "void flush()":
        - reads this.keyEncoder
        - reads this.valueEncoder
      "void close()":
        - reads this.keyEncoder
        - reads this.valueEncoder
      "void compact()":
        - reads this.keyEncoder
        - reads this.valueEncoder
      "boolean containsKey(K key)":
        - reads this.keyEncoder
        - reads this.valueEncoder
      "boolean remove(K key)":
        - reads this.keyEncoder
        - reads this.valueEncoder
      "void put(K key, V value)":
        - moves key to this.keys[key]
        - moves value to this.values[key]
        - reads this.keyEncoder
        - reads this.valueEncoder
      "V get(K key)":
        - lends this.values[key] to result
        - reads this.keyEncoder
        - reads this.valueEncoder
      "K min()":
        - lends this.keys[?] to result
        - reads this.keyEncoder
        - reads this.valueEncoder
      "#cajeta.collection.ltm.LtmCursor<K, V> scan()":
        - moves new1 to result
        - lends this to new1.source
        - reads this.keyEncoder
        - reads this.valueEncoder
      "#cajeta.collection.ltm.LtmCursor<K, V> scanFrom(K key)":
        - moves new1 to result
        - lends this to new1.source
        - reads this.keyEncoder
        - reads this.valueEncoder
  cajeta.collection.ltm.LtmCursor:
    declaration: final class LtmCursor<K, V>
    methods:
      "boolean valid()": []
      "K key()":
        - lends this.source.keys[?] to result
        - reads this.source
      "V value()":
        - lends this.source.values[?] to result
        - reads this.source
      "void next()":
        - reads this.source
