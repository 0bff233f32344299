package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;

/** Finds the stores into a new object's field that is still null, so that nothing can drop. */
final class FirstStores {
  private final WholeProgram program;
  private final Escapes escapes;
  private final Set<Instruction> found = Collections.newSetFromMap(new IdentityHashMap<>());

  FirstStores(WholeProgram program, Escapes escapes) {
    this.program = program;
    this.escapes = escapes;
    for (Routine routine : program.routines()) {
      Body body = Callees.bodyOf(routine);
      if (body != null) {
        escapes.of(routine).made.stream()
            .filter(made -> made.origin() instanceof Instruction.NewObject)
            .filter(made -> !made.life().fills.isEmpty())
            .forEach(made -> follow(body, made));
      }
    }
  }

  boolean contains(Instruction.Store store) {
    return found.contains(store);
  }

  @SuppressWarnings("ReferenceEquality") // The copies of a finally block have equal instructions.
  private void follow(Body body, EscapeStates.Made made) {
    IdentityHashMap<Instruction, FieldSymbol> fills = made.life().fills;
    // The facts follow those of the locals: one for each field that is null.
    int first = body.locals().size();
    Map<FieldSymbol, Integer> facts = new HashMap<>();
    fills.values().forEach(field -> facts.putIfAbsent(field, first + facts.size()));
    for (EscapeState inCallee : escapes.inCallees(made.life().passings)) {
      inCallee.fills.values().forEach(facts::remove);
    }
    MustFlow flow =
        new MustFlow(
            program,
            body,
            new BitSet(),
            (instruction, isNull) -> {
              Integer filled = facts.get(fills.get(instruction));
              if (instruction == made.origin()) {
                facts.values().forEach(isNull::set);
              } else if (filled != null) {
                isNull.clear(filled);
              }
              return false;
            });
    fills.forEach(
        (fill, field) -> {
          Integer fact = facts.get(field);
          if (fact != null
              && flow.before(fill).get(fact)
              && ((Instruction.Store) fill).target() instanceof Place.Field(Local holder, var any)
              && made.names().contains(holder)) {
            found.add(fill);
          }
        });
  }
}
