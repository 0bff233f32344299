# A stream stands for all its stages, whose bodies are joined in inference.
format: 1
classes:
  cajeta.lang.stream.ArrayStream:
    declaration: class ArrayStream<T> extends cajeta.lang.stream.Stream<T>
    methods:
      "ArrayStream(^T[] data, int32 limit)":
        - lends data to this.source
        - lends data[?] to this.element
      "cajeta.lang.Optional<T> next()":
        - moves new1 to result
        - lends this.element to new1.value
        - reads this.**
      "#cajeta.lang.stream.Stream<T> trySplit()":
        - moves new1 to result
        - lends this.source to new1.source
        - lends this.element to new1.element
        - reads this.source
  cajeta.lang.stream.Stream:
    declaration: class Stream<T>
    methods:
      "Stream()": []
      "#cajeta.lang.stream.Stream<T> filter((T) -> boolean pred)":
        - moves new1 to result
        - lends this to new1.source
        - moves pred to new1.function
        - lends this.element to new1.element
      "#cajeta.lang.stream.Stream<T> peek((T) -> void fn)":
        - moves new1 to result
        - lends this to new1.source
        - moves fn to new1.function
        - lends this.element to new1.element
      "#cajeta.lang.stream.Stream<T> take(int32 n)":
        - moves new1 to result
        - lends this to new1.source
        - lends this.element to new1.element
      "#cajeta.lang.stream.Stream<T> skip(int32 n)":
        - moves new1 to result
        - lends this to new1.source
        - lends this.element to new1.element
      "final #cajeta.lang.stream.Stream<R> map<R>((T) -> #R fn)":
        - moves new1 to result
        - lends this to new1.source
        - moves fn to new1.function
      "final #cajeta.lang.stream.Stream<R> mapOrSkip<R>((T) -> #R fn)":
        - moves new1 to result
        - lends this to new1.source
        - moves fn to new1.function
      "final #cajeta.lang.stream.Stream<R> flatMap<R>((T) -> #cajeta.lang.stream.Stream<R> fn)":
        - moves new1 to result
        - lends this to new1.source
        - moves fn to new1.function
      "final #cajeta.lang.stream.Stream<R> mapOrFallback<R>((T) -> #R fn, R fallback)":
        - moves new1 to result
        - lends this to new1.source
        - moves fn to new1.function
        - lends fallback to new1.fallback
      "final #cajeta.lang.stream.Stream<R> mapOrLog<R>((T) -> #R fn, (T, cajeta.error.Exception) -> void logger)":
        - moves new1 to result
        - lends this to new1.source
        - moves fn to new1.function
        - moves logger to new1.logger
      "cajeta.lang.stream.Stream<T> parallel()":
        - lends this to result
      "cajeta.lang.stream.Stream<T> sequential()":
        - lends this to result
      "void forEach((T) -> void fn)":
        - calls fn(this.element)
        - reads this.**
      "boolean anyMatch((T) -> boolean pred)":
        - calls pred(this.element)
        - reads this.**
      "boolean allMatch((T) -> boolean pred)":
        - calls pred(this.element)
        - reads this.**
      "boolean noneMatch((T) -> boolean pred)":
        - calls pred(this.element)
        - reads this.**
      "cajeta.lang.Optional<T> findFirst((T) -> boolean pred)":
        - calls pred(this.element)
        - moves new1 to result
        - lends this.element to new1.value
        - reads this.**
      "T reduce(T seed, (T, T) -> #T fn)":
        - calls fn(seed, this.element)
        - moves seed to result
        - reads this.**
      "final R fold<R>(R seed, (R, T) -> #R fn)":
        - calls fn(seed, this.element)
        - moves seed to result
        - reads this.**
      "final R fold<R>(R seed, (R, T) -> #R fn, (R, R) -> #R combiner)":
        - calls fn(seed, this.element)
        - calls combiner(_, _)
        - moves seed to result
        - reads this.**
      "final R collect<R>(cajeta.collection.Collector<T, R> c)":
        - reads c.**
        - moves new1 to result
        - reads this.**
      "cajeta.lang.Optional<T> next()":
        - moves new1 to result
        - lends this.element to new1.value
        - reads this.**
      "int32 count()":
        - reads this.**
