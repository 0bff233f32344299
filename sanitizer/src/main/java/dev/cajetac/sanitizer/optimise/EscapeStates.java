package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.sanitizer.reach.HeapType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values of one body that do not escape. */
final class EscapeStates {
  /**
   * A value that the body makes, or gets new from a callee.
   *
   * @param type null for a String
   * @param names the locals that hold nothing else; all its owners are among them
   */
  record Made(
      Block block,
      Instruction origin,
      @Nullable HeapType type,
      EscapeState life,
      Set<Local> names) {}

  final List<Made> made = new ArrayList<>();

  /** By the parameter's index; only the confined ones. */
  final Map<Integer, EscapeState> parameters = new HashMap<>();

  /** Whether every result is one of {@link #made}, and of exactly the declared type. */
  boolean returnsNew;

  private final Map<Local, List<Instruction>> definitions = new HashMap<>();

  EscapeStates(Body body) {
    for (Block block : body.blocks()) {
      for (Instruction instruction : block.instructions()) {
        Local written = Footprint.of(instruction).written();
        if (written != null && !(instruction instanceof Instruction.Drop)) {
          definitions.computeIfAbsent(written, key -> new ArrayList<>()).add(instruction);
        }
      }
    }
    // A parameter gets a value before any instruction does.
    for (Local parameter : body.parameters()) {
      if (definitions.containsKey(parameter)) {
        definitions.put(parameter, List.of());
      }
    }
  }

  boolean isReassigned(Local parameter) {
    return definitions.containsKey(parameter);
  }

  /** The first local, and those of a value's aliases that only ever copy one another. */
  Set<Local> namesOf(Local first, EscapeState life) {
    Set<Local> names = new HashSet<>(Set.of(first));
    boolean grew = true;
    while (grew) {
      grew = false;
      for (Local alias : life.aliases) {
        Instruction definition = onlyDefinition(alias);
        Operand copied = definition == null ? null : Footprint.copied(definition);
        if (copied != null
            && !(definition instanceof Instruction.Rebind)
            && names.contains(copied.source())) {
          grew |= names.add(alias);
        }
      }
    }
    return names;
  }

  @Nullable Instruction onlyDefinition(Local local) {
    List<Instruction> found = definitions.getOrDefault(local, List.of());
    return found.size() == 1 ? found.getFirst() : null;
  }
}
