package dev.cajetac.lint.paths;

import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.lint.story.Trail;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Models of the intrinsics, and of the core library's C functions. A path ends at one that has no
 * model, which covers files, sockets and the project's own C code.
 */
final class Natives {
  private final Machine machine;
  private final Random random = new Random(0);
  private long identities;

  Natives(Machine machine) {
    this.machine = machine;
  }

  @Nullable Object intrinsic(Instruction.Call call, @Nullable Object[] in, Event at) {
    String name = at.name();
    if (name.startsWith("System.stdout.") || name.startsWith("System.stderr.")) {
      print(call, in, at);
      return null;
    }
    Type result = call.target() == null ? Type.Primitive.VOID : call.target().type();
    if (name.startsWith("Math.") && result instanceof Type.Primitive type) {
      return type.isFloat()
          ? (Object) Arithmetic.rounded(math(name, in), type)
          : (Object) Math.abs(number(in[0]));
    }
    return switch (name) {
      case "Cajeta.hashOf" -> hash(in[0], at);
      case "Cajeta.loadByte" -> (long) (byte) Objects.toString(in[0]).charAt((int) number(in[1]));
      case "Cajeta.ctz64" -> (long) Long.numberOfTrailingZeros(number(in[0]));
      case "Cajeta.popcount64" -> (long) Long.bitCount(number(in[0]));
      case "Cajeta.f64ToBits" -> Double.doubleToRawLongBits(machine.path.floatOf(in[0]));
      case "Cajeta.bitsToF64" -> Double.longBitsToDouble(number(in[0]));
      case "Cajeta.f32ToBits" ->
          (long) Float.floatToRawIntBits((float) machine.path.floatOf(in[0]));
      case "Cajeta.bitsToF32" -> (double) Float.intBitsToFloat((int) number(in[0]));
      case "Long.reverse" -> Long.reverse(number(in[0]));
      default -> throw new PathEnd(name);
    };
  }

  private void print(Instruction.Call call, @Nullable Object[] in, Event at) {
    for (int i = 0; i < in.length; i++) {
      if (in[i] instanceof Pointer) {
        machine.heap.use(in[i], at.frame(), call.arguments().get(i).span());
      }
    }
    Consumer<List<String>> output = machine.seen.output;
    if (output != null && at.name().startsWith("System.stdout.")) {
      List<String> words = machine.strings.spell(call.arguments(), in, at.frame());
      words.add(at.name().endsWith("println") ? "\n" : "");
      output.accept(words);
    }
  }

  private double math(String name, @Nullable Object[] in) {
    double x = machine.path.floatOf(in[0]);
    return switch (QualifiedNames.lastPart(name)) {
      case "abs" -> Math.abs(x);
      case "sqrt" -> Math.sqrt(x);
      case "floor" -> Math.floor(x);
      case "ceil" -> Math.ceil(x);
      case "exp" -> StrictMath.exp(x);
      case "log" -> StrictMath.log(x);
      case "sin" -> StrictMath.sin(x);
      case "cos" -> StrictMath.cos(x);
      case "pow" -> StrictMath.pow(x, machine.path.floatOf(in[1]));
      default -> throw new PathEnd(name);
    };
  }

  private @Nullable Object hash(@Nullable Object value, Event at) {
    if (value instanceof Cell record) {
      long folded = 0;
      for (Object member : record.slots) {
        folded = folded * 31 + number(hash(member, at));
      }
      return folded;
    }
    if (!(value instanceof Pointer pointer)) {
      return value instanceof Double number ? Double.doubleToLongBits(number + 0.0) : number(value);
    }
    Cell object = machine.heap.use(pointer, at.frame(), at.span());
    return machine.calls.implicit(machine.image.hashOf(object.layout), at, pointer);
  }

  @Nullable Object call(MethodSymbol method, @Nullable Object[] in, Event at) {
    Annotation binding = method.annotation("Native");
    if (binding == null || method.span().file().origin() != SourceFile.Origin.STDLIB) {
      throw new PathEnd("a method without a body");
    }
    String function = binding.argument("value");
    if (function.startsWith("cj_string_")) {
      return machine.strings.call(function, in, at);
    }
    return switch (function) {
      case "cj_object_identity" -> identity(machine.heap.use(in[0], at.frame(), at.span()));
      case "cj_object_clone" -> clone(machine.heap.use(in[0], at.frame(), at.span()), at);
      case "cj_object_type_name" ->
          machine.strings.make(
              machine.heap.use(in[0], at.frame(), at.span()).layout.type.toString(), at);
      case "cj_bytes_copy" -> copyBytes(in, at);
      case "cj_numbers_parse_integer" -> parse(machine.strings.textOf(in[0], at));
      case "cj_count_shared" -> null;
      case "cj_exit" -> throw new PathEnd(function, true);
      case "cj_args_count" -> machine.path.argumentCount;
      case "cj_env_get", "cj_property_get", "cj_stdin_read_line" -> sample(null);
      case "cj_numbers_random" -> sample(random.nextDouble());
      case "cj_current_time_nanos", "cj_epoch_nanos" -> PathCondition.time(machine.scheduler.now());
      case "cj_current_time_millis" -> PathCondition.time(machine.scheduler.now() / 1_000_000);
      default -> machine.tasks.call(function, in, at);
    };
  }

  /** One of the answers that the world may give. */
  private @Nullable Object sample(@Nullable Object answer) {
    machine.path.noteSampled();
    return answer;
  }

  private Object identity(Cell object) {
    if (object.identity == 0) {
      object.identity = ++identities;
    }
    return object.identity;
  }

  /** The copy owns its Strings, and borrows all else. */
  private Pointer clone(Cell original, Event at) {
    Cell copy = machine.heap.allocate(original.layout.type, original.slots.length, at);
    Event hop = new Event(Trail.Kind.KEEP, at.frame(), at.span(), null, at.name());
    for (int i = 0; i < copy.slots.length; i++) {
      copy.slots[i] = Cell.lent(original.slots[i]);
      if (copy.slots[i] instanceof Pointer part) {
        boolean isCopied = copy.layout.typeAt(i).isString() && part.target().kill == null;
        copy.slots[i] = isCopied ? machine.strings.resolve(part, hop) : part.after(hop);
      }
    }
    return copy.owner;
  }

  private @Nullable Object copyBytes(@Nullable Object[] in, Event at) {
    long length = number(in[4]);
    @Nullable Object[] source = range(in[0], number(in[1]), length, at);
    @Nullable Object[] target = range(in[2], number(in[3]), length, at);
    System.arraycopy(source, (int) number(in[1]), target, (int) number(in[3]), (int) length);
    return null;
  }

  /** The elements of an array, of which some are about to be read or written. */
  @Nullable Object[] range(@Nullable Object array, long start, long length, Event at) {
    @Nullable Object[] elements = machine.heap.use(array, at.frame(), at.span()).slots;
    if (start < 0 || length < 0 || start > elements.length - length) {
      throw new PathEnd("an index out of bounds");
    }
    machine.budget.spend(length / Byte.SIZE);
    return elements;
  }

  private static Long parse(String text) {
    try {
      return Long.valueOf(text);
    } catch (NumberFormatException malformed) {
      throw new PathEnd("a malformed number");
    }
  }

  private long number(@Nullable Object value) {
    return machine.path.valueOf(value);
  }
}
