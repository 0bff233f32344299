format: 1
classes:
  cajeta.math.stats.Bernoulli:
    declaration: final class Bernoulli
    methods:
      "Bernoulli()": []
      "static float64 cdf(int64 k, float64 p)":
        - throws
      "static float64 pmf(int64 k, float64 p)":
        - throws
      "static #cajeta.math.Tensor<int64> sample(float64 p, int64 count, cajeta.math.random.Generator g)":
        - throws
  cajeta.math.stats.Binomial:
    declaration: final class Binomial
    methods:
      "Binomial()": []
      "static float64 cdf(int64 k, int64 n, float64 p)":
        - throws
      "static void check(cajeta.lang.String name, int64 n, float64 p)":
        - throws
      "static float64 pmf(int64 k, int64 n, float64 p)":
        - throws
      "static #cajeta.math.Tensor<int64> sample(int64 n, float64 p, int64 count, cajeta.math.random.Generator g)":
        - throws
  cajeta.math.stats.Hypothesis:
    declaration: final class Hypothesis
    methods:
      "Hypothesis()": []
      "static #cajeta.math.stats.TestResult anova1(cajeta.math.Tensor<float64>[] groups)":
        - throws
        - moves new2 to groups[?].store.host when returned or threw
        - reads groups[?].extents
        - reads groups[?].store.device.elements
        - reads groups[?].store.host
        - reads groups[?].strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.stats.TestResult chiSquareGof(cajeta.math.Tensor<float64> observed, cajeta.math.Tensor<float64> expected)":
        - throws
        - moves new2 to expected.store.host when returned or threw
        - moves new3 to observed.store.host when returned or threw
        - reads expected.extents
        - reads expected.store.device.elements
        - reads expected.store.host
        - reads expected.strides
        - reads observed.extents
        - reads observed.store.device.elements
        - reads observed.store.host
        - reads observed.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.stats.TestResult chiSquareIndependence(cajeta.math.Tensor<float64> table)":
        - throws
        - moves new2 to table.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads table.extents
        - reads table.store.device.elements
        - reads table.store.host
        - reads table.strides
      "static #cajeta.math.stats.TestResult tTest1(cajeta.math.Tensor<float64> x, float64 mu, cajeta.math.stats.Alternative alt)":
        - throws
        - moves new2 to x.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads x.extents
        - reads x.store.device.elements
        - reads x.store.host
        - reads x.strides
      "static #cajeta.math.stats.TestResult tTest2(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b, boolean equalVar, cajeta.math.stats.Alternative alt)":
        - throws
        - moves new2 to a.store.host when returned or threw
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
      "static #cajeta.math.stats.TestResult tTest2(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b, cajeta.math.stats.Alternative alt)":
        - throws
        - moves new2 to a.store.host when returned or threw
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
      "static #cajeta.math.stats.TestResult tTestPaired(cajeta.math.Tensor<float64> a, cajeta.math.Tensor<float64> b, cajeta.math.stats.Alternative alt)":
        - throws
        - moves new2 to a.store.host when returned or threw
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
  cajeta.math.stats.Incomplete:
    declaration: final class Incomplete
    methods:
      "Incomplete()": []
      "static float64 beta(float64 a, float64 b, float64 x)": []
      "static float64 upperGamma(float64 a, float64 x)": []
  cajeta.math.stats.Information:
    declaration: final class Information
    methods:
      "Information()": []
      "static float64 crossEntropy(cajeta.math.Tensor<float64> p, cajeta.math.Tensor<float64> q, float64 base)":
        - throws
        - reads p.extents
        - reads p.store.host
        - reads p.strides
        - reads q.extents
        - reads q.store.host
        - reads q.strides
      "static float64 entropy(cajeta.math.Tensor<float64> p, float64 base)":
        - throws
        - reads p.extents
        - reads p.store.host
        - reads p.strides
      "static float64 klDivergence(cajeta.math.Tensor<float64> p, cajeta.math.Tensor<float64> q)":
        - throws
        - reads p.extents
        - reads p.store.host
        - reads p.strides
        - reads q.extents
        - reads q.store.host
        - reads q.strides
  cajeta.math.stats.Poisson:
    declaration: final class Poisson
    methods:
      "Poisson()": []
      "static float64 cdf(int64 k, float64 lambda)":
        - throws
      "static float64 pmf(int64 k, float64 lambda)":
        - throws
      "static #cajeta.math.Tensor<int64> sample(float64 lambda, int64 count, cajeta.math.random.Generator g)":
        - throws
  cajeta.math.stats.Sample:
    declaration: final class Sample
    methods:
      "Sample(cajeta.math.Tensor<float64> values)":
        - throws
        - moves new1 to values.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads values.extents
        - reads values.store.device.elements
        - reads values.store.host
        - reads values.strides
      "static void check(cajeta.math.Tensor<float64> values)":
        - throws
        - reads values.extents
      "float64 squares()": []
  cajeta.math.stats.Stats:
    declaration: final class Stats
    methods:
      "Stats()": []
      "static float64 betainc(float64 a, float64 b, float64 x)": []
      "static #cajeta.math.Tensor<int64> bincount(cajeta.math.Tensor<int64> t)":
        - throws
        - moves new2 to t.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> corrcoef<E>(cajeta.math.Tensor<E> m)":
        - throws
        - moves new2 to m.store.host when returned or threw
        - reads m.extents
        - reads m.store.device.elements
        - reads m.store.host
        - reads m.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> cov<E>(cajeta.math.Tensor<E> m)":
        - throws
        - moves new2 to m.store.host when returned or threw
        - reads m.extents
        - reads m.store.device.elements
        - reads m.store.host
        - reads m.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<int64> digitize<E>(cajeta.math.Tensor<E> t, cajeta.math.Tensor<E> edges)":
        - throws
        - moves new2 to t.store.host when returned or threw
        - moves new3 to edges.store.host when returned or threw
        - reads edges.store.device.elements
        - reads edges.store.host
        - reads edges.strides
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static float64 erf(float64 x)": []
      "static float64 erfc(float64 x)": []
      "static float64 expit(float64 x)": []
      "static float64 gammaLn(float64 x)": []
      "static #cajeta.math.Tensor<int64> histogram<E>(cajeta.math.Tensor<E> t, int32 bins, E lo, E hi)":
        - throws
        - clears t.store.host when threw
        - reads t.extents
        - reads t.store.host
        - reads t.strides
      "static E median<E>(cajeta.math.Tensor<E> t)":
        - throws
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.host
        - reads t.strides
      "static float64 normalCdf(float64 x)": []
      "static E percentile<E>(cajeta.math.Tensor<E> t, E p)":
        - throws
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.host
        - reads t.strides
      "static E quantile<E>(cajeta.math.Tensor<E> t, E q)":
        - throws
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.host
        - reads t.strides
      "static float64 tCdf(float64 x, float64 df)": []
  cajeta.math.stats.StatsException:
    declaration: class StatsException extends cajeta.error.RecoverableException
    methods:
      "StatsException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.math.stats.TestResult:
    declaration: final class TestResult
    methods:
      "TestResult(float64 statistic, float64 pValue, float64 df, float64 dfWithin, cajeta.math.stats.Alternative alternative, int32 warnings)": []
