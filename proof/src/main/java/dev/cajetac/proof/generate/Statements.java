package dev.cajetac.proof.generate;

import dev.cajetac.proof.generate.Variable.Role;
import java.util.List;
import java.util.function.Consumer;

/** Writes the statements of one method. */
final class Statements {
  private static final int DEEPEST = 3;

  private final Draft draft;
  private final Context context;
  private final Values values;
  private final Methods methods;

  Statements(Draft draft, Context context, int callDepth) {
    this.draft = draft;
    this.context = context;
    this.values = new Values(draft, context);
    this.methods = new Methods(draft, context, values, callDepth);
  }

  Values values() {
    return values;
  }

  Methods methods() {
    return methods;
  }

  /** Up to this many statements, and then a look at most of the holders that they declared. */
  void write(int count) {
    int first = context.size();
    for (int i = 0; i < count; i++) {
      if (draft.spendStatement()) {
        statement();
      } else if (i == 0) {
        change();
      }
    }
    review(first);
  }

  /** Looks at most of the holders from this variable on. */
  void review(int first) {
    for (Variable variable : context.since(first)) {
      if (variable.doubtful ? draft.slips() : draft.chance(variable.kind.isHolder() ? 90 : 40)) {
        use(variable);
      }
    }
  }

  void statement() {
    int roll = draft.below(context.nesting() < DEEPEST ? 100 : 72);
    if (roll < 10) {
      values.declare(draft.anyKind());
    } else if (roll < 34) {
      change();
    } else if (roll < 41) {
      Variable any = context.find(v -> true);
      use(any != null ? any : values.declare(Kind.CELL));
    } else if (roll < 49) {
      read();
    } else if (roll < 52) {
      alias();
    } else if (roll < 58) {
      rebind();
    } else if (roll < 69) {
      if (!methods.call()) {
        change();
      }
    } else if (roll < 72) {
      leaveEarly();
    } else {
      compound();
    }
  }

  private void compound() {
    int roll = draft.below(28);
    if (roll < 5 || (roll < 14 && !draft.hasInput())) {
      context.block("{", this::body);
    } else if (roll < 14) {
      context.block("if (" + draft.condition() + ") {", this::body);
      if (draft.chance(40)) {
        context.block("} else {", this::body);
      }
    } else if (roll < 20) {
      String i = draft.name("i");
      loop("for (int32 %s = 0; %s < %s; %s++) {".formatted(i, i, draft.count(), i), () -> {});
    } else if (roll < 23) {
      visit();
      return;
    } else {
      attempt();
    }
    context.line("}");
  }

  private void body() {
    write(1 + draft.below(3));
  }

  void use(Variable variable) {
    String pattern = draft.pick(variable.kind.uses());
    if (variable.kind.isDesigned) {
      new Script(draft, context, variable, () -> {}).write(pattern);
    } else {
      context.line(values.fill(pattern, variable));
    }
  }

  private Variable holder() {
    Variable found = context.find(v -> v.kind.isHolder());
    return found != null ? found : values.declare(draft.holderKind());
  }

  private void change() {
    change(holder(), this::interlude);
  }

  /** For a lambda or a {@code finally}, where not every statement may stand. */
  private void changeOnly() {
    change(holder(), () -> {});
  }

  /** Makes sure that a kind is not only declared. */
  void exercise(Kind kind) {
    Variable found = context.find(v -> v.kind == kind);
    change(found != null ? found : values.declare(kind), this::interlude);
  }

  private void change(Variable holder, Runnable filler) {
    String pattern = draft.pick(holder.kind.changes());
    context.changed(holder);
    if (holder.kind.isDesigned) {
      new Script(draft, context, holder, filler).write(pattern);
    } else {
      guarded(pattern, holder, context::line);
    }
  }

  private void interlude() {
    for (int i = draft.below(3); i > 0 && draft.spendStatement(); i--) {
      statement();
    }
  }

  private void guarded(String pattern, Variable holder, Consumer<String> writer) {
    List<String> parts = List.of(pattern.replace("%k", "" + draft.below(3)).split(" \\?\\? "));
    Runnable rest = () -> writer.accept(values.fill(parts.getLast(), holder));
    if (parts.size() == 1) {
      rest.run();
    } else {
      context.block("if (" + values.fill(parts.getFirst(), holder) + ") {", rest);
      context.line("}");
    }
  }

  /** Borrows or removes an element, and goes on with it. */
  private void read() {
    Variable holder = holder();
    boolean takes = !holder.kind.takes().isEmpty() && draft.chance(40);
    List<String> patterns = takes ? holder.kind.takes() : holder.kind.reads();
    if (patterns.isEmpty()) {
      use(holder);
      return;
    }
    Kind kind = holder.kind.element();
    guarded(
        draft.pick(patterns),
        holder,
        value -> {
          String name = draft.name(kind);
          context.line(kind.type + " " + name + (takes ? " #= " : " = ") + value + ";");
          Variable element =
              context.declare(name, kind, context.nextRank(), takes ? Role.OWNER : Role.BORROWER);
          if (takes) {
            context.changed(holder);
          } else {
            element.source = holder.name;
          }
          write(draft.below(3));
          if (!element.doubtful || draft.slips()) {
            use(element);
          }
        });
  }

