package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.lint.heap.Access;
import dev.cajetac.lint.heap.Key;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a callee's paths mean at one call. Each path is looked up once, so asking for all of them
 * before the state changes gives the meaning that they had on entry.
 */
final class Binding {
  private final Frame frame;
  private final State state;
  private final CallSite site;
  private final List<Slot> arguments;
  private final Map<Path, Refs> values = new HashMap<>();

  Binding(Frame frame, State state, CallSite site, List<Slot> arguments) {
    this.frame = frame;
    this.state = state;
    this.site = site;
    this.arguments = arguments;
  }

  void define(Path fresh, Node node) {
    values.put(fresh, Refs.of(Ref.borrow(node)));
  }

  boolean knows(Path path) {
    return values.containsKey(path);
  }

  /** The argument as it is now, with its title. */
  Refs argument(int parameter) {
    return parameter < arguments.size() ? state.get(arguments.get(parameter)) : Refs.NONE;
  }

  /** Borrows of the objects at a path. */
  Refs value(Path path) {
    Refs value = values.get(path);
    if (value == null) {
      value = lookUp(path);
      values.put(path, value);
    }
    return value;
  }

  private Refs lookUp(Path path) {
    Path parent = path.parent();
    Step step = path.last();
    if (parent == null || step == null) {
      return switch (path.root()) {
        case PARAMETER -> argument(path.index()).lent();
        case STATIC -> frame.nodes.statics();
        case CONSTANT -> frame.nodes.constantRefs();
        case NEW, RESULT, THROWN, ELSEWHERE, TEMPORARY -> Refs.NONE;
      };
    }
    return step.kind() == Step.Kind.DEEP
        ? frame.nodes.constantRefs()
        : Memory.load(state, access(path));
  }

  /** The slot that a path with steps names. */
  Access access(Path path) {
    Path parent = Objects.requireNonNull(path.parent());
    Step step = Objects.requireNonNull(path.last());
    ClassSymbol owner = step.owner();
    // An override's effects do not concern an object that is known to be of another class.
    Refs bases = owner == null ? value(parent) : value(parent).thatMayBe(owner);
    Key baseKey = Access.isOneObject(bases) ? null : keyOf(parent);
    return new Access(bases, step, baseKey, indexKey(step));
  }

  private @Nullable Key keyOf(Path path) {
    Path parent = path.parent();
    Step step = path.last();
    if (parent == null || step == null) {
      return path.root() == Path.Root.PARAMETER ? keyOfArgument(path.index()) : null;
    }
    Key base = keyOf(parent);
    if (base == null || !step.isElement()) {
      return base == null ? null : base.field(step.name(), true);
    }
    Key index = indexKey(step);
    return index == null ? null : base.combine("[]", index);
  }

  private @Nullable Key indexKey(Step step) {
    return switch (step.kind()) {
      case PARAMETER_ELEMENT -> keyOfArgument(Integer.parseInt(step.name()));
      case CONSTANT_ELEMENT -> Key.constant(step.name(), step);
      case FIELD, CAPTURE, SOME_ELEMENT, ALL_ELEMENTS, DEEP -> null;
    };
  }

  private @Nullable Key keyOfArgument(int parameter) {
    Operand operand = site.operand(parameter);
    return operand == null ? null : frame.keys.of(operand);
  }
}
