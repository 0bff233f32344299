format: 1
classes:
  cajeta.math.optim.CentralDifferences:
    declaration: final class CentralDifferences implements cajeta.math.optim.GradObjective
    methods:
      "CentralDifferences(^cajeta.math.optim.Objective objective)":
        - lends objective to this.^objective
      "#cajeta.math.Tensor<float64> gradient(cajeta.math.Tensor<float64> x)":
        - throws
        - clears x.store.host when threw
        - reads this.^objective
        - reads x.extents
        - reads x.store.host
        - reads x.strides
      "float64 value(cajeta.math.Tensor<float64> x)":
        - reads this.^objective
  cajeta.math.optim.GradObjective:
    declaration: interface GradObjective
    methods:
      "#cajeta.math.Tensor<float64> gradient(cajeta.math.Tensor<float64> x)":
        - throws
        - clears x.store.host when threw
        - reads this.^objective
        - reads x.extents
        - reads x.store.host
        - reads x.strides
      "float64 value(cajeta.math.Tensor<float64> x)":
        - reads this.^objective
  cajeta.math.optim.Lbfgs:
    declaration: final class Lbfgs
    methods:
      "Lbfgs()": []
      "static #cajeta.math.optim.OptimResult minimize(cajeta.math.optim.GradObjective f, cajeta.math.Tensor<float64> x0, int32 maxIter)":
        - throws
        - reads f.^objective
        - reads static(cajeta.math.Placement.noted)
        - reads x0.extents
        - reads x0.store.host
        - reads x0.strides
      "static #cajeta.math.optim.OptimResult minimize(cajeta.math.optim.Objective f, cajeta.math.Tensor<float64> x0, int32 maxIter)":
        - throws
        - reads static(cajeta.math.Placement.noted)
        - reads x0.extents
        - reads x0.store.host
        - reads x0.strides
  cajeta.math.optim.NelderMead:
    declaration: final class NelderMead
    methods:
      "NelderMead()": []
      "static #cajeta.math.optim.OptimResult minimize(cajeta.math.optim.Objective f, cajeta.math.Tensor<float64> x0, int32 maxIter)":
        - throws
        - reads static(cajeta.math.Placement.noted)
        - reads x0.extents
        - reads x0.store.host
        - reads x0.strides
  cajeta.math.optim.Objective:
    declaration: interface Objective
    methods:
      "float64 value(cajeta.math.Tensor<float64> x)":
        - moves x to elsewhere
  cajeta.math.optim.OptimException:
    declaration: class OptimException extends cajeta.error.RecoverableException
    methods:
      "OptimException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.math.optim.OptimResult:
    declaration: final class OptimResult
    methods:
      "OptimResult(cajeta.math.Tensor<float64> x, float64 value, int32 iterations, cajeta.math.optim.TerminationReason reason, boolean converged)":
        - moves x to this.x
  cajeta.math.optim.Point:
    declaration: final class Point
    methods:
      "Point(#cajeta.math.Tensor<float64> x, float64 value)":
        - moves x to this.x
      "static void checkStart(cajeta.lang.String op, cajeta.math.Tensor<float64> x0, int32 maxIter)":
        - throws
        - reads x0.extents
      "boolean isBetterThan(cajeta.math.optim.Point other)": []
      "static #cajeta.math.Tensor<float64> moved(cajeta.math.Tensor<float64> x, float64 factor, cajeta.math.Tensor<float64> direction)":
        - throws
        - moves new2 to x.store.host when returned or threw
        - moves new3 to direction.store.host when returned or threw
        - reads direction.extents
        - reads direction.store.device.elements
        - reads direction.store.host
        - reads direction.strides
        - reads static(cajeta.math.Placement.noted)
        - reads x.extents
        - reads x.store.device.elements
        - reads x.store.host
        - reads x.strides
      "#cajeta.math.optim.OptimResult result(int32 iterations, cajeta.math.optim.TerminationReason reason)":
        - throws
        - clears this.x.store.host when threw
        - reads this.x.extents
        - reads this.x.store.host
        - reads this.x.strides
