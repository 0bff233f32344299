format: 1
classes:
  cajeta.nucleo.frame.Table:
    declaration: class Table<T>
    commit: "097a1476"
    methods:
      "int64 rowCount()": []
      "int64 executions()": []
      "boolean isForced()": []
      "static #cajeta.nucleo.frame.Table<R> importArrow<R>(int64[] schemas, int64[] arrays, int32 count)":
        - throws
      "cajeta.nucleo.frame.Table<T> collect()":
        - throws
        - lends this to result
      "#cajeta.nucleo.frame.Table<T> lazy()":
        - moves new1 to result
        - lends this to new1.source
