package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The values that older compilers never dropped, and that code of their time relies on. Such a
 * title stays in a local that meets no drop. Under today's rules only an array in a record is lost
 * so.
 */
final class Leaks {
  private final Frame frame;
  private final Set<Local> plainResults = new HashSet<>(0);

  /** For the result of a fluent call, the unnamed receiver that its chain began with. */
  private final Map<Local, Local> chains = new HashMap<>(0);

  Leaks(Frame frame) {
    this.frame = frame;
  }

  /** Whether a variable drops its value when its block ends. */
  boolean drops(Local variable, boolean isInOutermostBlock) {
    if (frame.enclosing != null
        && isInOutermostBlock
        && !frame.has(LanguageRule.LAMBDA_LOCALS_DROP)) {
      return false;
    }
    if (variable.kind() != Local.Kind.FORMAL) {
      return true;
    }
    if (variable.type() instanceof Type.Function) {
      return frame.has(LanguageRule.LAMBDA_ARGUMENT_DROPS);
    }
    return variable.type().isString()
        ? frame.has(LanguageRule.STRING_FORMAL_DROPS)
        : !Types.isKind(variable.type(), ClassSymbol.Kind.INTERFACE)
            || frame.has(LanguageRule.INTERFACE_FORMAL_DROPS);
  }

  /** A call's arguments, where a plain formal does not get the title of an unnamed closure. */
  List<Operand> arguments(Call call) {
    List<Operand> arguments = call.arguments();
    if (!(call.callee() instanceof Callee.Method method)) {
      return arguments;
    }
    List<MethodSymbol.Formal> formals = method.symbol().formals();
    int first = arguments.size() - formals.size();
    for (int i = Math.max(first, 0); i < arguments.size(); i++) {
      if (arguments.get(i) instanceof Operand.Move move
          && move.local().kind() == Local.Kind.TEMPORARY
          && move.type() instanceof Type.Function
          && formals.get(i - first).mark() == Mark.PLAIN
          && !frame.has(LanguageRule.LAMBDA_ARGUMENT_DROPS)) {
        arguments = new ArrayList<>(arguments);
        arguments.set(i, forget(move));
      }
    }
    return arguments;
  }

  /** Notes a call's result. If that is a reference, an unnamed receiver lives on. */
  void called(Call call, Local result) {
    if (!result.type().isReference() || !(call.callee() instanceof Callee.Method method)) {
      return;
    }
    boolean isPlain = method.symbol().resultMark() == Mark.PLAIN;
    if (isPlain) {
      plainResults.add(result);
    }
    if (method.symbol().isStatic()) {
      return;
    }
    Local receiver = call.arguments().getFirst().source();
    boolean isCopy = !isPlain && receiver != null && receiver.type().isString();
    if (receiver != null && !isCopy && outlivesItsStatement(receiver)) {
      forget(new Operand.Move(receiver, call.span()));
      if (isPlain && receiver.type().equals(result.type())) {
        chains.put(result, chains.getOrDefault(receiver, receiver));
      }
    }
  }

  /** Notes the read of a reference out of a field or slot. An unnamed holder lives on. */
  void loaded(Place place) {
    Place holder =
        place instanceof Place.Field field
            ? field.base()
            : place instanceof Place.Element element ? element.array() : place;
    if (holder instanceof Local local && outlivesItsStatement(local)) {
      forget(new Operand.Move(local, local.span()));
    }
  }

  private boolean outlivesItsStatement(Local receiver) {
    return frame.cleanups.isPending(receiver) && !frame.has(LanguageRule.TEMPORARY_RECEIVER_DROPS);
  }

  /** Notes the first value of a variable. */
  void declared(Local variable, Operand value) {
    Local first = chains.get(value.source());
    if (first != null) {
      chains.put(variable, first);
    }
  }

  /** What a {@code #T} method returns. If a chain gives back its first link, the caller owns it. */
  Operand ownedResult(Operand value) {
    Local first = chains.get(value.source());
    if (first == null) {
      return value;
    }
    Span span = value.span();
    frame.cleanups.consume(value);
    displace(first, value, span, span);
    return frame.emit.fresh(first, span);
  }

  /** What a store with {@code =} receives. */
  Operand stored(Operand value) {
    return plainResults.contains(value.source())
            && !frame.has(LanguageRule.STORE_TAKES_RESULT_TITLE)
        ? forget(value)
        : value;
  }

  /** Gives a variable a value that may be titled, and never drops the value that it replaces. */
  void displace(Local variable, Operand value, Span operator, Span span) {
    Local lost = frame.ir.newTemporary(variable.type(), span);
    Operand nothing = new Operand.Constant(null, variable.type(), span);
    // The borrow parks the old title, which is then overwritten. The move finds the same pointer.
    frame.ir.add(new Instruction.Rebind(variable, lost, Emitter.alias(value), operator, span));
    frame.ir.add(new Instruction.Assign(lost, nothing, span));
    frame.ir.add(new Instruction.Rebind(variable, lost, value, operator, span));
  }

  Operand forget(Operand temporary) {
    frame.cleanups.consume(temporary);
    return Emitter.alias(temporary);
  }
}
