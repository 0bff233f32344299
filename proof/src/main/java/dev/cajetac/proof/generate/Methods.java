package dev.cajetac.proof.generate;

import dev.cajetac.proof.generate.Routine.Formal;
import dev.cajetac.proof.generate.Variable.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Writes calls, and the methods and classes that they call. So every method has a caller. */
final class Methods {
  private static final int DEEPEST = 3;

  private final Draft draft;
  private final Context context;
  private final Values values;
  private final int depth;

  Methods(Draft draft, Context context, Values values, int depth) {
    this.draft = draft;
    this.context = context;
    this.values = values;
    this.depth = depth;
  }

  /** False if calls already nest deeply enough. */
  boolean call() {
    if (depth >= DEEPEST) {
      return false;
    }
    List<Routine> known =
        draft.routines.stream().filter(routine -> context.mayThrow || !routine.mayThrow()).toList();
    if (!known.isEmpty() && draft.chance(25)) {
      call("Main", draft.pick(known), Integer.MAX_VALUE);
    } else if (depth == 0 && draft.chance(35)) {
      service();
    } else {
      Routine routine = signature(true);
      draft.staticMethods.add(method("static ", routine, List.of()));
      draft.routines.add(routine);
      call("Main", routine, Integer.MAX_VALUE);
    }
    return true;
  }

  private Routine signature(boolean isStatic) {
    List<Formal> formals = new ArrayList<>();
    for (int i = draft.below(isStatic ? 3 : 2); i >= 0; i--) {
      Kind kind = formals.isEmpty() && isStatic ? draft.holderKind() : draft.anyKind();
      boolean plain = kind == Kind.ACTION || draft.chance(kind.isHolder() ? 90 : 60);
      formals.add(new Formal(plain ? "" : draft.chance(65) ? "#" : "^", kind, draft.name(kind)));
    }
    boolean recursive = isStatic && draft.chance(15);
    Kind result = recursive || draft.chance(55) ? null : draft.anyKind();
    boolean mayBorrow = !isStatic || formals.size() == 1;
    boolean titled = result != Kind.ACTION && (!mayBorrow || draft.chance(65));
    return new Routine(
        draft.name("step"),
        formals,
        titled || mayBorrow ? result : null,
        titled,
        context.mayThrow && draft.hasInput(),
        recursive);
  }

  private String method(String modifier, Routine routine, List<Variable> fields) {
    Context inner = new Context(draft);
    inner.mayThrow = routine.mayThrow();
    inner.mayReturn = routine.result() == null;
    fields.forEach(field -> inner.declare(field.name, field.kind, Variable.OUTSIDE, Role.FIELD));
    for (Formal formal : routine.formals()) {
      Role role = formal.mark().equals("^") ? Role.BORROWER : Role.FORMAL;
      inner.declare(formal.name(), formal.kind(), Variable.OUTSIDE, role);
    }
    Statements statements = new Statements(draft, inner, depth + 1);
    if (routine.recursive()) {
      inner.line("if (depth == 0) { return; }");
    }
    statements.write(1 + draft.below(3));
    if (routine.mayThrow() && draft.hasInput()) {
      statements.raise();
    }
    if (routine.recursive()) {
      inner.line(statements.methods().invocation("Main", routine, "depth - 1", 1) + ";");
    }
    Variable any = inner.find(v -> v.rank == Variable.OUTSIDE);
    if (any != null && draft.chance(50)) {
      statements.use(any);
    }
    if (routine.result() != null) {
      inner.line("return " + statements.methods().result(routine.result(), routine) + ";");
    }
    return member("public " + modifier + routine.header(), inner);
  }

  static String member(String header, Context body) {
    return "    " + header + " {\n" + body.text() + "    }\n";
  }

  private String result(Kind kind, Routine routine) {
    if (kind == Kind.ACTION) {
      return values.fresh(kind, Variable.OUTSIDE);
    }
    Variable found = context.find(v -> v.kind == kind && v.role == Role.OWNER);
    if (routine.resultTitled()) {
      return found == null
          ? values.fresh(kind, Variable.OUTSIDE)
          : (draft.chance(50) ? "#" : "") + found.name;
    }
    found = context.find(v -> v.kind == kind && v.role != Role.PINNED);
    found = found != null ? found : values.declare(kind);
    return found.role == Role.FIELD ? found.name : "#= " + found.name;
  }

