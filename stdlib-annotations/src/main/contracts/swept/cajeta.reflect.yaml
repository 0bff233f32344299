format: 1
classes:
  cajeta.reflect.Class:
    declaration: final class Class<T>
    methods:
      "Class(#cajeta.lang.String name)":
        - creates new2 as cajeta.concurrent.Lock
        - moves name to new1.name
        - moves new1 to this.declaration
        - moves new2 to new1.singletonLock
      "static #cajeta.reflect.Class<?>[] allClasses()":
        - lends static(cajeta.reflect.ClassRegistry.handles).items[?] to new1[?]
        - moves new1 to result
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration
        - reads static(cajeta.reflect.ClassRegistry.lock)
      "static #cajeta.reflect.Class<?>[] classesAnnotated(cajeta.lang.String name)":
        - lends static(cajeta.reflect.ClassRegistry.handles).items[?] to new1[?]
        - moves new1 to result
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.annotations.items[?]
        - reads static(cajeta.reflect.ClassRegistry.lock)
      "static #cajeta.reflect.Class<?>[] classesInPackage(cajeta.lang.String name)":
        - lends static(cajeta.reflect.ClassRegistry.handles).items[?] to new1[?]
        - moves new1 to result
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.packageName
        - reads static(cajeta.reflect.ClassRegistry.lock)
      "cajeta.reflect.ReflectedItem declared()":
        - lends this.declaration to result
      "int32 getAnnotationCount()":
        - reads this.declaration.annotations
      "#cajeta.lang.String getAnnotationName(int32 index)":
        - reads this.declaration.annotations.items[?]
      "int32 getConstructorCount()":
        - reads this.declaration.constructors
      "int32 getConstructorParamCount(int32 index)":
        - reads this.declaration.constructors
        - reads this.declaration.constructors.items[?]
      "int32 getFieldCount()":
        - reads this.declaration.fields
      "int32 getFieldModifierFlags(int32 index)":
        - reads this.declaration.fields
        - reads this.declaration.fields.items[?]
      "#cajeta.lang.String getFieldName(int32 index)":
        - reads this.declaration.fields
        - reads this.declaration.fields.items[?].name
      "int32 getMethodCount()":
        - reads this.declaration.methods
      "#cajeta.lang.String getMethodName(int32 index)":
        - reads this.declaration.methods
        - reads this.declaration.methods.items[?].name
      "int32 getMethodParamCount(int32 index)":
        - reads this.declaration.methods
        - reads this.declaration.methods.items[?]
      "int32 getModifierFlags()":
        - reads this.declaration
      "#cajeta.reflect.Modifiers getModifiers()":
        - reads this.declaration
      "#cajeta.lang.String getName()":
        - reads this.declaration.name
      "int32 getParentCount()":
        - reads this.declaration
      "static cajeta.reflect.Class<T> handle(cajeta.lang.String name)":
        - creates new3 as cajeta.concurrent.Lock
        - lends new1 to result
        - lends static(cajeta.reflect.ClassRegistry.handles).items[?] to result
        - moves new1 to static(cajeta.reflect.ClassRegistry.handles).items[?]
        - moves new2 to new1.declaration
        - moves new3 to new2.singletonLock
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.name
        - reads static(cajeta.reflect.ClassRegistry.lock)
      "boolean hasAnnotation(cajeta.lang.String name)":
        - reads this.declaration.annotations.items[?]
      "#cajeta.lang.Object heapInstance(int32 index)": []
      "#cajeta.lang.Object invoke(int32 index, cajeta.lang.Object receiver)":
        - throws
        - reads this.declaration.methods.items[?].name
      "boolean isFinal()":
        - reads this.declaration
      "boolean isPublic()":
        - reads this.declaration
  cajeta.reflect.ClassRegistry:
    declaration: final class ClassRegistry
    methods:
      "ClassRegistry()": []
      "static cajeta.reflect.Class<?> add(#cajeta.reflect.Class<?> made)":
        - drops made
        - lends made to result
        - lends static(cajeta.reflect.ClassRegistry.handles).items[?] to result
        - moves made to static(cajeta.reflect.ClassRegistry.handles).items[?]
        - reads made.declaration.name
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.name
        - reads static(cajeta.reflect.ClassRegistry.lock)
      "static cajeta.reflect.Class<?> find(cajeta.lang.String name)":
        - lends static(cajeta.reflect.ClassRegistry.handles).items[?] to result
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.name
        - reads static(cajeta.reflect.ClassRegistry.lock)
      "static #cajeta.reflect.Class<?>[] select((cajeta.reflect.ReflectedItem) -> boolean wanted)":
        - calls wanted(static(cajeta.reflect.ClassRegistry.handles).items[?].declaration)
        - lends static(cajeta.reflect.ClassRegistry.handles).items[?] to new1[?]
        - moves new1 to result
        - reads static(cajeta.reflect.ClassRegistry.handles)
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration
        - reads static(cajeta.reflect.ClassRegistry.lock)
  cajeta.reflect.ClassRegistry.Unlisted:
    declaration: final class Unlisted
    methods:
      "Unlisted()": []
  cajeta.reflect.Method:
    declaration: final class Method
    methods:
      "Method(^cajeta.reflect.Class<?> owner, ^cajeta.reflect.ReflectedItem declaration, int32 index)":
        - lends declaration to this.^declaration
        - lends owner to this.^owner
      "int32 getAnnotationCount()":
        - reads this.^declaration.annotations
      "#cajeta.lang.String getAnnotationName(int32 i)":
        - reads this.^declaration.annotations.items[?]
      "int32 getIndex()": []
      "#cajeta.reflect.Modifiers getModifiers()":
        - reads this.^declaration
      "#cajeta.lang.String getName()":
        - reads this.^declaration.name
      "int32 getParameterCount()":
        - reads this.^declaration
      "boolean hasAnnotation(cajeta.lang.String name)":
        - reads this.^declaration.annotations.items[?]
      "#cajeta.lang.Object invokeBoxed(cajeta.lang.Object o)":
        - throws
        - reads this.^owner.declaration.methods.items[?].name
      "int32 invokeInt32(cajeta.lang.Object o)":
        - throws
        - reads this.^owner.declaration.methods.items[?].name
      "#cajeta.lang.Object invokeObject(cajeta.lang.Object o)":
        - throws
        - reads this.^owner.declaration.methods.items[?].name
      "int64 invokeScalar(cajeta.lang.Object o)":
        - throws
        - reads this.^owner.declaration.methods.items[?].name
  cajeta.reflect.Modifiers:
    declaration: final class Modifiers
    methods:
      "Modifiers(int32 flags)": []
      "int32 getFlags()": []
      "boolean isAbstract()": []
      "boolean isFinal()": []
      "boolean isPackagePrivate()": []
      "boolean isPrivate()": []
      "boolean isProtected()": []
      "boolean isPublic()": []
      "boolean isStatic()": []
  cajeta.reflect.ReflectedItem:
    declaration: final class ReflectedItem
    methods:
      "ReflectedItem(#cajeta.lang.String name, int32 flags, int32 arity, cajeta.lang.String annotations)":
        - moves name to this.name
      "#cajeta.lang.String annotationName(int32 index)":
        - reads this.annotations
        - reads this.annotations.items[?]
      "#cajeta.lang.String copyOfName()":
        - reads this.name
      "boolean hasAnnotation(cajeta.lang.String name)":
        - reads this.annotations
        - reads this.annotations.items[?]
      "boolean hasMethodAnnotated(cajeta.lang.String name)":
        - reads this.methods
        - reads this.methods.items[?].annotations.items[?]
      "void set(int32 flags, int32 arity, cajeta.lang.String annotations)":
        - moves new1 to this.annotations.items[?]
        - reads this.annotations
  cajeta.reflect.UnsupportedReflectionException:
    declaration: class UnsupportedReflectionException extends cajeta.error.RecoverableException
    methods:
      "UnsupportedReflectionException(#cajeta.lang.String message)":
        - moves message to this.message
