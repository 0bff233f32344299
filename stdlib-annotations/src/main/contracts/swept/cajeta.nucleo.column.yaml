format: 1
classes:
  cajeta.nucleo.column.ArrowFfi:
    declaration: class ArrowFfi
    methods:
      "ArrowFfi()": []
      "static int32 admit(int64 schemaAddr, int64 arrayAddr, boolean takesNulls)":
        - throws
      "static int64 buffer(int64 array, int64 index)": []
      "int64 bundleArrayAddr(int64 bundle)": []
      "void callReleases(int64 schemaAddr, int64 arrayAddr)": []
      "static void copy(int64 source, int64 target, int64 size)": []
      "static int64 length(int64 array)": []
      "static int64 nullCount(int64 array)": []
      "int32 peekI32(int64 addr, int64 i)":
        - throws
      "void peekInto(int64 dataAddr, int64 i, int32 elemBytes, int64 dst)": []
      "int32 peekU8(int64 addr, int64 i)":
        - throws
      "int64 readBuffer(int64 arrayAddr, int64 idx)": []
      "int64 readDtype(int64 schemaAddr)": []
      "int64 readIsUtf8(int64 schemaAddr)": []
      "int64 readLength(int64 arrayAddr)": []
      "int64 readNullCount(int64 arrayAddr)": []
      "int64 readOffset(int64 arrayAddr)": []
      "static void release(int64 schema, int64 array)": []
      "static int64 share(int32 format, int64 length, int64 nullCount, int64 validity, int64 second, int64 third)": []
  cajeta.nucleo.column.Cells:
    declaration: abstract class Cells
    methods:
      "Cells()": []
      "#cajeta.nucleo.column.Cells alias()":
        - throws
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - lends this.column.offsets.store.store to new5.store
        - lends this.column.store.store.store to new6.store
        - lends this.dense.store.store to new6.store
        - lends this.sparse.store.store.store to new7.store
        - lends this.sparse.validity.store.store to new8.store
        - moves new1 to result
        - moves new2 to new1.column
        - moves new2 to new1.sparse
        - moves new3 to new1.dense
        - moves new3 to new2.offsets
        - moves new4 to new2.store
        - moves new5 to new2.validity
        - moves new5 to new3.store
        - moves new6 to new3.store
        - moves new6 to new4.store
        - moves new7 to new4.store
        - moves new8 to new5.store
        - reads this.column.offsets.store.store
        - reads this.column.offsets.store.store.host
        - reads this.column.offsets.store.strides
        - reads this.column.store.store.store
        - reads this.column.store.store.store.host
        - reads this.column.store.store.strides
        - reads this.dense.store.store
        - reads this.dense.store.store.host
        - reads this.dense.store.strides
        - reads this.sparse.store.store.store
        - reads this.sparse.store.store.store.host
        - reads this.sparse.store.store.strides
        - reads this.sparse.validity.store.store
        - reads this.sparse.validity.store.store.host
        - reads this.sparse.validity.store.strides
      "int64 exportArrow()":
        - throws
        - reads this.column.offsets.store.store.host
        - reads this.column.store.store.store.host
        - reads this.dense.store.store.host
        - reads this.sparse.store.store.store.host
        - reads this.sparse.validity.store.store.host
        - reads this.sparse.validity.store.strides
      "float64 f64At(int64 i)":
        - throws
        - reads this.dense.store.store.host
        - reads this.dense.store.strides
        - reads this.sparse.store.store.store.host
        - reads this.sparse.store.store.strides
      "#cajeta.nucleo.column.Cells filled(float64 real, int64 whole)":
        - throws
        - creates new1 as cajeta.nucleo.column.NumberCells
        - creates new2 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.dense
        - reads this.sparse.store.store.store.host
        - reads this.sparse.store.store.strides
        - reads this.sparse.validity.store.store.host
        - reads this.sparse.validity.store.strides
      "#cajeta.nucleo.column.Cells followedBy(cajeta.nucleo.column.Cells more)":
        - throws
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new2 to new1.sparse
        - moves new3 to new1.dense
        - moves new3 to new2.offsets
        - moves new4 to new2.store
        - moves new4 to new2.validity
        - reads more.column
        - reads more.column.offsets.store.store.host
        - reads more.column.offsets.store.strides
        - reads more.column.store.store.store.host
        - reads more.column.store.store.strides
        - reads more.dense
        - reads more.dense.store.store.host
        - reads more.dense.store.strides
        - reads more.sparse.store
        - reads more.sparse.store.store.store.host
        - reads more.sparse.store.store.strides
        - reads more.sparse.validity.store.store.host
        - reads more.sparse.validity.store.strides
        - reads this.column.offsets.store.store.host
        - reads this.column.offsets.store.strides
        - reads this.column.store.store.store.host
        - reads this.column.store.store.strides
        - reads this.dense.store.store.host
        - reads this.dense.store.strides
        - reads this.sparse.store.store.store.host
        - reads this.sparse.store.store.strides
        - reads this.sparse.validity.store.store.host
        - reads this.sparse.validity.store.strides
      "#cajeta.nucleo.column.Cells gather(int64[] rows, int64 count, boolean isNullable)":
        - throws
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new2 to new1.sparse
        - moves new3 to new1.dense
        - moves new3 to new2.offsets
        - moves new4 to new2.store
        - moves new4 to new2.validity
        - reads this.column.offsets.store.store.host
        - reads this.column.offsets.store.strides
        - reads this.column.store.store.store.host
        - reads this.column.store.store.strides
        - reads this.dense.store.store.host
        - reads this.dense.store.strides
        - reads this.sparse.store.store.store.host
        - reads this.sparse.store.store.strides
        - reads this.sparse.validity.store.store.host
        - reads this.sparse.validity.store.strides
      "int64 i64At(int64 i)":
        - throws
        - reads this.dense.store.store.host
        - reads this.dense.store.strides
        - reads this.sparse.store.store.store.host
        - reads this.sparse.store.store.strides
      "#cajeta.nucleo.column.Column<?> importColumn(int64 schemaAddr, int64 arrayAddr)":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - moves new1 to result
      "#cajeta.nucleo.column.NullableColumn<?> importNullable(int64 schemaAddr, int64 arrayAddr)":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
      "#cajeta.nucleo.column.Cells imported(int64 schemaAddr, int64 arrayAddr, boolean isNullable)":
        - throws
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - creates new5 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new2 to new1.sparse
        - moves new3 to new1.dense
        - moves new3 to new2.offsets
        - moves new4 to new2.store
        - moves new5 to new2.validity
      "#cajeta.nucleo.column.ColumnTypeException misfit(cajeta.lang.String operation)":
        - creates new1 as cajeta.nucleo.column.ColumnTypeException
        - moves new1 to result
      "static #cajeta.nucleo.column.Cells ofTag(int32 tag)":
        - returns non-null or null
        - throws
        - creates new1 as cajeta.nucleo.column.TextCells
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - creates new5 as cajeta.nucleo.column.NumberCells
        - creates new6 as cajeta.nucleo.column.Column
        - moves new1 to result when non-null
        - moves new2 to new1.column when non-null
        - moves new3 to new2.offsets when non-null
        - moves new4 to new2.store when non-null
        - moves new5 to result
        - moves new6 to new5.dense
      "#cajeta.nucleo.column.Cells parsed(cajeta.lang.String[] texts)":
        - throws
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new2 to new1.dense
        - moves new3 to new2.offsets
        - moves new4 to new2.store
        - reads texts[?]
      "int64 size()":
        - reads this.column
        - reads this.dense
        - reads this.sparse.store
      "#cajeta.nucleo.column.Cells slice(int64 off, int64 len)":
        - throws
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - creates new5 as cajeta.nucleo.column.Column
        - lends this.dense.store.store to new6.store
        - lends this.sparse.store.store.store to new7.store
        - moves new1 to result
        - moves new2 to new1.column
        - moves new2 to new1.sparse
        - moves new3 to new1.dense
        - moves new3 to new2.offsets
        - moves new4 to new2.store
        - moves new5 to new2.validity
        - moves new6 to new3.store
        - moves new7 to new4.store
        - reads this.column.offsets.store.store.host
        - reads this.column.offsets.store.strides
        - reads this.column.store.store.store.host
        - reads this.column.store.store.strides
        - reads this.dense.store.store
        - reads this.dense.store.store.host
        - reads this.dense.store.strides
        - reads this.sparse.store.store.store
        - reads this.sparse.store.store.store.host
        - reads this.sparse.store.store.strides
        - reads this.sparse.validity.store.store.host
        - reads this.sparse.validity.store.strides
      "#cajeta.lang.String strAt(int64 i)":
        - throws
        - reads this.column.offsets.store.store.host
        - reads this.column.offsets.store.strides
        - reads this.column.store.store.store.host
        - reads this.column.store.store.strides
      "cajeta.lang.Object typed()":
        - lends this.column to result
        - lends this.dense to result
        - lends this.sparse to result
      "boolean validAt(int64 i)":
        - throws
        - reads this.sparse.validity.store.store.host
        - reads this.sparse.validity.store.strides
  cajeta.nucleo.column.Column:
    declaration: class Column<T>
    methods:
      "Column(cajeta.math.Tensor<T> root, int64 off, int64 len)":
        - moves root to this.store
      "Column(int64 fData, int64 fSchema, int64 fArray, int64 len)":
        - throws
      "static #cajeta.nucleo.column.Column<E> adopt<E>(int64 schemaAddr, int64 arrayAddr, int64 length)":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - moves new1 to result
      "#cajeta.nucleo.column.Column<T> alias()":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - lends this.store.store to new2.store
        - moves new1 to result
        - moves new2 to new1.store
        - reads this.store.store
        - reads this.store.store.host
        - reads this.store.strides
      "#cajeta.math.Tensor<T> asTensor()":
        - throws
        - lends this.store.store to new1.store
        - moves new1 to result
        - reads this.store.store
      "static void checkWindow(int64 off, int64 len, int64 size)":
        - throws
      "int64 count()": []
      "int64 dataAddress()":
        - throws
        - reads this.store.store.host
      "int64 exportArrow()":
        - throws
        - reads this.store.store.host
      "static #cajeta.nucleo.column.Column<E> fromTensor<E>(cajeta.math.Tensor<E> t)":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - dangles t
        - lends t.store to new2.store
        - moves new1 to result
        - moves new2 to new1.store
        - reads t.extents
        - reads t.store
        - reads t.strides
      "T get(int64 i)":
        - throws
        - reads this.store.store.host
        - reads this.store.strides
      "static #cajeta.nucleo.column.Column<?> importArrow(int64 schemaAddr, int64 arrayAddr)":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - moves new1 to result
      "static #cajeta.math.Tensor<?> importAsTensor(int64 schemaAddr, int64 arrayAddr)":
        - throws
      "int64 len()": []
      "#cajeta.nucleo.column.Column<T> materialize()":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - moves new1 to result
        - reads this.store.store.host
        - reads this.store.strides
      "T max()":
        - throws
        - reads this.store.store.host
        - reads this.store.strides
      "T mean()":
        - throws
        - reads this.store.store.host
        - reads this.store.strides
      "T min()":
        - throws
        - reads this.store.store.host
        - reads this.store.strides
      "static #cajeta.nucleo.column.Column<E> of<E>(E[] data)":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - moves new1 to result
      "static #cajeta.nucleo.column.Column<E> over<E>(int64 address, int64 length)":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - moves new1 to result
      "void set(int64 i, T v)":
        - throws
        - reads this.store.store.host
        - reads this.store.strides
      "int64 size()": []
      "#cajeta.nucleo.column.Column<T> slice(int64 off, int64 len)":
        - returns non-null or null
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - lends this.store.store to new2.store when non-null
        - moves new1 to result
        - moves new2 to new1.store when non-null
        - reads this.store.store
        - reads this.store.store.host
        - reads this.store.strides
      "T sum()":
        - throws
        - reads this.store.store.host
        - reads this.store.strides
      "#cajeta.math.Tensor<?> toTensor()":
        - throws
        - reads this.store.store.host
        - reads this.store.strides
      "static #cajeta.nucleo.column.Column<E> zeros<E>(int64 n)":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - moves new1 to result
      "~Column()": []
  cajeta.nucleo.column.ColumnTypeException:
    declaration: class ColumnTypeException extends cajeta.error.RecoverableException
    methods:
      "ColumnTypeException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.nucleo.column.DynCol:
    declaration: class DynCol
    methods:
      "DynCol(#cajeta.nucleo.column.Cells column)":
        - moves column to this.column
      "#cajeta.nucleo.column.DynCol alias()":
        - throws
        - creates new4 as cajeta.nucleo.column.Column
        - creates new5 as cajeta.nucleo.column.Column
        - lends this.column.column.offsets.store.store to new6.store
        - lends this.column.column.store.store.store to new7.store
        - lends this.column.dense.store.store to new7.store
        - lends this.column.sparse.store.store.store to new8.store
        - lends this.column.sparse.validity.store.store to new9.store
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.column
        - moves new3 to new2.sparse
        - moves new4 to new2.dense
        - moves new4 to new3.offsets
        - moves new5 to new3.store
        - moves new6 to new3.validity
        - moves new6 to new4.store
        - moves new7 to new4.store
        - moves new7 to new5.store
        - moves new8 to new5.store
        - moves new9 to new6.store
        - reads this.column.column.offsets.store.store
        - reads this.column.column.offsets.store.store.host
        - reads this.column.column.offsets.store.strides
        - reads this.column.column.store.store.store
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.dense.store.store
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store.store
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "#cajeta.nucleo.column.Column<float32> asF32()":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store to new2.store
        - lends this.column.dense.store.store to new2.store
        - lends this.column.sparse.store.store to new2.store
        - moves new1 to result
        - moves new2 to new1.store
        - reads this.column.column.store.store
        - reads this.column.column.store.store.host
        - reads this.column.column.store.strides
        - reads this.column.dense.store.store
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store
        - reads this.column.sparse.store.store.host
        - reads this.column.sparse.store.strides
      "#cajeta.nucleo.column.Column<float64> asF64()":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store to new2.store
        - lends this.column.dense.store.store to new2.store
        - lends this.column.sparse.store.store to new2.store
        - moves new1 to result
        - moves new2 to new1.store
        - reads this.column.column.store.store
        - reads this.column.column.store.store.host
        - reads this.column.column.store.strides
        - reads this.column.dense.store.store
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store
        - reads this.column.sparse.store.store.host
        - reads this.column.sparse.store.strides
      "#cajeta.nucleo.column.Column<int16> asI16()":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store to new2.store
        - lends this.column.dense.store.store to new2.store
        - lends this.column.sparse.store.store to new2.store
        - moves new1 to result
        - moves new2 to new1.store
        - reads this.column.column.store.store
        - reads this.column.column.store.store.host
        - reads this.column.column.store.strides
        - reads this.column.dense.store.store
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store
        - reads this.column.sparse.store.store.host
        - reads this.column.sparse.store.strides
      "#cajeta.nucleo.column.Column<int32> asI32()":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store to new2.store
        - lends this.column.dense.store.store to new2.store
        - lends this.column.sparse.store.store to new2.store
        - moves new1 to result
        - moves new2 to new1.store
        - reads this.column.column.store.store
        - reads this.column.column.store.store.host
        - reads this.column.column.store.strides
        - reads this.column.dense.store.store
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store
        - reads this.column.sparse.store.store.host
        - reads this.column.sparse.store.strides
      "#cajeta.nucleo.column.Column<int64> asI64()":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store to new2.store
        - lends this.column.dense.store.store to new2.store
        - lends this.column.sparse.store.store to new2.store
        - moves new1 to result
        - moves new2 to new1.store
        - reads this.column.column.store.store
        - reads this.column.column.store.store.host
        - reads this.column.column.store.strides
        - reads this.column.dense.store.store
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store
        - reads this.column.sparse.store.store.host
        - reads this.column.sparse.store.strides
      "#cajeta.nucleo.column.Column<int8> asI8()":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store to new2.store
        - lends this.column.dense.store.store to new2.store
        - lends this.column.sparse.store.store to new2.store
        - moves new1 to result
        - moves new2 to new1.store
        - reads this.column.column.store.store
        - reads this.column.column.store.store.host
        - reads this.column.column.store.strides
        - reads this.column.dense.store.store
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store
        - reads this.column.sparse.store.store.host
        - reads this.column.sparse.store.strides
      "#cajeta.nucleo.column.NullableColumn<float32> asNF32()":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store.store to new4.store
        - lends this.column.column.validity.store.store to new5.store
        - lends this.column.dense.store.store.store to new4.store
        - lends this.column.dense.validity.store.store to new5.store
        - lends this.column.sparse.store.store.store to new4.store
        - lends this.column.sparse.validity.store.store to new5.store
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
        - moves new4 to new2.store
        - moves new5 to new3.store
        - reads this.column.column.store.store.store
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.column.validity.store.store
        - reads this.column.column.validity.store.store.host
        - reads this.column.column.validity.store.strides
        - reads this.column.dense.store.store.store
        - reads this.column.dense.store.store.store.host
        - reads this.column.dense.store.store.strides
        - reads this.column.dense.validity.store.store
        - reads this.column.dense.validity.store.store.host
        - reads this.column.dense.validity.store.strides
        - reads this.column.sparse.store.store.store
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "#cajeta.nucleo.column.NullableColumn<float64> asNF64()":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store.store to new4.store
        - lends this.column.column.validity.store.store to new5.store
        - lends this.column.dense.store.store.store to new4.store
        - lends this.column.dense.validity.store.store to new5.store
        - lends this.column.sparse.store.store.store to new4.store
        - lends this.column.sparse.validity.store.store to new5.store
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
        - moves new4 to new2.store
        - moves new5 to new3.store
        - reads this.column.column.store.store.store
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.column.validity.store.store
        - reads this.column.column.validity.store.store.host
        - reads this.column.column.validity.store.strides
        - reads this.column.dense.store.store.store
        - reads this.column.dense.store.store.store.host
        - reads this.column.dense.store.store.strides
        - reads this.column.dense.validity.store.store
        - reads this.column.dense.validity.store.store.host
        - reads this.column.dense.validity.store.strides
        - reads this.column.sparse.store.store.store
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "#cajeta.nucleo.column.NullableColumn<int16> asNI16()":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store.store to new4.store
        - lends this.column.column.validity.store.store to new5.store
        - lends this.column.dense.store.store.store to new4.store
        - lends this.column.dense.validity.store.store to new5.store
        - lends this.column.sparse.store.store.store to new4.store
        - lends this.column.sparse.validity.store.store to new5.store
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
        - moves new4 to new2.store
        - moves new5 to new3.store
        - reads this.column.column.store.store.store
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.column.validity.store.store
        - reads this.column.column.validity.store.store.host
        - reads this.column.column.validity.store.strides
        - reads this.column.dense.store.store.store
        - reads this.column.dense.store.store.store.host
        - reads this.column.dense.store.store.strides
        - reads this.column.dense.validity.store.store
        - reads this.column.dense.validity.store.store.host
        - reads this.column.dense.validity.store.strides
        - reads this.column.sparse.store.store.store
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "#cajeta.nucleo.column.NullableColumn<int32> asNI32()":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store.store to new4.store
        - lends this.column.column.validity.store.store to new5.store
        - lends this.column.dense.store.store.store to new4.store
        - lends this.column.dense.validity.store.store to new5.store
        - lends this.column.sparse.store.store.store to new4.store
        - lends this.column.sparse.validity.store.store to new5.store
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
        - moves new4 to new2.store
        - moves new5 to new3.store
        - reads this.column.column.store.store.store
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.column.validity.store.store
        - reads this.column.column.validity.store.store.host
        - reads this.column.column.validity.store.strides
        - reads this.column.dense.store.store.store
        - reads this.column.dense.store.store.store.host
        - reads this.column.dense.store.store.strides
        - reads this.column.dense.validity.store.store
        - reads this.column.dense.validity.store.store.host
        - reads this.column.dense.validity.store.strides
        - reads this.column.sparse.store.store.store
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "#cajeta.nucleo.column.NullableColumn<int64> asNI64()":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store.store to new4.store
        - lends this.column.column.validity.store.store to new5.store
        - lends this.column.dense.store.store.store to new4.store
        - lends this.column.dense.validity.store.store to new5.store
        - lends this.column.sparse.store.store.store to new4.store
        - lends this.column.sparse.validity.store.store to new5.store
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
        - moves new4 to new2.store
        - moves new5 to new3.store
        - reads this.column.column.store.store.store
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.column.validity.store.store
        - reads this.column.column.validity.store.store.host
        - reads this.column.column.validity.store.strides
        - reads this.column.dense.store.store.store
        - reads this.column.dense.store.store.store.host
        - reads this.column.dense.store.store.strides
        - reads this.column.dense.validity.store.store
        - reads this.column.dense.validity.store.store.host
        - reads this.column.dense.validity.store.strides
        - reads this.column.sparse.store.store.store
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "#cajeta.nucleo.column.NullableColumn<int8> asNI8()":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store.store to new4.store
        - lends this.column.column.validity.store.store to new5.store
        - lends this.column.dense.store.store.store to new4.store
        - lends this.column.dense.validity.store.store to new5.store
        - lends this.column.sparse.store.store.store to new4.store
        - lends this.column.sparse.validity.store.store to new5.store
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
        - moves new4 to new2.store
        - moves new5 to new3.store
        - reads this.column.column.store.store.store
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.column.validity.store.store
        - reads this.column.column.validity.store.store.host
        - reads this.column.column.validity.store.strides
        - reads this.column.dense.store.store.store
        - reads this.column.dense.store.store.store.host
        - reads this.column.dense.store.store.strides
        - reads this.column.dense.validity.store.store
        - reads this.column.dense.validity.store.store.host
        - reads this.column.dense.validity.store.strides
        - reads this.column.sparse.store.store.store
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "#cajeta.nucleo.column.NullableColumn<uint16> asNU16()":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store.store to new4.store
        - lends this.column.column.validity.store.store to new5.store
        - lends this.column.dense.store.store.store to new4.store
        - lends this.column.dense.validity.store.store to new5.store
        - lends this.column.sparse.store.store.store to new4.store
        - lends this.column.sparse.validity.store.store to new5.store
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
        - moves new4 to new2.store
        - moves new5 to new3.store
        - reads this.column.column.store.store.store
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.column.validity.store.store
        - reads this.column.column.validity.store.store.host
        - reads this.column.column.validity.store.strides
        - reads this.column.dense.store.store.store
        - reads this.column.dense.store.store.store.host
        - reads this.column.dense.store.store.strides
        - reads this.column.dense.validity.store.store
        - reads this.column.dense.validity.store.store.host
        - reads this.column.dense.validity.store.strides
        - reads this.column.sparse.store.store.store
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "#cajeta.nucleo.column.NullableColumn<uint32> asNU32()":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store.store to new4.store
        - lends this.column.column.validity.store.store to new5.store
        - lends this.column.dense.store.store.store to new4.store
        - lends this.column.dense.validity.store.store to new5.store
        - lends this.column.sparse.store.store.store to new4.store
        - lends this.column.sparse.validity.store.store to new5.store
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
        - moves new4 to new2.store
        - moves new5 to new3.store
        - reads this.column.column.store.store.store
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.column.validity.store.store
        - reads this.column.column.validity.store.store.host
        - reads this.column.column.validity.store.strides
        - reads this.column.dense.store.store.store
        - reads this.column.dense.store.store.store.host
        - reads this.column.dense.store.store.strides
        - reads this.column.dense.validity.store.store
        - reads this.column.dense.validity.store.store.host
        - reads this.column.dense.validity.store.strides
        - reads this.column.sparse.store.store.store
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "#cajeta.nucleo.column.NullableColumn<uint64> asNU64()":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store.store to new4.store
        - lends this.column.column.validity.store.store to new5.store
        - lends this.column.dense.store.store.store to new4.store
        - lends this.column.dense.validity.store.store to new5.store
        - lends this.column.sparse.store.store.store to new4.store
        - lends this.column.sparse.validity.store.store to new5.store
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
        - moves new4 to new2.store
        - moves new5 to new3.store
        - reads this.column.column.store.store.store
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.column.validity.store.store
        - reads this.column.column.validity.store.store.host
        - reads this.column.column.validity.store.strides
        - reads this.column.dense.store.store.store
        - reads this.column.dense.store.store.store.host
        - reads this.column.dense.store.store.strides
        - reads this.column.dense.validity.store.store
        - reads this.column.dense.validity.store.store.host
        - reads this.column.dense.validity.store.strides
        - reads this.column.sparse.store.store.store
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "#cajeta.nucleo.column.NullableColumn<uint8> asNU8()":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store.store to new4.store
        - lends this.column.column.validity.store.store to new5.store
        - lends this.column.dense.store.store.store to new4.store
        - lends this.column.dense.validity.store.store to new5.store
        - lends this.column.sparse.store.store.store to new4.store
        - lends this.column.sparse.validity.store.store to new5.store
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
        - moves new4 to new2.store
        - moves new5 to new3.store
        - reads this.column.column.store.store.store
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.column.validity.store.store
        - reads this.column.column.validity.store.store.host
        - reads this.column.column.validity.store.strides
        - reads this.column.dense.store.store.store
        - reads this.column.dense.store.store.store.host
        - reads this.column.dense.store.store.strides
        - reads this.column.dense.validity.store.store
        - reads this.column.dense.validity.store.store.host
        - reads this.column.dense.validity.store.strides
        - reads this.column.sparse.store.store.store
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "#cajeta.nucleo.column.StringColumn asStr()":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - lends this.column.column.offsets.store.store to new4.store
        - lends this.column.column.store.store.store to new5.store
        - lends this.column.dense.offsets.store.store to new4.store
        - lends this.column.dense.store.store.store to new5.store
        - lends this.column.sparse.offsets.store.store to new4.store
        - lends this.column.sparse.store.store.store to new5.store
        - moves new1 to result
        - moves new2 to new1.offsets
        - moves new3 to new1.store
        - moves new4 to new2.store
        - moves new5 to new3.store
        - reads this.column.column.offsets.store.store
        - reads this.column.column.offsets.store.store.host
        - reads this.column.column.offsets.store.strides
        - reads this.column.column.store.store.store
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.dense.offsets.store.store
        - reads this.column.dense.offsets.store.store.host
        - reads this.column.dense.offsets.store.strides
        - reads this.column.dense.store.store.store
        - reads this.column.dense.store.store.store.host
        - reads this.column.dense.store.store.strides
        - reads this.column.sparse.offsets.store.store
        - reads this.column.sparse.offsets.store.store.host
        - reads this.column.sparse.offsets.store.strides
        - reads this.column.sparse.store.store.store
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
      "#cajeta.nucleo.column.Column<uint16> asU16()":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store to new2.store
        - lends this.column.dense.store.store to new2.store
        - lends this.column.sparse.store.store to new2.store
        - moves new1 to result
        - moves new2 to new1.store
        - reads this.column.column.store.store
        - reads this.column.column.store.store.host
        - reads this.column.column.store.strides
        - reads this.column.dense.store.store
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store
        - reads this.column.sparse.store.store.host
        - reads this.column.sparse.store.strides
      "#cajeta.nucleo.column.Column<uint32> asU32()":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store to new2.store
        - lends this.column.dense.store.store to new2.store
        - lends this.column.sparse.store.store to new2.store
        - moves new1 to result
        - moves new2 to new1.store
        - reads this.column.column.store.store
        - reads this.column.column.store.store.host
        - reads this.column.column.store.strides
        - reads this.column.dense.store.store
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store
        - reads this.column.sparse.store.store.host
        - reads this.column.sparse.store.strides
      "#cajeta.nucleo.column.Column<uint64> asU64()":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store to new2.store
        - lends this.column.dense.store.store to new2.store
        - lends this.column.sparse.store.store to new2.store
        - moves new1 to result
        - moves new2 to new1.store
        - reads this.column.column.store.store
        - reads this.column.column.store.store.host
        - reads this.column.column.store.strides
        - reads this.column.dense.store.store
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store
        - reads this.column.sparse.store.store.host
        - reads this.column.sparse.store.strides
      "#cajeta.nucleo.column.Column<uint8> asU8()":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - lends this.column.column.store.store to new2.store
        - lends this.column.dense.store.store to new2.store
        - lends this.column.sparse.store.store to new2.store
        - moves new1 to result
        - moves new2 to new1.store
        - reads this.column.column.store.store
        - reads this.column.column.store.store.host
        - reads this.column.column.store.strides
        - reads this.column.dense.store.store
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store
        - reads this.column.sparse.store.store.host
        - reads this.column.sparse.store.strides
      "static #cajeta.nucleo.column.DynCol empty(int32 tag, boolean isNullable)":
        - throws
        - creates new2 as cajeta.nucleo.column.TextCells
        - creates new3 as cajeta.nucleo.column.NumberCells
        - creates new6 as cajeta.nucleo.column.Column
        - creates new7 as cajeta.nucleo.column.Column
        - creates new8 as cajeta.nucleo.column.Column
        - creates new9 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new1.column
        - moves new4 to new2.column
        - moves new5 to new3.sparse
        - moves new6 to new3.dense
        - moves new7 to new4.offsets
        - moves new8 to new4.store
        - moves new9 to new5.validity
      "int64 exportArrow()":
        - throws
        - reads this.column.column.offsets.store.store.host
        - reads this.column.column.store.store.store.host
        - reads this.column.dense.store.store.host
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "float64 f64At(int64 i)":
        - throws
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
      "#cajeta.nucleo.column.DynCol fillNulls(float64 v)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - creates new3 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.dense
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "#cajeta.nucleo.column.DynCol fillNullsInt(int64 v)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - creates new3 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.dense
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "#cajeta.nucleo.column.DynCol followedBy(cajeta.nucleo.column.DynCol more)":
        - throws
        - creates new4 as cajeta.nucleo.column.Column
        - creates new5 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.column
        - moves new3 to new2.sparse
        - moves new4 to new2.dense
        - moves new4 to new3.offsets
        - moves new5 to new3.store
        - moves new5 to new3.validity
        - reads more.column.column.offsets.store.store.host
        - reads more.column.column.offsets.store.strides
        - reads more.column.column.store.store.store.host
        - reads more.column.column.store.store.strides
        - reads more.column.dense.store.store.host
        - reads more.column.dense.store.strides
        - reads more.column.sparse.store.store.store.host
        - reads more.column.sparse.store.store.strides
        - reads more.column.sparse.validity.store.store.host
        - reads more.column.sparse.validity.store.strides
        - reads this.column.column.offsets.store.store.host
        - reads this.column.column.offsets.store.strides
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "#cajeta.nucleo.column.DynCol gather(int64[] idx, int64 m)":
        - throws
        - creates new4 as cajeta.nucleo.column.Column
        - creates new5 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.column
        - moves new3 to new2.sparse
        - moves new4 to new2.dense
        - moves new4 to new3.offsets
        - moves new5 to new3.store
        - moves new5 to new3.validity
        - reads this.column.column.offsets.store.store.host
        - reads this.column.column.offsets.store.strides
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "int64 i64At(int64 i)":
        - throws
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
      "static #cajeta.nucleo.column.DynCol importArrow(int64 schemaAddr, int64 arrayAddr)":
        - throws
        - creates new10 as cajeta.nucleo.column.Column
        - creates new2 as cajeta.nucleo.column.TextCells
        - creates new3 as cajeta.nucleo.column.NumberCells
        - creates new6 as cajeta.nucleo.column.Column
        - creates new7 as cajeta.nucleo.column.Column
        - creates new8 as cajeta.nucleo.column.Column
        - creates new9 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new10 to new5.validity
        - moves new2 to new1.column
        - moves new3 to new1.column
        - moves new4 to new2.column
        - moves new5 to new3.sparse
        - moves new6 to new3.dense
        - moves new7 to new4.offsets
        - moves new8 to new4.store
        - moves new9 to new5.store
      "boolean isNullable()":
        - reads this.column
      "#cajeta.nucleo.column.DynCol joinGather(int64[] idx, boolean[] present, int64 m, boolean outNullable)":
        - throws
        - creates new4 as cajeta.nucleo.column.Column
        - creates new5 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.column
        - moves new3 to new2.sparse
        - moves new4 to new2.dense
        - moves new4 to new3.offsets
        - moves new5 to new3.store
        - moves new5 to new3.validity
        - reads this.column.column.offsets.store.store.host
        - reads this.column.column.offsets.store.strides
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "static #cajeta.nucleo.column.DynCol newF64(int64 n)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - creates new3 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.dense
      "static #cajeta.nucleo.column.DynCol newI64(int64 n)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - creates new3 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.dense
      "static #cajeta.nucleo.column.DynCol newNF64(int64 n)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - creates new4 as cajeta.nucleo.column.Column
        - creates new5 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.sparse
        - moves new4 to new3.store
        - moves new5 to new3.validity
      "static #cajeta.nucleo.column.DynCol newNI64(int64 n)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - creates new4 as cajeta.nucleo.column.Column
        - creates new5 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.sparse
        - moves new4 to new3.store
        - moves new5 to new3.validity
      "static #cajeta.nucleo.column.DynCol newStr(cajeta.lang.String[] values)":
        - throws
        - creates new2 as cajeta.nucleo.column.TextCells
        - creates new4 as cajeta.nucleo.column.Column
        - creates new5 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.column
        - moves new4 to new3.offsets
        - moves new5 to new3.store
        - reads values[?]
      "static #cajeta.nucleo.column.DynCol of<E>(#cajeta.nucleo.column.Column<E> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.dense
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofF32(#cajeta.nucleo.column.Column<float32> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.dense
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofF64(#cajeta.nucleo.column.Column<float64> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.dense
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofI16(#cajeta.nucleo.column.Column<int16> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.dense
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofI32(#cajeta.nucleo.column.Column<int32> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.dense
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofI64(#cajeta.nucleo.column.Column<int64> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.dense
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofI8(#cajeta.nucleo.column.Column<int8> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.dense
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofNF32(#cajeta.nucleo.column.NullableColumn<float32> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.sparse
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofNF64(#cajeta.nucleo.column.NullableColumn<float64> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.sparse
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofNI16(#cajeta.nucleo.column.NullableColumn<int16> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.sparse
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofNI32(#cajeta.nucleo.column.NullableColumn<int32> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.sparse
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofNI64(#cajeta.nucleo.column.NullableColumn<int64> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.sparse
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofNI8(#cajeta.nucleo.column.NullableColumn<int8> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.sparse
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofNU16(#cajeta.nucleo.column.NullableColumn<uint16> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.sparse
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofNU32(#cajeta.nucleo.column.NullableColumn<uint32> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.sparse
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofNU64(#cajeta.nucleo.column.NullableColumn<uint64> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.sparse
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofNU8(#cajeta.nucleo.column.NullableColumn<uint8> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.sparse
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofNullable<E>(#cajeta.nucleo.column.NullableColumn<E> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.sparse
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofStr(#cajeta.nucleo.column.StringColumn c)":
        - creates new2 as cajeta.nucleo.column.TextCells
        - moves c to new2.column
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofU16(#cajeta.nucleo.column.Column<uint16> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.dense
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofU32(#cajeta.nucleo.column.Column<uint32> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.dense
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofU64(#cajeta.nucleo.column.Column<uint64> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.dense
        - moves new1 to result
        - moves new2 to new1.column
      "static #cajeta.nucleo.column.DynCol ofU8(#cajeta.nucleo.column.Column<uint8> c)":
        - throws
        - creates new2 as cajeta.nucleo.column.NumberCells
        - drops c when threw
        - moves c to new2.dense
        - moves new1 to result
        - moves new2 to new1.column
      "#cajeta.nucleo.column.DynCol parsed(cajeta.lang.String[] texts)":
        - throws
        - creates new4 as cajeta.nucleo.column.Column
        - creates new5 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.column
        - moves new3 to new2.dense
        - moves new4 to new3.offsets
        - moves new5 to new3.store
        - reads texts[?]
        - reads this.column
      "#cajeta.nucleo.column.DynCol pick(int64[] rows, int64 count, boolean isNullable)":
        - throws
        - creates new4 as cajeta.nucleo.column.Column
        - creates new5 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.column
        - moves new3 to new2.sparse
        - moves new4 to new2.dense
        - moves new4 to new3.offsets
        - moves new5 to new3.store
        - moves new5 to new3.validity
        - reads this.column.column.offsets.store.store.host
        - reads this.column.column.offsets.store.strides
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "void setF64(int64 i, float64 v)":
        - throws
        - reads this.column.column.store.store.host
        - reads this.column.column.store.strides
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store.host
        - reads this.column.sparse.store.strides
      "void setI64(int64 i, int64 v)":
        - throws
        - reads this.column.column.store.store.host
        - reads this.column.column.store.strides
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store.host
        - reads this.column.sparse.store.strides
      "void setNF64(int64 i, float64 v)":
        - throws
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.column.validity.store.store.host
        - reads this.column.column.validity.store.strides
        - reads this.column.dense.store.store.store.host
        - reads this.column.dense.store.store.strides
        - reads this.column.dense.validity.store.store.host
        - reads this.column.dense.validity.store.strides
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "void setNI64(int64 i, int64 v)":
        - throws
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.column.validity.store.store.host
        - reads this.column.column.validity.store.strides
        - reads this.column.dense.store.store.store.host
        - reads this.column.dense.store.store.strides
        - reads this.column.dense.validity.store.store.host
        - reads this.column.dense.validity.store.strides
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "int64 size()":
        - reads this.column.column
        - reads this.column.dense
        - reads this.column.sparse.store
      "#cajeta.nucleo.column.DynCol slice(int64 off, int64 len)":
        - throws
        - creates new4 as cajeta.nucleo.column.Column
        - creates new5 as cajeta.nucleo.column.Column
        - creates new6 as cajeta.nucleo.column.Column
        - lends this.column.dense.store.store to new7.store
        - lends this.column.sparse.store.store.store to new8.store
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.column
        - moves new3 to new2.sparse
        - moves new4 to new2.dense
        - moves new4 to new3.offsets
        - moves new5 to new3.store
        - moves new6 to new3.validity
        - moves new7 to new4.store
        - moves new8 to new5.store
        - reads this.column.column.offsets.store.store.host
        - reads this.column.column.offsets.store.strides
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
        - reads this.column.dense.store.store
        - reads this.column.dense.store.store.host
        - reads this.column.dense.store.strides
        - reads this.column.sparse.store.store.store
        - reads this.column.sparse.store.store.store.host
        - reads this.column.sparse.store.store.strides
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
      "#cajeta.lang.String strAt(int64 i)":
        - throws
        - reads this.column.column.offsets.store.store.host
        - reads this.column.column.offsets.store.strides
        - reads this.column.column.store.store.store.host
        - reads this.column.column.store.store.strides
      "int32 tagOf()":
        - reads this.column
      "#cajeta.lang.String typeName()":
        - lends _ to result
        - moves new1 to result
        - reads this.column
      "C typed<C>()":
        - throws
        - lends this.column.column to result
        - lends this.column.dense to result
        - lends this.column.sparse to result
        - reads this.column.column
        - reads this.column.dense
        - reads this.column.sparse
      "boolean validAt(int64 i)":
        - throws
        - reads this.column.sparse.validity.store.store.host
        - reads this.column.sparse.validity.store.strides
  cajeta.nucleo.column.NullableColumn:
    declaration: class NullableColumn<T>
    methods:
      "NullableColumn(cajeta.nucleo.column.Column<T> values, cajeta.nucleo.column.Column<uint8> validity, int64 len)":
        - moves validity to this.validity
        - moves values to this.store
      "static #cajeta.nucleo.column.NullableColumn<E> adopt<E>(int64 schemaAddr, int64 arrayAddr)":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
      "#cajeta.nucleo.column.NullableColumn<T> alias()":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - lends this.store.store.store to new4.store
        - lends this.validity.store.store to new5.store
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
        - moves new4 to new2.store
        - moves new5 to new3.store
        - reads this.store.store.store
        - reads this.store.store.store.host
        - reads this.store.store.strides
        - reads this.validity.store.store
        - reads this.validity.store.store.host
        - reads this.validity.store.strides
      "int64 count()":
        - throws
        - reads this.validity.store.store.host
        - reads this.validity.store.strides
      "int64 dataAddress()":
        - throws
        - reads this.store.store.store.host
      "#cajeta.nucleo.column.Column<T> dropNulls()":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - moves new1 to result
        - reads this.store.store.store.host
        - reads this.store.store.strides
        - reads this.validity.store.store.host
        - reads this.validity.store.strides
      "int64 exportArrow()":
        - throws
        - reads this.store.store.store.host
        - reads this.validity.store.store.host
        - reads this.validity.store.strides
      "#cajeta.nucleo.column.Column<T> fillNulls(T v)":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - moves new1 to result
        - reads this.store.store.store.host
        - reads this.store.store.strides
        - reads this.validity.store.store.host
        - reads this.validity.store.strides
      "T get(int64 i)":
        - throws
        - reads this.store.store.store.host
        - reads this.store.store.strides
      "static #cajeta.nucleo.column.NullableColumn<?> importArrow(int64 schemaAddr, int64 arrayAddr)":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
      "boolean isValid(int64 i)":
        - throws
        - reads this.validity.store.store.host
        - reads this.validity.store.strides
      "int64 len()": []
      "T mean()":
        - throws
        - reads this.store.store.store.host
        - reads this.store.store.strides
        - reads this.validity.store.store.host
        - reads this.validity.store.strides
      "static #cajeta.nucleo.column.NullableColumn<E> nulls<E>(int64 n)":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
      "static #cajeta.nucleo.column.NullableColumn<E> of<E>(E[] vals, boolean[] valid)":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
      "void set(int64 i, T v)":
        - throws
        - reads this.store.store.store.host
        - reads this.store.store.strides
        - reads this.validity.store.store.host
        - reads this.validity.store.strides
      "void setNull(int64 i)":
        - throws
        - reads this.validity.store.store.host
        - reads this.validity.store.strides
      "int64 size()": []
      "#cajeta.nucleo.column.NullableColumn<T> slice(int64 off, int64 len)":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - lends this.store.store.store to new4.store
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
        - moves new4 to new2.store
        - reads this.store.store.store
        - reads this.store.store.store.host
        - reads this.store.store.strides
        - reads this.validity.store.store.host
        - reads this.validity.store.strides
      "int64 validityAddress()":
        - throws
        - reads this.validity.store.store.host
  cajeta.nucleo.column.NumberCells:
    declaration: final class NumberCells<T> extends cajeta.nucleo.column.Cells
    methods:
      "NumberCells(#cajeta.nucleo.column.Column<T> column)":
        - throws
        - drops column when threw
        - moves column to this.dense
      "NumberCells(#cajeta.nucleo.column.NullableColumn<T> column)":
        - throws
        - drops column when threw
        - moves column to this.sparse
      "#cajeta.nucleo.column.Cells alias()":
        - throws
        - creates new1 as cajeta.nucleo.column.NumberCells
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - creates new5 as cajeta.nucleo.column.Column
        - lends this.dense.store.store to new6.store
        - lends this.sparse.store.store.store to new7.store
        - lends this.sparse.validity.store.store to new8.store
        - moves new1 to result
        - moves new2 to new1.sparse
        - moves new3 to new1.dense
        - moves new4 to new2.store
        - moves new5 to new2.validity
        - moves new6 to new3.store
        - moves new7 to new4.store
        - moves new8 to new5.store
        - reads this.dense.store.store
        - reads this.dense.store.store.host
        - reads this.dense.store.strides
        - reads this.sparse.store.store.store
        - reads this.sparse.store.store.store.host
        - reads this.sparse.store.store.strides
        - reads this.sparse.validity.store.store
        - reads this.sparse.validity.store.store.host
        - reads this.sparse.validity.store.strides
      "int64 exportArrow()":
        - throws
        - reads this.dense.store.store.host
        - reads this.sparse.store.store.store.host
        - reads this.sparse.validity.store.store.host
        - reads this.sparse.validity.store.strides
      "float64 f64At(int64 i)":
        - throws
        - reads this.dense.store.store.host
        - reads this.dense.store.strides
        - reads this.sparse.store.store.store.host
        - reads this.sparse.store.store.strides
      "#cajeta.nucleo.column.Cells filled(float64 real, int64 whole)":
        - throws
        - creates new1 as cajeta.nucleo.column.NumberCells
        - creates new2 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.dense
        - reads this.sparse.store.store.store.host
        - reads this.sparse.store.store.strides
        - reads this.sparse.validity.store.store.host
        - reads this.sparse.validity.store.strides
      "#cajeta.nucleo.column.Cells followedBy(cajeta.nucleo.column.Cells more)":
        - throws
        - creates new1 as cajeta.nucleo.column.NumberCells
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.sparse
        - moves new3 to new1.dense
        - moves new4 to new2.validity
        - reads more.column
        - reads more.dense.store.store.host
        - reads more.dense.store.strides
        - reads more.sparse.store.store.store.host
        - reads more.sparse.store.store.strides
        - reads more.sparse.validity.store.store.host
        - reads more.sparse.validity.store.strides
        - reads this.dense.store.store.host
        - reads this.dense.store.strides
        - reads this.sparse.store.store.store.host
        - reads this.sparse.store.store.strides
        - reads this.sparse.validity.store.store.host
        - reads this.sparse.validity.store.strides
      "#cajeta.nucleo.column.Cells gather(int64[] rows, int64 count, boolean isNullable)":
        - throws
        - creates new1 as cajeta.nucleo.column.NumberCells
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.sparse
        - moves new3 to new1.dense
        - moves new4 to new2.validity
        - reads this.dense.store.store.host
        - reads this.dense.store.strides
        - reads this.sparse.store.store.store.host
        - reads this.sparse.store.store.strides
        - reads this.sparse.validity.store.store.host
        - reads this.sparse.validity.store.strides
      "int64 i64At(int64 i)":
        - throws
        - reads this.dense.store.store.host
        - reads this.dense.store.strides
        - reads this.sparse.store.store.store.host
        - reads this.sparse.store.store.strides
      "#cajeta.nucleo.column.Column<?> importColumn(int64 schemaAddr, int64 arrayAddr)":
        - throws
        - creates new1 as cajeta.nucleo.column.Column
        - moves new1 to result
      "#cajeta.nucleo.column.NullableColumn<?> importNullable(int64 schemaAddr, int64 arrayAddr)":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.store
        - moves new3 to new1.validity
      "#cajeta.nucleo.column.Cells imported(int64 schemaAddr, int64 arrayAddr, boolean isNullable)":
        - throws
        - creates new1 as cajeta.nucleo.column.NumberCells
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - creates new5 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.sparse
        - moves new3 to new1.dense
        - moves new4 to new2.store
        - moves new5 to new2.validity
      "static #cajeta.nucleo.column.Cells none<E>()":
        - throws
        - creates new1 as cajeta.nucleo.column.NumberCells
        - creates new2 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.dense
      "#cajeta.nucleo.column.Cells parsed(cajeta.lang.String[] texts)":
        - throws
        - creates new1 as cajeta.nucleo.column.NumberCells
        - creates new2 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.dense
        - reads texts[?]
      "int64 size()":
        - reads this.dense
        - reads this.sparse.store
      "#cajeta.nucleo.column.Cells slice(int64 off, int64 len)":
        - throws
        - creates new1 as cajeta.nucleo.column.NumberCells
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - creates new5 as cajeta.nucleo.column.Column
        - lends this.dense.store.store to new6.store
        - lends this.sparse.store.store.store to new7.store
        - moves new1 to result
        - moves new2 to new1.sparse
        - moves new3 to new1.dense
        - moves new4 to new2.store
        - moves new5 to new2.validity
        - moves new6 to new3.store
        - moves new7 to new4.store
        - reads this.dense.store.store
        - reads this.dense.store.store.host
        - reads this.dense.store.strides
        - reads this.sparse.store.store.store
        - reads this.sparse.store.store.store.host
        - reads this.sparse.store.store.strides
        - reads this.sparse.validity.store.store.host
        - reads this.sparse.validity.store.strides
      "cajeta.lang.Object typed()":
        - lends this.dense to result
        - lends this.sparse to result
      "boolean validAt(int64 i)":
        - throws
        - reads this.sparse.validity.store.store.host
        - reads this.sparse.validity.store.strides
  cajeta.nucleo.column.Physical:
    declaration: final class Physical
    methods:
      "Physical()": []
      "static int32 bits(int32 tag)": []
      "static int32 format(int32 tag)":
        - throws
      "static boolean isFloat(int32 tag)": []
      "static boolean isInteger(int32 tag)": []
      "static #cajeta.lang.String name(int32 tag)":
        - returns non-null or null
        - lends _ to result
        - moves new1 to result when non-null
      "static int32 of<E>()":
        - throws
      "static int32 ofFormat(int32 letter)": []
  cajeta.nucleo.column.StringColumn:
    declaration: class StringColumn
    methods:
      "StringColumn(cajeta.nucleo.column.Column<int32> offsets, cajeta.nucleo.column.Column<uint8> data, int64 len)":
        - moves data to this.store
        - moves offsets to this.offsets
      "#cajeta.nucleo.column.StringColumn alias()":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - lends this.offsets.store.store to new4.store
        - lends this.store.store.store to new5.store
        - moves new1 to result
        - moves new2 to new1.offsets
        - moves new3 to new1.store
        - moves new4 to new2.store
        - moves new5 to new3.store
        - reads this.offsets.store.store
        - reads this.offsets.store.store.host
        - reads this.offsets.store.strides
        - reads this.store.store.store
        - reads this.store.store.store.host
        - reads this.store.store.strides
      "int64 dataAddress()":
        - throws
        - reads this.store.store.store.host
      "int64 exportArrow()":
        - throws
        - reads this.offsets.store.store.host
        - reads this.store.store.store.host
      "#cajeta.lang.String get(int64 i)":
        - throws
        - reads this.offsets.store.store.host
        - reads this.offsets.store.strides
        - reads this.store.store.store.host
        - reads this.store.store.strides
      "static #cajeta.nucleo.column.StringColumn importArrow(int64 schemaAddr, int64 arrayAddr)":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.offsets
        - moves new3 to new1.store
      "static #cajeta.nucleo.column.StringColumn of(cajeta.lang.String[] values)":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.offsets
        - moves new3 to new1.store
        - reads values[?]
      "int64 offsetsAddress()":
        - throws
        - reads this.offsets.store.store.host
      "int64 size()": []
      "#cajeta.nucleo.column.StringColumn slice(int64 off, int64 len)":
        - throws
        - creates new2 as cajeta.nucleo.column.Column
        - creates new3 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.offsets
        - moves new3 to new1.store
        - reads this.offsets.store.store.host
        - reads this.offsets.store.strides
        - reads this.store.store.store.host
        - reads this.store.store.strides
  cajeta.nucleo.column.TextCells:
    declaration: final class TextCells extends cajeta.nucleo.column.Cells
    methods:
      "TextCells(#cajeta.nucleo.column.StringColumn column)":
        - moves column to this.column
      "#cajeta.nucleo.column.Cells alias()":
        - throws
        - creates new1 as cajeta.nucleo.column.TextCells
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - lends this.column.offsets.store.store to new5.store
        - lends this.column.store.store.store to new6.store
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.offsets
        - moves new4 to new2.store
        - moves new5 to new3.store
        - moves new6 to new4.store
        - reads this.column.offsets.store.store
        - reads this.column.offsets.store.store.host
        - reads this.column.offsets.store.strides
        - reads this.column.store.store.store
        - reads this.column.store.store.store.host
        - reads this.column.store.store.strides
      "int64 exportArrow()":
        - throws
        - reads this.column.offsets.store.store.host
        - reads this.column.store.store.store.host
      "#cajeta.nucleo.column.Cells followedBy(cajeta.nucleo.column.Cells more)":
        - throws
        - creates new1 as cajeta.nucleo.column.TextCells
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.offsets
        - moves new4 to new2.store
        - reads more.column.offsets.store.store.host
        - reads more.column.offsets.store.strides
        - reads more.column.store.store.store.host
        - reads more.column.store.store.strides
        - reads more.dense
        - reads more.sparse.store
        - reads this.column.offsets.store.store.host
        - reads this.column.offsets.store.strides
        - reads this.column.store.store.store.host
        - reads this.column.store.store.strides
      "#cajeta.nucleo.column.Cells gather(int64[] rows, int64 count, boolean isNullable)":
        - throws
        - creates new1 as cajeta.nucleo.column.TextCells
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.offsets
        - moves new4 to new2.store
        - reads this.column.offsets.store.store.host
        - reads this.column.offsets.store.strides
        - reads this.column.store.store.store.host
        - reads this.column.store.store.strides
      "#cajeta.nucleo.column.Cells imported(int64 schemaAddr, int64 arrayAddr, boolean isNullable)":
        - throws
        - creates new1 as cajeta.nucleo.column.TextCells
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.offsets
        - moves new4 to new2.store
      "#cajeta.nucleo.column.Cells parsed(cajeta.lang.String[] texts)":
        - throws
        - creates new1 as cajeta.nucleo.column.TextCells
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.offsets
        - moves new4 to new2.store
        - reads texts[?]
      "int64 size()":
        - reads this.column
      "#cajeta.nucleo.column.Cells slice(int64 off, int64 len)":
        - throws
        - creates new1 as cajeta.nucleo.column.TextCells
        - creates new3 as cajeta.nucleo.column.Column
        - creates new4 as cajeta.nucleo.column.Column
        - moves new1 to result
        - moves new2 to new1.column
        - moves new3 to new2.offsets
        - moves new4 to new2.store
        - reads this.column.offsets.store.store.host
        - reads this.column.offsets.store.strides
        - reads this.column.store.store.store.host
        - reads this.column.store.store.strides
      "#cajeta.lang.String strAt(int64 i)":
        - throws
        - reads this.column.offsets.store.store.host
        - reads this.column.offsets.store.strides
        - reads this.column.store.store.store.host
        - reads this.column.store.store.strides
      "cajeta.lang.Object typed()":
        - lends this.column to result
