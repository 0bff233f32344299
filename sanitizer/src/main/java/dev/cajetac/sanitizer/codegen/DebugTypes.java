package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.sanitizer.llvm.ModuleWriter;
import dev.cajetac.sanitizer.llvm.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Types as a debugger sees them. A reference in a field shows as its word, tags included. */
final class DebugTypes {
  private final ModuleWriter module;
  private final Layouts layouts;
  private final Map<Type, String> described = new HashMap<>();

  DebugTypes(ModuleWriter module, Layouts layouts) {
    this.module = module;
    this.layouts = layouts;
  }

  /** For a reference, the type of the object. */
  String ofVariable(Type type) {
    String known = described.get(type);
    if (known == null) {
      known = describe(type);
      described.put(type, known);
    }
    return known;
  }

  private String describe(Type type) {
    Type.Primitive scalar = Types.scalar(type);
    if (scalar != null) {
      return basic(type.toString(), 8 * layouts.sizeOf(type), encodingOf(scalar));
    }
    List<String> members = new ArrayList<>();
    int size = 8;
    if (type.isString()) {
      members.add(member("length", ofVariable(Type.Primitive.INT32), 0));
      members.add(member("bytes", pointerTo(basic("char", 8, "signed_char")), 8));
      size = Abi.STRING_SIZE;
    } else if (type instanceof Type.Named named) {
      Layout layout = layouts.of(named);
      layout
          .slots()
          .forEach(slot -> members.add(member(slot.name(), ofPart(slot.type()), slot.offset())));
      size = layout.size();
    } else if (type instanceof Type.Array(Type element)) {
      String data =
          "!DICompositeType(tag: DW_TAG_array_type, baseType: "
              + ofPart(element)
              + ", elements: !{!DISubrange(count: -1)})";
      members.add(member("count", ofVariable(Type.Primitive.INT64), 0));
      members.add(member("data", module.node(data), Abi.ARRAY_DATA));
    }
    return module.node(
        "!DICompositeType(tag: DW_TAG_structure_type, name: %s, size: %s, elements: !{%s})"
            .formatted(Text.quote(type.toString()), 8L * size, Text.commas(members)));
  }

  private static String encodingOf(Type.Primitive scalar) {
    if (scalar == Type.Primitive.BOOLEAN) {
      return "boolean";
    }
    return Conversions.isFloat(scalar) ? "float" : scalar.isSigned() ? "signed" : "unsigned";
  }

  private String ofPart(Type type) {
    return type.isReference() ? pointerTo("null") : ofVariable(type);
  }

  private String pointerTo(String type) {
    return module.node(
        "!DIDerivedType(tag: DW_TAG_pointer_type, baseType: " + type + ", size: 64)");
  }

  private String basic(String name, int bits, String encoding) {
    return module.node(
        "!DIBasicType(name: "
            + Text.quote(name)
            + ", size: "
            + bits
            + ", encoding: DW_ATE_"
            + encoding
            + ")");
  }

  private String member(String name, String type, int offset) {
    return module.node(
        "!DIDerivedType(tag: DW_TAG_member, name: "
            + Text.quote(name)
            + ", baseType: "
            + type
            + ", offset: "
            + 8L * offset
            + ")");
  }
}
