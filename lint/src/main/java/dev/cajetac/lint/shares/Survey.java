package dev.cajetac.lint.shares;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.lint.solve.Bodies;
import dev.cajetac.lint.solve.Summaries;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * One pass over the code that a project reaches, for the fields that may be counts and the methods
 * that declare shares. Where there are none, this is all that the share rules cost.
 */
final class Survey {
  private final Program program;
  private final Summaries summaries;
  private final List<Body> bodies = new ArrayList<>();
  private final Map<MethodSymbol, List<Body>> callers = new LinkedHashMap<>();
  private final Map<FieldSymbol, List<Body>> writers = new LinkedHashMap<>();
  private final Set<FieldSymbol> setToOne = new HashSet<>();
  private final Set<ClassSymbol> opened = new HashSet<>();
  private final Map<Body, Adjustments> adjustments = new HashMap<>();
  private final List<MethodSymbol> declaring = new ArrayList<>();
  private final Set<FieldSymbol> candidates = new HashSet<>();
  private final Set<FieldSymbol> certain = new HashSet<>();
  private int scanned;

  Survey(Program program, Summaries summaries) {
    this.program = program;
    this.summaries = summaries;
    for (ClassSymbol type : program.classes()) {
      open(type);
    }
    Set<FieldSymbol> judged = new HashSet<>();
    while (judged.size() < writers.size() || scanned < bodies.size()) {
      scanPending();
      for (FieldSymbol field : new ArrayList<>(writers.keySet())) {
        if (judged.add(field)) {
          judge(field);
        }
      }
    }
  }

  /** The fields that go up and down as a count does; a disposal at zero has yet to be seen. */
  Set<FieldSymbol> candidates() {
    return candidates;
  }

  /** The candidates that an annotation or a contract declares to be counts. */
  Set<FieldSymbol> certain() {
    return certain;
  }

  /** The methods with share annotations, or with share effects in their contracts. */
  List<MethodSymbol> declaring() {
    return declaring;
  }

  Adjustments adjustments(Body body) {
    Adjustments known = adjustments.get(body);
    if (known == null) {
      known = new Adjustments(body);
      adjustments.put(body, known);
    }
    return known;
  }

  /** The bodies that touch one of the counts or a declared share, and all that lead to them. */
  Set<Body> concernedWith(Set<FieldSymbol> counts) {
    Set<Body> reached = new HashSet<>();
    Deque<Body> pending = new ArrayDeque<>();
    Map<MethodSymbol, List<MethodSymbol>> overridden = new HashMap<>();
    for (MethodSymbol method : callers.keySet()) {
      for (MethodSymbol override : program.overriders(method)) {
        overridden.computeIfAbsent(override, unused -> new ArrayList<>()).add(method);
      }
    }
    for (FieldSymbol count : counts) {
      pending.addAll(writers.getOrDefault(count, List.of()));
    }
    for (MethodSymbol method : declaring) {
      pending.addAll(callersOf(method));
    }
    while (!pending.isEmpty()) {
      Body body = pending.pop();
      if (reached.add(body) && !body.isLambda()) {
        pending.addAll(callersOf(body.method()));
        for (MethodSymbol parent : overridden.getOrDefault(body.method(), List.of())) {
          pending.addAll(callersOf(parent));
        }
      }
    }
    Set<Body> ordered = new LinkedHashSet<>(bodies);
    ordered.retainAll(reached);
    return ordered;
  }

  private List<Body> callersOf(MethodSymbol method) {
    return callers.getOrDefault(method, List.of());
  }

  private void open(ClassSymbol type) {
    if (opened.add(type)) {
      for (MethodSymbol method : type.executables()) {
        reach(method);
      }
    }
  }

  private List<Body> reach(MethodSymbol method) {
    List<Body> known = callers.get(method);
    if (known == null) {
      known = new ArrayList<>(2);
      callers.put(method, known);
      Body body = Bodies.of(program, method);
      if (body != null) {
        bodies.add(body);
      }
      if (Declared.isAnnotated(method) || (body == null && !contractOf(method).isEmpty())) {
        declaring.add(method);
      }
    }
    return known;
  }

