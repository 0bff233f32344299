package dev.cajetac.lint.fix;

import dev.cajetac.frontend.bind.MethodCode;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Whether a drop may run a destructor: the value's own, a subclass's, or that of anything it may
 * own. A fix that moves such a drop is unsafe. In doubt the answer is yes.
 */
final class Destructors {
  // The official library's types that act when dropped, whatever their contracts declare.
  private static final List<String> ACTIVE_PACKAGES =
      List.of("cajeta.concurrent.", "cajeta.io.file.", "cajeta.io.net.");

  private final Program program;
  private final Map<Type, Boolean> types = new HashMap<>();
  private final Map<MethodSymbol, Boolean> makers = new HashMap<>();
  private @Nullable List<Type> movedIntoClosures;

  Destructors(Program program) {
    this.program = program;
  }

  /** For any value of a type. */
  boolean mayRun(Type type) {
    Boolean known = types.get(type);
    if (known == null) {
      known = search(type);
      types.put(type, known);
    }
    return known;
  }

  /**
   * For the value that an expression has just made. It owns only what the expression's calls make
   * or are given, which is often less than its type allows.
   */
  boolean mayRunAfter(Type type, Span expression, MethodCode code) {
    if (!mayRun(type)) {
      return false;
    }
    Set<Local> madeHere = new HashSet<>();
    List<MethodSymbol> callees = new ArrayList<>();
    for (Instruction instruction : code.instructions()) {
      if (expression.contains(instruction.span()) && canFill(instruction)) {
        Footprint touched = Footprint.of(instruction);
        for (Local given : touched.read()) {
          if (!madeHere.contains(given) && mayRun(given.type())) {
            return true;
          }
        }
        if (brings(instruction, callees)) {
          return true;
        }
        madeHere.add(touched.written());
      }
    }
    for (MethodSymbol callee : callees) {
      if (mayMake(callee)) {
        return true;
      }
    }
    return false;
  }

  // What a load yields counts where it is used, and a number carries nothing into the value.
  private static boolean canFill(Instruction instruction) {
    Local result = Footprint.of(instruction).written();
    return !(instruction instanceof Instruction.Load || instruction instanceof Instruction.Drop)
        && (result == null || result.type().isReference());
  }

  private boolean search(Type root) {
    List<Type> pending = new ArrayList<>(List.of(root));
    Set<ClassSymbol> declared = new HashSet<>();
    Set<ClassSymbol> widened = new HashSet<>();
    boolean hasClosure = false;
    while (!pending.isEmpty()) {
      Type type = pending.removeLast();
      if (type instanceof Type.Array array) {
        pending.add(array.element());
      } else if (type instanceof Type.Function) {
        pending.addAll(hasClosure ? List.of() : movedIntoClosures());
        hasClosure = true;
      } else if (type instanceof Type.Named named && !type.isObject()) {
        pending.addAll(named.arguments());
        if (widened.add(named.symbol())) {
          List<ClassSymbol> classes = new ArrayList<>(program.subtypes(named.symbol()));
          classes.add(named.symbol());
          for (ClassSymbol exact : classes) {
            if (acts(exact)) {
              return true;
            }
            addParts(exact, declared, pending);
          }
        }
      } else if (type.isReference()) {
        return true;
      }
    }
    return false;
  }

  private static void addParts(ClassSymbol type, Set<ClassSymbol> declared, List<Type> parts) {
    if (!declared.add(type)) {
      return;
    }
    for (FieldSymbol field : type.fields()) {
      if (!field.isStatic()) {
        addWithoutVariables(field.type(), parts);
      }
    }
    for (Type parent : type.supertypes()) {
      if (parent instanceof Type.Named named) {
        for (Type argument : named.arguments()) {
          addWithoutVariables(argument, parts);
        }
        addParts(named.symbol(), declared, parts);
      }
    }
  }

  // A template's parameters stand for its arguments, which are searched anyway.
  private static void addWithoutVariables(Type type, List<Type> parts) {
    if (type instanceof Type.Array array) {
      addWithoutVariables(array.element(), parts);
    } else if (type instanceof Type.Named named) {
      parts.add(new Type.Named(named.symbol(), List.of()));
      for (Type argument : named.arguments()) {
        addWithoutVariables(argument, parts);
      }
    } else if (!(type instanceof Type.Variable)) {
      parts.add(type);
    }
  }

  /** Whether an object of exactly this class does something of its own when dropped. */
  private static boolean acts(ClassSymbol type) {
    boolean acts = type.destructor() != null;
    for (String prefix : ACTIVE_PACKAGES) {
      acts |= type.name().startsWith(prefix) && isResource(type);
    }
    for (Type parent : type.supertypes()) {
      acts |= !(parent instanceof Type.Named named) || acts(named.symbol());
    }
    return acts;
  }

  private static boolean isResource(ClassSymbol type) {
    for (MethodSymbol method : type.methods()) {
      if (method.name().equals("close")) {
        return type.kind() == ClassSymbol.Kind.CLASS;
      }
    }
    return type.simpleName().equals("Task");
  }

  private List<Type> movedIntoClosures() {
    List<Type> moved = movedIntoClosures;
    if (moved == null) {
      moved = new ArrayList<>();
      for (ClassSymbol type : program.classes()) {
        for (MethodSymbol method : type.executables()) {
          addMovedCaptures(new MethodCode(program, method), moved);
        }
      }
      movedIntoClosures = moved;
    }
    return moved;
  }

  private static void addMovedCaptures(MethodCode code, List<Type> moved) {
    for (Instruction instruction : code.instructions()) {
      if (instruction instanceof Instruction.NewClosure closure) {
        for (Operand capture : closure.captures()) {
          if (capture instanceof Operand.Move) {
            moved.add(capture.type());
          }
        }
      }
    }
  }

  /** Whether a method, or one that it calls, may come by a value that has a destructor. */
  private boolean mayMake(MethodSymbol method) {
    Boolean known = makers.get(method);
    if (known != null) {
      return known;
    }
    List<MethodSymbol> pending = new ArrayList<>(List.of(method));
    Set<MethodSymbol> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      MethodSymbol next = pending.removeLast();
      if (!Boolean.FALSE.equals(makers.get(next)) && seen.add(next)) {
        for (Instruction instruction : new MethodCode(program, next).instructions()) {
          if (brings(instruction, pending)) {
            makers.put(method, true);
            return true;
          }
        }
      }
    }
    for (MethodSymbol harmless : seen) {
      makers.put(harmless, false);
    }
    return false;
  }

  /** Whether one step may bring in such a value. It adds the bodies that the step runs. */
  private boolean brings(Instruction instruction, List<MethodSymbol> callees) {
    if (instruction instanceof Instruction.NewObject made) {
      return !(made.target().type() instanceof Type.Named named) || acts(named.symbol());
    }
    if (instruction instanceof Instruction.Load load) {
      return load.source() instanceof Place.Static && mayRun(load.target().type());
    }
    if (instruction instanceof Instruction.Call call
        && call.callee() instanceof Callee.Method callee) {
      callees.add(callee.symbol());
      callees.addAll(callee.virtual() ? program.overriders(callee.symbol()) : List.of());
      if (callee.symbol().showsBody()) {
        return false;
      }
    }
    Local result = Footprint.of(instruction).written();
    boolean comesFromOutside =
        instruction instanceof Instruction.Call
            || instruction instanceof Instruction.Spawn
            || instruction instanceof Instruction.Unsupported;
    return comesFromOutside && result != null && mayRun(result.type());
  }
}
