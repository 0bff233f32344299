# The elements of a buffer are never references.
format: 1
classes:
  cajeta.xpu.KernelBuffer:
    declaration: final class KernelBuffer<T>
    methods:
      "void download(T[] host)":
        - reads this.elements
      "void download(T[] host, int64 count)":
        - reads this.elements
      "void downloadAsync(T[] host, cajeta.xpu.KernelStream stream)":
        - reads this.elements
      "void downloadTo(T[] host, int64 offset, int64 count)":
        - reads this.elements
      "void hostLoad(T[] host)":
        - reads this.elements
      "void hostStore(T[] host)":
        - reads this.elements
      "T operator[](int64 i)":
        - reads this.elements
      "void operator[]=(int64 i, T v)":
        - reads this.elements
      "void upload(T[] host)":
        - reads this.elements
      "void upload(T[] host, int64 count)":
        - reads this.elements
      "void uploadAsync(T[] host, cajeta.xpu.KernelStream stream)":
        - reads this.elements
      "void uploadFrom(T[] host, int64 offset, int64 count)":
        - reads this.elements
