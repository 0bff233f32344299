package dev.cajetac.proof.model;

import dev.cajetac.proof.model.Syntax.Expression;
import dev.cajetac.proof.model.Syntax.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Evaluates expressions and stores, with the title bit that each delivers. */
final class Evaluator {
  private final Machine machine;
  private final List<Slot> temporaries = new ArrayList<>();

  Evaluator(Machine machine) {
    this.machine = machine;
  }

  void dropTemporaries() {
    while (!temporaries.isEmpty()) {
      machine.release(temporaries.removeLast());
    }
  }

  /** A value that nothing takes over. If it has a title, it lives to the end of the statement. */
  @Nullable Object peek(Expression expression, Scope scope) {
    return temporary(evaluate(expression, scope)).value;
  }

  private Slot temporary(Slot value) {
    if (value.titled) {
      temporaries.add(value);
    }
    return value;
  }

  boolean holds(Expression condition, Scope scope) {
    return Objects.equals(peek(condition, scope), true);
  }

  private int number(Expression expression, Scope scope) {
    if (peek(expression, scope) instanceof Integer number) {
      return number;
    }
    throw new Unfit("it reads a number that was never stored");
  }

  Slot evaluate(Expression expression, Scope scope) {
    return machine.note(valueOf(expression, scope));
  }

  private Slot valueOf(Expression expression, Scope scope) {
    return switch (expression) {
      case Syntax.Literal literal -> new Slot(literal.value(), false);
      case Syntax.Name name -> place(name, scope).lend();
      case Syntax.Field field -> place(field, scope).lend();
      case Syntax.Index index -> place(index, scope).lend();
      case Syntax.Move(Expression source) -> move(source, scope);
      case Syntax.Call call -> call(call, scope);
      case Syntax.New creation -> create(creation, scope);
      case Syntax.NewArray array -> array(number(array.size(), scope), array.zero());
      case Syntax.View view -> view(view, scope);
      case Syntax.Spawn(Syntax.Call call) -> spawn(call, scope);
      case Syntax.Await(Expression task) -> machine.join(machine.access(peek(task, scope))).move();
      case Syntax.Binary binary -> new Slot(operate(binary, scope), true);
      case Syntax.Choice choice -> evaluate(arm(choice, scope), scope);
      case Syntax.Lambda lambda -> close(lambda, scope);
    };
  }

  private Expression arm(Syntax.Choice choice, Scope scope) {
    return holds(choice.condition(), scope) ? choice.then() : choice.otherwise();
  }

  Slot move(Expression source, Scope scope) {
    if (source instanceof Syntax.Choice choice) {
      return move(arm(choice, scope), scope);
    }
    boolean isPlace =
        source instanceof Syntax.Name
            || source instanceof Syntax.Field
            || source instanceof Syntax.Index;
    return isPlace ? machine.note(place(source, scope).move()) : evaluate(source, scope);
  }

  private Slot place(Expression expression, Scope scope) {
    if (expression instanceof Syntax.Field(Expression target, String name)) {
      String type = className(target);
      return type != null
          ? machine.staticField(type, name)
          : field(machine.access(peek(target, scope)), name);
    }
    if (expression instanceof Syntax.Index(Expression target, Expression index)) {
      Object array = peek(target, scope);
      int position = number(index, scope);
      Thing indexed = machine.access(array);
      return indexed.is("Slice")
          ? callMethod(indexed, "get", new Slot(position, false))
          : element(indexed, position);
    }
    String name = ((Syntax.Name) expression).name();
    return Unfit.unlessDeclared(scope.find(name), name);
  }

  private Slot field(Thing owner, String name) {
    return owner.viewed == null
        ? Unfit.unlessDeclared(owner.named.get(name), name)
        : element(machine.access(owner.viewed), List.copyOf(owner.named.keySet()).indexOf(name));
  }

  private static Slot element(Thing array, int position) {
    if (position < 0 || position >= array.elements.size()) {
      throw new Unfit("an index is out of bounds");
    }
    return array.elements.get(position);
  }

  /** A slice that is stored or returned is copied. */
  Slot escaping(Slot value) {
    if (!(value.value instanceof Thing slice && slice.is("Slice"))) {
      return value;
    }
    Thing kept = machine.allocate(machine.classNamed("Slice"));
    Slot[] bounds = {callMethod(slice, "copy"), new Slot(0, false), callMethod(slice, "count")};
    callMethod(kept, Reader.CONSTRUCTOR, bounds);
    return new Slot(kept, true);
  }

  private Slot callMethod(Thing receiver, String name, Slot... arguments) {
    return machine.call(machine.method(receiver.type, name), receiver, List.of(arguments));
  }

  private static @Nullable String className(Expression expression) {
    return expression instanceof Syntax.Name(String name) && Character.isUpperCase(name.charAt(0))
        ? name
        : null;
  }

  void assign(Syntax.Assign assign, Scope scope) {
    Slot source = evaluate(assign.value(), scope);
    Slot target = place(assign.target(), scope);
    boolean local = assign.target() instanceof Syntax.Name;
    if (!local) {
      source = escaping(source);
      machine.noteStore(source.value, target.holder);
    }
    boolean lentText = !source.titled && isText(source.value) && !isLiteral(source.value);
    boolean ownsIt = target.titled && Objects.equals(target.value, source.value);
    if (!local && assign.value() instanceof Syntax.Move && lentText && !ownsIt) {
      source = new Slot(Thing.string(text(source.value), false), true);
    }
    target.vacated = false;
    boolean endsDisplaced = source.titled && target.displaced != null;
    if (source.value instanceof Thing && source.value.equals(target.value) && !endsDisplaced) {
      target.titled |= source.titled;
      return;
    }
    Slot old = new Slot(target.value, target.titled);
    target.value = source.value;
    target.titled = source.titled;
    if (local && !source.titled && source.value != null) {
      target.displaced = old.titled ? (Thing) old.value : target.displaced;
      return;
    }
    old.displaced = Objects.equals(target.displaced, source.value) ? null : target.displaced;
    target.displaced = null;
    machine.release(old);
  }

