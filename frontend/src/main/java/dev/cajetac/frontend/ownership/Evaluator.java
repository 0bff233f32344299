package dev.cajetac.frontend.ownership;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.ownership.Value.Kind;
import dev.cajetac.frontend.parser.Spelling;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads instructions back as the expressions that they came from, in one pass over a body. */
final class Evaluator {
  /** Keeps a very long chain of conditionals linear. Arms beyond it go unchecked. */
  private static final int MOST_ARMS = 64;

  final Events events = new Events();

  private final Variables variables;
  private final Titles titles;
  private final @Nullable Callees callees;
  private final ArrayList<@Nullable List<Value>> temporaries;

  Evaluator(Body body, Variables variables, Titles titles, @Nullable Callees callees) {
    this.variables = variables;
    this.titles = titles;
    this.callees = callees;
    temporaries = new ArrayList<>(Collections.nCopies(body.locals().size(), null));
  }

  void step(Instruction instruction) {
    Span span = instruction.span();
    switch (instruction) {
      case Instruction.Assign assign -> {
        boolean declares = span.contains(assign.target().span()) && isNamed(assign.target());
        Span operator = declares ? Spelling.initializerAfter(assign.target().span()) : null;
        write(assign.target(), read(assign.value()), operator);
      }
      case Instruction.Rebind rebind ->
          write(rebind.target(), read(rebind.value()), rebind.operator());
      case Instruction.Cast cast -> write(cast.target(), read(cast.value()), null);
      case Instruction.Load load -> {
        Value holder = holderOf(load.source(), span);
        Value slot = Value.slot(holder.binding(), holder.isInThis(), load.move(), span);
        write(load.target(), List.of(slot), null);
      }
      case Instruction.Store store -> {
        Binding holder = holderOf(store.target(), span).binding();
        events.stores.add(new Events.Stored(store, holder, read(store.value())));
      }
      case Instruction.Compute compute -> {
        for (int at = 0; at < compute.operands().size(); at++) {
          touch(compute.operands().get(at));
        }
        boolean joins = compute.operator() == Operator.CONCAT;
        produce(compute.target(), joins ? Kind.CONCATENATION : Kind.UNKNOWN, span);
      }
      case Instruction.InstanceOf test -> {
        touch(test.value());
        produce(test.target(), Kind.UNKNOWN, span);
      }
      case Instruction.NewObject made ->
          produce(made.target(), made.onStack() ? Kind.STACK : Kind.HEAP, span);
      case Instruction.NewArray made -> {
        touch(made.length());
        boolean isInFrame = span.file().text().startsWith("stack ", span.start());
        produce(made.target(), isInFrame ? Kind.UNKNOWN : Kind.HEAP, span);
      }
      case Instruction.NewClosure closure -> {
        handOver(closure.captures());
        events.lambdas.add(closure.body());
        produce(closure.target(), Kind.TITLED, span);
      }
      case Instruction.Call call -> call(call);
      case Instruction.Spawn spawn -> {
        boolean isDetached = spawn.target() == null && spawn.group() == null;
        events.calls.add(
            new Events.Called(spawn.callee(), handOver(spawn.arguments()), isDetached, span));
        produce(spawn.target(), Kind.TITLED, span);
      }
      case Instruction.Await await -> {
        read(new Operand.Lend(await.awaited(), span));
        produce(await.target(), Kind.TITLED, span);
      }
      case Instruction.Catch caught -> {
        variables.forgetMoves();
        produce(caught.target(), Kind.TITLED, span);
      }
      case Instruction.NewGroup group -> produce(group.target(), Kind.UNKNOWN, span);
      case Instruction.Unsupported unsupported -> {
        readAll(unsupported.operands());
        produce(unsupported.target(), Kind.UNKNOWN, span);
      }
      case Instruction.Drop drop -> {
        if (drop.local().kind() == Local.Kind.VARIABLE) {
          variables.set(drop.local(), Variables.UNASSIGNED);
          events.ends.merge(drop.local(), span.end(), Math::max);
        }
      }
    }
  }

  void leave(Exit exit) {
    if (exit instanceof Exit.Branch branch) {
      touch(branch.condition());
    } else if (exit instanceof Exit.Throw thrown) {
      events.departures.addAll(read(thrown.exception()));
    } else if (exit instanceof Exit.Return returned && returned.value() != null) {
      List<Value> values = read(returned.value());
      events.departures.addAll(values);
      events.returns.add(new Events.Returned(returned, values));
    }
  }

