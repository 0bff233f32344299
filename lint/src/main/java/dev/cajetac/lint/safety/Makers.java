package dev.cajetac.lint.safety;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.solve.Bodies;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Whether the value that an expression has just made is quiet. It owns only what the expression's
 * calls make or are given, which is often less than its type allows.
 */
final class Makers {
  private final Code code;
  private final Contents contents;
  private final Map<MethodSymbol, Boolean> makers = new HashMap<>();

  Makers(Code code, Contents contents) {
    this.code = code;
    this.contents = contents;
  }

  boolean isQuiet(Type type, Span expression, Body body) {
    if (contents.isQuiet(type)) {
      return true;
    }
    Set<Local> madeHere = new HashSet<>();
    List<MethodSymbol> callees = new ArrayList<>();
    for (Instruction instruction : body.instructions()) {
      if (expression.contains(instruction.span()) && !(instruction instanceof Instruction.Drop)) {
        if (brings(instruction, callees)) {
          return false;
        }
        Footprint touched = Footprint.of(instruction);
        if (canFill(instruction, touched.written())) {
          for (Local given : touched.read()) {
            if (!madeHere.contains(given) && !contents.isQuiet(given.type())) {
              return false;
            }
          }
          madeHere.add(touched.written());
        }
      }
    }
    for (MethodSymbol callee : callees) {
      if (mayMake(callee)) {
        return false;
      }
    }
    return true;
  }

  // What a load yields counts where it is used, and a number carries nothing into the value.
  private static boolean canFill(Instruction instruction, @Nullable Local result) {
    return !(instruction instanceof Instruction.Load)
        && (result == null || result.type().isReference());
  }

  /** Whether a method, or one that it calls, may come by a value that has a destructor. */
  private boolean mayMake(MethodSymbol method) {
    Boolean known = makers.get(method);
    if (known != null) {
      return known;
    }
    List<MethodSymbol> pending = new ArrayList<>(List.of(method));
    Set<MethodSymbol> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      MethodSymbol next = pending.removeLast();
      Body body = Bodies.of(code.program, next);
      if (body != null && !Boolean.FALSE.equals(makers.get(next)) && seen.add(next)) {
        for (Instruction instruction : body.instructions()) {
          if (brings(instruction, pending)) {
            makers.put(method, true);
            return true;
          }
        }
      }
    }
    for (MethodSymbol harmless : seen) {
      makers.put(harmless, false);
    }
    return false;
  }

  /** Whether one step may bring in such a value. It adds the methods that the step runs. */
  private boolean brings(Instruction instruction, List<MethodSymbol> callees) {
    return switch (instruction) {
      case Instruction.NewObject made ->
          (made.target().type() instanceof Type.Named named && named.symbol().span().isInProject())
              ? Contents.acts(named.symbol())
              : !contents.isQuiet(made.target().type());
      case Instruction.Load load ->
          load.source() instanceof Place.Static && !contents.isQuiet(load.target().type());
      case Instruction.Call call -> brings(call, callees);
      case Instruction.Spawn unknown -> true;
      case Instruction.Unsupported unknown -> true;
      default -> false;
    };
  }

  private boolean brings(Instruction.Call call, List<MethodSymbol> callees) {
    if (call.callee() instanceof Callee.Method callee) {
      callees.add(callee.symbol());
      callees.addAll(callee.virtual() ? code.program.overriders(callee.symbol()) : List.of());
      if (callee.symbol().showsBody()) {
        return false;
      }
    } else if (!(call.callee() instanceof Callee.Intrinsic)) {
      return true;
    }
    for (Operand argument : call.arguments()) {
      if (argument.type() instanceof Type.Function) {
        return true;
      }
    }
    Local result = call.target();
    return result != null && !contents.isQuiet(result.type());
  }
}
