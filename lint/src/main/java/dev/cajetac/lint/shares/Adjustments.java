package dev.cajetac.lint.shares;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the instructions of one body do to fields that could be counts, in whatever spelling. */
final class Adjustments {
  private static final int MAX_HOPS = 8;

  enum Kind {
    READ,
    UP,
    DOWN,
    SET_ZERO,
    SET_ONE,
    /** To another constant, or by a step other than one. */
    JUMP,
    SET_UNKNOWN
  }

  /** One access. The holder is the object that has the field, also inside a record. */
  record Adjustment(Kind kind, FieldSymbol field, Local holder) {
    int delta() {
      return kind == Kind.UP ? 1 : kind == Kind.DOWN ? -1 : 0;
    }
  }

  private final Map<Local, @Nullable Instruction> definitions = new HashMap<>();
  private final Map<Local, Operand> initialValues = new HashMap<>();
  private final IdentityHashMap<Instruction, Adjustment> all = new IdentityHashMap<>();
  private final Set<FieldSymbol> indexes = new HashSet<>();

  Adjustments(Body body) {
    List<Instruction> code = body.instructions();
    for (Instruction instruction : code) {
      Local written = Footprint.written(instruction);
      if (written != null && !(instruction instanceof Instruction.Drop)) {
        definitions.put(written, definitions.containsKey(written) ? null : instruction);
      }
    }
    for (Instruction instruction : code) {
      if (instruction instanceof Instruction.Load load) {
        noteIndex(load.source());
        if (Count.isInteger(load.target().type())) {
          add(load, Kind.READ, load.source());
        }
      } else if (instruction instanceof Instruction.Store store) {
        noteIndex(store.target());
        add(store, kindOf(store), store.target());
      } else if (instruction instanceof Instruction.Call call) {
        addAtomic(call);
      }
    }
  }

  @Nullable Adjustment of(Instruction instruction) {
    return all.get(instruction);
  }

  boolean has(FieldSymbol field, Kind kind) {
    for (Adjustment adjustment : all.values()) {
      if (Objects.equals(adjustment.field(), field) && adjustment.kind() == kind) {
        return true;
      }
    }
    return false;
  }

  boolean isIndex(FieldSymbol field) {
    return indexes.contains(field);
  }

  /** The one instruction that computes a value, looking through copies and conversions. */
  @Nullable Instruction definitionOf(Operand operand) {
    Local source = origin(operand).source();
    return source == null ? null : definitions.get(source);
  }

  private Operand origin(Operand operand) {
    Operand value = operand;
    for (int hop = 0; hop < MAX_HOPS; hop++) {
      Local source = value.source();
      Instruction definition =
          source == null || source.kind() == Local.Kind.FORMAL ? null : definitions.get(source);
      if (definition instanceof Instruction.Assign assign) {
        value = assign.value();
      } else if (definition instanceof Instruction.Compute c && c.operator() == Operator.CONVERT) {
        value = c.operands().getFirst();
      } else {
        break;
      }
    }
    return value;
  }

  /** Also reads {@code 0 - 1}, which is how much Cajeta spells a negative number. */
  private @Nullable Long constant(Operand operand) {
    if (definitionOf(operand) instanceof Instruction.Compute compute
        && !compute.operands().isEmpty()) {
      Long last = literal(compute.operands().getLast());
      boolean negates =
          compute.operator() == Operator.NEGATE
              || (compute.operator() == Operator.SUBTRACT
                  && Objects.equals(literal(compute.operands().getFirst()), 0L));
      return negates && last != null ? Long.valueOf(-last) : null;
    }
    return literal(operand);
  }

  private @Nullable Long literal(Operand operand) {
    return origin(operand) instanceof Operand.Constant c && c.value() instanceof Long n ? n : null;
  }

  /** A value plus or minus a constant. */
  record Sum(Operand base, long delta) {}

