format: 1
classes:
  cajeta.math.distance.Chebyshev:
    declaration: final class Chebyshev implements cajeta.math.distance.Metric
    methods:
      "Chebyshev()": []
      "float64 distance(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.host
        - reads b.strides
  cajeta.math.distance.Cosine:
    declaration: final class Cosine implements cajeta.math.distance.Metric
    methods:
      "Cosine()": []
      "float64 distance(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.host
        - reads b.strides
  cajeta.math.distance.Distance:
    declaration: final class Distance
    methods:
      "Distance()": []
      "static #cajeta.math.Tensor<float64> cdist(cajeta.math.Tensor<float64> x, cajeta.math.Tensor<float64> y, cajeta.math.distance.Euclidean metric)":
        - throws
        - moves new2 to x.store.host when returned or threw
        - moves new3 to y.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads x.extents
        - reads x.store.device.elements
        - reads x.store.host
        - reads x.strides
        - reads y.extents
        - reads y.store
        - reads y.store.device.elements
        - reads y.store.host
        - reads y.strides
      "static #cajeta.math.Tensor<float64> cdist(cajeta.math.Tensor<float64> x, cajeta.math.Tensor<float64> y, cajeta.math.distance.Metric metric)":
        - throws
        - reads static(cajeta.math.Placement.noted)
        - reads x.extents
        - reads x.store
        - reads y.extents
        - reads y.store
      "static float64 chebyshev(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.host
        - reads b.strides
      "static float64 checkPower(float64 p)":
        - throws
      "static float64 cosine(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.host
        - reads b.strides
      "static float64 cosineSimilarity(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.host
        - reads b.strides
      "static float64 euclidean(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.host
        - reads b.strides
      "static float64 manhattan(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.host
        - reads b.strides
      "static float64 minkowski(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b, float64 p)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.host
        - reads b.strides
      "static #cajeta.math.Tensor<float64> pdist(cajeta.math.Tensor<float64> x, cajeta.math.distance.Euclidean metric)":
        - throws
        - moves new2 to x.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads x.extents
        - reads x.store
        - reads x.store.device.elements
        - reads x.store.host
        - reads x.strides
      "static #cajeta.math.Tensor<float64> pdist(cajeta.math.Tensor<float64> x, cajeta.math.distance.Metric metric)":
        - throws
        - reads static(cajeta.math.Placement.noted)
        - reads x.extents
        - reads x.store
      "static float64 pearson(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b)":
        - throws
        - moves new1 to a.store.host when returned or threw
        - moves new2 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static float64 pearsonDistance(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b)":
        - throws
        - moves new1 to a.store.host when returned or threw
        - moves new2 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
  cajeta.math.distance.DistanceException:
    declaration: class DistanceException extends cajeta.error.RecoverableException
    methods:
      "DistanceException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.math.distance.Euclidean:
    declaration: final class Euclidean implements cajeta.math.distance.Metric
    methods:
      "Euclidean()": []
      "float64 distance(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.host
        - reads b.strides
  cajeta.math.distance.Manhattan:
    declaration: final class Manhattan implements cajeta.math.distance.Metric
    methods:
      "Manhattan()": []
      "float64 distance(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.host
        - reads b.strides
  cajeta.math.distance.Metric:
    declaration: interface Metric
    methods:
      "float64 distance(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b)":
        - throws
        - moves new1 to a.store.host when returned or threw
        - moves new2 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
  cajeta.math.distance.Minkowski:
    declaration: final class Minkowski implements cajeta.math.distance.Metric
    methods:
      "Minkowski(float64 p)":
        - throws
      "float64 distance(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b)":
        - throws
        - reads a.extents
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.host
        - reads b.strides
  cajeta.math.distance.Pearson:
    declaration: final class Pearson implements cajeta.math.distance.Metric
    methods:
      "Pearson()": []
      "float64 distance(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b)":
        - throws
        - moves new1 to a.store.host when returned or threw
        - moves new2 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
