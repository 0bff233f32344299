format: 1
classes:
  cajeta.xpu.Bits:
    declaration: final class Bits
    methods:
      "Bits()": []
      "static uint32 count(uint32 value)": []
      "static uint32 reverse(uint32 value)": []
      "static uint32 rotateLeft(uint32 value, uint32 amount)": []
      "static uint32 rotateRight(uint32 value, uint32 amount)": []
  cajeta.xpu.Device:
    declaration: final class Device
    methods:
      "static cajeta.lang.String activeBackend()": []
      "static int32 cpuWorkerCap()": []
      "static void force(cajeta.lang.String name)":
        - throws
      "static int32 lastLaunchWorkers()": []
      "static int64 launchFailures()": []
      "static void setCpuWorkerCap(int32 n)": []
      "static boolean supports(cajeta.xpu.Capability cap)": []
  cajeta.xpu.Event:
    declaration: final class Event
    methods:
      "Event()": []
      "static #cajeta.xpu.Event create()": []
      "void destroy()": []
      "boolean query()": []
      "void recordOn(cajeta.xpu.KernelStream stream)": []
      "void waitHost()": []
  cajeta.xpu.Fence:
    declaration: final class Fence
    methods:
      "Fence()": []
      "static #cajeta.xpu.Fence create()": []
      "void destroy()": []
      "boolean query()": []
      "void signal(cajeta.xpu.KernelStream stream)": []
      "void waitHost()": []
  cajeta.xpu.KernelBuffer:
    declaration: final class KernelBuffer<T>
    methods:
      "KernelBuffer(int64 deviceHandle, uint64 elementCount)":
        - throws
      "KernelBuffer(uint64 elementCount)": []
      "static #cajeta.xpu.KernelBuffer<T> alloc(uint64 n)": []
      "void allocate()":
        - clears this.elements
        - drops this.elements
        - moves new1 to this.elements
      "void allocate(int32 kind)":
        - clears this.elements
        - drops this.elements
        - moves new1 to this.elements
      "T atomicAdd(int64 i, T v, cajeta.xpu.MemoryOrder order = MemoryOrder.SeqCst)":
        - reads this.elements
      "T atomicAnd(int64 i, T v, cajeta.xpu.MemoryOrder order = MemoryOrder.SeqCst)":
        - reads this.elements
      "T atomicCompareExchange(int64 i, T expected, T v, cajeta.xpu.MemoryOrder order = MemoryOrder.SeqCst)":
        - reads this.elements
      "T atomicExchange(int64 i, T v, cajeta.xpu.MemoryOrder order = MemoryOrder.SeqCst)":
        - reads this.elements
      "T atomicMax(int64 i, T v, cajeta.xpu.MemoryOrder order = MemoryOrder.SeqCst)":
        - reads this.elements
      "T atomicMin(int64 i, T v, cajeta.xpu.MemoryOrder order = MemoryOrder.SeqCst)":
        - reads this.elements
      "T atomicOr(int64 i, T v, cajeta.xpu.MemoryOrder order = MemoryOrder.SeqCst)":
        - reads this.elements
      "T atomicSub(int64 i, T v, cajeta.xpu.MemoryOrder order = MemoryOrder.SeqCst)":
        - reads this.elements
      "T atomicXor(int64 i, T v, cajeta.xpu.MemoryOrder order = MemoryOrder.SeqCst)":
        - reads this.elements
      "void free()":
        - clears this.elements
        - drops this.elements
      "int64 handle()":
        - reads this.elements
      "uint64 length()": []
      "#cajeta.xpu.KernelBuffer<T> slice(uint64 offset, uint64 count)":
        - throws
        - lends this.elements to new1.elements
        - moves new1 to result
  cajeta.xpu.KernelGrid:
    declaration: final class KernelGrid
    methods:
      "KernelGrid()": []
      "static boolean advance()": []
      "static void beginAtomic()": []
      "static void endAtomic()": []
      "static uint32 extent(uint32 index)": []
      "static uint32 position(uint32 index)": []
      "static void start(int64 gridX, int64 gridY, int64 gridZ, int64 blockX, int64 blockY, int64 blockZ)": []
  cajeta.xpu.KernelStream:
    declaration: final class KernelStream
    methods:
      "KernelStream()": []
      "static #cajeta.xpu.KernelStream create()": []
      "static #cajeta.xpu.KernelStream current()": []
      "void destroy()": []
      "void sync()": []
      "void waitFor(cajeta.xpu.Event e)": []
  cajeta.xpu.KernelThread:
    declaration: final class KernelThread
    methods:
      "KernelThread()": []
      "static uint32 globalIdX()": []
      "static uint32 globalIdY()": []
      "static uint32 globalIdZ()": []
      "static uint32 x()": []
      "static uint32 y()": []
      "static uint32 z()": []
  cajeta.xpu.Workgroup:
    declaration: final class Workgroup
    methods:
      "Workgroup()": []
      "static uint32 dimX()": []
      "static uint32 dimY()": []
      "static uint32 dimZ()": []
      "static uint32 x()": []
      "static uint32 y()": []
      "static uint32 z()": []