  @Nullable Sum sum(@Nullable Instruction instruction) {
    if (!(instruction instanceof Instruction.Compute compute)
        || (compute.operator() != Operator.ADD && compute.operator() != Operator.SUBTRACT)) {
      return null;
    }
    boolean adds = compute.operator() == Operator.ADD;
    Long right = constant(compute.operands().getLast());
    if (right != null) {
      return new Sum(compute.operands().getFirst(), adds ? right : -right);
    }
    Long left = constant(compute.operands().getFirst());
    return adds && left != null ? new Sum(compute.operands().getLast(), left) : null;
  }

  private static Kind step(@Nullable Long delta) {
    return delta == null ? Kind.JUMP : delta == 1 ? Kind.UP : delta == -1 ? Kind.DOWN : Kind.JUMP;
  }

  private Kind set(@Nullable Operand operand) {
    Long value = operand == null ? null : constant(operand);
    if (value == null) {
      return Kind.SET_UNKNOWN;
    }
    return value == 0 ? Kind.SET_ZERO : value == 1 ? Kind.SET_ONE : Kind.JUMP;
  }

  private Kind kindOf(Instruction.Store store) {
    Instruction definition = definitionOf(store.value());
    if (definition instanceof Instruction.NewObject atomic) {
      return set(initialValues.get(atomic.target()));
    }
    Sum sum = sum(definition);
    if (sum != null
        && definitionOf(sum.base()) instanceof Instruction.Load load
        && isSame(load.source(), store.target())) {
      return step(sum.delta());
    }
    boolean computes = definition instanceof Instruction.Compute && constant(store.value()) == null;
    return computes ? Kind.JUMP : set(store.value());
  }

  private static boolean isSame(Place one, Place other) {
    if (one instanceof Place.Field a && other instanceof Place.Field b) {
      return Objects.equals(a.field(), b.field()) && isSame(a.base(), b.base());
    }
    return one instanceof Local a && other instanceof Local b && spell(a).equals(spell(b));
  }

  /** A local's name, or the expression that a temporary stands for. */
  static String spell(Local local) {
    return local.kind() == Local.Kind.TEMPORARY ? local.span().text() : local.name();
  }

  private void addAtomic(Instruction.Call call) {
    List<Operand> arguments = call.arguments();
    if (!(call.callee() instanceof Callee.Method callee)
        || !Count.isAtomic(callee.owner())
        || arguments.isEmpty()) {
      return;
    }
    Local receiver = arguments.getFirst().source();
    String name = callee.symbol().name();
    if (callee.symbol().kind() == MethodSymbol.Kind.CONSTRUCTOR && receiver != null) {
      initialValues.put(receiver, arguments.getLast());
    } else if (definitionOf(arguments.getFirst()) instanceof Instruction.Load load) {
      Kind kind = Kind.READ;
      if (name.startsWith("fetchAdd")) {
        kind = step(constant(arguments.getLast()));
      } else if (name.startsWith("store")) {
        kind = set(arguments.getLast());
      } else if (name.startsWith("compareAndSet")) {
        Sum sum = sum(definitionOf(arguments.getLast()));
        boolean isStep =
            sum != null
                && Objects.equals(origin(sum.base()).source(), origin(arguments.get(1)).source());
        kind = step(sum != null && isStep ? Long.valueOf(sum.delta()) : null);
      }
      add(call, kind, load.source());
    }
  }

  private void add(Instruction instruction, Kind kind, Place place) {
    if (place instanceof Place.Field field
        && Count.canBe(field.field())
        && holderOf(place) instanceof Local holder) {
      all.put(instruction, new Adjustment(kind, field.field(), holder));
    }
  }

  /** The place that a chain of fields starts from. */
  static Place holderOf(Place place) {
    return place instanceof Place.Field field ? holderOf(field.base()) : place;
  }

  private void noteIndex(Place place) {
    if (place instanceof Place.Element element) {
      Instruction definition = definitionOf(element.index());
      Sum sum = sum(definition);
      if ((sum == null ? definition : definitionOf(sum.base())) instanceof Instruction.Load load
          && load.source() instanceof Place.Field field) {
        indexes.add(field.field());
      }
    }
  }
}
