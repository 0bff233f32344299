format: 1
classes:
  cajeta.xpu.KernelBuffer:
    declaration: final class KernelBuffer<T>
    commit: "1774dc70"
    methods:
      "T operator[](int64 i)": []
      "void operator[]=(int64 i, T v)": []
      "KernelBuffer(uint64 elementCount)": []
      "KernelBuffer(int64 deviceHandle, uint64 elementCount)": []
      "static #cajeta.xpu.KernelBuffer<T> alloc(uint64 n)": []
      "uint64 length()": []
      "int64 handle()": []
      "void allocate()": []
      "void free()": []
      "void allocate(int32 kind)": []
      "void upload(T[] host)": []
      "void download(T[] host)": []
      "void hostStore(T[] host)": []
      "void hostLoad(T[] host)": []
      "void upload(T[] host, int64 count)": []
      "void download(T[] host, int64 count)": []
      "void uploadFrom(T[] host, int64 offset, int64 count)": []
      "void downloadTo(T[] host, int64 offset, int64 count)": []
      "void uploadAsync(T[] host, cajeta.xpu.KernelStream stream)": []
      "void downloadAsync(T[] host, cajeta.xpu.KernelStream stream)": []
  cajeta.xpu.KernelStream:
    declaration: final class KernelStream
    commit: "8c972a01"
    methods:
      "static #cajeta.xpu.KernelStream current()": []
      "static #cajeta.xpu.KernelStream create()": []
      "void sync()": []
      "void destroy()": []
  cajeta.xpu.KernelThread:
    declaration: final class KernelThread
    commit: "f703e408"
    methods:
      "static uint32 x()": []
      "static uint32 y()": []
      "static uint32 z()": []
      "static uint32 globalIdX()": []
      "static uint32 globalIdY()": []
      "static uint32 globalIdZ()": []
