package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.llvm.Text;
import dev.cajetac.sanitizer.llvm.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A long array literal of constants, which is filled by one copy. A store for each element would
 * take LLVM seconds.
 */
record ConstantTable(Local array, List<Operand.Constant> elements) {
  /** LLVM can see through the stores of a shorter one. */
  private static final int MIN_ELEMENTS = 32;

  /** The table that the instruction at {@code start} makes. A store for each element follows it. */
  static @Nullable ConstantTable at(List<Instruction> instructions, int start) {
    if (!(instructions.get(start) instanceof Instruction.NewArray made)) {
      return null;
    }
    List<Operand.Constant> elements = new ArrayList<>();
    for (Instruction next : instructions.subList(start + 1, instructions.size())) {
      if (next instanceof Instruction.Store store
          && store.target() instanceof Place.Element(Local array, Operand index)
          && array.equals(made.target())
          && isNumber(index, elements.size())
          && store.type() instanceof Type.Primitive primitive
          && isLiteral(primitive)
          && store.value() instanceof Operand.Constant element
          && element.type().equals(store.type())) {
        elements.add(element);
      } else {
        break;
      }
    }
    return elements.size() >= MIN_ELEMENTS && isNumber(made.length(), elements.size())
        ? new ConstantTable(made.target(), elements)
        : null;
  }

  private static boolean isNumber(Operand operand, long number) {
    return operand instanceof Operand.Constant constant
        && Long.valueOf(number).equals(constant.value());
  }

  /** A constant of another float type takes instructions to make. */
  private static boolean isLiteral(Type.Primitive type) {
    return !type.isFloat() || type == Type.Primitive.FLOAT32 || type == Type.Primitive.FLOAT64;
  }

  void fill(Emitter e, Frame frame) {
    Type type = elements.getFirst().type();
    List<Value> values = new ArrayList<>();
    elements.forEach(element -> values.add(Conversions.constant(e, element).value()));
    e.out.copy(
        e.out.offset(Heap.address(e, frame.lend(array).value()), Abi.ARRAY_DATA),
        e.unit.module.sharedConstant(".table", Text.array(e.unit.layouts.llvmType(type), values)),
        (long) e.unit.layouts.sizeOf(type) * values.size());
  }
}
