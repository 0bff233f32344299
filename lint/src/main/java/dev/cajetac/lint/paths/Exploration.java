package dev.cajetac.lint.paths;

import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Trail;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The paths from one entry point. */
final class Exploration {
  private static final int MAX_PATHS = 512;

  final MethodSymbol entry;
  final Sightings seen = new Sightings();
  private final Image image;
  private final Budget budget;
  private final List<ClassSymbol> initialized;
  private int paths;

  /** Why some run of the program was not followed to its end; null if all were. */
  private @Nullable String gap;

  /**
   * @param initialized the classes whose static initializers run before the entry point
   */
  Exploration(Image image, Budget budget, MethodSymbol entry, List<ClassSymbol> initialized) {
    this.initialized = initialized;
    this.image = image;
    this.budget = budget;
    this.entry = entry;
  }

  /** Whether a method is a {@code main} or a test. */
  static boolean startsAt(MethodSymbol method) {
    return method.showsBody()
        && ((method.name().equals("main") && method.canStart())
            || (method.annotation("Test") != null && method.formals().isEmpty()));
  }

  @Nullable String gap() {
    return gap;
  }

  /** Tasks run in the two extreme orders: each as early as it can, and each as late. */
  void run() {
    if (explore(false)) {
      explore(true);
    }
  }

  /** Says whether any path started a task. */
  private boolean explore(boolean isEager) {
    boolean hasTasks = false;
    Queue<PathCondition.Prefix> waiting = new ArrayDeque<>();
    waiting.add(new PathCondition.Prefix(List.of(), true));
    while (!waiting.isEmpty()) {
      PathCondition.Prefix prefix = waiting.remove();
      // A path that may be impossible proves no fault, and only helps to refute one.
      if (gap != null && !prefix.isFeasible()) {
        continue;
      }
      if (gap == null) {
        // One more run has been followed whole, which is progress too.
        budget.noteProgress();
      }
      if (++paths > MAX_PATHS || budget.isUsedUp()) {
        gap = "the budget";
        break;
      }
      Scheduler scheduler = new Scheduler(isEager);
      PathCondition path = new PathCondition(prefix.choices(), waiting);
      try {
        follow(new Machine(image, budget, seen, path, scheduler));
      } catch (RuntimeException | VirtualMachineError failure) {
        PathEnd end = PathEnd.of(failure);
        gap = end.isExit ? gap : end.getMessage();
      } finally {
        scheduler.close();
      }
      gap = gap == null && path.isSampled() ? "an input that was only sampled" : gap;
      hasTasks |= scheduler.hasTasks();
    }
    return hasTasks;
  }

  private void follow(Machine machine) {
    Activation start = new Activation(new Routine(entry, null), 0, new Object[0], List.of(), null);
    Event event = Event.of(Trail.Kind.DROP, start, entry.span());
    try {
      for (ClassSymbol type : initialized) {
        machine.heap.staticsOf(type, event);
      }
      if (entry.isStatic()) {
        machine.calls.implicit(image.of(entry), event, argumentsOfMain(machine));
      } else {
        runTest(machine, event);
      }
    } catch (Thrown uncaught) {
      machine.heap.drop(uncaught.value, Death.Cause.END_OF_METHOD, event);
    }
    machine.scheduler.drain();
    machine.heap.inspectStatics();
  }

  private Object[] argumentsOfMain(Machine machine) {
    if (entry.formals().isEmpty()) {
      return new Object[0];
    }
    Cell words = new Cell(image.layout(entry.formals().getFirst().type()), 0, null);
    words.attachment = machine.path.argumentCount;
    return new Object[] {words.borrow};
  }

  /** As the test runner does: on a fresh object, after the set-up methods of its class. */
  private void runTest(Machine machine, Event start) {
    Cell suite = machine.heap.allocate(new Type.Named(entry.owner(), List.of()), start);
    List<MethodSymbol> steps = new ArrayList<>();
    for (MethodSymbol method : entry.owner().methods()) {
      if (method.kind() == MethodSymbol.Kind.CONSTRUCTOR && method.formals().isEmpty()) {
        steps.addFirst(method);
      } else if (method.annotation("BeforeEach") != null) {
        steps.add(method);
      }
    }
    steps.add(entry);
    for (MethodSymbol step : steps) {
      machine.calls.implicit(image.of(step), start, suite.borrow);
    }
    // What follows it, and the drop of its object, are not followed.
    machine.path.noteSampled();
  }
}
