package dev.cajetac.lint.graph;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Local;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Where some of a body's locals are still needed, so that states stay small and merge early. */
public final class Liveness {
  private static final int[] NONE = new int[0];

  private final Body body;
  private final ControlFlow flow;
  private final BitSet tracked;
  private final BitSet[] atEntry;
  private final int[][][] lastUses;

  public Liveness(Body body, ControlFlow flow, BitSet tracked) {
    this.body = body;
    this.flow = flow;
    this.tracked = tracked;
    atEntry = new BitSet[body.blocks().size()];
    lastUses = new int[atEntry.length][][];
    Arrays.fill(atEntry, new BitSet());
    int[] order = flow.order();
    boolean hasLoop = false;
    for (boolean changed = true; changed; changed &= hasLoop) {
      changed = false;
      for (int i = order.length - 1; i >= 0; i--) {
        BitSet live = new BitSet();
        for (int next : ControlFlow.targets(body.blocks().get(order[i]).exit())) {
          live.or(atEntry[next]);
          hasLoop |= flow.positionOf(next) <= i;
        }
        walkBack(order[i], live);
        changed |= !live.equals(atEntry[order[i]]);
        atEntry[order[i]] = live;
      }
    }
  }

  public BitSet atEntry(int block) {
    return atEntry[block];
  }

  /** The locals that nothing needs after an instruction. */
  public int[] deadAfter(int block, int instruction) {
    return lastUses[block][instruction];
  }

  private void walkBack(int block, BitSet live) {
    Footprint[] footprints = flow.footprints(block);
    int[][] dead = new int[body.blocks().get(block).instructions().size() + 1][];
    for (int i = footprints.length - 1; i >= 0; i--) {
      Footprint footprint = footprints[i];
      List<Local> read = footprint.read();
      Local written = footprint.written();
      dead[i] = written == null ? NONE : withIfDead(NONE, written, live);
      for (int r = 0; r < read.size(); r++) {
        dead[i] = withIfDead(dead[i], read.get(r), live);
      }
      if (written != null) {
        live.clear(written.index());
      }
      if (footprint.unwind() != Footprint.NO_UNWIND) {
        live.or(atEntry[footprint.unwind()]);
      }
      for (int r = 0; r < read.size(); r++) {
        if (tracked.get(read.get(r).index())) {
          live.set(read.get(r).index());
        }
      }
    }
    lastUses[block] = dead;
  }

  private int[] withIfDead(int[] dead, Local local, BitSet live) {
    if (live.get(local.index()) || !tracked.get(local.index())) {
      return dead;
    }
    int[] more = Arrays.copyOf(dead, dead.length + 1);
    more[dead.length] = local.index();
    return more;
  }
}
