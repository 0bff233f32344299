format: 1
classes:
  cajeta.math.linalg.Dense:
    declaration: final class Dense
    methods:
      "Dense(int64 rows, int64 columns)": []
      "void addRow(int64 row, float64 factor, cajeta.math.linalg.Dense other, int64 otherRow, int64 begin)":
        - reads other.cells
        - reads this.cells
      "float64 at(int64 r, int64 c)":
        - reads this.cells
      "void divideRow(int64 row, float64 divisor)":
        - reads this.cells
      "float64 dotRows(int64 row, cajeta.math.linalg.Dense other, int64 otherRow, int64 begin)":
        - reads other.cells
        - reads this.cells
      "static #cajeta.math.linalg.Dense identity(int64 rows, int64 columns)": []
      "float64 largest()":
        - reads this.cells
      "static #cajeta.math.linalg.Dense of<E>(cajeta.lang.String op, cajeta.math.Tensor<E> a)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
      "#cajeta.math.linalg.Dense pickRows(int64[] order)":
        - reads this.cells
      "void rotateBoth(int64 p, int64 q, float64 cosine, float64 sine)":
        - reads this.cells
      "void rotateRows(int64 p, int64 q, float64 cosine, float64 sine)":
        - reads this.cells
      "void set(int64 r, int64 c, float64 value)":
        - reads this.cells
      "static #cajeta.math.linalg.Dense sides<E>(cajeta.lang.String op, cajeta.math.Tensor<E> b, int64 rows)":
        - throws
        - reads b.extents
        - reads b.store.host
        - reads b.strides
      "static #cajeta.math.linalg.Dense square<E>(cajeta.lang.String op, cajeta.math.Tensor<E> a)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
      "void swapRows(int64 p, int64 q)":
        - reads this.cells
      "#cajeta.math.Tensor<E> tensor<E>(int32 axes)":
        - reads this.cells
      "#cajeta.math.linalg.Dense times(cajeta.math.linalg.Dense other)":
        - reads other.cells
        - reads this.cells
      "#cajeta.math.linalg.Dense transposed()":
        - reads this.cells
  cajeta.math.linalg.Francis:
    declaration: final class Francis
    methods:
      "Francis()": []
      "static #cajeta.math.linalg.Dense eigenvalues(cajeta.math.linalg.Dense h)":
        - throws
        - reads h.cells
  cajeta.math.linalg.Jacobi:
    declaration: final class Jacobi
    methods:
      "Jacobi()": []
      "static #cajeta.math.linalg.Dense[] eigen(cajeta.math.linalg.Dense a)":
        - reads a.cells
      "static #cajeta.math.linalg.Dense[] singular(cajeta.math.linalg.Dense a)":
        - throws
        - reads a.cells
  cajeta.math.linalg.LinAlg:
    declaration: final class LinAlg
    methods:
      "LinAlg()": []
      "static #cajeta.math.Tensor<E> choSolve<E>(cajeta.math.Tensor<E> l, cajeta.math.Tensor<E> b)":
        - throws
        - reads b.extents
        - reads b.store.host
        - reads b.strides
        - reads l.extents
        - reads l.store.host
        - reads l.strides
      "static #cajeta.math.Tensor<E> cholesky<E>(cajeta.math.Tensor<E> a)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
      "static E cond<E>(cajeta.math.Tensor<E> a)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
      "static E det<E>(cajeta.math.Tensor<E> a)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
      "static #cajeta.math.Tensor<E>[] eigh<E>(cajeta.math.Tensor<E> a)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
      "static #cajeta.math.Tensor<float64> eigvals(cajeta.math.Tensor<float64> a)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
      "static #cajeta.math.Tensor<E> inv<E>(cajeta.math.Tensor<E> a)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
      "static #cajeta.math.Tensor<E> lstsq<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.host
        - reads b.strides
      "static #cajeta.math.Tensor<E>[] lu<E>(cajeta.math.Tensor<E> a)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
      "static #cajeta.math.Tensor<E> luSolve<E>(cajeta.math.Tensor<E> p, cajeta.math.Tensor<E> l, cajeta.math.Tensor<E> u, cajeta.math.Tensor<E> b)":
        - throws
        - reads b.extents
        - reads b.store.host
        - reads b.strides
        - reads l.extents
        - reads l.store.host
        - reads l.strides
        - reads p.extents
        - reads p.store.host
        - reads p.strides
        - reads u.extents
        - reads u.store.host
        - reads u.strides
      "static int64 matrixRank<E>(cajeta.math.Tensor<E> a)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
      "static E norm1<E>(cajeta.math.Tensor<E> a)":
        - throws
        - moves new1 to a.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "static E normFro<E>(cajeta.math.Tensor<E> a)":
        - throws
        - moves new1 to a.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "static E normInf<E>(cajeta.math.Tensor<E> a)":
        - throws
        - moves new1 to a.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "static E normInfVec<E>(cajeta.math.Tensor<E> x)":
        - throws
        - moves new1 to x.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads x.extents
        - reads x.store.device.elements
        - reads x.store.host
        - reads x.strides
      "static E normVec<E>(cajeta.math.Tensor<E> x, E p)":
        - throws
        - moves new1 to x.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads x.extents
        - reads x.store.device.elements
        - reads x.store.host
        - reads x.strides
      "static #cajeta.math.Tensor<E> pinv<E>(cajeta.math.Tensor<E> a)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
      "static #cajeta.math.Tensor<E>[] qr<E>(cajeta.math.Tensor<E> a)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
      "static #cajeta.math.Tensor<E> slogdet<E>(cajeta.math.Tensor<E> a)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
      "static #cajeta.math.Tensor<E> solve<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.host
        - reads b.strides
      "static #cajeta.math.Tensor<E> solveTriangular<E>(cajeta.math.Tensor<E> t, cajeta.math.Tensor<E> b, boolean lower, boolean unitDiag, boolean transposed)":
        - throws
        - reads b.extents
        - reads b.store.host
        - reads b.strides
        - reads t.extents
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E>[] svd<E>(cajeta.math.Tensor<E> a)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
  cajeta.math.linalg.LinAlgException:
    declaration: class LinAlgException extends cajeta.error.RecoverableException
    methods:
      "LinAlgException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.math.linalg.Lu:
    declaration: final class Lu
    methods:
      "Lu(#cajeta.math.linalg.Dense a)":
        - moves a to this.factors
        - reads a.cells
      "#cajeta.math.linalg.Dense solve(cajeta.math.linalg.Dense b)":
        - reads b.cells
        - reads this.factors.cells
        - reads this.order
  cajeta.math.linalg.Qr:
    declaration: final class Qr
    methods:
      "Qr(cajeta.math.linalg.Dense a)":
        - reads a.cells
  cajeta.math.linalg.Triangular:
    declaration: final class Triangular
    methods:
      "Triangular()": []
      "static #cajeta.math.linalg.Dense cholesky(cajeta.math.linalg.Dense a)":
        - reads a.cells
      "static #cajeta.math.linalg.Dense part(cajeta.math.linalg.Dense a, boolean lower)":
        - reads a.cells
      "static void solve(cajeta.math.linalg.Dense t, cajeta.math.linalg.Dense x, boolean lower, boolean unitDiagonal)":
        - reads t.cells
        - reads x.cells
