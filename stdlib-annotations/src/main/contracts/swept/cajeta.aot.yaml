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
      "ComponentScope()":
        - creates new1 as cajeta.concurrent.Lock
        - moves new1 to this.lock
      "static cajeta.aot.ComponentScope current(cajeta.lang.String name, cajeta.lang.String user)":
        - throws
      "#cajeta.aot.ScopeEntry enter(cajeta.lang.String name)":
        - creates new1 as cajeta.aot.ScopeEntry
        - lends _ to new1.outer+
        - lends this to new1.^key
        - moves new1 to result
      "T obtain<T>(cajeta.lang.String key, () -> #T build)":
        - throws
        - calls build()
        - creates new3 as cajeta.aot.ComponentSlot.Of
        - creates new4 as cajeta.concurrent.Lock
        - drops this.slots.values[?].value
        - drops this.slots.values[key] when returned or threw
        - lends new1 to new3.value
        - lends new1 to result
        - lends new1 to this.slots.values[?].value
        - lends new3 to this.filled.items[?]
        - lends this.slots.values[?] to this.filled.items[?]
        - lends this.slots.values[key].value to result
        - moves new1 to new3.value
        - moves new1 to this.slots.values[?].value
        - moves new2 to this.slots.keys[?] when returned or threw
        - moves new3 to this.slots.values[?] when returned or threw
        - moves new4 to new3.lock when returned or threw
        - reads this.filled
        - reads this.lock
        - reads this.slots.keys[?]
        - reads this.slots.values[?].failures
        - reads this.slots.values[?].lock
        - rereads build
        - rereads key
      "void place<T>(cajeta.lang.String key, T value)":
        - throws
        - creates new2 as cajeta.aot.ComponentSlot.Of
        - creates new4 as cajeta.concurrent.Lock
        - drops this.slots.values[?].value
        - drops this.slots.values[key] when returned or threw
        - drops value when threw
        - lends new2 to this.filled.items[?]
        - lends this.slots.values[?] to this.filled.items[?]
        - lends value to new2.value
        - lends value to this.slots.values[?].value
        - moves new1 to this.slots.keys[?] when returned or threw
        - moves new2 to this.slots.values[?] when returned or threw
        - moves new3 to new2.value
        - moves new3 to this.slots.values[?].value
        - moves new4 to new2.lock when returned or threw
        - moves value to elsewhere
        - reads this.filled
        - reads this.lock
        - reads this.slots.keys[?]
        - reads this.slots.values[?].lock
        - rereads key
      "T provided<T>(cajeta.lang.String key)":
        - throws
        - creates new3 as cajeta.aot.ComponentSlot.Of
        - creates new4 as cajeta.concurrent.Lock
        - drops this.slots.values[key] when returned or threw
        - lends new1 to result
        - lends this.slots.values[key].value to result
        - moves new1 to new3.value
        - moves new2 to this.slots.keys[?] when returned or threw
        - moves new3 to this.slots.values[?] when returned or threw
        - moves new4 to new3.lock when returned or threw
        - reads this.lock
        - reads this.slots.keys[?]
        - reads this.slots.values[?].lock
        - rereads key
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
      "#cajeta.concurrent.FiberBinding copy()":
        - creates new1 as cajeta.aot.ScopeEntry
        - lends this.^key to new1.^key
        - moves new1 to result
        - reads this.name
      "static cajeta.lang.Object innermost(cajeta.lang.String name)": []
      "static #cajeta.aot.ScopeEntry of(cajeta.lang.String name, ^cajeta.lang.Object subject)":
        - creates new1 as cajeta.aot.ScopeEntry
        - lends _ to new1.outer+
        - lends subject to new1.^key
        - moves new1 to result
      "~ScopeEntry()":
        - reads this.outer+
  cajeta.aot.Scoped:
    declaration: final class Scoped<T>
    methods:
      "Scoped()": []
      "T get()":
        - throws
