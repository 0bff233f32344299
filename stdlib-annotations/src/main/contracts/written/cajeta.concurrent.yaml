# These hand values from one task to another, which no single body shows.
format: 1
classes:
  cajeta.concurrent.Channel:
    declaration: class Channel<T>
    methods:
      "void send(T item)":
        - moves item to this.items[?]
        # Another task may receive it at once.
        - drops item
      "cajeta.lang.Optional<T> receive()":
        - moves new1 to result
        - moves this.items[?] to new1.value
      "cajeta.lang.Optional<T> tryReceive()":
        - moves new1 to result
        - moves this.items[?] to new1.value
  cajeta.concurrent.FiberLocal:
    declaration: class FiberLocal<T>
    methods:
      "void where(T value, () -> void body)":
        - calls body()
      "T orElse(T fallback)":
        - moves fallback to result
  cajeta.concurrent.Lock:
    declaration: class Lock
    methods:
      "#cajeta.concurrent.LockGuard acquire()":
        - moves new1 to result
        - lends this to new1.source
        - creates new1 as cajeta.concurrent.LockGuard
  cajeta.concurrent.LockGuard:
    declaration: class LockGuard
    methods:
      "~LockGuard()":
        - reads this.source
  cajeta.concurrent.Mutex:
    declaration: class Mutex<T>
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
  cajeta.concurrent.Tasks:
    declaration: class Tasks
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
