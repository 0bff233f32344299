format: 1
classes:
  cajeta.math.poly.Poly:
    declaration: final class Poly
    methods:
      "Poly()": []
      "static #cajeta.math.Tensor<E> polyadd<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new2 to b.store.host when returned or threw
        - moves new3 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> polymul<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - reads a.store.host
        - reads a.strides
        - reads b.store.host
        - reads b.strides
      "static E polyval<E>(cajeta.math.Tensor<E> coeffs, E x)":
        - throws
        - moves new1 to coeffs.store.host
        - reads coeffs.extents
        - reads coeffs.store.device.elements
        - reads coeffs.store.host
        - reads coeffs.strides
        - reads static(cajeta.math.Placement.noted)
