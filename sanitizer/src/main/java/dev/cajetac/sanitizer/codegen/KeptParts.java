package dev.cajetac.sanitizer.codegen;

import dev.cajetac.sanitizer.llvm.Effort;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.split.Part;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The drafts of a program's last build. The next writes only the parts whose inputs differ. */
public final class KeptParts {
  private record Key(Value siteTable, Effort effort, List<Value> routines) {}

  private record Kept(Draft draft, Map<Value, @Nullable List<Object>> inputs) {}

  /** Gives the drafts of one build. Threads may share it. */
  interface Source {
    Draft draftOf(Part part, Value siteTable, Supplier<Draft> write);
  }

  private final boolean isOn;
  private final AtomicInteger reused = new AtomicInteger();
  private List<Object> programInputs = List.of();
  private Map<Key, Kept> latest = Map.of();

  /** A definition holds on to the build that it came from, so each name keeps just one. */
  private final Map<String, Consumer<Unit>> sequences = new ConcurrentHashMap<>();

  private KeptParts(boolean isOn) {
    this.isOn = isOn;
  }

  public static KeptParts none() {
    return new KeptParts(false);
  }

  public static KeptParts all() {
    return new KeptParts(true);
  }

  /** How many parts the last build did not write. */
  public int reused() {
    return reused.get();
  }

  Source begin(Common common) {
    reused.set(0);
    // Variables are described with the places of their types, which are not among the inputs.
    if (!isOn || common.options.showsVariables()) {
      return (part, siteTable, write) -> write.get();
    }
    Inputs inputs = new Inputs(common);
    List<Object> now = List.of(common.options, inputs.ofProgram());
    if (!now.equals(programInputs)) {
      programInputs = now;
      latest = Map.of();
      sequences.clear();
    }
    Map<Key, Kept> earlier = latest;
    Map<Key, Kept> later = new ConcurrentHashMap<>();
    latest = later;
    return (part, siteTable, write) -> {
      Key key =
          new Key(
              siteTable, part.effort(), part.routines().stream().map(inputs::symbolOf).toList());
      Kept kept = earlier.get(key);
      if (kept != null && holds(kept, inputs, part.effort())) {
        reused.incrementAndGet();
      } else {
        kept = keep(write.get(), inputs, part.effort());
      }
      later.put(key, kept);
      return kept.draft();
    };
  }

  private static boolean holds(Kept kept, Inputs inputs, Effort effort) {
    for (Map.Entry<Value, @Nullable List<Object>> routine : kept.inputs().entrySet()) {
      if (!Objects.equals(routine.getValue(), inputs.ofRoutine(routine.getKey(), effort))) {
        return false;
      }
    }
    return true;
  }

  private Kept keep(Draft draft, Inputs inputs, Effort effort) {
    Map<Value, @Nullable List<Object>> read = new HashMap<>();
    for (Value routine : draft.routines()) {
      read.put(routine, inputs.ofRoutine(routine, effort));
    }
    draft
        .sequences()
        .replaceAll((name, definition) -> sequences.computeIfAbsent(name, absent -> definition));
    return new Kept(draft, read);
  }
}
