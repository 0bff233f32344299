package dev.cajetac.lint.paths;

import dev.cajetac.frontend.bind.Subtyping;
import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The program as paths see it: layouts and routines, each made when first needed. */
final class Image {
  final Program program;
  final Subtyping subtyping;
  final Layout string;
  private final Map<Type, Layout> layouts = new HashMap<>();
  private final Map<List<Object>, Routine> instances = new HashMap<>();
  private final IdentityHashMap<Object, Routine> routines = new IdentityHashMap<>();
  private Callee.@Nullable Method hash;

  Image(Program program) {
    this.program = program;
    subtyping = new Subtyping(program);
    ClassSymbol text = program.findClass(QualifiedNames.STRING);
    string = layout(text == null ? Types.UNKNOWN : new Type.Named(text, List.of()));
  }

  Layout layout(Type type) {
    Layout layout = layouts.get(type);
    if (layout == null) {
      layout = type instanceof Type.Named named ? ofClass(named) : new Layout(type, List.of());
      layouts.put(type, layout);
    }
    return layout;
  }

  private Layout ofClass(Type.Named type) {
    Layout layout = new Layout(type, subtyping.members(type));
    for (Type.Named part : subtyping.destructionOrder(type)) {
      MethodSymbol destructor = part.symbol().destructor();
      if (destructor != null) {
        layout.dropSteps.add(new Layout.DropStep(part, destructor, -1));
      }
      for (FieldSymbol field : part.symbol().fields().reversed()) {
        if (!field.isStatic()) {
          layout.dropSteps.add(new Layout.DropStep(part, null, layout.indexOf(field)));
        }
      }
    }
    return layout;
  }

  static Layout ofStatics(ClassSymbol owner) {
    List<Subtyping.Member> members = new ArrayList<>();
    for (FieldSymbol field : owner.fields()) {
      if (field.isStatic()) {
        members.add(new Subtyping.Member(field, field.type()));
      }
    }
    return new Layout(Types.UNKNOWN, members);
  }

  Routine of(MethodSymbol method, Type.Named owner, List<Type> typeArguments) {
    Type.Named declaring =
        Objects.requireNonNullElse(Types.asAncestor(owner, method.owner()), owner);
    List<Object> key = List.of(method, declaring, typeArguments);
    Routine routine = instances.get(key);
    if (routine == null) {
      routine = new Routine(method, program.instantiate(method, declaring, typeArguments));
      instances.put(key, routine);
    }
    return routine;
  }

  Routine of(MethodSymbol method) {
    return of(method, new Type.Named(method.owner(), List.of()), List.of());
  }

  Routine ofCall(Callee.Method callee) {
    Object key = keyOf(callee);
    Routine routine = routines.get(key);
    if (routine == null) {
      routine = of(callee.symbol(), callee.owner(), callee.typeArguments());
      routines.put(key, routine);
    }
    return routine;
  }

  /** Each call has a callee of its own, but those that say no more than their method are alike. */
  private static Object keyOf(Callee.Method callee) {
    Type.Named owner = callee.owner();
    boolean isPlain = owner.arguments().isEmpty() && callee.typeArguments().isEmpty();
    return isPlain && owner.symbol().equals(callee.symbol().owner()) ? callee.symbol() : callee;
  }

  /** What a call runs on an object of exactly one type. */
  Routine ofCall(Callee.Method callee, Layout receiver) {
    Object key = keyOf(callee);
    Routine routine = receiver.overrides.get(key);
    if (routine == null) {
      routine =
          receiver.type instanceof Type.Named exact
              ? override(callee.symbol(), exact, callee.typeArguments())
              : ofCall(callee);
      receiver.overrides.put(key, routine);
    }
    return routine;
  }

  /** The method {@code hash} of an object. */
  Routine hashOf(Layout receiver) {
    if (hash == null) {
      ClassSymbol object = Objects.requireNonNull(program.findClass(QualifiedNames.OBJECT));
      for (MethodSymbol method : object.methods()) {
        if (method.name().equals("hash")) {
          hash =
              new Callee.Method(
                  method, new Type.Named(object, List.of()), List.of(), List.of(), true);
        }
      }
    }
    return ofCall(Objects.requireNonNull(hash), receiver);
  }

  private Routine override(MethodSymbol method, Type.Named exact, List<Type> typeArguments) {
    MethodSymbol own = program.implementation(exact.symbol(), method);
    return of(own == null ? method : own, exact, typeArguments);
  }

  Routine ofLambda(Body lambda) {
    Routine routine = routines.get(lambda);
    if (routine == null) {
      routine = new Routine(lambda.method(), lambda);
      routines.put(lambda, routine);
    }
    return routine;
  }

  /** Whether a path has entered a body, under any template arguments. */
  boolean hasRun(Body body) {
    for (Routine routine : body.isLambda() ? routines.values() : instances.values()) {
      if (routine.body != null
          && routine.body.span().equals(body.span())
          && routine.reached.get(0)) {
        return true;
      }
    }
    return false;
  }

  /** The project's instructions, operands and exits that some path has reached. */
  Set<Span> reachedPlaces() {
    Set<Routine> all = new HashSet<>(instances.values());
    all.addAll(routines.values());
    Set<Span> places = new HashSet<>();
    for (Routine routine : all) {
      Body body = routine.body;
      for (int i = 0; routine.isProject && body != null && i < body.blocks().size(); i++) {
        if (routine.reached.get(i)) {
          addPlaces(body.blocks().get(i), places);
        }
      }
    }
    return places;
  }

  private static void addPlaces(Block block, Set<Span> places) {
    for (Instruction instruction : block.instructions()) {
      places.add(instruction.span());
      List<Operand> operands =
          switch (instruction) {
            case Instruction.Call call -> call.arguments();
            case Instruction.Spawn spawn -> spawn.arguments();
            case Instruction.Compute compute -> compute.operands();
            case Instruction.Store store -> List.of(store.value());
            case Instruction.InstanceOf test -> List.of(test.value());
            default -> List.of();
          };
      for (Operand operand : operands) {
        places.add(operand.span());
      }
    }
    if (block.exit() instanceof Exit.Return done) {
      places.add(done.span());
    } else if (block.exit() instanceof Exit.Throw thrown) {
      places.add(thrown.span());
      places.add(thrown.exception().span());
    }
  }
}