  private void call(Instruction.Call call) {
    List<List<Value>> arguments = handOver(call.arguments());
    events.calls.add(new Events.Called(call.callee(), arguments, false, call.span()));
    Local target = call.target();
    if (target == null
        || !(call.callee() instanceof Callee.Method method)
        || !titles.has(target.type())) {
      produce(target, Kind.UNKNOWN, call.span());
      return;
    }
    MethodSymbol symbol = method.symbol();
    Kind kind = Kind.CALL;
    if (callees != null && callees.returnsByValue(symbol)) {
      kind = Kind.BY_VALUE_CALL;
    } else if (callees != null && callees.lends(symbol)) {
      kind = Kind.LENDING_CALL;
    }
    boolean isInThis = false;
    Span temporary = null;
    boolean mayBorrow =
        kind == Kind.BY_VALUE_CALL
            ? titles.hasInField(target.type())
            : symbol.resultMark() != Mark.OWNED && !Callees.isFold(symbol);
    if (!symbol.isStatic() && mayBorrow) {
      Value receiver = arguments.getFirst().getFirst();
      isInThis = receiver.isInThis() && symbol.resultMark() == Mark.BORROWED;
      temporary = receiver.isOwnedTemporary() ? receiver.span() : receiver.temporary();
    }
    write(target, List.of(Value.result(kind, method, isInThis, temporary, call.span())), null);
  }

  private Value holderOf(Place place, Span span) {
    return switch (place) {
      case Local local -> read(new Operand.Lend(local, span)).getFirst();
      case Place.Field field -> holderOf(field.base(), span);
      case Place.Static unused -> Value.of(Kind.UNKNOWN, span);
      case Place.Element element -> {
        touch(element.index());
        yield holderOf(element.array(), span);
      }
    };
  }

  private List<List<Value>> handOver(List<Operand> operands) {
    List<List<Value>> all = readAll(operands);
    for (List<Value> values : all) {
      for (Value value : values) {
        if (value.moves()) {
          events.departures.add(value);
        }
      }
    }
    return all;
  }

  private List<List<Value>> readAll(List<Operand> operands) {
    List<List<Value>> all = new ArrayList<>(operands.size());
    for (Operand operand : operands) {
      all.add(read(operand));
    }
    return all;
  }

  /** Reads an operand whose value goes nowhere, which only a variable notices. */
  private void touch(Operand operand) {
    Local local = operand.source();
    if (local != null
        && isNamed(local)
        && (operand instanceof Operand.Move || variables.get(local).may(Binding.UNASSIGNED))) {
      read(operand);
    }
  }

  /** Never empty. */
  private List<Value> read(Operand operand) {
    Span span = operand.span();
    Local local = operand.source();
    if (local == null) {
      boolean isLiteral = ((Operand.Constant) operand).value() instanceof String;
      return List.of(Value.of(isLiteral ? Kind.LITERAL : Kind.NULL, span));
    }
    boolean isSharp = span.file().text().startsWith("#", span.start());
    if (local.kind() == Local.Kind.RECEIVER
        || (local.kind() == Local.Kind.CAPTURE && local.name().equals("this"))) {
      return List.of(Value.of(Kind.THIS, span));
    }
    if (isNamed(local)) {
      return List.of(name(local, operand instanceof Operand.Move, isSharp, span));
    }
    List<Value> known = temporaries.get(local.index());
    List<Value> values = known != null ? known : List.of(Value.of(Kind.UNKNOWN, span));
    if (!isSharp) {
      return values;
    }
    List<Value> marked = new ArrayList<>(values.size());
    for (Value value : values) {
      marked.add(value.sharp(span));
    }
    return marked;
  }

  private Value name(Local local, boolean moves, boolean isSharp, Span span) {
    Binding binding = variables.get(local);
    Value plain = Value.named(local, binding, moves, span);
    Value value = isSharp ? plain.sharp(span) : plain;
    if (moves || binding.may(Binding.UNASSIGNED)) {
      events.uses.add(value);
    }
    if (moves) {
      variables.set(local, binding.moved(span));
    }
    return value;
  }

  private void produce(@Nullable Local target, Kind kind, Span span) {
    if (target != null) {
      write(target, List.of(Value.of(kind, span)), null);
    }
  }

  private void write(Local target, List<Value> values, @Nullable Span operator) {
    if (isNamed(target)) {
      variables.bind(
          target,
          values,
          operator != null && operator.equals(Spelling.initializerAfter(target.span())));
      if (titles.has(target.type())) {
        events.bindings.add(new Events.Bound(target, operator, values));
      }
      return;
    }
    List<Value> earlier = temporaries.get(target.index());
    if (earlier == null) {
      temporaries.set(target.index(), values);
    } else if (earlier.size() + values.size() <= MOST_ARMS) {
      List<Value> arms = new ArrayList<>(earlier);
      arms.addAll(values);
      temporaries.set(target.index(), arms);
    }
  }

  private static boolean isNamed(Local local) {
    return local.kind() != Local.Kind.TEMPORARY;
  }
}
