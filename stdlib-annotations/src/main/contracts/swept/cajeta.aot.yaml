format: 1
classes:
  cajeta.aot.ComponentInjector:
    declaration: final class ComponentInjector<T>
    methods:
      "ComponentInjector()": []
      "static T find()":
        - throws
      "static #T fresh()":
        - throws
      "static void provide(#T value)": []
      "static void stop(^T made)": []
      "static T substituted(^T usual)":
        - creates new1 as cajeta.reflect.Class
        - lends _ to result
        - lends usual to result
        - moves new1 to static(cajeta.reflect.ClassRegistry.handles).items[?]
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.name
        - reads static(cajeta.reflect.ClassRegistry.lock)
  cajeta.aot.ComponentScope:
    declaration: final class ComponentScope
    methods:
      "ComponentScope()": []
      "void place<T>(cajeta.lang.String key, T value)":
        - throws
        - creates new3 as cajeta.aot.ComponentSlot.Of
        - creates new7 as cajeta.concurrent.Lock
        - drops this.filled when returned or threw
        - drops this.slots.values[?].value
        - drops value when threw
        - lends new3 to new8[?]
        - lends new3 to this.filled.items[?]
        - lends this.slots.values[?] to new8[?]
        - lends this.slots.values[?] to this.filled.items[?]
        - lends value to new3.value
        - lends value to this.slots.values[?].value
        - moves new1 to this.slots when returned or threw
        - moves new2 to this.slots.keys[?] when returned or threw
        - moves new3 to new6[?] when returned or threw
        - moves new3 to this.slots.values[?] when returned or threw
        - moves new4 to this.filled when returned or threw
        - moves new5 to new3.value
        - moves new5 to this.slots.values[?].value
        - moves new6 to new1.values when returned or threw
        - moves new7 to new3.lock when returned or threw
        - moves new8 to new4.items
        - moves value to elsewhere
        - reads static(cajeta.aot.ComponentScope.lock)
        - reads this.filled
        - reads this.slots.keys[?]
        - reads this.slots.values[?].lock
        - rereads key
      "static T required<T>(^T value, cajeta.lang.String key, cajeta.lang.String name)":
        - throws
        - lends value to result
      "void stopAll()":
        - reads this.filled
        - reads this.filled.items[?]
      "~ComponentScope()":
        - drops this.filled.items[?].value
        - reads this.filled
        - reads this.filled.items[?]
  cajeta.aot.ComponentSlot:
    declaration: abstract class ComponentSlot
    methods:
      "ComponentSlot()":
        - creates new1 as cajeta.concurrent.Lock
        - moves new1 to this.lock
      "void clear()":
        - clears this.value
        - drops this.value
      "void stop()": []
  cajeta.aot.ComponentSlot.Of:
    declaration: final class Of<T> extends cajeta.aot.ComponentSlot
    methods:
      "Of()":
        - creates new1 as cajeta.concurrent.Lock
        - moves new1 to this.lock
      "void clear()":
        - clears this.value
        - drops this.value
      "void stop()": []
  cajeta.aot.Components:
    declaration: final class Components
    methods:
      "Components()": []
      "static void provide<T>(#T value)": []
  cajeta.aot.Gathered:
    declaration: final class Gathered<T>
    methods:
      "Gathered()": []
      "void add(#T item)":
        - moves item to this.items.items[?]
        - reads this.items
      "#T[] toArray()":
        - moves new1 to result
        - moves this.items.items[?] to new1[?]
        - reads this.items
  cajeta.aot.Leak:
    declaration: final class Leak
    methods:
      "Leak()":
        - clears this.self+
      "static T of<T>(T value)":
        - lends value to result
        - moves value to elsewhere
  cajeta.aot.Quotation:
    declaration: final class Quotation
    methods:
      "Quotation()": []
      "static #cajeta.lang.String json(cajeta.lang.String text)":
        - lends _ to result
        - moves new1 to result
  cajeta.aot.ScopeEntry:
    declaration: final class ScopeEntry extends cajeta.concurrent.FiberBinding
    methods:
      "ScopeEntry(cajeta.lang.String name, ^cajeta.lang.Object subject)":
        - lends subject to this.^key
        - moves name to this.name
      "#cajeta.concurrent.FiberBinding copy()":
        - creates new1 as cajeta.aot.ScopeEntry
        - lends this.^key to new1.^key
        - moves new1 to result
        - reads this.name
      "static T current<T>(cajeta.lang.String name, cajeta.lang.String user)":
        - throws
      "static cajeta.lang.Object innermost(cajeta.lang.String name)": []
      "void start()":
        - clears this.outer+
        - drops this.outer+
        - lends _ to this.outer+
      "~ScopeEntry()":
        - reads this.outer+
  cajeta.aot.Scoped:
    declaration: final class Scoped<T>
    methods:
      "Scoped()": []
      "T get()":
        - throws
