format: 1
classes:
  cajeta.math.fft.Fft:
    declaration: final class Fft
    methods:
      "Fft()": []
      "static #cajeta.math.Tensor<float32> fft(cajeta.math.Tensor<float32> x)":
        - throws
        - reads x.store.host
        - reads x.strides
      "static #cajeta.math.Tensor<float32> fftfreq(int64 n, float32 d)": []
      "static #cajeta.math.Tensor<float32> fftshift(cajeta.math.Tensor<float32> x)":
        - throws
        - moves new2 to x.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads x.extents
        - reads x.store.device.elements
        - reads x.store.host
        - reads x.strides
      "static #cajeta.math.Tensor<float32> ifft(cajeta.math.Tensor<float32> x)":
        - throws
        - reads static(cajeta.math.Placement.noted)
        - reads x.store.host
        - reads x.strides
      "static #cajeta.math.Tensor<float32> irfft(cajeta.math.Tensor<float32> half, int64 n)":
        - throws
        - reads half.store.host
        - reads half.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<float32> rfft(cajeta.math.Tensor<float32> real)":
        - throws
        - reads real.store.host
        - reads real.strides
