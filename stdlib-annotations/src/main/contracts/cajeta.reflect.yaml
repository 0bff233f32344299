format: 1
classes:
  cajeta.reflect.Class:
    declaration: final class Class<T>
    commit: "07363d5e"
    methods:
      "static cajeta.reflect.Class<?> of(cajeta.lang.Object o)": []
      "static #cajeta.reflect.Class<?>[] classesWithMethodAnnotated(cajeta.lang.String name)": []
      "static cajeta.lang.Optional<cajeta.reflect.Class<?>> forName(cajeta.lang.String name)":
        - moves new1 to result
      "#cajeta.lang.String getName()": []
      "int64 getInstanceSize()": []
      "int32 getModifierFlags()": []
      "int32 getFieldCount()": []
      "int32 getMethodCount()": []
      "int32 getParentCount()": []
      "boolean isPublic()": []
      "boolean isFinal()": []
      "#cajeta.reflect.Modifiers getModifiers()": []
      "#cajeta.lang.String getFieldName(int32 index)": []
      "#cajeta.reflect.Method getMethod(int32 index)": []
      "#cajeta.lang.Object heapInstance(int32 index)":
        - throws
  cajeta.reflect.Method:
    declaration: final class Method
    commit: "15d8cb90"
    methods:
      "int32 getIndex()": []
      "int32 getParameterCount()": []
      "int32 getAnnotationCount()": []
      "#cajeta.lang.String getName()": []
      "#cajeta.lang.String getAnnotationName(int32 i)": []
      "boolean hasAnnotation(cajeta.lang.String name)": []
      "#cajeta.reflect.Modifiers getModifiers()": []
      "#cajeta.lang.Object invokeObject(cajeta.lang.Object o)":
        - throws
      "#cajeta.lang.Object invokeBoxed(cajeta.lang.Object o)":
        - throws
      "#cajeta.lang.Object invokeObject(cajeta.lang.Object o, int64[] args)":
        - throws
      "#cajeta.lang.Object invokeBoxed(cajeta.lang.Object o, int64[] args)":
        - throws
      "int64 invokeScalar(cajeta.lang.Object o)":
        - throws
      "int64 invokeScalar(cajeta.lang.Object o, int64[] args)":
        - throws
      "int32 invokeInt32(cajeta.lang.Object o)":
        - throws
      "int32 invokeInt32(cajeta.lang.Object o, int64[] args)":
        - throws
  cajeta.reflect.Modifiers:
    declaration: final class Modifiers
    commit: "61950e60"
    methods:
      "Modifiers(int32 flags)": []
      "int32 getFlags()": []
      "boolean isPackagePrivate()": []
      "boolean isPublic()": []
      "boolean isPrivate()": []
      "boolean isProtected()": []
      "boolean isStatic()": []
      "boolean isFinal()": []
      "boolean isAbstract()": []
      "boolean isSealed()": []
      "boolean isRetained()": []
