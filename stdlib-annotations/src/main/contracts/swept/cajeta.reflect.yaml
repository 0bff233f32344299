format: 1
classes:
  cajeta.reflect.Annotation:
    declaration: final class Annotation
    methods:
      "Annotation(^cajeta.reflect.ReflectedAnnotation written, int32 index)":
        - lends written to this.^written
      "boolean getArgBool(int32 i)":
        - reads this.^written.arguments.items[?].numbers
        - reads this.^written.arguments.items[?].texts
      "int32 getArgCount()":
        - reads this.^written.arguments
      "int32 getArgIndex(cajeta.lang.String key)":
        - reads this.^written.arguments
        - reads this.^written.arguments.items[?].name
      "int64 getArgInt(int32 i)":
        - reads this.^written.arguments.items[?].numbers
        - reads this.^written.arguments.items[?].texts
      "int32 getArgKind(int32 i)":
        - reads this.^written.arguments
        - reads this.^written.arguments.items[?]
      "boolean getArgListBool(int32 i, int32 e)":
        - reads this.^written.arguments.items[?].numbers
        - reads this.^written.arguments.items[?].texts
      "int32 getArgListCount(int32 i)":
        - reads this.^written.arguments.items[?].texts
      "int64 getArgListInt(int32 i, int32 e)":
        - reads this.^written.arguments.items[?].numbers
        - reads this.^written.arguments.items[?].texts
      "#cajeta.lang.String getArgListString(int32 i, int32 e)":
        - reads this.^written.arguments.items[?].texts.items[?]
      "#cajeta.lang.String getArgName(int32 i)":
        - reads this.^written.arguments.items[?].name
      "#cajeta.lang.String getArgString(int32 i)":
        - reads this.^written.arguments.items[?].texts.items[?]
      "boolean getBool(cajeta.lang.String key)":
        - reads this.^written.arguments.items[?].name
        - reads this.^written.arguments.items[?].numbers
        - reads this.^written.arguments.items[?].texts
      "#cajeta.lang.String getClassRef(cajeta.lang.String key)":
        - reads this.^written.arguments.items[?].name
        - reads this.^written.arguments.items[?].texts.items[?]
      "int32 getIndex()": []
      "int64 getInt(cajeta.lang.String key)":
        - reads this.^written.arguments.items[?].name
        - reads this.^written.arguments.items[?].numbers
        - reads this.^written.arguments.items[?].texts
      "#cajeta.lang.String getName()":
        - reads this.^written.name
      "#cajeta.lang.String getString(cajeta.lang.String key)":
        - reads this.^written.arguments.items[?].name
        - reads this.^written.arguments.items[?].texts.items[?]
      "#cajeta.lang.String toString()":
        - reads this.^written.name
  cajeta.reflect.Class:
    declaration: final class Class<T> extends cajeta.reflect.ReflectedElement
    methods:
      "Class(#cajeta.lang.String name)":
        - moves name to new1.name
        - moves new1 to this.declaration
      "static #cajeta.reflect.Class<?>[] allClasses()":
        - lends static(cajeta.reflect.ClassRegistry.handles).items[?] to new1[?]
        - moves new1 to result
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration
        - reads static(cajeta.reflect.ClassRegistry.lock)
      "static #cajeta.reflect.Class<?>[] classesAnnotated(cajeta.lang.String name)":
        - lends static(cajeta.reflect.ClassRegistry.handles).items[?] to new1[?]
        - moves new1 to result
        - reads static(cajeta.reflect.ClassRegistry.handles)
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.annotations.items[?].name
        - reads static(cajeta.reflect.ClassRegistry.lock)
      "static #cajeta.reflect.Class<?>[] classesInPackage(cajeta.lang.String name)":
        - lends static(cajeta.reflect.ClassRegistry.handles).items[?] to new1[?]
        - moves new1 to result
        - reads static(cajeta.reflect.ClassRegistry.handles)
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.packageName
        - reads static(cajeta.reflect.ClassRegistry.lock)
      "#cajeta.lang.Object construct(int32 index)": []
      "#cajeta.lang.Object constructWith(int32 index, int64[] args)":
        - throws
        - reads this.declaration.constructors
        - reads this.declaration.constructors.items[?].name
      "cajeta.reflect.ReflectedItem declared()":
        - lends this.declaration to result
      "boolean getBoolean(cajeta.lang.Object o, int32 index)":
        - throws
        - reads this.declaration.fields.items[?].name
      "#cajeta.lang.Object getBoxed(cajeta.lang.Object o, int32 index)":
        - throws
        - reads this.declaration.fields.items[?].name
      "#cajeta.reflect.Constructor getConstructor(int32 index)":
        - creates new1 as cajeta.reflect.Constructor
        - lends this to new1.^owner
        - lends this.declaration.constructors.items[index] to new1.declaration
        - moves new1 to result
        - reads this.declaration.constructors
      "int32 getConstructorCount()":
        - reads this.declaration.constructors
      "int32 getConstructorParamCount(int32 index)":
        - reads this.declaration.constructors
        - reads this.declaration.constructors.items[?].parameters
      "#cajeta.reflect.Field getField(int32 index)":
        - creates new1 as cajeta.reflect.Field
        - lends this to new1.^owner
        - lends this.declaration.fields.items[index] to new1.declaration
        - moves new1 to result
        - reads this.declaration.fields
      "int32 getFieldCount()":
        - reads this.declaration.fields
      "int32 getFieldModifierFlags(int32 index)":
        - reads this.declaration.fields
        - reads this.declaration.fields.items[?]
      "#cajeta.lang.String getFieldName(int32 index)":
        - reads this.declaration.fields
        - reads this.declaration.fields.items[?].name
      "int32 getFieldOffset(int32 index)":
        - reads this.declaration.fields
        - reads this.declaration.fields.items[?]
      "int64 getFieldTypeFlags(int32 index)":
        - reads this.declaration.fields
        - reads this.declaration.fields.items[?]
      "float32 getFloat32(cajeta.lang.Object o, int32 index)":
        - throws
        - reads this.declaration.fields.items[?].name
      "float64 getFloat64(cajeta.lang.Object o, int32 index)":
        - throws
        - reads this.declaration.fields.items[?].name
      "int64 getInstanceSize()":
        - reads this.declaration
      "int32 getInt32(cajeta.lang.Object o, int32 index)":
        - throws
        - reads this.declaration.fields.items[?].name
      "int64 getInt64(cajeta.lang.Object o, int32 index)":
        - throws
        - reads this.declaration.fields.items[?].name
      "int32 getMethodCount()":
        - reads this.declaration.methods
      "#cajeta.lang.String getMethodName(int32 index)": []
      "int32 getMethodParamCount(int32 index)": []
      "int32 getParentCount()":
        - reads this.declaration
      "#cajeta.reflect.TemplateArgument getTemplateArgument(int32 index)":
        - lends this.declaration.arguments.items[index] to new1.^declaration
        - moves new1 to result
        - reads this.declaration.arguments
      "int32 getTemplateArgumentCount()":
        - reads this.declaration.arguments
      "#cajeta.reflect.TemplateParameter getTemplateParameter(int32 index)":
        - lends this.declaration.parameters.items[index] to new1.^declaration
        - moves new1 to result
        - reads this.declaration.parameters
      "int32 getTemplateParameterCount()":
        - reads this.declaration.parameters
      "static cajeta.reflect.Class<T> handle(cajeta.lang.String name)":
        - creates new1 as cajeta.reflect.Class
        - lends new1 to result
        - lends static(cajeta.reflect.ClassRegistry.handles).items[?] to result
        - moves new1 to static(cajeta.reflect.ClassRegistry.handles).items[?]
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.name
        - reads static(cajeta.reflect.ClassRegistry.lock)
      "#cajeta.lang.Object heapInstance(int32 index)":
        - throws
        - reads this.declaration.constructors
        - reads this.declaration.constructors.items[?].name
      "static cajeta.lang.Optional<B> heapInstance<B>(cajeta.lang.String name)":
        - throws
        - creates new2 as cajeta.reflect.Class
        - moves new1 to result
        - moves new2 to static(cajeta.reflect.ClassRegistry.handles).items[?] when returned or threw
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.ancestors.items[?]
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.constructors.items[?].name
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.constructors.items[?].parameters
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.name
        - reads static(cajeta.reflect.ClassRegistry.lock)
      "#cajeta.lang.Object invoke(int32 index, cajeta.lang.Object receiver)":
        - throws
      "static int64 invokeScalar0(cajeta.lang.Object o, int32 index)":
        - throws
      "#cajeta.lang.Object invokeWith(int32 index, cajeta.lang.Object receiver, int64[] args)":
        - throws
      "boolean isFinal()":
        - reads this.declaration
      "boolean isPublic()":
        - reads this.declaration
      "boolean isTemplateInstantiation()":
        - reads this.declaration.arguments
      "#cajeta.lang.Object read(int32 index, cajeta.lang.Object receiver)":
        - throws
        - reads this.declaration.fields
        - reads this.declaration.fields.items[?].name
      "void setBoolean(cajeta.lang.Object o, int32 index, boolean v)":
        - returns never
        - throws
      "void setFloat32(cajeta.lang.Object o, int32 index, float32 v)":
        - returns never
        - throws
      "void setFloat64(cajeta.lang.Object o, int32 index, float64 v)":
        - returns never
        - throws
      "void setInt32(cajeta.lang.Object o, int32 index, int32 v)":
        - returns never
        - throws
      "void setInt64(cajeta.lang.Object o, int32 index, int64 v)":
        - returns never
        - throws
      "static #cajeta.reflect.Class<?>[] subtypes<B>()":
        - creates new2 as cajeta.reflect.Class
        - lends new2 to new1[?]
        - lends static(cajeta.reflect.ClassRegistry.handles).items[?] to new1[?]
        - moves new1 to result
        - moves new2 to static(cajeta.reflect.ClassRegistry.handles).items[?]
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.ancestors.items[?]
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.name
        - reads static(cajeta.reflect.ClassRegistry.lock)
      "void write(int32 index, cajeta.lang.Object receiver, int64 whole, float64 real)":
        - returns never
        - throws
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
  cajeta.reflect.Constructor:
    declaration: final class Constructor extends cajeta.reflect.ReflectedMember
    methods:
      "Constructor(^cajeta.reflect.Class<?> owner, int32 index)":
        - lends owner to this.^owner
        - lends owner.declaration.constructors.items[index] to this.declaration
        - reads owner.declaration.constructors
      "#cajeta.lang.Object heapInstance()":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
      "#cajeta.lang.Object heapInstance(int64[] args)":
        - throws
        - reads this.^owner.declaration.constructors.items[?].name
        - reads this.declaration.name
        - reads this.declaration.parameters
  cajeta.reflect.Field:
    declaration: final class Field extends cajeta.reflect.ReflectedMember
    methods:
      "Field(^cajeta.reflect.Class<?> owner, int32 index)":
        - lends owner to this.^owner
        - lends owner.declaration.fields.items[index] to this.declaration
        - reads owner.declaration.fields
      "boolean getBoolean(cajeta.lang.Object o)":
        - throws
        - reads this.^owner.declaration.fields.items[?].name
        - reads this.declaration.name
      "#cajeta.lang.Object getBoxed(cajeta.lang.Object o)":
        - throws
        - reads this.^owner.declaration.fields.items[?].name
        - reads this.declaration.name
      "float32 getFloat32(cajeta.lang.Object o)":
        - throws
        - reads this.^owner.declaration.fields.items[?].name
        - reads this.declaration.name
      "float64 getFloat64(cajeta.lang.Object o)":
        - throws
        - reads this.^owner.declaration.fields.items[?].name
        - reads this.declaration.name
      "int32 getInt32(cajeta.lang.Object o)":
        - throws
        - reads this.^owner.declaration.fields.items[?].name
        - reads this.declaration.name
      "int64 getInt64(cajeta.lang.Object o)":
        - throws
        - reads this.^owner.declaration.fields.items[?].name
        - reads this.declaration.name
      "int32 getOffset()":
        - reads this.declaration
      "int64 getTypeFlags()":
        - reads this.declaration
      "void setBoolean(cajeta.lang.Object o, boolean v)":
        - returns never
        - throws
      "void setFloat32(cajeta.lang.Object o, float32 v)":
        - returns never
        - throws
      "void setFloat64(cajeta.lang.Object o, float64 v)":
        - returns never
        - throws
      "void setInt32(cajeta.lang.Object o, int32 v)":
        - returns never
        - throws
      "void setInt64(cajeta.lang.Object o, int64 v)":
        - returns never
        - throws
  cajeta.reflect.IllegalAccessException:
    declaration: class IllegalAccessException extends cajeta.error.RecoverableException
    methods:
      "IllegalAccessException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.reflect.Method:
    declaration: final class Method extends cajeta.reflect.ReflectedMember
    methods:
      "Method(^cajeta.reflect.Class<?> owner, int32 index)":
        - lends owner to this.^owner
        - lends owner.declaration.methods.items[index] to this.declaration
        - reads owner.declaration.methods
      "#cajeta.lang.Object invokeBoxed(cajeta.lang.Object o)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
      "#cajeta.lang.Object invokeBoxed(cajeta.lang.Object o, int64[] args)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
        - reads this.declaration.parameters
      "float32 invokeFloat32(cajeta.lang.Object o)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
      "float32 invokeFloat32(cajeta.lang.Object o, int64[] args)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
        - reads this.declaration.parameters
      "float64 invokeFloat64(cajeta.lang.Object o)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
      "float64 invokeFloat64(cajeta.lang.Object o, int64[] args)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
        - reads this.declaration.parameters
      "int32 invokeInt32(cajeta.lang.Object o)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
      "int32 invokeInt32(cajeta.lang.Object o, int64 a0)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
        - reads this.declaration.parameters
      "int32 invokeInt32(cajeta.lang.Object o, int64 a0, int64 a1)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
        - reads this.declaration.parameters
      "int32 invokeInt32(cajeta.lang.Object o, int64 a0, int64 a1, int64 a2)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
        - reads this.declaration.parameters
      "int32 invokeInt32(cajeta.lang.Object o, int64[] args)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
        - reads this.declaration.parameters
      "#cajeta.lang.Object invokeObject(cajeta.lang.Object o)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
      "#cajeta.lang.Object invokeObject(cajeta.lang.Object o, int64[] args)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
        - reads this.declaration.parameters
      "int64 invokeScalar(cajeta.lang.Object o)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
      "int64 invokeScalar(cajeta.lang.Object o, int64 a0)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
        - reads this.declaration.parameters
      "int64 invokeScalar(cajeta.lang.Object o, int64 a0, int64 a1)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
        - reads this.declaration.parameters
      "int64 invokeScalar(cajeta.lang.Object o, int64 a0, int64 a1, int64 a2)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
        - reads this.declaration.parameters
      "int64 invokeScalar(cajeta.lang.Object o, int64[] args)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
        - reads this.declaration.parameters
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
      "boolean isRetained()": []
      "boolean isSealed()": []
      "boolean isStatic()": []
  cajeta.reflect.Parameter:
    declaration: final class Parameter extends cajeta.reflect.ReflectedElement
    methods:
      "Parameter(^cajeta.reflect.ReflectedItem declaration, int32 index)":
        - lends declaration to this.declaration
      "int32 getIndex()": []
      "#cajeta.lang.String getTypeName()":
        - reads this.declaration.typeName
  cajeta.reflect.ReflectedAnnotation:
    declaration: final class ReflectedAnnotation
    methods:
      "ReflectedAnnotation(#cajeta.lang.String name)":
        - moves name to this.name
      "cajeta.reflect.ReflectedAnnotation argument(#cajeta.lang.String name, boolean isList)":
        - lends this to result
        - moves name to new1.name
        - moves new1 to this.arguments.items[?]
        - reads this.arguments
      "cajeta.reflect.ReflectedAnnotation number(int64 value)":
        - lends _ to this.arguments.items[?].texts.items[?]
        - lends this to result
        - reads this.arguments.items[?].numbers
        - reads this.arguments.items[?].texts
      "cajeta.reflect.ReflectedAnnotation text(#cajeta.lang.String value)":
        - lends this to result
        - moves value to this.arguments.items[?].texts.items[?]
        - reads this.arguments.items[?].numbers
        - reads this.arguments.items[?].texts
      "cajeta.reflect.ReflectedAnnotation truth(boolean value)":
        - lends _ to this.arguments.items[?].texts.items[?]
        - lends this to result
        - reads this.arguments.items[?].numbers
        - reads this.arguments.items[?].texts
      "cajeta.reflect.ReflectedAnnotation type(#cajeta.lang.String name)":
        - lends this to result
        - moves name to this.arguments.items[?].texts.items[?]
        - reads this.arguments.items[?].numbers
        - reads this.arguments.items[?].texts
  cajeta.reflect.ReflectedAnnotation.Argument:
    declaration: final class Argument
    methods:
      "Argument()": []
  cajeta.reflect.ReflectedElement:
    declaration: abstract class ReflectedElement
    methods:
      "ReflectedElement()": []
      "#cajeta.reflect.Annotation getAnnotation(int32 i)":
        - lends this.declaration.annotations.items[i] to new1.^written
        - moves new1 to result
        - reads this.declaration.annotations
      "int32 getAnnotationCount()":
        - reads this.declaration.annotations
      "#cajeta.lang.String getAnnotationName(int32 i)":
        - reads this.declaration.annotations
        - reads this.declaration.annotations.items[?].name
      "int32 getModifierFlags()":
        - reads this.declaration
      "#cajeta.reflect.Modifiers getModifiers()":
        - reads this.declaration
      "#cajeta.lang.String getName()":
        - reads this.declaration.name
      "boolean hasAnnotation(cajeta.lang.String name)":
        - reads this.declaration.annotations.items[?].name
  cajeta.reflect.ReflectedItem:
    declaration: final class ReflectedItem
    methods:
      "ReflectedItem(#cajeta.lang.String name)":
        - moves name to this.name
      "static void add(cajeta.collection.ArrayList<cajeta.reflect.ReflectedItem> list, #cajeta.lang.String name, int32 flags)":
        - moves name to new1.name
        - moves new1 to list.items[?]
        - reads list.items[?]
      "cajeta.reflect.ReflectedAnnotation annotate(#cajeta.lang.String name)":
        - lends new1 to result
        - lends this.annotations.items[?] to result
        - moves name to new1.name
        - moves new1 to this.annotations.items[?]
        - reads this.annotations
      "#cajeta.lang.String copyOfName()":
        - reads this.name
      "boolean hasAnnotation(cajeta.lang.String name)":
        - reads this.annotations
        - reads this.annotations.items[?].name
      "boolean hasMethodAnnotated(cajeta.lang.String name)":
        - reads this.methods
        - reads this.methods.items[?].annotations.items[?].name
      "boolean isOrInherits(cajeta.lang.String name)":
        - reads this.ancestors
        - reads this.ancestors.items[?]
      "static cajeta.reflect.ReflectedItem last(cajeta.collection.ArrayList<cajeta.reflect.ReflectedItem> list)":
        - dangles list
        - lends list.items[?] to result
  cajeta.reflect.ReflectedMember:
    declaration: abstract class ReflectedMember extends cajeta.reflect.ReflectedElement
    methods:
      "ReflectedMember(^cajeta.reflect.Class<?> owner, ^cajeta.collection.ArrayList<cajeta.reflect.ReflectedItem> members, int32 index)":
        - lends members.items[index] to this.declaration
        - lends owner to this.^owner
      "void checkAccess()":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
      "void checkCall(int64[] args)":
        - throws
        - reads this.^owner.declaration
        - reads this.declaration.name
        - reads this.declaration.parameters
      "int32 getIndex()": []
      "#cajeta.reflect.Parameter getParameter(int32 i)":
        - creates new1 as cajeta.reflect.Parameter
        - lends this.declaration.parameters.items[i] to new1.declaration
        - moves new1 to result
        - reads this.declaration.parameters
      "int32 getParameterCount()":
        - reads this.declaration.parameters
  cajeta.reflect.TemplateArgument:
    declaration: final class TemplateArgument
    methods:
      "TemplateArgument(^cajeta.reflect.ReflectedItem declaration, int32 index)":
        - lends declaration to this.^declaration
      "int32 getIndex()": []
      "cajeta.reflect.Class<?> getType()":
        - throws
        - lends static(cajeta.reflect.ClassRegistry.handles).items[?] to result
        - reads static(cajeta.reflect.ClassRegistry.handles).items[?].declaration.name
        - reads static(cajeta.reflect.ClassRegistry.lock)
        - reads this.^declaration.name
      "#cajeta.lang.String getTypeName()":
        - reads this.^declaration.name
      "#cajeta.lang.String toString()":
        - reads this.^declaration.name
  cajeta.reflect.TemplateParameter:
    declaration: final class TemplateParameter
    methods:
      "TemplateParameter(^cajeta.reflect.ReflectedItem declaration, int32 index)":
        - lends declaration to this.^declaration
      "#cajeta.lang.String getBound(int32 i)":
        - reads this.^declaration.ancestors
        - reads this.^declaration.ancestors.items[?]
      "int32 getBoundCount()":
        - reads this.^declaration.ancestors
      "int32 getIndex()": []
      "#cajeta.lang.String getName()":
        - reads this.^declaration.name
      "#cajeta.lang.String getNonTypeName()":
        - reads this.^declaration.typeName
      "boolean isNonType()":
        - reads this.^declaration.typeName
      "#cajeta.lang.String toString()":
        - reads this.^declaration.name
  cajeta.reflect.Unboxing:
    declaration: final class Unboxing
    methods:
      "Unboxing()": []
      "static float64 real(cajeta.lang.Object box)": []
      "static int64 whole(cajeta.lang.Object box)": []
  cajeta.reflect.UnsupportedReflectionException:
    declaration: class UnsupportedReflectionException extends cajeta.error.RecoverableException
    methods:
      "UnsupportedReflectionException(#cajeta.lang.String message)":
        - moves message to this.message