  private ShareEffects contractOf(MethodSymbol method) {
    return ShareEffects.of(summaries.of(method));
  }

  private void scanPending() {
    for (; scanned < bodies.size(); scanned++) {
      Body body = bodies.get(scanned);
      for (Block block : body.blocks()) {
        List<Instruction> code = block.instructions();
        for (int i = 0; i < code.size(); i++) {
          scan(body, code.get(i));
        }
      }
    }
  }

  private void scan(Body body, Instruction instruction) {
    if (instruction instanceof Instruction.Call call) {
      noteCall(body, call.callee());
    } else if (instruction instanceof Instruction.Load load) {
      if (load.source() instanceof Place.Field field && Count.isAtomic(load.target().type())) {
        noteWrite(body, field.field());
      }
    } else if (instruction instanceof Instruction.Store store) {
      if (store.target() instanceof Place.Field field && Count.canBe(field.field())) {
        noteWrite(body, field.field());
        boolean isOne =
            store.value() instanceof Operand.Constant c && Objects.equals(c.value(), 1L);
        if (isOne || store.type().isReference()) {
          setToOne.add(field.field());
        }
      }
    } else if (instruction instanceof Instruction.Spawn spawn) {
      noteCall(body, spawn.callee());
    } else if (instruction instanceof Instruction.NewClosure closure) {
      bodies.add(closure.body());
    }
  }

  private void noteCall(Body caller, Callee callee) {
    if (callee instanceof Callee.Method method
        && method.symbol().span().file().origin() != SourceFile.Origin.STDLIB) {
      addOnce(reach(method.symbol()), caller);
    }
  }

  private void noteWrite(Body body, FieldSymbol field) {
    List<Body> known = writers.get(field);
    if (known == null) {
      known = new ArrayList<>(2);
      writers.put(field, known);
    }
    addOnce(known, body);
  }

  private static void addOnce(List<Body> list, Body body) {
    if (list.isEmpty() || !Objects.equals(list.getLast(), body)) {
      list.add(body);
    }
  }

  private void judge(FieldSymbol field) {
    ClassSymbol owner = field.owner();
    if (owner == null
        || !Count.canBe(field)
        || owner.span().file().origin() == SourceFile.Origin.STDLIB) {
      return;
    }
    // The project may call only some of a library's methods, and all of them bear on the verdict.
    open(owner);
    scanPending();
    if (Count.isDeclared(field) || isInContract(owner, field)) {
      certain.add(field);
      candidates.add(field);
    } else if (behavesAsCount(field)) {
      candidates.add(field);
    }
  }

  private boolean isInContract(ClassSymbol owner, FieldSymbol field) {
    for (MethodSymbol method : declaring) {
      if (Objects.equals(method.owner(), owner)
          && !method.showsBody()
          && contractOf(method).hasFamily(Count.familyOf(field))) {
        return true;
      }
    }
    return false;
  }

  private boolean behavesAsCount(FieldSymbol field) {
    boolean isNamed = Count.isNamedAsOne(field);
    if (!isNamed && (!setToOne.contains(field) || Count.isNamedAsMeasure(field))) {
      return false;
    }
    boolean rises = false;
    boolean falls = false;
    boolean startsAtOne = false;
    boolean jumps = false;
    for (Body body : writers.getOrDefault(field, List.of())) {
      Adjustments own = adjustments(body);
      if (own.isIndex(field)) {
        return false;
      }
      MethodSymbol method = body.method();
      boolean creates =
          method.kind() == MethodSymbol.Kind.CONSTRUCTOR
              || method.isStatic()
              || !Objects.equals(method.owner(), field.owner());
      rises |= own.has(field, Adjustments.Kind.UP);
      falls |= own.has(field, Adjustments.Kind.DOWN);
      startsAtOne |= creates && own.has(field, Adjustments.Kind.SET_ONE);
      jumps |=
          own.has(field, Adjustments.Kind.JUMP) || own.has(field, Adjustments.Kind.SET_UNKNOWN);
    }
    return rises && falls && (isNamed || (startsAtOne && !jumps));
  }
}
