package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.optimise.Plan;
import dev.cajetac.sanitizer.options.Optimisation;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Routine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the drop of each type involves, once the slots that only ever borrow are left out. */
final class TypeFacts implements Plan.Types {
  private static final int MAX_SIZE_IN_FRAME = 128;

  private final Unit unit;
  private final Map<HeapType, List<DropStep>> steps = new HashMap<>();
  private final Map<HeapType, Boolean> watched = new HashMap<>();

  TypeFacts(Unit unit) {
    this.unit = unit;
  }

  @Override
  public boolean fitsFrame(HeapType type) {
    return Optimisation.FRAMES.isOn()
        && unit.typeNumbers.of(type) >= Abi.FIRST_TYPE
        && unit.layouts.of(type).size() <= MAX_SIZE_IN_FRAME;
  }

  @Override
  public boolean dropOnlyFrees(HeapType type) {
    return stepsOf(type).isEmpty() && ownedTypes(type).isEmpty();
  }

  List<DropStep> stepsOf(HeapType type) {
    return steps.computeIfAbsent(
        type,
        key ->
            DropStep.of(unit, type).stream()
                .filter(step -> !(step instanceof DropStep.Release(var slot)) || mayOwn(type, slot))
                .toList());
  }

  private boolean mayOwn(HeapType type, Layout.Slot slot) {
    Routine lambda = type.lambda();
    if (lambda != null && lambda.code() instanceof Routine.Source(Body body)) {
      return unit.plan.mayOwnCapture(body, unit.layouts.of(type).slots().indexOf(slot) - 1);
    }
    return slot.field() == null || unit.plan.mayOwn(slot.field());
  }

  @Override
  public List<Type> ownedTypes(HeapType type) {
    if (type.type() instanceof Type.Array(Type element) && element.isReference()) {
      return List.of(element);
    }
    return stepsOf(type).stream()
        .filter(DropStep.Release.class::isInstance)
        .map(step -> ((DropStep.Release) step).slot().type())
        .toList();
  }

  @Override
  public List<Type> slotTypes(HeapType type) {
    if (type.type() instanceof Type.Array(Type element)) {
      return element.isReference()
          ? List.of(element)
          : unit.layouts.referencesIn(element).stream().map(Layout.Slot::type).toList();
    }
    return unit.layouts.of(type).slots().stream()
        .map(Layout.Slot::type)
        .filter(Type::isReference)
        .toList();
  }

  @Override
  public boolean dropIsWatched(HeapType type) {
    return watched.computeIfAbsent(type, key -> partsOf(type).stream().anyMatch(this::watches));
  }

  private boolean watches(HeapType type) {
    return !type.destructors().isEmpty() || unit.typeNumbers.of(type) == Abi.TASK_TYPE;
  }

  @Override
  public Set<HeapType> partsOf(HeapType whole) {
    Set<HeapType> seen = new HashSet<>(Set.of(whole));
    Deque<HeapType> waiting = new ArrayDeque<>(seen);
    while (!waiting.isEmpty()) {
      for (Type owned : ownedTypes(waiting.pop())) {
        unit.program.instancesOf(owned).stream().filter(seen::add).forEach(waiting::push);
      }
    }
    return seen;
  }
}
