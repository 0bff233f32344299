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
  private static final String EXIT = "exit";
  private static final Value SCRATCH = Value.pointer("%scratch");

  /** A store to a variable, by its place in {@link #code}. */
  private record Write(Variable variable, int start, int end) {}

  private final ModuleWriter module;
  private final List<Variable> variables = new ArrayList<>();
  private final List<Write> writes = new ArrayList<>();

  /** The variables whose values have become known, in order. */
  private final List<Variable> learnt = new ArrayList<>();

  /** Numbers the code since the last label that control may reach from anywhere. */
  private int stretch;

  private boolean forwardsValues;
  private List<Variable> pair = List.of();
  private final String heading;
  private final List<Value> parameters = new ArrayList<>();
  private final StringBuilder slots = new StringBuilder();
  private final StringBuilder code = new StringBuilder(2048);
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

  public ModuleWriter module() {
    return module;
  }

  /** Makes a read of a variable give the very value that was written, where that is certain. */
  public void forwardValues() {
    forwardsValues = true;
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

  public void neverOptimise() {
    attributes = " noinline optnone";
  }

  /** Gives the following instructions a debug location, or none. */
  public void locate(@Nullable String node) {
    location = node == null ? "" : ", !dbg " + node;
  }

  public void finish() {
    if (!blockEnded) {
      unreachable();
    }
    if (!pair.isEmpty()) {
      begin(EXIT);
      retStructure(read(pair.getFirst()), read(pair.getLast()));
    }
    if (scratchWords > 0) {
      slots.append("  " + SCRATCH.text() + " = alloca [" + scratchWords + " x i64]\n");
    }
    StringBuilder text = module.functions();
    text.append("define " + heading + "(" + Text.commas(parameters) + ") #0");
    text.append(attributes).append(attachments).append(" {\nentry:\n");
    for (Variable variable : variables) {
      if (variable.needsSlot()) {
        allocate(variable.slot, variable.type);
      }
    }
    text.append(slots);
    // Appending a part of a StringBuilder would copy it one character at a time.
    int copied = 0;
    for (Write write : writes) {
      if (!write.variable().needsSlot()) {
        text.append(code.substring(copied, write.start()));
        copied = write.end();
      }
    }
    text.append(code.substring(copied)).append("}\n");
  }

  /** Writes an instruction that has no result. */
  public void effect(String instruction) {
    ensureBlock();
    code.append(instruction);
    endLine();
  }

  private void endLine() {
    code.append(location).append('\n');
  }

  private void ensureBlock() {
    if (blockEnded) {
      begin(newLabel());
    }
  }

  /** Writes a debug record, which must be followed by an instruction. */
  public void record(String text) {
    code.append("  ").append(text).append('\n');
  }

  /** Writes an instruction that has a result of the given type. */
  public Value compute(String type, String instruction) {
    Value result = beginResult(type);
    effect(instruction);
    return result;
  }

  private Value beginResult(String type) {
    ensureBlock();
    // LLVM reads a number faster than a name.
    Value result = new Value(type, "%".concat(Integer.toString(names++)));
    code.append(result.text()).append(" = ");
    return result;
  }

  /** The common instructions are appended piece by piece, which spares a String for each piece. */
  private StringBuilder append(String before, Value operand) {
    return code.append(before).append(operand.type()).append(' ').append(operand.text());
  }

  public Value slot(String type) {
    Value slot = Value.pointer("%s" + names++);
    allocate(slot, type);
    return slot;
  }

  private void allocate(Value slot, String type) {
    slots.append(slot.text()).append(" = alloca ").append(type).append('\n');
  }

  /** One that is never loaded takes no slot and no store. */
  public Variable variable(String type) {
    variables.add(new Variable(type, Value.pointer("%s" + names++)));
    return variables.getLast();
  }

  public Value read(Variable variable) {
    ensureBlock();
    if (variable.known != null && variable.stretch == stretch && !variable.isExposed) {
      return variable.known;
    }
    variable.isLoaded = true;
    Value loaded = load(variable.type, variable.slot);
    learn(variable, loaded);
    return loaded;
  }

  public void write(Variable variable, Value value) {
    ensureBlock();
    int start = code.length();
    store(value, variable.slot);
    writes.add(new Write(variable, start, code.length()));
    learn(variable, value);
  }

  private void learn(Variable variable, Value value) {
    if (forwardsValues) {
      variable.known = value.type().equals(variable.type) ? value : null;
      variable.stretch = stretch;
      learnt.add(variable);
    }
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
    Value loaded = beginResult(type);
    code.append("load ").append(type);
    append(", ", address).append(accessOptions(type, kind));
    endLine();
    // LLVM would load such a member alone, at its natural alignment. A freeze keeps the load whole.
    return hasUnderAlignedMember(type) ? compute(type, "freeze " + loaded) : loaded;
  }

  /** Whether it is a structure of several members with a vector or a 128-bit number among them. */
  private static boolean hasUnderAlignedMember(String type) {
    return type.contains(",") && (type.contains("<") || type.contains("128"));
  }

  public void store(Value value, Value address) {
    store(value, address, null);
  }

  public void store(Value value, Value address, @Nullable String kind) {
    ensureBlock();
    append("store ", value);
    append(", ", address).append(accessOptions(value.type(), kind));
    endLine();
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
    return kind == null || module.effort() == Effort.NONE
        ? alignment
        : alignment + ", !tbaa " + module.aliasTag(kind);
  }

  /** An address inside the block that {@code base} points into. */
  public Value offset(Value base, long bytes) {
    return index("i8", base, Value.i64(bytes));
  }

  public Value index(String elementType, Value base, Value index) {
    if (index.text().equals("0")) {
      return base;
    }
    return compute("ptr", "getelementptr inbounds " + elementType + ", " + base + ", " + index);
  }

  public Value binary(String operation, Value left, Value right) {
    if (left.type().equals("i1") && (operation.equals("and") || operation.equals("or"))) {
      Value neutral = operation.equals("and") ? Value.TRUE : Value.FALSE;
      if (isTruthValue(left) || isTruthValue(right)) {
        Value constant = isTruthValue(left) ? left : right;
        return constant.equals(neutral) ? (isTruthValue(left) ? right : left) : constant;
      }
    }
    Value result = beginResult(left.type());
    code.append(operation);
    append(" ", left).append(", ").append(right.text());
    endLine();
    return result;
  }

  private static boolean isTruthValue(Value value) {
    return value.equals(Value.TRUE) || value.equals(Value.FALSE);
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
    if (isTruthValue(condition)) {
      return condition.equals(Value.TRUE) ? Value.FALSE : Value.TRUE;
    }
    return binary("xor", condition, Value.TRUE);
  }

  public Value convert(String operation, Value value, String type) {
    if (operation.equals("zext") && isTruthValue(value)) {
      return new Value(type, value.equals(Value.TRUE) ? "1" : "0");
    }
    return value.type().equals(type)
        ? value
        : compute(type, operation + " " + value + " to " + type);
  }

  public Value select(Value condition, Value ifTrue, Value ifFalse) {
    if (ifTrue.equals(Value.TRUE) && ifFalse.equals(Value.FALSE)) {
      return condition;
    }
    return compute(ifTrue.type(), "select " + condition + ", " + ifTrue + ", " + ifFalse);
  }

  public Value extract(String type, Value aggregate, int index) {
    return compute(type, "extractvalue " + aggregate + ", " + index);
  }

  public Value insert(Value aggregate, Value member, int index) {
    return compute(aggregate.type(), "insertvalue " + aggregate + ", " + member + ", " + index);
  }

  public Value call(String result, Value callee, List<Value> arguments) {
    module.noteCall(result, callee, arguments);
    Value outcome = result.equals("void") ? Value.NONE : beginResult(result);
    appendCall(result, callee, arguments);
    endLine();
    return outcome;
  }

  /** Calls a C function or an LLVM intrinsic, and declares it from the arguments. */
  public Value callExternal(String result, String symbol, Value... arguments) {
    List<Value> list = List.of(arguments);
    return call(result, external(result, symbol, list), list);
  }

  private Value external(String result, String symbol, List<Value> arguments) {
    Value known = module.declared(symbol);
    return known != null
        ? known
        : module.declare(symbol, result, Text.types(arguments), "nounwind");
  }

  private void appendCall(String result, Value callee, List<Value> arguments) {
    ensureBlock();
    code.append("call ").append(result).append(' ').append(callee.text()).append('(');
    for (int index = 0; index < arguments.size(); index++) {
      append(index == 0 ? "" : ", ", arguments.get(index));
    }
    code.append(')');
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
    if (module.effort() == Effort.QUICK && size.isConstantIn(0, 65) && isWords(size)) {
      // The quick instruction selector would call the C library.
      Value word = Value.i64((content & 0xFF) * 0x0101010101010101L);
      for (int at = 0; at < Integer.parseInt(size.text()); at += Long.BYTES) {
        store(word, offset(address, at), kind);
      }
      return;
    }
    List<Value> arguments =
        List.of(address, new Value("i8", "" + (byte) content), size, Value.FALSE);
    Value memset = external("void", "llvm.memset.p0.i64", arguments);
    appendCall("void", memset, arguments);
    effect(accessOptions("i8", kind));
  }

  private static boolean isWords(Value size) {
    return Integer.parseInt(size.text()) % Long.BYTES == 0;
  }

  /** Copies between places that do not overlap. */
  public void copy(Value to, Value from, long bytes) {
    callExternal("void", "llvm.memcpy.p0.p0.i64", to, from, Value.i64(bytes), Value.FALSE);
  }

  public String newLabel() {
    return "l" + names++;
  }

  /** Starts a block, into which the current one falls if it has not ended. */
  public void begin(String label) {
    jump(label);
    code.append(label).append(":\n");
    stretch = ++names;
    blockEnded = false;
  }

  /** Starts a block that only the end of the previous one leads to. */
  public void beginNext(String label) {
    int previous = stretch;
    begin(label);
    stretch = previous;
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

  /**
   * Returns a structure of two values. That takes LLVM's slow instruction selector to the whole of
   * its block, so unoptimised code does well to join such returns, where no debugger stops at them.
   */
  public void retPair(Value first, Value second, boolean joinsReturns) {
    if (!joinsReturns) {
      retStructure(first, second);
      return;
    }
    if (pair.isEmpty()) {
      pair = List.of(variable(first.type()), variable(second.type()));
    }
    write(pair.getFirst(), first);
    write(pair.getLast(), second);
    jump(EXIT);
  }

  private void retStructure(Value first, Value second) {
    Value empty = Value.zero("{" + first.type() + ", " + second.type() + "}");
    ret(insert(insert(empty, first, 0), second, 1));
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
    String weights = "!{!\"branch_weights\", i32 1, i32 4000}";
    guard(condition, module.effort() == Effort.NONE ? "" : ", !prof " + module.node(weights), then);
  }

  private void guard(Value condition, String weights, Runnable then) {
    if (condition.equals(Value.TRUE)) {
      then.run();
    } else if (!condition.equals(Value.FALSE)) {
      String taken = newLabel();
      String after = newLabel();
      end("br " + condition + ", label %" + taken + ", label %" + after + weights);
      int outer = stretch;
      int learntBefore = learnt.size();
      beginNext(taken);
      then.run();
      begin(after);
      stretch = outer;
      while (learnt.size() > learntBefore) {
        learnt.removeLast().known = null;
      }
    }
  }

  /** The value of {@code instead} where the condition holds, else {@code usual}. */
  public Value replaceWhen(Value condition, Value usual, Supplier<Value> instead) {
    Variable result = variable(usual.type());
    write(result, usual);
    when(condition, () -> write(result, instead.get()));
    return read(result);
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
