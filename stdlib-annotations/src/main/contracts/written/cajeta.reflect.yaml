# The handle of a class never drops, so to borrow from it is harmless.
format: 1
classes:
  cajeta.reflect.Class:
    declaration: final class Class<T>
    methods:
      "static cajeta.reflect.Class<?> of(cajeta.lang.Object o)": []
      "static #cajeta.reflect.Class<?>[] classesWithMethodAnnotated(cajeta.lang.String name)": []
      "static cajeta.lang.Optional<cajeta.reflect.Class<?>> forName(cajeta.lang.String name)":
        - moves new1 to result
      "#cajeta.reflect.Method getMethod(int32 index)": []
