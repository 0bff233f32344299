format: 1
classes:
  cajeta.lang.stream.ArrayStream:
    declaration: class ArrayStream<T> extends cajeta.lang.stream.Stream<T> implements cajeta.lang.stream.Splittable<T>
    methods:
      "int64 estimateSize()": []
  cajeta.lang.stream.FilterStream:
    declaration: class FilterStream<T> extends cajeta.lang.stream.Stream<T>
    methods:
      "FilterStream(cajeta.lang.stream.Stream<T> source, (T) -> boolean accepts)":
        - moves accepts to this.accepts
        - moves source to this.source+
      "cajeta.lang.Optional<T> next()":
        - throws
        - calls this.accepts(temporary)
        - moves new1 to result
        - reads this.accepts
        - reads this.source+
        - reads this.source+.**
  cajeta.lang.stream.FlatMapStream:
    declaration: class FlatMapStream<T, R> extends cajeta.lang.stream.Stream<R>
    methods:
      "FlatMapStream(cajeta.lang.stream.Stream<T> source, (T) -> #cajeta.lang.stream.Stream<R> mapper)":
        - clears this.inner+
        - moves mapper to this.mapper
        - moves source to this.source+
      "cajeta.lang.Optional<R> next()":
        - throws
        - calls this.mapper(temporary)
        - drops this.element when returned or threw
        - drops this.inner+ when returned or threw
        - moves new1 to result
        - moves new2 to this.inner+ when returned or threw
        - moves new3 to this.element when returned or threw
        - reads this.inner+
        - reads this.inner+.**
        - reads this.mapper
        - reads this.source+
        - reads this.source+.**
  cajeta.lang.stream.HashMapEntryStream:
    declaration: final class HashMapEntryStream<K, V> extends cajeta.lang.stream.Stream<cajeta.lang.Pair<K, V>>
    methods:
      "HashMapEntryStream(^int32[] tags, ^K[] keySlots, ^V[] valueSlots)":
        - creates new1 as cajeta.lang.stream.HashMapSlotStream
        - creates new2 as cajeta.lang.stream.HashMapSlotStream
        - lends keySlots to new1.^slots
        - lends tags to new1.^tags
        - lends tags to new2.^tags
        - lends valueSlots to new2.^slots
        - moves new1 to this.keys
        - moves new2 to this.values
      "cajeta.lang.Optional<cajeta.lang.Pair<K, V>> next()":
        - throws
        - lends this.keys.^slots[?] to new2.first
        - lends this.values.^slots[?] to new2.second
        - moves new1 to result
        - moves new2 to new1.value
        - reads this.keys.^slots
        - reads this.keys.^tags
        - reads this.values.^slots
        - reads this.values.^tags
  cajeta.lang.stream.HashMapSlotStream:
    declaration: final class HashMapSlotStream<T> extends cajeta.lang.stream.Stream<T>
    methods:
      "HashMapSlotStream(^int32[] tags, ^T[] slots)":
        - lends slots to this.^slots
        - lends tags to this.^tags
      "cajeta.lang.Optional<T> next()":
        - lends this.^slots[?] to new1.value
        - moves new1 to result
        - reads this.^slots
        - reads this.^tags
  cajeta.lang.stream.MapOrFallbackStream:
    declaration: class MapOrFallbackStream<T, R> extends cajeta.lang.stream.Stream<R>
    methods:
      "MapOrFallbackStream(cajeta.lang.stream.Stream<T> source, (T) -> #R mapper, R fallback)":
        - moves fallback to this.fallback
        - moves mapper to this.mapper
        - moves source to this.source+
      "cajeta.lang.Optional<R> next()":
        - calls this.mapper(temporary)
        - lends this.fallback to new1.value
        - moves new1 to result
        - reads this.mapper
        - reads this.source+
        - reads this.source+.**
  cajeta.lang.stream.MapOrLogStream:
    declaration: class MapOrLogStream<T, R> extends cajeta.lang.stream.Stream<R>
    methods:
      "MapOrLogStream(cajeta.lang.stream.Stream<T> source, (T) -> #R mapper, (T, cajeta.error.Exception) -> void logger)":
        - moves logger to this.logger
        - moves mapper to this.mapper
        - moves source to this.source+
      "cajeta.lang.Optional<R> next()":
        - throws
        - calls this.logger(temporary, temporary)
        - calls this.mapper(temporary)
        - moves new1 to result
        - reads this.logger
        - reads this.mapper
        - reads this.source+
        - reads this.source+.**
  cajeta.lang.stream.MapOrSkipStream:
    declaration: final class MapOrSkipStream<T, R> extends cajeta.lang.stream.MapOrLogStream<T, R>
    methods:
      "MapOrSkipStream(cajeta.lang.stream.Stream<T> source, (T) -> #R mapper)":
        - moves mapper to this.mapper
        - moves source to this.source+
  cajeta.lang.stream.MapStream:
    declaration: class MapStream<T, R> extends cajeta.lang.stream.Stream<R>
    methods:
      "MapStream(cajeta.lang.stream.Stream<T> source, (T) -> #R mapper)":
        - moves mapper to this.mapper
        - moves source to this.source+
      "cajeta.lang.Optional<R> next()":
        - throws
        - calls this.mapper(temporary)
        - moves new1 to result
        - reads this.mapper
        - reads this.source+
        - reads this.source+.**
  cajeta.lang.stream.ParallelDriver:
    declaration: final class ParallelDriver
    methods:
      "ParallelDriver()": []
      "static boolean allMatchParallel<T>(cajeta.lang.stream.Splittable<T> source, (T) -> boolean predicate)":
        - calls predicate(source.element)
        - reads source.**
      "static boolean anyMatchParallel<T>(cajeta.lang.stream.Splittable<T> source, (T) -> boolean predicate)":
        - calls predicate(source.element)
        - reads source.**
      "static int32 countParallel<T>(cajeta.lang.stream.Splittable<T> source)":
        - reads source.**
      "static boolean noneMatchParallel<T>(cajeta.lang.stream.Splittable<T> source, (T) -> boolean predicate)":
        - calls predicate(source.element)
        - reads source.**
      "static int32 pickSplitCount(int64 size)": []
      "static T reduceParallel<T>(cajeta.lang.stream.Splittable<T> source, T seed, (T, T) -> #T fn)":
        - calls fn(seed, source.element)
        - moves seed to result
        - reads source.**
  cajeta.lang.stream.PeekStream:
    declaration: class PeekStream<T> extends cajeta.lang.stream.Stream<T>
    methods:
      "PeekStream(cajeta.lang.stream.Stream<T> source, (T) -> void observer)":
        - moves observer to this.observer
        - moves source to this.source+
      "cajeta.lang.Optional<T> next()":
        - throws
        - calls this.observer(temporary)
        - moves new1 to result
        - reads this.observer
        - reads this.source+
        - reads this.source+.**
  cajeta.lang.stream.RangeStream:
    declaration: class RangeStream<T> extends cajeta.lang.stream.Stream<T>
    methods:
      "RangeStream(cajeta.lang.stream.Stream<T> source, int64 toSkip, int64 toTake)":
        - moves source to this.source+
      "cajeta.lang.Optional<T> next()":
        - lends this.source+.element to new1.value
        - moves new1 to result
        - reads this.source+
        - reads this.source+.**
  cajeta.lang.stream.SkipStream:
    declaration: final class SkipStream<T> extends cajeta.lang.stream.RangeStream<T>
    methods:
      "SkipStream(cajeta.lang.stream.Stream<T> source, int32 n)":
        - moves source to this.source+
  cajeta.lang.stream.Splittable:
    declaration: interface Splittable<T>
    methods:
      "int64 estimateSize()": []
      "cajeta.lang.Optional<T> next()":
        - lends this.element to new1.value
        - moves new1 to result
        - reads this.**
      "#cajeta.lang.stream.Stream<T> trySplit()":
        - lends this.element to new1.element
        - lends this.source to new1.source
        - moves new1 to result
        - reads this.source
  cajeta.lang.stream.Stream:
    declaration: class Stream<T>
    methods:
      "cajeta.lang.Optional<T> nextMatch((T) -> boolean pred)":
        - throws
        - calls pred(temporary)
        - moves new1 to result
        - reads this.**
  cajeta.lang.stream.TakeStream:
    declaration: final class TakeStream<T> extends cajeta.lang.stream.RangeStream<T>
    methods:
      "TakeStream(cajeta.lang.stream.Stream<T> source, int32 n)":
        - moves source to this.source+
