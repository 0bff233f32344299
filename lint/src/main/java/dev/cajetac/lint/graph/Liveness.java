package dev.cajetac.lint.graph;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where some of a body's locals are still needed, so that states stay small and merge early. */
public final class Liveness {
  private static final int[] NONE = new int[0];

  private final BitSet tracked;
  private final BitSet[] atEntry;
  private final int[][][] lastUses;
  private final ArrayList<Local> read = new ArrayList<>();

  public Liveness(Body body, ControlFlow flow, BitSet tracked) {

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
        walkBack(body.blocks().get(order[i]), live);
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

  private void walkBack(Block block, BitSet live) {
    List<Instruction> code = block.instructions();
    int[][] dead = new int[code.size()][];
    Footprint.addRead(block.exit(), read);
    stepBack(null, Footprint.unwind(block.exit()), live);
    for (int i = dead.length - 1; i >= 0; i--) {
      Instruction instruction = code.get(i);
      Footprint.addRead(instruction, read);
      dead[i] = stepBack(Footprint.written(instruction), Footprint.unwind(instruction), live);
    }
    lastUses[block.index()] = dead;
  }

  /** Takes in the locals in {@link #read}, and gives those that are dead after the step. */
  private int[] stepBack(@Nullable Local written, int unwind, BitSet live) {
    int[] dead = written == null ? NONE : withIfDead(NONE, written, live);
    for (int r = 0; r < read.size(); r++) {
      dead = withIfDead(dead, read.get(r), live);
    }
    if (written != null && tracked.get(written.index())) {
      live.clear(written.index());
    }
    if (unwind != Footprint.NO_UNWIND) {
      live.or(atEntry[unwind]);
    }
    for (int r = 0; r < read.size(); r++) {
      if (tracked.get(read.get(r).index())) {
        live.set(read.get(r).index());
      }
    }
    read.clear();
    return dead;
  }

  private int[] withIfDead(int[] dead, Local local, BitSet live) {
    if (!tracked.get(local.index()) || live.get(local.index())) {
      return dead;
    }
    if (dead.length == 0) {
      return new int[] {local.index()};
    }
    int[] more = Arrays.copyOf(dead, dead.length + 1);
    more[dead.length] = local.index();
    return more;
  }
}
