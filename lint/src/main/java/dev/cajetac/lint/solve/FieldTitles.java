package dev.cajetac.lint.solve;

import dev.cajetac.contracts.model.Contracts;
import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.ir.SecondThread;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A field is taken to hold a title on entry unless every store to it lends. This finds those. */
final class FieldTitles {
  private final Program program;
  private final Contracts contracts;
  private final Map<FieldSymbol, Integer> lent = new HashMap<>();
  private final Map<FieldSymbol, Integer> titled = new HashMap<>();
  private final Map<FieldSymbol, Step> steps = new ConcurrentHashMap<>();
  private final Map<MethodSymbol, Set<Effect>> declared = new HashMap<>();
  private final Set<ClassSymbol> scanned = new HashSet<>();

  // A library class is scanned when it is first met, so it must speak for its own fields alone.
  private @Nullable ClassSymbol libraryClass;

  FieldTitles(Program program, Contracts contracts) {
    this.contracts = contracts;
    this.program = program;
    SecondThread lowering = new SecondThread(program.classes(), type -> Bodies.of(program, type));
    try (lowering) {
      for (ClassSymbol type : program.classes()) {
        scan(type);
      }
    }
  }

  Step step(FieldSymbol field) {
    Step step = steps.get(field);
    return step == null ? newStep(field) : step;
  }

  private synchronized Step newStep(FieldSymbol field) {
    Step step = steps.get(field);
    if (step == null) {
      ClassSymbol owner = field.owner();
      String name =
          field.isStatic() && owner != null ? owner.name() + "." + field.name() : field.name();
      boolean isProject = owner != null && owner.span().isInProject();
      step = new Step(Step.Kind.FIELD, name, traits(field, owner), isProject ? owner : null);
      steps.put(field, step);
    }
    return step;
  }

  private int traits(FieldSymbol field, @Nullable ClassSymbol owner) {
    if (owner == null) {
      return 0;
    }
    int link =
        field.type() instanceof Type.Named named
                && !named.isObject()
                && owner.isOrInherits(named.symbol())
                && !field.isStatic()
            ? Step.LINK
            : 0;
    if (!owner.span().isInProject()) {
      // Anyone may write a library's public field, so only its others can be known.
      if (field.isPublic()) {
        return link;
      }
      libraryClass = owner;
      scan(owner);
    }
    return link | (lent.getOrDefault(field, 0) & ~titled.getOrDefault(field, 0));
  }

  private void scan(ClassSymbol type) {
    if (scanned.add(type)) {
      for (Body body : Bodies.of(program, type)) {
        scan(body);
      }
    }
  }

  private void scan(Body body) {
    // The field that each local's array was read from.
    FieldSymbol[] sources = new FieldSymbol[body.locals().size()];
    // The field of whose array each local has taken an element.
    FieldSymbol[] arrays = new FieldSymbol[sources.length];
    for (Block block : body.blocks()) {
      for (Instruction instruction : block.instructions()) {
        if (instruction instanceof Instruction.Load load) {
          sources[load.target().index()] = fieldOf(load.source());
          if (load.source() instanceof Place.Element element) {
            arrays[load.target().index()] = sources[element.array().index()];
          }
        } else if (instruction instanceof Instruction.Assign assign
            && assign.value().source() != null) {
          sources[assign.target().index()] = sources[assign.value().source().index()];
        } else if (instruction instanceof Instruction.Call call) {
          noteElements(call, sources);
        } else if (instruction instanceof Instruction.Store store && store.type().isReference()) {
          if (store.target() instanceof Place.Element element) {
            FieldSymbol array = sources[element.array().index()];
            Local value = store.value().source();
            // A shift within one array brings no title into it.
            if (value == null || !Objects.equals(arrays[value.index()], array)) {
              note(array, Step.ELEMENTS_BORROW, store);
            }
          } else if (!copiesLibraryField(store, sources)) {
            note(fieldOf(store.target()), Step.BORROWS, store);
          }
        }
      }
    }
  }

  /** The copy of a by-value return does not tell how the library filled its field. */
  private boolean copiesLibraryField(Instruction.Store store, FieldSymbol[] sources) {
    FieldSymbol field = fieldOf(store.target());
    return libraryClass == null
        && field != null
        && !field.span().isInProject()
        && store.value() instanceof Operand.Lend lend
        && field.equals(sources[lend.local().index()]);
  }

  /**
   * What a library's container in a field is given. One that other code gets may be given anything.
   */
  private void noteElements(Instruction.Call call, FieldSymbol[] sources) {
    List<Operand> arguments = call.arguments();
    for (int i = 0; i < arguments.size() && libraryClass == null; i++) {
      Local argument = arguments.get(i).source();
      FieldSymbol field = argument == null ? null : sources[argument.index()];
      if (field == null
          || !(field.type() instanceof Type.Named named)
          || named.arguments().isEmpty()
          || named.symbol().span().isInProject()) {
        continue;
      }
      if (i > 0 || !(call.callee() instanceof Callee.Method callee) || callee.symbol().isStatic()) {
        titled.merge(field, Step.ELEMENTS_BORROW, (a, b) -> a | b);
        continue;
      }
      for (Effect effect : effectsOf(callee.symbol())) {
        Path target = effect.target();
        Path subject = effect.subject();
        if (effect.verb() == Effect.Verb.MOVES
            && target != null
            && target.root() == Path.Root.PARAMETER
            && subject.root() == Path.Root.PARAMETER
            && subject.index() > 0) {
          Operand value = arguments.get(subject.index());
          if (value.type().isReference() && !value.type().isString()) {
            boolean lends = subject.isParameter() && !(value instanceof Operand.Move);
            (lends ? lent : titled).merge(field, Step.ELEMENTS_BORROW, (a, b) -> a | b);
          }
        }
      }
    }
  }

  private Set<Effect> effectsOf(MethodSymbol method) {
    Set<Effect> known = declared.get(method);
    if (known == null) {
      Effects effects = contracts.effectsOf(method);
      known = effects == null ? Set.of() : effects.when().keySet();
      declared.put(method, known);
    }
    return known;
  }

  private static @Nullable FieldSymbol fieldOf(Place place) {
    if (place instanceof Place.Field field) {
      return field.field();
    }
    return place instanceof Place.Static field ? field.field() : null;
  }

  private void note(@Nullable FieldSymbol field, int trait, Instruction.Store store) {
    Local source = store.value().source();
    if (field != null
        && source != null
        && (libraryClass == null || Objects.equals(libraryClass, field.owner()))) {
      boolean moves = store.value() instanceof Operand.Move && source.mark() != Mark.BORROWED;
      boolean owns = moves || (store.resolves() && store.type().isString());
      Map<FieldSymbol, Integer> stores = owns ? titled : lent;
      stores.put(field, stores.getOrDefault(field, 0) | trait);
    }
  }
}
