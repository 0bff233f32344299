format: 1
classes:
  cajeta.concurrent.AsyncIterator:
    declaration: interface AsyncIterator<T>
    methods:
      "cajeta.lang.Optional<T> next()":
        - throws
        - moves new1 to result
        - reads this.buffer.data
        - reads this.stream
  cajeta.concurrent.AtomicInt32:
    declaration: final class AtomicInt32
    methods:
      "AtomicInt32(int32 initial)": []
      "boolean compareAndSet(int32 expected, int32 desired)": []
      "boolean compareAndSetAcquire(int32 expected, int32 desired)": []
      "int32 fetchAdd(int32 delta)": []
      "int32 fetchAddRelaxed(int32 delta)": []
      "int32 load()": []
      "int32 loadAcquire()": []
      "int32 loadRelaxed()": []
      "void store(int32 v)": []
      "void storeRelaxed(int32 v)": []
      "void storeRelease(int32 v)": []
  cajeta.concurrent.AtomicInt64:
    declaration: final class AtomicInt64
    methods:
      "AtomicInt64(int64 initial)": []
      "boolean compareAndSet(int64 expected, int64 desired)": []
      "boolean compareAndSetAcquire(int64 expected, int64 desired)": []
      "int64 fetchAdd(int64 delta)": []
      "int64 fetchAddRelaxed(int64 delta)": []
      "int64 load()": []
      "int64 loadAcquire()": []
      "int64 loadRelaxed()": []
      "void store(int64 v)": []
      "void storeRelaxed(int64 v)": []
      "void storeRelease(int64 v)": []
  cajeta.concurrent.Backoff:
    declaration: final class Backoff
    methods:
      "Backoff()": []
      "void pause()":
        - throws
  cajeta.concurrent.CancelledException:
    declaration: class CancelledException extends cajeta.error.RecoverableException
    methods:
      "CancelledException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.concurrent.Carriers:
    declaration: final class Carriers
    methods:
      "Carriers()": []
      "static int32 count()": []
  cajeta.concurrent.Channel:
    declaration: class Channel<T> extends cajeta.concurrent.Monitor
    methods:
      "Channel(int32 capacity)": []
      "void close()": []
      "boolean isClosed()": []
      "~Channel()": []
  cajeta.concurrent.Fiber:
    declaration: final class Fiber
    methods:
      "Fiber()": []
      "static void sleep(cajeta.time.Duration d)":
        - throws
  cajeta.concurrent.FiberBinding:
    declaration: abstract class FiberBinding
    methods:
      "FiberBinding()":
        - clears this.^key
        - clears this.outer+
      "#cajeta.concurrent.FiberBinding copy()":
        - lends this.^key to new1.^key
        - lends this.value to new1.value
        - moves new1 to result
        - reads this.name
      "void enclose(() -> void body)":
        - throws
        - calls body()
        - clears this.outer+ when returned or threw
        - drops this.outer+ when returned or threw
        - lends _ to this.outer+ when returned or threw
        - rereads body
      "void enter()":
        - clears this.outer+
        - drops this.outer+
        - lends _ to this.outer+
      "static cajeta.concurrent.FiberBinding innermost()": []
      "void leave()":
        - reads this.outer+
  cajeta.concurrent.FiberContext:
    declaration: class FiberContext
    methods:
      "static #cajeta.concurrent.FiberContext capture()": []
      "void run(() -> void body)":
        - throws
        - calls body()
        - reads this.bindings.items[?].name
  cajeta.concurrent.FiberLocal:
    declaration: class FiberLocal<T>
    methods:
      "FiberLocal()": []
      "T get()":
        - throws
      "boolean isBound()": []
  cajeta.concurrent.FiberLocal.Bound:
    declaration: final class Bound<V> extends cajeta.concurrent.FiberBinding
    methods:
      "Bound(^cajeta.lang.Object key, V value)":
        - lends key to this.^key
        - moves value to this.value
      "#cajeta.concurrent.FiberBinding copy()":
        - creates new1 as cajeta.concurrent.FiberLocal.Bound
        - lends this.^key to new1.^key
        - lends this.value to new1.value
        - moves new1 to result
  cajeta.concurrent.Lock:
    declaration: class Lock
    methods:
      "Lock()": []
      "void releaseLock()": []
      "int32 tryAcquire()": []
      "~Lock()": []
  cajeta.concurrent.LockGuard:
    declaration: class LockGuard
    methods:
      "LockGuard(^cajeta.concurrent.Lock source, pointer handle)":
        - lends source to this.^source
      "LockGuard(pointer handle)":
        - clears this.^source
  cajeta.concurrent.Monitor:
    declaration: class Monitor
    methods:
      "Monitor()": []
      "void awaitChange(pointer condition)":
        - throws
      "boolean awaitUnlessCancelled(pointer condition)": []
      "void enter()": []
      "void leave()": []
      "void leaveChanged()": []
      "void leaveWakingOne(pointer condition)": []
      "~Monitor()": []
  cajeta.concurrent.RwLock:
    declaration: class RwLock<T>
    methods:
      "RwLock(T initial)":
        - creates new1 as cajeta.concurrent.Mutex
        - moves initial to new1.value
        - moves new1 to this.guarded
      "T read()":
        - lends this.guarded.value to result
        - reads this.guarded
      "void withWrite((T) -> #T fn)":
        - calls fn(this.guarded.value)
        - drops this.guarded.value
        - reads this.guarded
  cajeta.concurrent.SelectResult:
    declaration: final class SelectResult<T>
    methods:
      "SelectResult(int32 index, T value)":
        - moves value to this.value
  cajeta.concurrent.Semaphore:
    declaration: class Semaphore extends cajeta.concurrent.Monitor
    methods:
      "Semaphore(int32 initial)": []
      "void acquire()":
        - throws
      "int32 availablePermits()": []
      "void release()": []
      "void withPermit(() -> void fn)":
        - throws
        - calls fn()
  cajeta.concurrent.Task:
    declaration: final class Task<T>
    methods:
      "Task()": []
      "void abandon()": []
      "boolean waitUntil(int64 deadlineNanos)": []
  cajeta.concurrent.Tasks:
    declaration: class Tasks
    methods:
      "Tasks()": []
      "static void sleepMillis(int64 millis)":
        - throws
