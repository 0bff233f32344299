package dev.cajetac.proof.model;

import dev.cajetac.proof.model.Syntax.ClassDef;
import dev.cajetac.proof.model.Syntax.Method;
import dev.cajetac.proof.model.Syntax.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run: its objects, its calls and its drops. */
final class Machine {
  private static final int MOST_STEPS = 20_000;
  private static final int DEEPEST_CALL = 100;
  private static final Set<String> DROP_IN_ANY_ORDER = Set.of("Cache", "HashMap", "LinkedList");

  private static final class Stale extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Thing value;

    Stale(Thing value) {
      super(null, null, false, false);
      this.value = value;
    }
  }

  private final Map<String, ClassDef> classes;
  private final int input;
  private final Set<Integer> unreached;
  private final Map<String, Slot> statics = new HashMap<>();
  private final List<String> output = new ArrayList<>();
  private final List<Trace.Stretch> unordered = new ArrayList<>();
  private final Set<Life> leftBehind = new LinkedHashSet<>();
  private @Nullable CallStack callers;
  private int line;
  private int steps;
  private int depth;
  private int lastDrop;
  private boolean passedDeadValue;

  Machine(Map<String, ClassDef> classes, int input, Set<Integer> unreached) {
    this.classes = classes;
    this.input = input;
    this.unreached = unreached;
  }

  Trace run() {
    statics.put("Input.bits", new Slot(input, false));
    try {
      call(method(classNamed("Main"), "run"), null, List.of());
    } catch (Stale stale) {
      noteStore(stale.value, null);
      return new Trace(input, output, unordered, line, stale.value.life.told());
    } catch (Thrown thrown) {
      throw new Unfit("an exception is not caught");
    }
    if (statics.values().stream().anyMatch(slot -> slot.value instanceof Thing)) {
      throw new Unfit("a static would carry a value into the next run");
    }
    return new Trace(input, output, unordered, 0, null);
  }

  List<Dangling> leftBehind() {
    return leftBehind.stream().map(Life::told).toList();
  }

  boolean passedDeadValue() {
    return passedDeadValue;
  }

  void reach(int statementLine) {
    if (++steps > MOST_STEPS) {
      throw new Unfit("it runs too long");
    }
    if (statementLine > 0) {
      line = statementLine;
      unreached.remove(line);
    }
  }

  /** Notes that the current line has the value in hand. */
  Slot note(Slot slot) {
    if (slot.value instanceof Thing thing) {
      if (thing.life.made == null) {
        thing.life.made = here();
      }
      thing.life.handled.set(line);
    }
    return slot;
  }

  /** A store may be blamed on any of the calls that led to it. */
  void noteStore(@Nullable Object value, @Nullable Thing holder) {
    if (value instanceof Thing thing) {
      thing.life.handled.or(CallStack.linesOf(here()));
      if (holder != null) {
        thing.life.holders.add(holder.life);
      }
    }
  }

  private CallStack here() {
    return new CallStack(line, callers);
  }

  /** Drops the locals of a block at its last line, and also at the jump if one left it early. */
  void close(Scope scope, int lastLine, boolean early) {
    CallStack site = here();
    callers = new CallStack(lastLine, callers);
    line = early || lastLine == 0 ? line : lastLine;
    scope.names().sequencedValues().reversed().forEach(this::release);
    callers = site.caller();
    line = site.line();
  }

  /** The spawn counts among the calls that lead to what the task does. */
  Thing spawn(Method method, List<Slot> arguments) {
    CallStack start = here();
    Thing task = new Thing(null);
    task.pending =
        () -> {
          CallStack join = here();
          callers = new CallStack(join.line(), start);
          Slot result = call(method, null, arguments);
          callers = join.caller();
          return result;
        };
    return task;
  }

  /**
   * A task runs as late as it can: when something waits for it. Generated programs hold their tasks
   * back until then, so that every schedule gives the same.
   */
  Slot join(Thing task) {
    Supplier<Slot> pending = task.pending;
    task.pending = null;
    if (pending != null) {
      task.named.put("result", pending.get());
    }
    return Objects.requireNonNull(task.named.get("result"));
  }

  void print(String text) {
    output.add(text);
  }

  /** Every access goes through here. */
  Thing access(@Nullable Object value) {
    if (!(value instanceof Thing thing)) {
      throw new Unfit("it follows a null");
    }
    if (thing.droppedAt > 0) {
      throw new Stale(thing);
    }
    return thing;
  }

  ClassDef classNamed(String name) {
    return Unfit.unlessDeclared(classes.get(name), name);
  }

  private @Nullable ClassDef parent(ClassDef type) {
    return type.parent() == null ? null : classNamed(type.parent());
  }

  Method method(@Nullable ClassDef type, String name) {
    ClassDef owner = Unfit.unlessDeclared(type, name);
    Method own = owner.methods().get(name);
    return own != null ? own : method(parent(owner), name);
  }

  Slot staticField(String type, String name) {
    return statics.computeIfAbsent(type + "." + name, unused -> new Slot(null, false));
  }

  Thing allocate(ClassDef type) {
    Thing instance = new Thing(type);
    for (ClassDef part = type; part != null; part = parent(part)) {
      for (Variable field : part.fields()) {
        instance.named.put(field.name(), Slot.in(instance, field.zero()));
      }
    }
    return instance;
  }

  /** A parent without a zero-argument constructor is skipped. */
  void constructParents(ClassDef type, Thing instance) {
    ClassDef parent = parent(type);
    Method constructor = parent == null ? null : parent.methods().get(Reader.CONSTRUCTOR);
    if (parent != null && constructor != null && constructor.formals().isEmpty()) {
      constructParents(parent, instance);
      call(constructor, instance, List.of());
    }
  }

  /** The receiver of a lambda is its closure. */
  Slot call(Method method, @Nullable Thing receiver, List<Slot> arguments) {
    if (++depth > DEEPEST_CALL) {
      throw new Unfit("it recurses too deeply");
    }
    Scope formals = new Scope(null);
    if (receiver != null && receiver.code != null) {
      receiver.named.forEach((name, capture) -> formals.names().put(name, capture.lend()));
    } else {
      formals.names().put("this", new Slot(receiver, false));
    }
    for (int i = 0; i < arguments.size(); i++) {
      passedDeadValue |= arguments.get(i).value instanceof Thing thing && thing.droppedAt > 0;
      if (receiver != null && receiver.is("Channel") && arguments.get(i).titled) {
        access(arguments.get(i).value).life.sent.or(CallStack.linesOf(here()));
      }
      formals.names().put(method.formals().get(i).name(), arguments.get(i).move());
    }
    for (Slot formal : formals.names().values()) {
      if (formal.value instanceof Thing thing) {
        thing.life.handled.set(method.body().line());
      }
    }
    CallStack site = here();
    callers = site;
    int start = ++steps;
    Activation activation = new Activation(this, method);
    try {
      activation.run(formals);
    } catch (Thrown thrown) {
      leave(start, site, receiver, arguments, thrown.exception);
      throw thrown;
    }
    leave(start, site, receiver, arguments, activation.result());
    return activation.result();
  }

  private void leave(
      int start, CallStack site, @Nullable Thing receiver, List<Slot> arguments, Slot result) {
    depth--;
    line = site.line();
    callers = site.caller();
    if (lastDrop < start) {
      return;
    }
    List<Slot> roots = new ArrayList<>(statics.values());
    roots.add(result);
    for (Slot argument : arguments) {
      if (argument.value instanceof Thing thing && thing.droppedAt == 0) {
        roots.add(argument.lend());
      }
    }
    roots.add(new Slot(receiver, false));
    findDropped(roots, start, new HashSet<>());
  }

  private void findDropped(Iterable<Slot> slots, int since, Set<Thing> seen) {
    for (Slot slot : slots) {
      if (!slot.vacated && slot.value instanceof Thing thing && seen.add(thing)) {
        if (thing.droppedAt == 0) {
          findDropped(thing.named.values(), since, seen);
          findDropped(thing.elements, since, seen);
        } else if (thing.droppedAt >= since) {
          leftBehind.add(thing.life);
        }
      }
    }
  }

  /** Drops what the slot owns. */
  void release(Slot slot) {
    Thing displaced = slot.displaced;
    slot.displaced = null;
    if (displaced != null) {
      drop(displaced);
    }
    if (slot.titled) {
      slot.titled = false;
      drop(access(slot.value));
    }
  }

  private void drop(Thing thing) {
    if (thing.pending != null) {
      join(thing);
    }
    thing.life.dropped = here();
    int firstLine = output.size();
    for (ClassDef part = thing.type; part != null; part = parent(part)) {
      Method destructor = part.methods().get(Reader.DESTRUCTOR);
      if (destructor != null) {
        call(destructor, thing, List.of());
      }
      for (Variable field : part.fields().reversed()) {
        release(Objects.requireNonNull(thing.named.get(field.name())));
      }
    }
    new ArrayList<>(thing.named.values()).reversed().forEach(this::release);
    thing.elements.forEach(this::release);
    if (thing.type != null && DROP_IN_ANY_ORDER.contains(thing.type.name())) {
      unordered.add(new Trace.Stretch(firstLine, output.size()));
    }
    thing.droppedAt = ++steps;
    lastDrop = steps;
  }
}
