# `Object` stands for no override, and a String's bytes are handled in C.
format: 1
classes:
  cajeta.lang.Object:
    declaration: class Object
    methods:
      "Object()": []
      "int64 hash()": []
      "cajeta.lang.String toString()": []
      "cajeta.lang.Object clone()": []
      "static boolean operator==(cajeta.lang.Object a, cajeta.lang.Object b)": []
  cajeta.lang.Slice:
    declaration: final class Slice<T>
    methods:
      "T operator[](int64 idx)":
        - reads this.buffer
        - lends this.buffer[?] to result
      "static cajeta.lang.Slice<T> bound(cajeta.lang.Slice<T> slice)":
        - moves new1 to result
        - lends slice.buffer to new1.buffer
      "static cajeta.lang.Slice<T> escaping(cajeta.lang.Slice<T> slice)":
        - reads slice.buffer
  cajeta.lang.String:
    declaration: final class String
    methods:
      "#cajeta.lang.String substringView(int32 begin, int32 end)":
        - moves new1 to result
        - lends this to new1.source
      "#cajeta.lang.String trimView()":
        - moves new1 to result
        - lends this to new1.source
      "#cajeta.lang.String replace(cajeta.lang.String from, cajeta.lang.String repl)":
        - moves new1 to result
        - lends this to new1.source
      "#cajeta.lang.String nfc()":
        - throws
        - moves new1 to result
        - lends this to new1.source
      "#cajeta.lang.String nfd()":
        - throws
        - moves new1 to result
        - lends this to new1.source
      "#cajeta.lang.String nfkc()":
        - throws
        - moves new1 to result
        - lends this to new1.source
      "#cajeta.lang.String nfkd()":
        - throws
        - moves new1 to result
        - lends this to new1.source
      "#cajeta.lang.String caseFold()":
        - throws
        - moves new1 to result
        - lends this to new1.source
      "#cajeta.lang.String stripDefaultIgnorables()":
        - throws
        - moves new1 to result
        - lends this to new1.source
      "String()": []
      "String(#int8[] bytes, int32 byteLength)": []
      "int8[] root()":
        - lends this.buffer to result
