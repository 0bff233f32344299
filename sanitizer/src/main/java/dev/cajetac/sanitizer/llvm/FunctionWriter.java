package dev.cajetac.sanitizer.llvm;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes one function. Values that cross branches go through stack slots, which LLVM turns into
 * registers, so no caller deals with phi nodes.
 */
public final class FunctionWriter {
  private static final Value SCRATCH = Value.pointer("%scratch");

  private final ModuleWriter module;
  private final String heading;
  private final List<Value> parameters = new ArrayList<>();
  private final StringBuilder slots = new StringBuilder();
  private final StringBuilder code = new StringBuilder();
  private String attributes = "";
  private String attachments = "";
  private String location = "";
  private int names;
  private int scratchWords;
  private boolean blockEnded;

  /** Starts a function; {@code heading} is all between {@code define} and the parameters. */
  public FunctionWriter(ModuleWriter module, String heading) {
    this.module = module;
    this.heading = heading;
  }

  /** Starts a function that only this module can call. */
  public static FunctionWriter internal(ModuleWriter module, String result, Value name) {
    return new FunctionWriter(module, "internal " + result + " " + name.text());
  }

  public Value addParameter(String type) {
    Value parameter = new Value(type, "%p" + parameters.size());
    parameters.add(parameter);
    return parameter;
  }

  /** Gives the function its debug information. */
  public void describe(String subprogram) {
    attachments = " !dbg " + subprogram;
  }

  public void alwaysInline() {
    attributes = " alwaysinline";
  }

  /** Gives the following instructions a debug location, or none. */
  public void locate(@Nullable String node) {
    location = node == null ? "" : ", !dbg " + node;
  }

  public void finish() {
    if (!blockEnded) {
      unreachable();
    }
    if (scratchWords > 0) {
      slots.append("  " + SCRATCH.text() + " = alloca [" + scratchWords + " x i64]\n");
    }
    module.addFunction(
        "define "
            + heading
            + "("
            + Text.commas(parameters)
            + ") #0"
            + attributes
            + attachments
            + " {\nentry:\n"
            + slots
            + code
            + "}\n");
  }

  /** Writes an instruction that has no result. */
  public void effect(String instruction) {
    if (blockEnded) {
      begin(newLabel());
    }
    code.append("  ").append(instruction).append(location).append('\n');
  }

  /** Writes a debug record, which must be followed by an instruction. */
  public void record(String text) {
    code.append("  ").append(text).append('\n');
  }

  /** Writes an instruction that has a result of the given type. */
  public Value compute(String type, String instruction) {
    Value result = new Value(type, "%t" + names++);
    effect(result.text() + " = " + instruction);
    return result;
  }

  public Value slot(String type) {
    Value slot = Value.pointer("%s" + names++);
    slots.append("  ").append(slot.text()).append(" = alloca ").append(type).append('\n');
    return slot;
  }

  /** Some words for passing data to the runtime. All uses in the function share them. */
  public Value scratch(int words) {
    scratchWords = Math.max(scratchWords, Math.max(1, words));
    return SCRATCH;
  }

  public Value load(String type, Value address) {
    return load(type, address, null);
  }

  /** Loads memory of the given alias kind, or of any kind. */
  public Value load(String type, Value address, @Nullable String kind) {
    return compute(type, "load " + type + ", " + address + accessOptions(type, kind));
  }

  public void store(Value value, Value address) {
    store(value, address, null);
  }

  public void store(Value value, Value address, @Nullable String kind) {
    effect("store " + value + ", " + address + accessOptions(value.type(), kind));
  }

  public Value loadUnaligned(String type, Value address, String kind) {
    return compute(
        type, "load " + type + ", " + address + ", align 1, !tbaa " + module.aliasTag(kind));
  }

  public void storeUnaligned(Value value, Value address, String kind) {
    effect("store " + value + ", " + address + ", align 1, !tbaa " + module.aliasTag(kind));
  }

  private String accessOptions(String type, @Nullable String kind) {
    // Blocks are aligned to 8 bytes, which is less than LLVM assumes of 128-bit types.
    String alignment = type.contains("128") ? ", align 8" : "";
    return kind == null ? alignment : alignment + ", !tbaa " + module.aliasTag(kind);
  }

  /** An address inside the block that {@code base} points into. */
  public Value offset(Value base, long bytes) {
    return bytes == 0 ? base : index("i8", base, Value.i64(bytes));
  }

  public Value index(String elementType, Value base, Value index) {
    return compute("ptr", "getelementptr inbounds " + elementType + ", " + base + ", " + index);
  }

  public Value binary(String operation, Value left, Value right) {
    return compute(left.type(), operation + " " + left + ", " + right.text());
  }

  public Value binary(String operation, Value left, long right) {
    return binary(operation, left, new Value(left.type(), Long.toString(right)));
  }

  /** Compares integers or pointers. */
  public Value compare(String predicate, Value left, Value right) {
    return compute("i1", "icmp " + predicate + " " + left + ", " + right.text());
  }