  private void call(String receiver, Routine routine, int receiverRank) {
    String call =
        invocation(receiver, routine, routine.recursive() ? draft.count() : "", receiverRank);
    Kind result = routine.result();
    if (result == null || draft.chance(10)) {
      context.line(call + ";");
      return;
    }
    String name = draft.name(result);
    context.line(result.type + " " + name + (routine.resultTitled() ? " #= " : " = ") + call + ";");
    context.declare(
        name, result, context.nextRank(), routine.resultTitled() ? Role.OWNER : Role.BORROWER);
  }

  /** Holders are mostly lent, and may keep the other arguments. */
  private String invocation(String receiver, Routine routine, String count, int receiverRank) {
    List<String> arguments = new ArrayList<>();
    int keeperRank = Math.min(receiverRank, context.nextRank());
    for (Formal formal : routine.formals()) {
      Kind kind = formal.kind();
      if (formal.mark().equals("#")) {
        arguments.add(values.titled(kind, keeperRank));
      } else if (formal.mark().equals("^")) {
        arguments.add(values.named(kind, keeperRank));
      } else if (kind.isHolder() && draft.chance(90)) {
        String name = values.named(kind, Integer.MAX_VALUE);
        arguments.add(name);
        Variable holder = context.find(v -> v.name.equals(name));
        if (holder != null) {
          keeperRank = Math.min(keeperRank, holder.rank);
          context.changed(holder);
        }
      } else {
        arguments.add(values.kept(kind, keeperRank));
      }
    }
    if (routine.recursive()) {
      arguments.add(count);
    }
    return receiver + "." + routine.name() + "(" + String.join(", ", arguments) + ")";
  }

  /** A class with fields and methods, often a subclass that overrides one, and their use. */
  private void service() {
    String type = draft.name("Service");
    List<Variable> fields = new ArrayList<>();
    StringBuilder members = new StringBuilder();
    for (int i = draft.below(3); i >= 0; i--) {
      Kind kind = fields.isEmpty() ? draft.holderKind() : draft.anyKind();
      String name = draft.name(kind);
      members.append("    public ").append(kind.type).append(' ').append(name).append(";\n");
      fields.add(new Variable("this." + name, kind, Variable.OUTSIDE, Role.FIELD));
    }
    members.append(special("public " + type + "()", inner -> initialise(inner, fields)));
    Consumer<Context> showAll = inner -> fields.forEach(new Statements(draft, inner, DEEPEST)::use);
    if (draft.chance(25)) {
      members.append(special("~" + type + "()", showAll));
    }
    String report = draft.name("report");
    members.append(special("public void " + report + "()", showAll));
    List<Routine> routines = new ArrayList<>();
    for (int i = draft.below(2); i >= 0; i--) {
      routines.add(signature(false));
      members.append(method("", routines.getLast(), fields));
    }
    draft.classes.add("public class " + type + " {\n" + members + "}\n");
    String creation = "heap " + type + "()";
    if (draft.chance(50)) {
      String child = draft.name("Special");
      draft.classes.add(
          "public class %s extends %s {\n    public %s() { }\n%s}\n"
              .formatted(child, type, child, method("", draft.pick(routines), fields)));
      String special = "heap " + child + "()";
      creation =
          draft.hasInput() ? draft.condition() + " ? " + special + " : " + creation : special;
    }
    String name = draft.name("service");
    int rank = context.size();
    context.line(type + " " + name + " = " + creation + ";");
    for (Routine routine : routines) {
      if (draft.chance(35)) {
        context.block("{", () -> call(name, routine, rank));
        context.line("}");
      } else {
        call(name, routine, rank);
      }
    }
    if (draft.chance(40)) {
      call(name, draft.pick(routines), rank);
    }
    context.line(name + "." + report + "();");
  }

  private String special(String header, Consumer<Context> writer) {
    Context inner = new Context(draft);
    writer.accept(inner);
    return member(header, inner);
  }

  private void initialise(Context inner, List<Variable> fields) {
    for (Variable field : fields) {
      inner.line(
          field.name + " #= " + new Values(draft, inner).fresh(field.kind, field.rank) + ";");
      inner.declare(field.name, field.kind, field.rank, Role.FIELD);
    }
  }
}
