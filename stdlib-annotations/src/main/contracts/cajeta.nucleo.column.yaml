format: 1
classes:
  cajeta.nucleo.column.ArrowFfi:
    declaration: class ArrowFfi
    commit: "2b6b1a17"
    methods:
      "ArrowFfi()": []
      "int64 readDtype(int64 schemaAddr)": []
      "int64 readIsUtf8(int64 schemaAddr)": []
      "int64 readLength(int64 arrayAddr)": []
      "int64 readNullCount(int64 arrayAddr)": []
      "int64 readOffset(int64 arrayAddr)": []
      "int64 readBuffer(int64 arrayAddr, int64 idx)": []
      "void callReleases(int64 schemaAddr, int64 arrayAddr)": []
      "int64 bundleArrayAddr(int64 bundle)": []
  cajeta.nucleo.column.Column:
    declaration: class Column<T>
    commit: "1ea8113a"
    methods:
      "static #cajeta.nucleo.column.Column<E> zeros<E>(int64 n)": []
      "static #cajeta.nucleo.column.Column<E> of<E>(E[] data)": []
      "int64 size()": []
      "int64 count()": []
      "int64 len()": []
      "static #cajeta.nucleo.column.Column<E> fromTensor<E>(cajeta.math.Tensor<E> t)":
        - moves new1 to result
        - lends t.store to new1.store
      "static #cajeta.nucleo.column.Column<?> importArrow(int64 schemaAddr, int64 arrayAddr)":
        - throws
      "#cajeta.math.Tensor<T> asTensor()":
        - moves new1 to result
        - lends this.store to new1.store
      "#cajeta.nucleo.column.Column<T> alias()":
        - moves new1 to result
        - lends this.store to new1.store
      "#cajeta.nucleo.column.Column<T> slice(int64 off, int64 len)":
        - moves new1 to result
        - lends this.store to new1.store
      "T get(int64 i)":
        - reads this.store
      "void set(int64 i, T v)":
        - reads this.store
      "#cajeta.nucleo.column.Column<T> materialize()":
        - reads this.store
      "T max()":
        - reads this.store
      "T min()":
        - reads this.store
      "T sum()":
        - reads this.store
      "T mean()":
        - reads this.store
      "int64 dataAddress()":
        - reads this.store
      "int64 exportArrow()":
        - reads this.store
  cajeta.nucleo.column.ColumnTypeException:
    declaration: class ColumnTypeException extends cajeta.error.RecoverableException
    commit: "1e94a8da"
    methods:
      "ColumnTypeException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.nucleo.column.DynCol:
    declaration: class DynCol
    commit: "3f9727a6"
    methods:
      "static #cajeta.nucleo.column.DynCol ofStr(#cajeta.nucleo.column.StringColumn c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofI8(#cajeta.nucleo.column.Column<int8> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofNI8(#cajeta.nucleo.column.NullableColumn<int8> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofI16(#cajeta.nucleo.column.Column<int16> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofNI16(#cajeta.nucleo.column.NullableColumn<int16> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofI32(#cajeta.nucleo.column.Column<int32> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofNI32(#cajeta.nucleo.column.NullableColumn<int32> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofI64(#cajeta.nucleo.column.Column<int64> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofNI64(#cajeta.nucleo.column.NullableColumn<int64> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofU8(#cajeta.nucleo.column.Column<uint8> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofNU8(#cajeta.nucleo.column.NullableColumn<uint8> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofU16(#cajeta.nucleo.column.Column<uint16> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofNU16(#cajeta.nucleo.column.NullableColumn<uint16> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofU32(#cajeta.nucleo.column.Column<uint32> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofNU32(#cajeta.nucleo.column.NullableColumn<uint32> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofU64(#cajeta.nucleo.column.Column<uint64> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofNU64(#cajeta.nucleo.column.NullableColumn<uint64> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofF32(#cajeta.nucleo.column.Column<float32> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofNF32(#cajeta.nucleo.column.NullableColumn<float32> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofF64(#cajeta.nucleo.column.Column<float64> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol ofNF64(#cajeta.nucleo.column.NullableColumn<float64> c)":
        - moves new1 to result
        - moves c to new1.column
      "static #cajeta.nucleo.column.DynCol newF64(int64 n)": []
      "static #cajeta.nucleo.column.DynCol newNF64(int64 n)": []
      "static #cajeta.nucleo.column.DynCol newI64(int64 n)": []
      "static #cajeta.nucleo.column.DynCol newNI64(int64 n)": []
      "int32 tagOf()": []
      "boolean isNullable()": []
      "#cajeta.lang.String typeName()": []
      "int64 size()":
        - reads this.column
      "int64 exportArrow()":
        - reads this.column
      "float64 f64At(int64 i)":
        - reads this.column
      "int64 i64At(int64 i)":
        - reads this.column
      "boolean validAt(int64 i)":
        - reads this.column
  cajeta.nucleo.column.NullableColumn:
    declaration: class NullableColumn<T>
    commit: "1ea8113a"
    methods:
      "static #cajeta.nucleo.column.NullableColumn<E> nulls<E>(int64 n)": []
      "static #cajeta.nucleo.column.NullableColumn<E> of<E>(E[] vals, boolean[] valid)": []
      "int64 size()": []
      "int64 len()": []
      "static #cajeta.nucleo.column.NullableColumn<?> importArrow(int64 schemaAddr, int64 arrayAddr)":
        - throws
      "#cajeta.nucleo.column.NullableColumn<T> alias()":
        - moves new1 to result
        - lends this.store to new1.store
      "#cajeta.nucleo.column.NullableColumn<T> slice(int64 off, int64 len)":
        - moves new1 to result
        - lends this.store to new1.store
      "boolean isValid(int64 i)":
        - reads this.store
      "T get(int64 i)":
        - reads this.store
      "void set(int64 i, T v)":
        - reads this.store
      "void setNull(int64 i)":
        - reads this.store
      "T mean()":
        - reads this.store
      "#cajeta.nucleo.column.Column<T> fillNulls(T v)":
        - reads this.store
      "#cajeta.nucleo.column.Column<T> dropNulls()":
        - reads this.store
      "int64 count()":
        - reads this.store
      "int64 dataAddress()":
        - reads this.store
      "int64 validityAddress()":
        - reads this.store
      "int64 exportArrow()":
        - reads this.store
  cajeta.nucleo.column.StringColumn:
    declaration: class StringColumn
    commit: "1ea8113a"
    methods:
      "static #cajeta.nucleo.column.StringColumn of(cajeta.lang.String[] values)":
        - reads values[?]
      "static #cajeta.nucleo.column.StringColumn importArrow(int64 schemaAddr, int64 arrayAddr)":
        - throws
      "int64 size()": []
      "#cajeta.nucleo.column.StringColumn alias()":
        - moves new1 to result
        - lends this.store to new1.store
      "#cajeta.lang.String get(int64 i)":
        - reads this.store
      "#cajeta.nucleo.column.StringColumn slice(int64 off, int64 len)":
        - reads this.store
      "int64 offsetsAddress()":
        - reads this.store
      "int64 dataAddress()":
        - reads this.store
      "int64 exportArrow()":
        - reads this.store