  public Value compare(String predicate, Value left, long right) {
    return compare(predicate, left, new Value(left.type(), Long.toString(right)));
  }

  public Value not(Value condition) {
    return condition.equals(Value.FALSE) ? Value.TRUE : binary("xor", condition, Value.TRUE);
  }

  public Value convert(String operation, Value value, String type) {
    return value.type().equals(type)
        ? value
        : compute(type, operation + " " + value + " to " + type);
  }

  public Value select(Value condition, Value ifTrue, Value ifFalse) {
    return compute(ifTrue.type(), "select " + condition + ", " + ifTrue + ", " + ifFalse);
  }

  public Value extract(String type, Value aggregate, int index) {
    return compute(type, "extractvalue " + aggregate + ", " + index);
  }

  public Value insert(Value aggregate, Value member, int index) {
    return compute(aggregate.type(), "insertvalue " + aggregate + ", " + member + ", " + index);
  }

  public Value call(String result, Value callee, List<Value> arguments) {
    String call = callOf(result, callee, arguments);
    if (result.equals("void")) {
      effect(call);
      return Value.NONE;
    }
    return compute(result, call);
  }

  /** Calls a C function or an LLVM intrinsic, and declares it from the arguments. */
  public Value callExternal(String result, String symbol, Value... arguments) {
    List<Value> list = List.of(arguments);
    return call(result, external(result, symbol, list), list);
  }

  private Value external(String result, String symbol, List<Value> arguments) {
    return module.declare(symbol, result, Text.types(arguments), "nounwind");
  }

  private static String callOf(String result, Value callee, List<Value> arguments) {
    return "call " + result + " " + callee.text() + "(" + Text.commas(arguments) + ")";
  }

  /** Calls a C function that ends the program. */
  public void callFatal(String symbol, Value... arguments) {
    List<Value> list = List.of(arguments);
    // That it writes nothing lets LLVM see which of its callers write nothing either.
    String attributes = "cold nomerge noreturn nounwind memory(read, inaccessiblemem: readwrite)";
    call("void", module.declare(symbol, "void", Text.types(list), attributes), list);
    unreachable();
  }

  public void fill(Value address, int content, Value size, @Nullable String kind) {
    List<Value> arguments =
        List.of(address, new Value("i8", "" + (byte) content), size, Value.FALSE);
    Value memset = external("void", "llvm.memset.p0.i64", arguments);
    effect(callOf("void", memset, arguments) + accessOptions("i8", kind));
  }

  public String newLabel() {
    return "l" + names++;
  }

  /** Starts a block, into which the current one falls if it has not ended. */
  public void begin(String label) {
    jump(label);
    code.append(label).append(":\n");
    blockEnded = false;
  }

  /** Ends the block with a jump, unless it has ended. */
  public void jump(String label) {
    if (!blockEnded) {
      end("br label %" + label);
    }
  }

  public void branch(Value condition, String ifTrue, String ifFalse) {
    end("br " + condition + ", label %" + ifTrue + ", label %" + ifFalse);
  }

  public void ret(Value value) {
    end("ret " + value);
  }

  public void unreachable() {
    end("unreachable");
  }

  private void end(String terminator) {
    effect(terminator);
    blockEnded = true;
  }

  public void when(Value condition, Runnable then) {
    guard(condition, "", then);
  }

  public void either(Value condition, Runnable then, Runnable otherwise) {
    if (condition.equals(Value.TRUE)) {
      then.run();
      return;
    }
    String done = newLabel();
    when(
        condition,
        () -> {
          then.run();
          jump(done);
        });
    otherwise.run();
    begin(done);
  }

  /** Like {@link #when}, for a condition that almost never holds. */
  public void whenRarely(Value condition, Runnable then) {
    guard(condition, ", !prof " + module.node("!{!\"branch_weights\", i32 1, i32 4000}"), then);
  }

  private void guard(Value condition, String weights, Runnable then) {
    if (condition.equals(Value.TRUE)) {
      then.run();
    } else if (!condition.equals(Value.FALSE)) {
      String taken = newLabel();
      String after = newLabel();
      end("br " + condition + ", label %" + taken + ", label %" + after + weights);
      begin(taken);
      then.run();
      begin(after);
    }
  }

  /** The value of {@code instead} where the condition holds, else {@code usual}. */
  public Value replaceWhen(Value condition, Value usual, Supplier<Value> instead) {
    Value result = slot(usual.type());
    store(usual, result);
    when(condition, () -> store(instead.get(), result));
    return load(usual.type(), result);
  }

  /** Runs the body for each index below {@code count}, in rising order. */
  public void repeat(Value count, Consumer<Value> body) {
    Value counter = slot("i64");
    store(Value.i64(0), counter);
    String test = newLabel();
    begin(test);
    Value index = load("i64", counter);
    when(
        compare("slt", index, count),
        () -> {
          body.accept(index);
          store(binary("add nsw", index, 1), counter);
          jump(test);
        });
  }
}
