format: 1
classes:
  cajeta.collection.ltm.LtmCursor:
    declaration: final class LtmCursor<K, V>
    methods:
      "LtmCursor(^cajeta.collection.ltm.LtmPager<K, V> source, int32 page, int32 slot)":
        - lends source to this.^source
  cajeta.collection.ltm.LtmFile:
    declaration: final class LtmFile
    methods:
      "LtmFile(cajeta.lang.String path, int32 order)":
        - throws
        - creates new1 as cajeta.io.file.File
        - moves new1 to this.file
        - moves path to elsewhere when threw
        - moves path to this.path
      "int32 addPage()":
        - reads this.offsets
        - reads this.rooms
      "void close()":
        - throws
        - reads this.file.path
      "void commit()":
        - throws
        - reads this.file.path
        - reads this.offsets
        - reads this.rooms
      "void fail()":
        - returns never
        - throws
      "boolean isOpen()":
        - reads this.file
      "#cajeta.collection.ltm.LtmRecord read(int32 page)":
        - throws
        - reads this.file.path
        - reads this.offsets
        - reads this.path
      "void sync()":
        - throws
        - reads this.file.path
      "void write(int32 page, cajeta.collection.ltm.LtmRecord content)":
        - throws
        - reads content.bytes
        - reads this.file.path
        - reads this.offsets
        - reads this.rooms
  cajeta.collection.ltm.LtmNode:
    declaration: final class LtmNode<K, V>
    methods:
      "LtmNode(int32 page)": []
      "int32 branchFor(K key)":
        - reads this.keys.items[?]
      "boolean isLeaf()":
        - reads this.children
      "boolean matches(int32 slot, K key)":
        - reads this.keys
      "int32 slotFor(K key)":
        - reads this.keys.items[?]
      "void split(cajeta.collection.ltm.LtmNode<K, V> right)":
        - drops this.children.items[?]
        - drops this.keys.items[?]
        - drops this.live.items[?]
        - drops this.values.items[?]
        - moves this.children.items[?] to right.children.items[?]
        - moves this.keys.items[?] to right.keys.items[?]
        - moves this.live.items[?] to right.live.items[?]
        - moves this.values.items[?] to right.values.items[?]
        - reads right.children
        - reads right.keys
        - reads right.live
        - reads right.values
        - reads this.children.items[?]
        - reads this.keys.items[?]
        - reads this.live.items[?]
        - reads this.values.items[?]
        - rereads right
  cajeta.collection.ltm.LtmPager:
    declaration: final class LtmPager<K, V>
    methods:
      "LtmPager(int32 capacity)": []
      "void attach(#cajeta.collection.ltm.LtmFile file)":
        - clears this.byPage
        - clears this.file
        - clears this.resident.items[*]
        - drops this.byPage
        - drops this.file
        - drops this.resident.items[*]
        - moves file to this.file
        - moves new1 to this.byPage
        - reads this.resident
      "#K copyKey(K key)":
        - reads this.keyEncoder
      "#V copyValue(V value)":
        - reads this.valueEncoder
      "cajeta.collection.ltm.LtmNode<K, V> create()":
        - throws
        - lends new1 to result
        - lends new1 to this.byPage.values[?] when returned or threw
        - lends this.byPage.values[?] to result
        - moves new1 to this.resident.items[?] when returned or threw
        - reads this.byPage.keys[?]
        - reads this.byPage.values[?]
        - reads this.file.file.path
        - reads this.file.offsets
        - reads this.file.path
        - reads this.file.rooms
        - reads this.keyEncoder
        - reads this.resident
        - reads this.valueEncoder
      "cajeta.collection.ltm.LtmNode<K, V> fetch(int32 page)":
        - throws
        - clears this.byPage.values[page] when threw
        - lends new1 to result
        - lends new1 to this.byPage.values[?]
        - lends this.byPage.values[page] to result
        - moves new1 to this.resident.items[?]
        - reads this.byPage.keys[?]
        - reads this.byPage.values[?]
        - reads this.file.file.path
        - reads this.file.offsets
        - reads this.file.path
        - reads this.keyEncoder
        - reads this.resident
        - reads this.valueEncoder
      "void flush()":
        - throws
        - reads this.file.file.path
        - reads this.file.offsets
        - reads this.file.rooms
        - reads this.keyBufferEncoder
        - reads this.keyEncoder
        - reads this.resident
        - reads this.resident.items[?].children
        - reads this.resident.items[?].keys.items[?]
        - reads this.resident.items[?].live
        - reads this.resident.items[?].values.items[?]
        - reads this.scratch
        - reads this.valueBufferEncoder
        - reads this.valueEncoder
      "void trim()":
        - throws
        - drops this.byPage.keys[?] when returned or threw
        - drops this.byPage.values[?] when returned or threw
        - drops this.resident.items[?] when returned or threw
        - reads this.byPage.keys[?]
        - reads this.file.file.path
        - reads this.file.offsets
        - reads this.file.rooms
        - reads this.keyBufferEncoder
        - reads this.keyEncoder
        - reads this.resident
        - reads this.resident.items[?].children
        - reads this.resident.items[?].keys.items[?]
        - reads this.resident.items[?].live
        - reads this.resident.items[?].values.items[?]
        - reads this.scratch
        - reads this.valueBufferEncoder
        - reads this.valueEncoder
  cajeta.collection.ltm.LtmRecord:
    declaration: final class LtmRecord
    methods:
      "LtmRecord(#int8[] bytes)":
        - moves bytes to this.bytes
      "int64 checksum(int64 length)":
        - reads this.bytes
      "void putBytes(int8[] source, int64 length)":
        - drops this.bytes
        - moves new1 to this.bytes
        - reads this.bytes
        - rereads source
      "void putWord(int64 word)":
        - drops this.bytes
        - moves new1 to this.bytes
        - reads this.bytes
      "#int8[] takeBytes()":
        - reads this.bytes
      "int64 takeWord()":
        - reads this.bytes
