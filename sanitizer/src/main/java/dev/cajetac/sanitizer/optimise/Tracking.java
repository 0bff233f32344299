package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.optimise.ObjectGraph.Source;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/**
 * Decides which objects the sanitizer tracks: all that some report could be about. The others need
 * no generation, no history and no quarantine. It takes it that a failed check ends the program.
 */
final class Tracking {
  private final Referents referents;
  private final BitSet tracked = new BitSet();
  private final Set<HeapType> everTracked = new HashSet<>();
  private final Set<HeapType> everUntracked = new HashSet<>();

  Tracking(WholeProgram program, Plan plan, Plan.Types types) {
    referents = new Referents(program, plan, types);
    Casualties casualties = new Casualties(program, plan, referents);
    StoredBorrows stored = new StoredBorrows(referents.graph);
    // Any code can read a static.
    tracked.or(stored.behind(referents.globals));
    tracked.and(casualties.everDropped());
    tracked.or(referents.madeUnseen);
    Set<Routine> getters = Anchors.findGetters(program, referents, casualties);
    for (Routine routine : referents.routines()) {
      Anchors anchors = new Anchors(program, referents, casualties, getters, routine);
      tracked.or(new Hazards(program, referents, casualties, stored, anchors, routine).found);
    }
    for (Source source : referents.graph.sources) {
      if (source.isLost) {
        tracked.set(source.number);
      }
      if (source.type != null) {
        (tracked.get(source.number) ? everTracked : everUntracked).add(source.type);
      }
    }
  }

  boolean makesUntracked(Instruction instruction) {
    Source made = referents.madeBy(instruction);
    return made != null && !tracked.get(made.number);
  }

  boolean holdsOnlyUntracked(Local local) {
    return local.type().isReference() && !referents.of(local).numbers().intersects(tracked);
  }

  boolean isEverUntracked(HeapType type) {
    return everUntracked.contains(type);
  }

  /** The runtime makes arrays too. */
  boolean isAlwaysUntracked(HeapType type) {
    return isEverUntracked(type)
        && !everTracked.contains(type)
        && !(type.type() instanceof Type.Array);
  }
}
