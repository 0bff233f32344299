package dev.cajetac.lint.safety;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Whether a String field is only ever read in passing. A copy in a field ends when the field is
 * overwritten or its holder dropped, which may be long before the original does. So it can stand in
 * for a borrow only if nothing that is read from the field is still in use by then.
 */
final class StringReads {
  private final Code code;
  private final Instruction.Store copy;
  private final Map<Body, Boolean> getters = new HashMap<>();

  /** For a store that is about to keep a copy. */
  StringReads(Code code, Instruction.Store copy) {
    this.copy = copy;
    this.code = code;
  }

  boolean areBrief() {
    FieldSymbol field = Code.fieldOf(copy.target());
    if (field == null || !field.span().isInProject() || !field.type().isString()) {
      return false;
    }
    for (Body body : code.bodies()) {
      for (Instruction instruction : body.instructions()) {
        if (instruction instanceof Instruction.Load load
            && field.equals(Code.fieldOf(load.source()))
            && (load.move() || !isBrief(body, load, load.target()))) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean isBrief(Body body, Instruction read, Local value) {
    BitSet borrowers = new BitSet();
    borrowers.set(value.index());
    return new Borrow(body).holdsAfter(read, borrowers);
  }

  /** Whether every caller of a method uses its result in passing. The library calls overrides. */
  private boolean isResultBrief(Body getter) {
    Boolean brief = getters.putIfAbsent(getter, false);
    if (brief == null) {
      MethodSymbol method = getter.method();
      brief = !getter.isLambda() && !mayOverrideLibrary(method.owner(), method.name());
      for (Body body : code.bodies()) {
        for (Instruction instruction : body.instructions()) {
          if (instruction instanceof Instruction.Spawn spawn) {
            brief = brief && !mayCall(spawn.callee(), method);
          } else if (instruction instanceof Instruction.Call call
              && mayCall(call.callee(), method)) {
            Local result = call.target();
            brief = brief && (result == null || isBrief(body, call, result));
          }
        }
      }
      getters.put(getter, brief);
    }
    return brief;
  }

  private static boolean mayOverrideLibrary(ClassSymbol type, String name) {
    boolean may = name.equals("toString");
    for (MethodSymbol method : type.methods()) {
      may |= !method.span().isInProject() && method.name().equals(name);
    }
    for (Type parent : type.supertypes()) {
      may |= !(parent instanceof Type.Named named) || mayOverrideLibrary(named.symbol(), name);
    }
    return may;
  }

  private boolean mayCall(Callee callee, MethodSymbol method) {
    if (callee instanceof Callee.Method call) {
      return call.symbol().equals(method)
          || (call.symbol().name().equals(method.name())
              && code.program.overriders(call.symbol()).contains(method));
    }
    return callee instanceof Callee.Unresolved unknown && unknown.name().equals(method.name());
  }

  /** The state is the locals that hold the borrow, and one more bit once the String may be gone. */
  private final class Borrow extends Walk<BitSet> {
    private final int gone;

    Borrow(Body body) {
      super(body);
      gone = body.locals().size();
    }

    @Override
    boolean step(Instruction instruction, BitSet state) {
      Footprint footprint = Footprint.of(instruction);
      boolean isDrop = instruction instanceof Instruction.Drop;
      boolean reads = !isDrop && readsAny(footprint, state);
      if (reads && (state.get(gone) || !readsInPassing(instruction))) {
        return false;
      }
      BitSet after = (BitSet) state.clone();
      if (mayEndString(instruction, state)) {
        after.set(gone);
      }
      unwind((BitSet) after.clone());
      Local written = footprint.written();
      if (written != null) {
        after.set(written.index(), reads && written.type().isReference() && !isFresh(instruction));
      }
      return after.previousSetBit(gone - 1) < 0 || next(after);
    }

    @Override
    boolean leave(Exit exit, BitSet state) {
      return !readsAny(Footprint.of(exit), state)
          || (exit instanceof Exit.Return && !state.get(gone) && isResultBrief(body));
    }

    private boolean readsAny(Footprint footprint, BitSet state) {
      for (Local local : footprint.read()) {
        if (state.get(local.index())) {
          return true;
        }
      }
      return false;
    }

    private boolean mayEndString(Instruction instruction, BitSet state) {
      return switch (instruction) {
        case Instruction.Drop drop ->
            !state.get(drop.local().index()) && !isLeaf(drop.local().type());
        case Instruction.Rebind rebind -> !isLeaf(rebind.target().type());
        case Instruction.Store store -> store.type().isReference();
        case Instruction.Call call -> !onlyReads(call.callee()) || code.hasTasks();
        case Instruction.Await other -> true;
        case Instruction.Unsupported other -> true;
        default -> false;
      };
    }
  }

  private static boolean isLeaf(Type type) {
    return type.isString() || (type instanceof Type.Array array && !array.element().isReference());
  }

  private boolean readsInPassing(Instruction instruction) {
    return switch (instruction) {
      case Instruction.Compute compute -> compute.operator() != Operator.WINDOW;
      case Instruction.Store store ->
          (store.resolves() || Code.isSame(store, copy)) && store.type().isString();
      case Instruction.Call call -> onlyReads(call.callee());
      default -> Code.copied(instruction) != null;
    };
  }

  /** Output, and the methods of String that take no other object. */
  private static boolean onlyReads(Callee callee) {
    if (callee instanceof Callee.Method method && method.owner().isString()) {
      for (Type parameter : method.parameterTypes()) {
        if (parameter.isReference() && !isLeaf(parameter)) {
          return false;
        }
      }
      return true;
    }
    return callee instanceof Callee.Intrinsic intrinsic
        && intrinsic.name().startsWith("System.std");
  }

  private static boolean isFresh(Instruction instruction) {
    return instruction instanceof Instruction.Compute
        || (instruction instanceof Instruction.Call call
            && call.callee() instanceof Callee.Method method
            && method.symbol().resultMark() == Mark.OWNED
            && isLeaf(method.symbol().result()));
  }
}
