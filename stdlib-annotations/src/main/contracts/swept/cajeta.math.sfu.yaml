format: 1
classes:
  cajeta.math.sfu.SfuMath:
    declaration: final class SfuMath
    methods:
      "SfuMath()": []
      "static cajeta.xpu.KernelBuffer<int32> deviceRcpTable()":
        - throws
        - clears static(cajeta.math.sfu.SfuMath.deviceReciprocals) when threw
        - lends new1 to result
        - lends static(cajeta.math.sfu.SfuMath.deviceReciprocals) to result
        - moves new1 to static(cajeta.math.sfu.SfuMath.deviceReciprocals) when returned or threw
        - moves new2 to static(cajeta.math.sfu.SfuMath.reciprocals) when returned or threw
        - reads static(cajeta.math.sfu.SfuMath.reciprocals).store.host
      "static float32 ex2Mantissa(int32 idx)":
        - throws
        - moves new1 to static(cajeta.math.sfu.SfuMath.powers) when returned or threw
        - reads static(cajeta.math.sfu.SfuMath.powers).store.host
      "static float32 expf(float32 x)":
        - throws
        - moves new1 to static(cajeta.math.sfu.SfuMath.powers) when returned or threw
        - reads static(cajeta.math.sfu.SfuMath.powers).store.host
      "static float32 fdividef(float32 a, float32 b)":
        - throws
        - moves new1 to static(cajeta.math.sfu.SfuMath.reciprocals) when returned or threw
        - reads static(cajeta.math.sfu.SfuMath.reciprocals).store.host
      "static float32 fdividefDev(float32 a, float32 b, cajeta.xpu.KernelBuffer<int32> rcpTab)":
        - reads rcpTab.elements
      "static float32 fmaf(float32 a, float32 b, float32 c)": []
      "static boolean hasEx2Table()":
        - throws
        - clears static(cajeta.math.sfu.SfuMath.powers) when threw
        - moves new1 to static(cajeta.math.sfu.SfuMath.powers)
      "static boolean hasRcpTable()":
        - throws
        - clears static(cajeta.math.sfu.SfuMath.reciprocals) when threw
        - moves new1 to static(cajeta.math.sfu.SfuMath.reciprocals)
      "static float32 rcpMantissa(int32 idx)":
        - throws
        - moves new1 to static(cajeta.math.sfu.SfuMath.reciprocals) when returned or threw
        - reads static(cajeta.math.sfu.SfuMath.reciprocals).store.host
      "static cajeta.math.Tensor<int32> rcpTableRef()":
        - throws
        - clears static(cajeta.math.sfu.SfuMath.reciprocals) when threw
        - lends new1 to result
        - lends static(cajeta.math.sfu.SfuMath.reciprocals) to result
        - moves new1 to static(cajeta.math.sfu.SfuMath.reciprocals)
