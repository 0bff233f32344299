package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the promises that the IR makes to the lint and the code generator. */
final class IrVerifier {
  /** What may hold a title, and which temporaries may have no value, on entry to a block. */
  private record State(BitSet titled, BitSet unset) {
    State copy() {
      return new State((BitSet) titled.clone(), (BitSet) unset.clone());
    }
  }

  private final Body body;
  private final Set<String> faults;
  private final Map<Integer, State> entries = new HashMap<>();
  private final Deque<Integer> work = new ArrayDeque<>();
  private State state = new State(new BitSet(), new BitSet());
  private Span at;

  private IrVerifier(Body body, Set<String> faults) {
    this.body = body;
    this.faults = faults;
    at = body.span();
  }

  /** The broken promises of a body and its lambdas. */
  static List<String> verify(Body body) {
    Set<String> faults = new LinkedHashSet<>();
    new IrVerifier(body, faults).run();
    return List.copyOf(faults);
  }

  private void run() {
    for (Local local : body.locals()) {
      require(local.type() != Type.Primitive.VOID, "a local is void");
      state.unset().set(local.index(), local.kind() == Local.Kind.TEMPORARY);
      state
          .titled()
          .set(
              local.index(),
              local.kind() == Local.Kind.FORMAL
                  && local.mark() != Mark.BORROWED
                  && local.type().isReference());
    }
    flowTo(0);
    while (!work.isEmpty()) {
      Block block = body.blocks().get(work.pop());
      state = Objects.requireNonNull(entries.get(block.index())).copy();
      for (Instruction instruction : block.instructions()) {
        at = instruction.span();
        step(instruction);
      }
      leave(block.exit());
    }
  }

  private void flowTo(int block) {
    State old = entries.get(block);
    State joined = state.copy();
    if (old != null) {
      joined.titled().or(old.titled());
      joined.unset().or(old.unset());
    }
    if (!joined.equals(old)) {
      entries.put(block, joined);
      work.add(block);
    }
  }

  private void step(Instruction instruction) {
    switch (instruction) {
      case Instruction.Assign i -> define(i.target(), pass(i.value(), i.target().type()));
      case Instruction.Rebind i -> {
        boolean arrives = pass(i.value(), i.target().type());
        if (state.titled().get(i.target().index())) {
          state.titled().set(i.parked().index());
        }
        state.titled().set(i.target().index(), arrives || state.titled().get(i.target().index()));
      }
      case Instruction.Load i -> {
        read(i.source());
        define(i.target(), i.move());
      }
      case Instruction.Store i -> {
        read(i.target());
        pass(i.value(), i.type());
      }
      case Instruction.Compute i -> compute(i);
      case Instruction.Cast i -> {
        flowTo(i.unwind());
        define(i.target(), pass(i.value(), i.target().type()));
      }
      case Instruction.InstanceOf i -> {
        read(i.value());
        define(i.target(), false);
      }
      case Instruction.NewObject i -> define(i.target(), true);
      case Instruction.NewArray i -> {
        pass(i.length(), Type.Primitive.INT64);
        define(i.target(), true);
      }
      case Instruction.NewClosure i -> {
        require(i.captures().size() == i.body().captures().size(), "captures differ");
        i.captures().forEach(capture -> pass(capture, capture.type()));
        define(i.target(), true);
        new IrVerifier(i.body(), faults).run();
      }
      case Instruction.Call i -> {
        call(i.callee(), i.arguments());
        flowTo(i.unwind());
        define(i.target(), true);
      }
      case Instruction.Drop i -> {
        require(i.local().type().isReference(), "drop of a value");
        require(
            i.local().kind() != Local.Kind.CAPTURE && i.local().kind() != Local.Kind.RECEIVER,
            "drop of a borrow");
        state.titled().clear(i.local().index());
        state.unset().set(i.local().index(), i.local().kind() == Local.Kind.TEMPORARY);
      }
      case Instruction.Catch i -> define(i.target(), true);
      case Instruction.NewGroup i -> define(i.target(), true);
      case Instruction.Spawn i -> {
        call(i.callee(), i.arguments());
        define(i.target(), true);
      }
      case Instruction.Await i -> {
        read(i.awaited());
        flowTo(i.unwind());
        define(i.target(), true);
      }
      case Instruction.Unsupported i -> {
        i.operands().forEach(this::read);
        flowTo(i.unwind());
        define(i.target(), false);
      }
    }
  }

