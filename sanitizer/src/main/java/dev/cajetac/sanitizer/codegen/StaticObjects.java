package dev.cajetac.sanitizer.codegen;

import dev.cajetac.sanitizer.llvm.Text;
import dev.cajetac.sanitizer.llvm.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Objects in the executable's constant data. They have generation 0 and never drop. */
final class StaticObjects {
  private static final String START = "ptrtoint (ptr getelementptr (i8, ptr ";

  private StaticObjects() {}

  /** A reference to the one object of a key. The name should follow from the key alone. */
  static Value of(Unit unit, Object key, String name, int type, Supplier<List<Value>> fields) {
    Value object =
        unit.global(
            key,
            () -> {
              List<Value> words = new ArrayList<>(fields.get());
              words.addFirst(Value.i64((long) type << Abi.HEADER_TYPE_SHIFT));
              return unit.module.defineOnce(
                  unit.claims.symbols.of(key, () -> name), true, Text.struct(words));
            });
    return new Value(
        Abi.REFERENCE, START + object.text() + ", i64 " + Abi.HEADER_SIZE + ") to i64)");
  }

  static boolean isOne(Value reference) {
    return reference.text().startsWith(START);
  }
}
