package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Name;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The locals that are in sight, the blocks that own them, and what a lambda captures. */
final class Variables {
  static final String THIS = "this";

  /** The names in sight at one point, innermost first. */
  record Visible(@Nullable Visible outer, String name, @Nullable Local local) {}

  /** An open block: where its duties start, where it ends, and what was in sight before it. */
  record Scope(@Nullable Scope outer, int mark, Span end, Visible before) {}

  /** An enclosing frame's local as a lambda sees it. */
  static final class Capture {
    final Local inner;
    final Local outer;
    Span use;
    boolean moves;

    private Capture(Local inner, Local outer, Span use) {
      this.inner = inner;
      this.outer = outer;
      this.use = use;
    }
  }

  private static final Visible NOTHING = new Visible(null, "", null);

  /** Ends every search, so that not even an enclosing frame is asked. */
  private static final String BARRIER = "*";

  private final Frame frame;
  private final Map<String, Capture> captures = new LinkedHashMap<>(0);
  private final Set<Local> unowned = new HashSet<>(0);
  private Visible visible = NOTHING;
  private @Nullable Scope scope;

  Variables(Frame frame) {
    this.frame = frame;
  }

  Scope open(Span end) {
    Scope opened = new Scope(scope, frame.cleanups.height(), end, visible);
    scope = opened;
    return opened;
  }

  void close(Scope closed) {
    frame.cleanups.release(closed.mark(), closed.end());
    scope = closed.outer();
    visible = closed.before();
  }

  /** A template may declare a variable of type void. It is a name only, and no part of the body. */
  Local create(Name name, Type type) {
    if (type == Type.Primitive.VOID) {
      return new Local(-1, name.text(), type, Local.Kind.VARIABLE, Mark.PLAIN, name.span());
    }
    return frame.ir.newLocal(name.text(), type, Local.Kind.VARIABLE, Mark.PLAIN, name.span());
  }

  /** Brings a local into sight and has the innermost block drop it. */
  void declare(Local local) {
    visible = new Visible(visible, local.name(), local);
    Scope block = Objects.requireNonNull(scope);
    frame.notes.declares(local, block.end());
    if (local.type().isReference() && frame.leaks.drops(local, block.outer() == null)) {
      frame.cleanups.pushVariable(local, block.end(), block.mark());
    }
  }

  /** Brings into sight a local whose title, if it stays there, is never dropped. */
  void declareUndropped(Local local) {
    visible = new Visible(visible, local.name(), local);
  }

  /** Brings into sight a local that never holds a title. */
  void declareUnowned(String name, Local local) {
    visible = new Visible(visible, name, local);
    unowned.add(local);
    if (scope != null) {
      frame.notes.declares(local, scope.end());
    }
  }

  boolean canOwn(Local local) {
    return local.type().isReference()
        && local.kind() != Local.Kind.CAPTURE
        && !unowned.contains(local);
  }

  Visible visible() {
    return visible;
  }

  Visible hideAll() {
    Visible hidden = visible;
    visible = new Visible(null, BARRIER, null);
    return hidden;
  }

  void restore(Visible earlier) {
    visible = earlier;
  }

  private @Nullable Visible search(String name) {
    for (Visible at = visible; at != null; at = at.outer()) {
      if (at.name().equals(name) || (at.local() == null && at.name().equals(BARRIER))) {
        return at;
      }
    }
    return null;
  }

  /** The type of a variable in sight, without capturing it. */
  @Nullable Type typeOf(String name) {
    Visible found = search(name);
    if (found == null) {
      return frame.enclosing == null ? null : frame.enclosing.variables.typeOf(name);
    }
    return found.local() == null ? null : found.local().type();
  }

  /** The variable of this name. One of an enclosing frame is captured. */
  @Nullable Local find(String name, Span use) {
    Visible found = search(name);
    if (found != null) {
      return found.local();
    }
    Capture capture = captures.get(name);
    if (capture == null) {
      Local outer = frame.enclosing == null ? null : frame.enclosing.variables.find(name, use);
      if (outer == null || outer.type() == Type.Primitive.VOID) {
        return outer;
      }
      Local inner =
          frame.ir.newLocal(name, outer.type(), Local.Kind.CAPTURE, Mark.PLAIN, outer.span());
      capture = new Capture(inner, outer, use);
      captures.put(name, capture);
    }
    return capture.inner;
  }

  /** Notes {@code #name} in a lambda: if that is an outer variable, it moves into the closure. */
  void moveIntoClosure(String name, Span use) {
    Local local = find(name, use);
    Capture capture =
        local != null && local.kind() == Local.Kind.CAPTURE ? captures.get(name) : null;
    if (capture != null && !capture.moves && frame.enclosing != null) {
      capture.moves = true;
      capture.use = use;
      frame.enclosing.variables.moveIntoClosure(name, use);
    }
  }

  List<Capture> captures() {
    return new ArrayList<>(captures.values());
  }
}
