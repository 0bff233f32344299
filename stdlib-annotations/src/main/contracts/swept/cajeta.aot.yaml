format: 1
classes:
  cajeta.aot.ComponentInjector:
    declaration: final class ComponentInjector<T>
    methods:
      "ComponentInjector()": []
      "static #T fresh()":
        - throws
      "static T singleton()":
        - throws
        - creates new2 as cajeta.reflect.Class
        - creates new4 as cajeta.concurrent.Lock
        - drops static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.singleton
        - lends new1 to result
        - lends static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.singleton to result
        - moves new1 to new3.singleton
        - moves new1 to static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.singleton
        - moves new2 to static(cajeta.reflect.ClassRegistry.handles).items[?] when returned or threw
        - moves new3 to new2.declaration when returned or threw
        - moves new4 to new3.singletonLock when returned or threw
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.name
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.singletonLock
        - reads static(cajeta.reflect.ClassRegistry.lock)
      "static T substituted(^T usual)":
        - creates new1 as cajeta.reflect.Class
        - creates new3 as cajeta.concurrent.Lock
        - lends _ to result
        - lends usual to result
        - moves new1 to static(cajeta.reflect.ClassRegistry.handles).items[?]
        - moves new2 to new1.declaration
        - moves new3 to new2.singletonLock
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.name
        - reads static(cajeta.reflect.ClassRegistry.lock)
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
