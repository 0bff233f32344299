format: 1
classes:
  cajeta.math.random.Generator:
    declaration: final class Generator
    methods:
      "Generator(uint64 seed)": []
      "#cajeta.math.Tensor<int64> choice(int64 nPop, int64 k, boolean replace)":
        - throws
      "#cajeta.math.Tensor<int64> integers(int64 low, int64 high, int64 n)": []
      "#cajeta.math.Tensor<float32> normal(int64 n)": []
      "#cajeta.math.Tensor<int64> permutation(int64 n)":
        - throws
      "void shuffle(cajeta.math.Tensor<float32> t)":
        - throws
        - clears t.store.host when threw
        - reads t.store.host
        - reads t.strides
      "#cajeta.math.Tensor<float32> uniform(int64 n)": []
      "float32 unit(int64 i)": []