  private void compute(Instruction.Compute compute) {
    List<Operand> operands = compute.operands();
    operands.forEach(this::read);
    Operator operator = compute.operator();
    if (operator.compareTo(Operator.GREATER_EQUAL) <= 0) {
      require(agree(operands.get(0).type(), operands.get(1).type()), "operands differ in type");
    }
    if (operator.compareTo(Operator.EQUAL) < 0) {
      require(agree(operands.get(0).type(), compute.target().type()), "result differs in type");
    }
    define(compute.target(), operator == Operator.CONCAT || operator == Operator.WINDOW);
  }

  private void call(Callee callee, List<Operand> arguments) {
    if (callee instanceof Callee.Intrinsic) {
      arguments.forEach(this::read);
      return;
    }
    List<Type> types = callee instanceof Callee.Method method ? method.parameterTypes() : List.of();
    int receivers = arguments.size() - types.size();
    if (callee instanceof Callee.Method method) {
      require(receivers == (method.symbol().isStatic() ? 0 : 1), "wrong number of arguments");
      arguments.subList(0, receivers).forEach(this::read);
    }
    for (int i = 0; i < arguments.size(); i++) {
      pass(arguments.get(i), i < receivers ? arguments.get(i).type() : types.get(i - receivers));
    }
  }

  private void leave(Exit exit) {
    switch (exit) {
      case Exit.Jump jump -> flowTo(jump.target());
      case Exit.Branch branch -> {
        pass(branch.condition(), Type.Primitive.BOOLEAN);
        flowTo(branch.ifTrue());
        flowTo(branch.ifFalse());
      }
      case Exit.Return result -> {
        at = result.span();
        require(
            (result.value() == null) == (body.result() == Type.Primitive.VOID),
            "result is missing");
        if (result.value() != null) {
          pass(result.value(), body.result());
        }
        require(state.titled().isEmpty(), "a return leaks " + state.titled());
      }
      case Exit.Throw thrown -> {
        pass(thrown.exception(), thrown.exception().type());
        flowTo(thrown.unwind());
      }
      case Exit.Unwind unused ->
          require(state.titled().isEmpty(), "unwinding leaks " + state.titled());
      case Exit.Unreachable unused -> {}
    }
  }

  private void define(@Nullable Local target, boolean titled) {
    if (target != null) {
      require(!state.titled().get(target.index()), "a title is overwritten");
      state.titled().set(target.index(), titled && target.type().isReference());
      state.unset().clear(target.index());
    }
  }

  /** Hands an operand to a holder of a type, and tells whether a title may go with it. */
  private boolean pass(Operand operand, Type type) {
    require(agree(operand.type(), type), operand.type() + " is not converted to " + type);
    if (!(operand instanceof Operand.Move move)) {
      read(operand);
      return false;
    }
    require(move.type().isReference(), "move of a value");
    read(move.local());
    boolean titled = state.titled().get(move.local().index());
    state.titled().clear(move.local().index());
    return titled;
  }

  private static boolean agree(Type first, Type second) {
    return first.equals(second)
        || Types.isOpen(first)
        || Types.isOpen(second)
        || (first.isReference() && second.isReference());
  }

  private void read(Operand operand) {
    require(!(operand instanceof Operand.Move), "a title is lost in a read");
    if (operand instanceof Operand.Lend lend) {
      read(lend.local());
    }
  }

  private void read(Place place) {
    switch (place) {
      case Local local -> {
        require(
            local.index() < body.locals().size() && body.locals().get(local.index()).equals(local),
            "foreign local");
        require(
            !state.unset().get(local.index()), "t" + local.index() + " is read without a value");
      }
      case Place.Field field -> read(field.base());
      case Place.Static unused -> {}
      case Place.Element element -> {
        read(element.array());
        read(element.index());
      }
    }
  }

  private void require(boolean holds, String fault) {
    if (!holds) {
      faults.add(at + ": " + fault);
    }
  }
}
