package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.runtime.CoreLibrary;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.ModuleWriter;
import dev.cajetac.sanitizer.llvm.Text;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.options.BuildException;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The numbers by which headers name types, and the tables that they index. Related classes get
 * neighbouring numbers, which keeps the tables short.
 */
final class TypeNumbers {
  private final Symbols symbols;
  private final boolean areConstants;
  private final List<HeapType> described = new ArrayList<>();
  private final Map<HeapType, Integer> numbers = new HashMap<>();

  /**
   * Unless they {@code areConstants}, code loads the numbers, so that a new type leaves its text as
   * it was.
   */
  TypeNumbers(WholeProgram program, Symbols symbols, boolean areConstants) {
    this.symbols = symbols;
    this.areConstants = areConstants;
    Map<HeapType, String> paths = new HashMap<>();
    for (HeapType type : program.heapTypes()) {
      if (type.type().isString()) {
        numbers.put(type, Abi.STRING_TYPE);
      } else if (isTask(type.type())) {
        numbers.put(type, Abi.TASK_TYPE);
      } else {
        described.add(type);
        paths.put(
            type,
            type.type() instanceof Type.Named named
                ? Text.commas(program.subtyping().lineage(named))
                : type.toString());
      }
    }
    if (Abi.FIRST_TYPE + described.size() > Abi.MAX_INDEX) {
      throw new BuildException("the program has more than 65,530 classes, array types and lambdas");
    }
    described.sort(Comparator.comparing(paths::get));
    for (int index = 0; index < described.size(); index++) {
      numbers.put(described.get(index), Abi.FIRST_TYPE + index);
    }
    if (!areConstants) {
      described.forEach(this::symbolOf);
    }
  }

  /** Whether the runtime describes it. */
  static boolean isBuiltIn(Type type) {
    return type.isString() || isTask(type);
  }

  static boolean isTask(Type type) {
    return type instanceof Type.Named named
        && named.symbol().simpleName().equals("Task")
        && CoreLibrary.contains(named.symbol().span().file());
  }

  int of(HeapType type) {
    return Objects.requireNonNull(numbers.get(type));
  }

  /** The number in code, as an {@code i32}. */
  Value of(FunctionWriter out, HeapType type) {
    return areConstants || of(type) < Abi.FIRST_TYPE
        ? Value.i32(of(type))
        : out.load("i32", out.module().importConstant(symbolOf(type), "i32"));
  }

  /** Defines what code loads the numbers from. */
  void share(ModuleWriter module) {
    if (!areConstants) {
      described.forEach(type -> module.share(symbolOf(type), Value.i32(of(type))));
    }
  }

  private Value symbolOf(HeapType type) {
    return symbols.of(type, () -> "number of " + nameOf(type));
  }

  /** Tells lambdas of one function type apart. */
  static String nameOf(HeapType type) {
    return type.lambda() == null ? type.toString() : type.lambda().name();
  }

  /** The types that the runtime does not describe itself, by rising number. */
  List<HeapType> described() {
    return described;
  }

  /** The type number in the header of the object at an address. */
  static Value load(FunctionWriter out, Value address) {
    Value number = out.load("i16", Heap.header(out, address, Abi.HEADER_TYPE), Abi.HEADER_MEMORY);
    return out.convert("zext", number, "i64");
  }

  /** The entry for the type of the object at an address. */
  Value lookUp(FunctionWriter out, Value address, Map<HeapType, Value> entries, Value otherwise) {
    TreeMap<Integer, Value> byNumber = new TreeMap<>();
    entries.forEach((type, entry) -> byNumber.put(of(type), entry));
    if (byNumber.isEmpty()) {
      return otherwise;
    }
    int length = byNumber.lastKey() - byNumber.firstKey() + 1;
    HeapType first = Collections.min(entries.keySet(), Comparator.comparingInt(this::of));
    Value index = out.binary("sub", load(out, address), out.convert("zext", of(out, first), "i64"));
    if (length == byNumber.size() && byNumber.values().stream().distinct().count() == 1) {
      return out.select(
          out.compare("ult", index, length), byNumber.firstEntry().getValue(), otherwise);
    }
    List<Value> rows = new ArrayList<>();
    for (int number = byNumber.firstKey(); number <= byNumber.lastKey(); number++) {
      rows.add(byNumber.getOrDefault(number, otherwise));
    }
    rows.add(otherwise);
    Value table = out.module().sharedConstant(".table", Text.array(otherwise.type(), rows));
    Value row = out.select(out.compare("ult", index, length), index, Value.i64(length));
    return out.load(otherwise.type(), out.index(otherwise.type(), table, row));
  }
}
