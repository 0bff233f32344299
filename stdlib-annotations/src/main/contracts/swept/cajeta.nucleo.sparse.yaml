format: 1
classes:
  cajeta.nucleo.sparse.CsrMatrix:
    declaration: final class CsrMatrix
    methods:
      "void buildCsc()":
        - drops this.squaredNorms
        - moves new1 to this.transposed+
        - moves new2 to this.squaredNorms
        - reads this.columns
        - reads this.starts
        - reads this.values
      "int64 colCount()": []
      "int64 colEnd(int64 j)":
        - throws
        - clears this.transposed+ when threw
        - reads this.transposed+.starts
      "float64 colNorm2(int64 j)":
        - throws
        - clears this.transposed+ when threw
        - reads this.squaredNorms
      "int64 colStart(int64 j)":
        - throws
        - clears this.transposed+ when threw
        - reads this.transposed+.starts
      "int64 cscRowAt(int64 t)":
        - throws
        - clears this.transposed+ when threw
        - reads this.transposed+.columns
      "float64 cscValAt(int64 t)":
        - throws
        - clears this.transposed+ when threw
        - reads this.transposed+.values
      "static #cajeta.nucleo.sparse.CsrMatrix fromCoo(int64[] rows, int64[] cols, float64[] vals, int64 nnz, int64 n, int64 p)":
        - throws
      "static #cajeta.nucleo.sparse.CsrMatrix fromDense(cajeta.math.Tensor<float64> a)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
      "#cajeta.math.Tensor<float64> matVec(cajeta.math.Tensor<float64> x)":
        - throws
        - reads this.columns
        - reads this.starts
        - reads this.values
        - reads x.extents
        - reads x.store.host
        - reads x.strides
      "#cajeta.math.Tensor<float64> matVecT(cajeta.math.Tensor<float64> x)":
        - throws
        - reads this.columns
        - reads this.starts
        - reads this.values
        - reads x.extents
        - reads x.store.host
        - reads x.strides
      "int64 nnz()":
        - reads this.starts
      "int64 rowCount()":
        - reads this.starts
      "#cajeta.math.Tensor<float64> toDense()":
        - throws
        - reads this.columns
        - reads this.starts
        - reads this.values
  cajeta.nucleo.sparse.SparseException:
    declaration: class SparseException extends cajeta.error.RecoverableException
    methods:
      "SparseException(#cajeta.lang.String message)":
        - moves message to this.message
