package dev.cajetac.frontend.ir;

import dev.cajetac.frontend.model.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A body as readable text. A temporary is {@code t3}, and {@code #x} is a move. */
public final class IrPrinter {
  private final Body body;
  private final StringBuilder text = new StringBuilder();
  private final List<Body> lambdas = new ArrayList<>();

  private IrPrinter(Body body) {
    this.body = body;
  }

  /** The blocks that hold anything, followed by the bodies of the lambdas. */
  public static String print(Body body) {
    return new IrPrinter(body).all();
  }

  private String all() {
    text.append(
        body.isLambda() ? "lambda" : body.method().owner().name() + "." + body.method().name());
    text.append(body.captures().isEmpty() ? "" : "[" + declared(body.captures()) + "]");
    text.append('(').append(declared(body.parameters())).append(") -> ");
    text.append(body.resultMark().spell(body.result())).append('\n');
    for (Block block : body.blocks()) {
      if (block.index() == 0
          || !block.instructions().isEmpty()
          || !(block.exit() instanceof Exit.Unreachable)) {
        text.append('b').append(block.index()).append(":\n");
        for (Instruction instruction : block.instructions()) {
          text.append("  ").append(instruction(instruction)).append('\n');
        }
        text.append("  ").append(exit(block.exit())).append('\n');
      }
    }
    for (Body lambda : lambdas) {
      text.append(print(lambda));
    }
    return text.toString();
  }

  private String declared(List<Local> locals) {
    List<String> entries = new ArrayList<>();
    for (Local local : locals) {
      entries.add(local.mark().spell(local.type()) + " " + name(local));
    }
    return String.join(", ", entries);
  }

  /** A name that an earlier local has too is told apart by its index. */
  private String name(Local local) {
    if (local.name().isEmpty()) {
      return "t" + local.index();
    }
    for (Local earlier : body.locals().subList(0, local.index())) {
      if (earlier.name().equals(local.name())) {
        return local.name() + "'" + local.index();
      }
    }
    return local.name();
  }

  private String instruction(Instruction instruction) {
    return switch (instruction) {
      case Instruction.Assign i -> into(i.target()) + operand(i.value());
      case Instruction.Rebind i ->
          "rebind "
              + name(i.target())
              + " = "
              + operand(i.value())
              + " parking "
              + name(i.parked());
      case Instruction.Load i -> into(i.target()) + (i.move() ? "#" : "") + place(i.source());
      case Instruction.Store i ->
          place(i.target())
              + " = "
              + operand(i.value())
              + (i.resolves() && i.type().isString() ? " resolving" : "");
      case Instruction.Compute i ->
          into(i.target()) + i.operator().name().toLowerCase(Locale.ROOT) + operands(i.operands());
      case Instruction.Cast i ->
          into(i.target()) + "cast " + operand(i.value()) + unwind(i.unwind());
      case Instruction.InstanceOf i ->
          into(i.target()) + operand(i.value()) + " instanceof " + i.tested();
      case Instruction.NewObject i -> into(i.target()) + (i.onStack() ? "stack" : "heap");
      case Instruction.NewArray i -> into(i.target()) + "array(" + operand(i.length()) + ")";
      case Instruction.NewClosure i -> {
        lambdas.add(i.body());
        yield into(i.target()) + "closure" + operands(i.captures());
      }
      case Instruction.Call i ->
          into(i.target()) + callee(i.callee()) + operands(i.arguments()) + unwind(i.unwind());
      case Instruction.Drop i -> "drop " + name(i.local());
      case Instruction.Catch i -> into(i.target()) + "catch";
      case Instruction.NewGroup i -> name(i.target()) + " = group";
      case Instruction.Spawn i ->
          into(i.target())
              + "spawn "
              + callee(i.callee())
              + operands(i.arguments())
              + (i.group() == null ? "" : " in " + name(i.group()));
      case Instruction.Await i ->
          into(i.target()) + "await " + name(i.awaited()) + unwind(i.unwind());
      case Instruction.Unsupported i ->
          into(i.target())
              + "unsupported \""
              + i.reason()
              + "\""
              + operands(i.operands())
              + unwind(i.unwind());
    };
  }

  private String exit(Exit exit) {
    return switch (exit) {
      case Exit.Jump jump -> "goto b" + jump.target();
      case Exit.Branch branch ->
          "if "
              + operand(branch.condition())
              + " b"
              + branch.ifTrue()
              + " else b"
              + branch.ifFalse();
      case Exit.Return result ->
          "return"
              + (result.carriesMode() ? " #=" : "")
              + (result.value() == null ? "" : " " + operand(result.value()));
      case Exit.Throw thrown -> "throw " + operand(thrown.exception()) + unwind(thrown.unwind());
      case Exit.Unwind unused -> "unwind";
      case Exit.Unreachable unused -> "unreachable";
    };
  }

  private String into(@Nullable Local target) {
    return target == null ? "" : name(target) + ": " + target.type() + " = ";
  }

  private static String unwind(int block) {
    return " or b" + block;
  }

  private static String callee(Callee callee) {
    return switch (callee) {
      case Callee.Method method -> {
        List<String> types = new ArrayList<>();
        for (Type type : method.parameterTypes()) {
          types.add(type.toString());
        }
        yield (method.virtual() ? "virtual " : "call ")
            + method.owner()
            + "."
            + method.symbol().name()
            + "{"
            + String.join(", ", types)
            + "}";
      }
      case Callee.Closure unused -> "invoke";
      case Callee.Intrinsic intrinsic -> "intrinsic " + intrinsic.name();
      case Callee.Unresolved unresolved ->
          "unresolved " + unresolved.owner() + "." + unresolved.name();
    };
  }

  private String place(Place place) {
    return switch (place) {
      case Local local -> name(local);
      case Place.Field field -> place(field.base()) + "." + field.field().name();
      case Place.Static field -> "static " + field.field().name();
      case Place.Element element -> name(element.array()) + "[" + operand(element.index()) + "]";
    };
  }

  private String operands(List<Operand> operands) {
    List<String> entries = new ArrayList<>();
    for (Operand operand : operands) {
      entries.add(operand(operand));
    }
    return "(" + String.join(", ", entries) + ")";
  }

  private String operand(Operand operand) {
    return switch (operand) {
      case Operand.Constant constant ->
          constant.value() instanceof String s
              ? '"' + s.replace("\n", "\\n") + '"'
              : String.valueOf(constant.value());
      case Operand.Lend lend -> name(lend.local());
      case Operand.Move move -> "#" + name(move.local());
    };
  }
}
