format: 1
classes:
  cajeta.concurrent.AtomicInt32:
    declaration: class AtomicInt32
    commit: "14d37f43"
    methods:
      "AtomicInt32(int32 initial)": []
      "int32 load()": []
      "int32 loadRelaxed()": []
      "int32 loadAcquire()": []
      "void store(int32 v)": []
      "void storeRelaxed(int32 v)": []
      "void storeRelease(int32 v)": []
      "int32 fetchAdd(int32 delta)": []
      "int32 fetchAddRelaxed(int32 delta)": []
      "boolean compareAndSet(int32 expected, int32 desired)": []
      "boolean compareAndSetAcquire(int32 expected, int32 desired)": []
  cajeta.concurrent.AtomicInt64:
    declaration: final class AtomicInt64
    commit: "a41fe570"
    methods:
      "AtomicInt64(int64 initial)": []
      "int64 load()": []
      "int64 loadRelaxed()": []
      "int64 loadAcquire()": []
      "void store(int64 v)": []
      "void storeRelaxed(int64 v)": []
      "void storeRelease(int64 v)": []
      "int64 fetchAdd(int64 delta)": []
      "int64 fetchAddRelaxed(int64 delta)": []
      "boolean compareAndSet(int64 expected, int64 desired)": []
      "boolean compareAndSetAcquire(int64 expected, int64 desired)": []
  cajeta.concurrent.CancelledException:
    declaration: class CancelledException extends cajeta.error.RecoverableException
    methods:
      "CancelledException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.concurrent.Channel:
    declaration: class Channel<T>
    commit: "1e94a8da"
    methods:
      "Channel(int32 capacity)": []
      "void close()": []
      "boolean isClosed()": []
      "void send(T item)":
        - moves item to this.items[?]
      "cajeta.lang.Optional<T> receive()":
        - moves new1 to result
        - moves this.items[?] to new1.value
      "cajeta.lang.Optional<T> tryReceive()":
        - moves new1 to result
        - moves this.items[?] to new1.value
  cajeta.concurrent.Fiber:
    declaration: final class Fiber
    commit: "fcc44a44"
    methods:
      "static void sleep(cajeta.time.Duration d)": []
  cajeta.concurrent.FiberLocal:
    declaration: class FiberLocal<T>
    commit: "8c972a01"
    methods:
      "FiberLocal()": []
      "boolean isBound()": []
      "T get()": []
      "void where(T value, () -> void body)":
        - calls body()
      "T orElse(T fallback)":
        - moves fallback to result
  cajeta.concurrent.Lock:
    declaration: class Lock
    commit: "14d37f43"
    methods:
      "Lock()": []
      "int32 tryAcquire()": []
      "void releaseLock()": []
      "#cajeta.concurrent.LockGuard acquire()":
        - moves new1 to result
        - lends this to new1.source
        - creates new1 as cajeta.concurrent.LockGuard
  cajeta.concurrent.LockGuard:
    declaration: class LockGuard
    commit: "14d37f43"
    methods:
      "LockGuard(pointer handle)": []
      "~LockGuard()":
        - reads this.source
  cajeta.concurrent.Mutex:
    declaration: class Mutex<T>
    commit: "139d9068"
    methods:
      "Mutex(T initial)":
        - moves initial to this.value
      "void withLock((T) -> #T fn)":
        - calls fn(this.value)
        - drops this.value
      "void withLockWhen((T) -> boolean cond, (T) -> #T fn)":
        - calls cond(this.value)
        - calls fn(this.value)
        - drops this.value
      "T get()":
        - lends this.value to result
  cajeta.concurrent.SelectResult:
    declaration: class SelectResult<T>
    commit: "461936a1"
    fields:
      - int32 index
      - T value
    methods:
      "SelectResult(int32 index, T value)":
        - moves value to this.value
  cajeta.concurrent.Semaphore:
    declaration: class Semaphore
    commit: "14d37f43"
    methods:
      "Semaphore(int32 initial)": []
      "void acquire()": []
      "void release()": []
      "int32 availablePermits()": []
      "void withPermit(() -> void fn)":
        - calls fn()
  cajeta.concurrent.Task:
    declaration: final class Task<T>
  cajeta.concurrent.Tasks:
    declaration: class Tasks
    commit: "fcc44a44"
    methods:
      "static R runBlocking<R>(() -> R body)":
        - calls body()
      "static cajeta.lang.Optional<R> withTimeout<R>(cajeta.time.Duration d, cajeta.concurrent.Task<R> t)":
        - reads t.**
        - moves new1 to result
        - moves t.result to new1.value
      "static cajeta.lang.Optional<R> withDeadline<R>(int64 deadlineNanos, cajeta.concurrent.Task<R> t)":
        - reads t.**
        - moves new1 to result
        - moves t.result to new1.value
      "static cajeta.lang.Optional<int32> withTimeoutInt32(cajeta.time.Duration d, cajeta.concurrent.Task<int32> t)":
        - reads t.**
        - moves new1 to result
        - moves t.result to new1.value
      "static cajeta.lang.Optional<cajeta.concurrent.SelectResult<T>> selectReceive<T>(cajeta.concurrent.Channel<T>[] channels)":
        - reads channels[?]
        - moves new1 to result
        - moves new2 to new1.value
        - moves channels[?].items[?] to new2.value
      "static void sleepMillis(int64 millis)": []
