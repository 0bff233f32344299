# A view also names the tensor that it was made from, but needs only the storage.
format: 1
classes:
  cajeta.math.Tensor:
    declaration: class Tensor<T>
    methods:
      "#cajeta.math.Tensor<T> alias()":
        - moves new1 to result
        - lends this.store to new1.store
        - reads this.store
      "#cajeta.math.Tensor<T> broadcastTo(int64[] targetShape)":
        - moves new1 to result
        - lends this.store to new1.store
        - reads this.store
      "#cajeta.math.Tensor<T> expandDims(int32 axis)":
        - moves new1 to result
        - lends this.store to new1.store
        - reads this.store
      "#cajeta.math.Tensor<T> flipAll()":
        - moves new1 to result
        - lends this.store to new1.store
        - reads this.store
      "#cajeta.math.Tensor<T> index(int32 axis, int64 i)":
        - moves new1 to result
        - lends this.store to new1.store
        - reads this.store
      "#cajeta.math.Tensor<T> moveaxis(int32 src, int32 dst)":
        - moves new1 to result
        - lends this.store to new1.store
        - reads this.store
      "#cajeta.math.Tensor<T> ravel()":
        - moves new1 to result
        - lends this.store to new1.store
        - reads this.store
      "#cajeta.math.Tensor<T> reshape(int64[] newShape)":
        - moves new1 to result
        - lends this.store to new1.store
        - reads this.store
      "#cajeta.math.Tensor<T> reverseAxis(int32 axis)":
        - moves new1 to result
        - lends this.store to new1.store
        - reads this.store
      "#cajeta.math.Tensor<T> slice(int32 axis, int64 start, int64 stop)":
        - moves new1 to result
        - lends this.store to new1.store
        - reads this.store
      "#cajeta.math.Tensor<T> sliceAxis(int32 axis, int64 start, int64 stop, int64 step)":
        - moves new1 to result
        - lends this.store to new1.store
        - reads this.store
      "#cajeta.math.Tensor<T> squeeze()":
        - moves new1 to result
        - lends this.store to new1.store
        - reads this.store
      "#cajeta.math.Tensor<T> swapaxes(int32 a, int32 b)":
        - moves new1 to result
        - lends this.store to new1.store
        - reads this.store
      "#cajeta.math.Tensor<T> transpose()":
        - moves new1 to result
        - lends this.store to new1.store
        - reads this.store
      "#cajeta.math.Tensor<T> transposeAxes(int32[] perm)":
        - moves new1 to result
        - lends this.store to new1.store
        - reads this.store
