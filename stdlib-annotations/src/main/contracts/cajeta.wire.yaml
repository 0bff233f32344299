format: 1
classes:
  cajeta.wire.Encoder:
    declaration: interface Encoder<T>
    commit: "1a231a42"
    methods:
      "#int8[] encode(T value)": []
      "#T decode(int8[] bytes)": []