  private void alias() {
    Variable first = context.find(v -> v.kind != Kind.REGISTRY);
    if (first == null) {
      return;
    }
    String name = draft.name(first.kind);
    String start = first.kind.type + " " + name;
    if (context.canMove(first) && draft.chance(35)) {
      context.line(start + " #= " + values.move(first).substring(1) + ";");
      context.declare(name, first.kind, context.nextRank(), Role.OWNER);
      return;
    }
    Variable second = context.find(v -> v.kind == first.kind && !v.equals(first));
    String value = first.name;
    if (second != null && draft.hasInput() && draft.chance(50)) {
      value = draft.condition() + " ? " + first.name + " : " + second.name;
    }
    context.line(start + " = " + value + ";");
    context.declare(name, first.kind, context.nextRank(), Role.BORROWER).source = first.name;
  }

  private void rebind() {
    Variable target =
        context.find(
            v -> context.canAssign(v) || (v.role == Role.FIELD && v.kind != Kind.REGISTRY));
    if (target == null) {
      return;
    }
    Variable source = context.find(v -> v.kind == target.kind && !v.equals(target));
    boolean lends = source != null && (source.rank < target.rank || draft.slips());
    if (source != null && lends && (target.role != Role.FIELD || source.role == Role.FIELD)) {
      context.line(target.name + " = " + source.name + ";");
      target.role = target.role == Role.FIELD ? Role.FIELD : Role.BORROWER;
      target.source = source.name;
    } else if (source != null && context.canMove(source)) {
      context.line(target.name + " #= " + values.move(source).substring(1) + ";");
    } else {
      context.line(target.name + Values.bound(values.fresh(target.kind, target.rank)) + ";");
    }
    context.changed(target);
  }

  private void leaveEarly() {
    if (!draft.hasInput()) {
      return;
    }
    if (context.mayThrow) {
      raise();
    } else if (context.inLoop || context.mayReturn) {
      String jump = context.inLoop ? draft.pick(List.of("break;", "continue;")) : "return;";
      context.line("if (" + draft.condition() + ") { " + jump + " }");
    }
  }

  void raise() {
    context.block(
        "if (" + draft.condition() + ") {",
        () ->
            context.line("throw heap Failure(" + values.kept(Kind.CELL, Variable.OUTSIDE) + ");"));
    context.line("}");
  }

  private void loop(String opening, Runnable declarations) {
    int firstMovable = context.firstMovable;
    boolean inLoop = context.inLoop;
    context.firstMovable = context.size();
    context.inLoop = true;
    context.block(
        opening,
        () -> {
          declarations.run();
          body();
        });
    context.firstMovable = firstMovable;
    context.inLoop = inLoop;
  }

  /** A loop over the cells of a container, or a lambda that is called for each. */
  private void visit() {
    Variable source = context.find(v -> v.kind == Kind.LIST || v.kind == Kind.PILE);
    if (source == null) {
      change();
      return;
    }
    String name = draft.name(Kind.CELL);
    boolean doubtful = source.doubtful;
    source.doubtful = true;
    Runnable element = () -> context.declare(name, Kind.CELL, source.rank, Role.BORROWER);
    if (source.kind == Kind.LIST) {
      loop("for (Cell " + name + " : " + source.name + ") {", element);
      context.line("}");
    } else {
      int firstMovable = context.firstMovable;
      context.firstMovable = context.size();
      context.block(
          source.name + ".each((Cell " + name + ") -> {",
          () -> {
            element.run();
            changeOnly();
          });
      context.line("});");
      context.firstMovable = firstMovable;
    }
    source.doubtful = doubtful;
  }

  private void attempt() {
    boolean mayThrow = context.mayThrow;
    boolean catches = !mayThrow || draft.chance(60);
    context.mayThrow = true;
    context.block(
        "try {",
        () -> {
          write(1 + draft.below(2));
          if (draft.chance(60) || !methods.call()) {
            raise();
          }
          write(draft.below(2));
        });
    context.mayThrow = mayThrow;
    if (catches) {
      String name = draft.name("failure");
      context.block("} catch (Failure " + name + ") {", () -> handle(name));
    }
    if (!catches || draft.chance(25)) {
      context.block("} finally {", this::changeOnly);
    }
  }

  private void handle(String failure) {
    boolean text = draft.chance(30);
    Kind kind = text ? Kind.TEXT : Kind.CELL;
    String name = draft.name(kind);
    context.line(kind.type + " " + name + " = " + failure + (text ? ".message;" : ".detail;"));
    use(context.declare(name, kind, context.nextRank(), Role.BORROWER));
    write(draft.below(3));
    if (context.mayThrow && draft.chance(30)) {
      context.line("throw " + failure + ";");
    }
  }
}
