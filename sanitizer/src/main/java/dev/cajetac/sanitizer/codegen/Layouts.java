package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.bind.Subtyping;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.sanitizer.llvm.Text;
import dev.cajetac.sanitizer.options.BuildException;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Routine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * How values lie in registers and in memory. An object holds the fields of its ancestors in the
 * order of their construction, so a first parent's fields never move and a shared ancestor has one
 * copy. A closure starts with its code pointer, and a view with its buffer.
 */
final class Layouts {
  /** Passed only by a record that contains itself, directly or through a template. */
  private static final int MAX_RECORD_DEPTH = 100;

  private final Subtyping subtyping;
  private final Type object;
  private final Map<Type.Named, Layout> layouts = new ConcurrentHashMap<>();
  private int depth;

  Layouts(Subtyping subtyping, Type object) {
    this.object = object;
    this.subtyping = subtyping;
  }

  static boolean isRecord(Type type) {
    return Types.isKind(type, ClassSymbol.Kind.RECORD);
  }

  String llvmType(Type type) {
    if (type.isReference()) {
      return Abi.REFERENCE;
    }
    Lanes lanes = Lanes.of(type);
    if (lanes != null) {
      return lanes.llvmType();
    }
    if (isRecord(type)) {
      return "{"
          + Text.commas(
              of((Type.Named) type).slots().stream().map(slot -> llvmType(slot.type())).toList())
          + "}";
    }
    Type.Primitive scalar = Types.scalar(type);
    return scalar == null ? "void" : llvmType(scalar);
  }

  static String llvmType(Type.Primitive scalar) {
    return switch (scalar) {
      case VOID -> "void";
      case FLOAT16 -> "half";
      case FLOAT32 -> "float";
      case FLOAT64 -> "double";
      case FLOAT128 -> "fp128";
      default -> "i" + scalar.bits();
    };
  }

  int sizeOf(Type type) {
    if (isRecord(type)) {
      return of((Type.Named) type).size();
    }
    Type.Primitive scalar = Types.scalar(type);
    return scalar == null ? 8 : Math.max(1, scalar.bits() / 8);
  }

  private int alignmentOf(Type type) {
    return isRecord(type) ? of((Type.Named) type).alignment() : sizeOf(type);
  }

  /** The references in a record, those of its nested records included. Other types have none. */
  List<Layout.Slot> referencesIn(Type type) {
    List<Layout.Slot> found = new ArrayList<>();
    for (Layout.Slot slot :
        isRecord(type) ? of((Type.Named) type).slots() : List.<Layout.Slot>of()) {
      if (slot.type().isReference()) {
        found.add(slot);
      }
      for (Layout.Slot inner : referencesIn(slot.type())) {
        found.add(
            new Layout.Slot(
                slot.name() + "." + inner.name(),
                inner.field(),
                inner.type(),
                slot.offset() + inner.offset()));
      }
    }
    return found;
  }

  /** For an array, that of its count alone. */
  Layout of(HeapType type) {
    Routine lambda = type.lambda();
    if (lambda != null && lambda.code() instanceof Routine.Source(Body body)) {
      return ofClosure(body);
    }
    return type.type() instanceof Type.Named named ? of(named) : new Builder().build();
  }

  Layout ofClosure(Body lambda) {
    Builder builder = new Builder();
    builder.add("code", null, Type.Primitive.POINTER);
    for (Local capture : lambda.captures()) {
      builder.add(capture.name(), null, capture.type());
    }
    return builder.build();
  }

  Layout of(Type.Named type) {
    Layout known = layouts.get(type);
    if (known == null) {
      known = compute(type);
      layouts.put(type, known);
    }
    return known;
  }

  private synchronized Layout compute(Type.Named type) {
    Lanes lanes = Lanes.of(type);
    if (lanes != null) {
      return new Layout(List.of(), lanes.size(), 1);
    }
    if (isRecord(type) && depth > MAX_RECORD_DEPTH) {
      String message = "the record `" + type + "` contains itself";
      throw new BuildException(message, type.symbol().span());
    }
    Builder builder = new Builder();
    if (type.symbol().kind() == ClassSymbol.Kind.VIEW) {
      builder.add(View.BUFFER, null, object);
      builder.add(View.SIZE, null, Type.Primitive.INT64);
      builder.add(View.START, null, Type.Primitive.INT64);
      builder.add(View.IS_BIG_ENDIAN, null, Type.Primitive.BOOLEAN);
      builder.add(View.IS_ALIGNED, null, Type.Primitive.BOOLEAN);
      return builder.build();
    }
    depth++;
    try {
      for (Subtyping.Member member : subtyping.members(type)) {
        builder.add(member.field().name(), member.field(), member.type());
      }
    } finally {
      depth--;
    }
    return builder.build();
  }

  /** Places slots as LLVM places the members of a structure. */
  private final class Builder {
    private final List<Layout.Slot> slots = new ArrayList<>();
    private int end;
    private int alignment = 1;

    void add(String name, @Nullable FieldSymbol field, Type type) {
      int wanted = alignmentOf(type);
      int offset = roundUp(end, wanted);
      slots.add(new Layout.Slot(name, field, type, offset));
      end = offset + sizeOf(type);
      alignment = Math.max(alignment, wanted);
    }

    Layout build() {
      return new Layout(List.copyOf(slots), roundUp(end, alignment), alignment);
    }
  }

  static int roundUp(int offset, int alignment) {
    return Math.ceilDiv(offset, alignment) * alignment;
  }
}
