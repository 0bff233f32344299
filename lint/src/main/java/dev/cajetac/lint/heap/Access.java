package dev.cajetac.lint.heap;

import dev.cajetac.contracts.model.Step;
import org.jspecify.annotations.Nullable;

/**
 * A field or an element of some objects, as one expression names it.
 *
 * @param baseKey the expression that gave the objects, if it can be told from others
 * @param indexKey the same for an element's index
 */
public record Access(Refs bases, Step step, @Nullable Key baseKey, @Nullable Key indexKey) {

  /** A field of one known object. */
  public static Access of(Node base, Step step) {
    return new Access(Refs.of(Ref.borrow(base)), step, null, null);
  }

  /** Whether the objects are surely one, so that no key is needed to name a field of it. */
  public static boolean isOneObject(Refs bases) {
    Node only = null;
    for (Ref base : bases.all()) {
      if (!base.isDead()) {
        if (!base.node().isSingle() || (only != null && only != base.node())) {
          return false;
        }
        only = base.node();
      }
    }
    return true;
  }

  /** Whether the access names the whole of a plain slot. */
  public boolean isExact() {
    return !step.isElement() && isOneObject(bases);
  }

  /** Whether each of the nodes stands for one object. */
  public boolean hasSingleBases() {
    return bases.filter(base -> !base.node().isSingle()).isEmpty();
  }

  /** Whether some of the objects may be one of many in a container. */
  public boolean isInElements() {
    for (Ref base : bases.all()) {
      Node node = base.node();
      if (!node.isSingle()
          && !node.isConstant()
          && (base.via() != null
              || base.within() != null
              || node.home() != null
              || node.root().isElement)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a caller could tell which element this is. */
  public boolean isExportable() {
    return indexKey != null && indexKey.exported() != null;
  }

  Slot slotIn(Node base) {
    Slot plain = base.owner.slot(base, step);
    Key key = step.isElement() ? elementKey(base) : isOneObject(bases) ? null : baseKey;
    return key == null ? plain : plain.named(key);
  }

  private @Nullable Key elementKey(Node array) {
    if (indexKey == null || array.isSingle()) {
      return indexKey;
    }
    return baseKey == null ? null : baseKey.combine("", indexKey);
  }
}