  private static boolean isText(@Nullable Object value) {
    return value instanceof Thing thing && thing.text != null;
  }

  private static boolean isLiteral(@Nullable Object value) {
    return value instanceof Thing thing && thing.isLiteral;
  }

  private String text(@Nullable Object value) {
    return value instanceof Integer
        ? value.toString()
        : Objects.requireNonNull(machine.access(value).text);
  }

  private Object operate(Syntax.Binary binary, Scope scope) {
    String operator = binary.operator();
    if (operator.equals("&&")) {
      return holds(binary.left(), scope) && holds(binary.right(), scope);
    } else if (operator.equals("||")) {
      return holds(binary.left(), scope) || holds(binary.right(), scope);
    }
    Object left = peek(binary.left(), scope);
    Object right = peek(binary.right(), scope);
    if (operator.equals("==") || operator.equals("!=")) {
      return Objects.equals(left, right) == operator.equals("==");
    }
    if (!(left instanceof Integer a && right instanceof Integer b)) {
      return Thing.string(text(left) + text(right), false);
    }
    return switch (operator) {
      case "+" -> a + b;
      case "-" -> a - b;
      case "*" -> a * b;
      case "/" -> a / b;
      case "%" -> a % b;
      case "&" -> a & b;
      case "<" -> a < b;
      case "<=" -> a <= b;
      case ">" -> a > b;
      default -> a >= b;
    };
  }

  private static Slot array(int size, @Nullable Object zero) {
    Thing array = new Thing(null);
    for (int i = 0; i < size; i++) {
      array.elements.add(Slot.in(array, zero));
    }
    return new Slot(array, true);
  }

  /** A view is a value, and so has no title. */
  private Slot view(Syntax.View view, Scope scope) {
    Thing overlay = machine.allocate(machine.classNamed(view.type()));
    overlay.viewed = machine.access(peek(view.bytes(), scope));
    return new Slot(overlay, false);
  }

  private Slot spawn(Syntax.Call call, Scope scope) {
    Syntax.Field callee = (Syntax.Field) call.callee();
    String type = Objects.requireNonNull(className(callee.target()));
    Method method = machine.method(machine.classNamed(type), callee.name());
    List<Slot> arguments =
        arguments(method, call.arguments(), scope).stream().map(Slot::move).toList();
    return new Slot(machine.spawn(method, arguments), true);
  }

  /** A clone borrows what the original's fields hold. */
  private Slot cloneOf(Thing original) {
    Thing clone = new Thing(original.type);
    original.named.forEach((name, field) -> clone.named.put(name, Slot.in(clone, field.value)));
    clone.named.values().forEach(field -> machine.noteStore(field.value, clone));
    return new Slot(clone, true);
  }

  private Slot close(Syntax.Lambda lambda, Scope scope) {
    Thing closure = new Thing(null);
    closure.code = lambda.method();
    for (String name : lambda.mentioned()) {
      Slot outer = scope.find(name);
      if (outer != null) {
        closure.named.put(name, lambda.moved().contains(name) ? outer.move() : outer.lend());
        machine.noteStore(outer.value, closure);
      }
    }
    // Without captures there is no record, and so nothing to drop.
    return new Slot(closure, !closure.named.isEmpty());
  }

  private Slot create(Syntax.New creation, Scope scope) {
    Syntax.ClassDef type = machine.classNamed(creation.type());
    Thing instance = machine.allocate(type);
    machine.constructParents(type, instance);
    Method constructor = type.methods().get(Reader.CONSTRUCTOR);
    if (constructor != null) {
      invoke(constructor, instance, creation.arguments(), scope);
    }
    return new Slot(instance, true);
  }

  private Slot call(Syntax.Call call, Scope scope) {
    if (!(call.callee() instanceof Syntax.Field(Expression target, String name))) {
      return callClosure(peek(call.callee(), scope), call, scope);
    }
    if (name.equals("println")) {
      machine.print(text(peek(call.arguments().getFirst(), scope)));
      return new Slot(null, false);
    }
    String type = className(target);
    if (type != null) {
      return invoke(machine.method(machine.classNamed(type), name), null, call.arguments(), scope);
    }
    Thing receiver = machine.access(peek(target, scope));
    if (name.equals("clone")) {
      return cloneOf(receiver);
    }
    Slot field = receiver.named.get(name);
    if (field != null) {
      return callClosure(field.value, call, scope);
    }
    return receiver.type == null
        ? new Slot(receiver.elements.size(), false)
        : invoke(machine.method(receiver.type, name), receiver, call.arguments(), scope);
  }

  private Slot callClosure(@Nullable Object value, Syntax.Call call, Scope scope) {
    Thing closure = machine.access(value);
    return invoke(Objects.requireNonNull(closure.code), closure, call.arguments(), scope);
  }

  private Slot invoke(
      Method method, @Nullable Thing receiver, List<Expression> arguments, Scope scope) {
    return machine.call(method, receiver, arguments(method, arguments, scope));
  }

  private List<Slot> arguments(Method method, List<Expression> arguments, Scope scope) {
    List<Slot> values = new ArrayList<>();
    for (Expression argument : arguments) {
      Slot value = temporary(evaluate(argument, scope));
      boolean lentText =
          isText(value.value)
              && !(argument instanceof Syntax.Move)
              && !method.formals().get(values.size()).marked();
      values.add(lentText ? value.lend() : value);
    }
    return values;
  }
}
