package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.optimise.Plan;
import dev.cajetac.sanitizer.options.Optimisation;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Routine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What the drop of each type involves, once the slots that only ever borrow are left out. */
final class TypeFacts implements Plan.Types {
  private static final int MAX_SIZE_IN_FRAME = 128;

  private static final int FEW_PARTS = 16;

  private final Common common;
  private final Map<Type, Boolean> haveFewParts = new ConcurrentHashMap<>();
  private final Map<HeapType, List<DropStep>> steps = new ConcurrentHashMap<>();
  private final Map<HeapType, Boolean> watched = new ConcurrentHashMap<>();

  TypeFacts(Common common) {
    this.common = common;
  }

  @Override
  public boolean fitsFrame(HeapType type) {
    return Optimisation.FRAMES.isOn()
        && common.typeNumbers.of(type) >= Abi.FIRST_TYPE
        && common.layouts.of(type).size() <= MAX_SIZE_IN_FRAME;
  }

  @Override
  public boolean dropOnlyFrees(HeapType type) {
    return stepsOf(type).isEmpty() && ownedTypes(type).isEmpty();
  }

  List<DropStep> stepsOf(HeapType type) {
    return steps.computeIfAbsent(
        type,
        key ->
            DropStep.of(common, type).stream()
                .filter(step -> !(step instanceof DropStep.Release(var slot)) || mayOwn(type, slot))
                .toList());
  }

  private boolean mayOwn(HeapType type, Layout.Slot slot) {
    Routine lambda = type.lambda();
    if (lambda != null && lambda.code() instanceof Routine.Source(Body body)) {
      return common.plan.mayOwnCapture(body, common.layouts.of(type).slots().indexOf(slot) - 1);
    }
    return slot.field() == null || common.plan.mayOwn(slot.field());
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
          : common.layouts.referencesIn(element).stream().map(Layout.Slot::type).toList();
    }
    return common.layouts.of(type).slots().stream()
        .map(Layout.Slot::type)
        .filter(Type::isReference)
        .toList();
  }

  @Override
  public boolean dropIsWatched(HeapType type) {
    return watched.computeIfAbsent(type, key -> partsOf(type).stream().anyMatch(this::watches));
  }

  private boolean watches(HeapType type) {
    return !type.destructors().isEmpty() || common.typeNumbers.of(type) == Abi.TASK_TYPE;
  }

  @Override
  public Set<HeapType> partsOf(HeapType whole) {
    return partsOf(List.of(whole), Integer.MAX_VALUE);
  }

  /** Whether the drop of any object of a static type takes the drop functions of few types. */
  boolean hasFewParts(Type type) {
    return haveFewParts.computeIfAbsent(
        type, key -> partsOf(common.program.instancesOf(type), FEW_PARTS).size() <= FEW_PARTS);
  }

  /** The search ends once it has found more than {@code enough}. */
  private Set<HeapType> partsOf(List<HeapType> wholes, int enough) {
    Set<HeapType> seen = new HashSet<>(wholes);
    Deque<HeapType> waiting = new ArrayDeque<>(seen);
    while (!waiting.isEmpty() && seen.size() <= enough) {
      for (Type owned : ownedTypes(waiting.pop())) {
        common.program.instancesOf(owned).stream().filter(seen::add).forEach(waiting::push);
      }
    }
    return seen;
  }
}
