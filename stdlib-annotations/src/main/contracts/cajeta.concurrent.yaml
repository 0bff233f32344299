format: 1
classes:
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
  cajeta.concurrent.Task:
    declaration: final class Task<T>
  cajeta.concurrent.Tasks:
    declaration: class Tasks
    commit: "fcc44a44"
    methods:
      "static R runBlocking<R>(() -> R body)":
        - calls body()
      "static cajeta.lang.Optional<R> withTimeout<R>(Duration d, cajeta.concurrent.Task<R> t)":
        - reads t.**
        - moves new1 to result
      "static cajeta.lang.Optional<R> withDeadline<R>(int64 deadlineNanos, cajeta.concurrent.Task<R> t)":
        - reads t.**
        - moves new1 to result
      "static cajeta.lang.Optional<int32> withTimeoutInt32(Duration d, cajeta.concurrent.Task<int32> t)":
        - reads t.**
        - moves new1 to result
      "static cajeta.lang.Optional<SelectResult<T>> selectReceive<T>(cajeta.concurrent.Channel<T>[] channels)":
        - reads channels[?]
        - moves new1 to result
      "static void sleepMillis(int64 millis)": []
